//! The Watch screen: AI against AI, from one game to a tournament.

mod cross_table;
mod display;
mod event_panel;
mod feed;
mod footer;
mod full_screen;
mod game_list;
mod game_panel;
mod graph;
mod heat;
mod line_up;
mod losses;
mod panel;
mod player_card;
mod post_mortem;
mod regions;
mod rules;
mod standings;
mod testing;
mod traffic;

use std::path::PathBuf;
use std::time::Duration;

use bevy::prelude::*;

use crate::chess;
use crate::game::{DEFAULT_PACE, LiveGame, Seat};
use crate::gui::board::Gesture;
use crate::gui::panels::why::Why;
use crate::gui::play_board::tools;
use crate::gui::requests::AnalyseGame;
use crate::gui::shell::{
    AddTab, Alarm, FileDialog, Layout, Notices, Now, Panels, Pass, PlayersChanged, Roster, Screen,
    Step, Surface, Tab, Tabs, UserFiles, Workload,
};
use crate::jobs::{Demand, Pending, Waker};
use crate::model::tables::SeatedTables;
use crate::model::watch::{Broadcast, EventRunner, Exhibition, PastEvents, Programme};
use full_screen::FULL_SCREEN;
use game_panel::Page;
use heat::Heat;
use line_up::LineUp;
use regions::{Regions, Setting};
use rules::MatchRules;
use testing::Testing;

pub const SCREEN: Screen = Screen::new("watch");

pub fn plugin(app: &mut App) {
    app.add_tab(Tab {
        screen: SCREEN,
        name: || tr!(watch_tab),
        tip: || tr!(watch_tab_tip),
    })
    .init_resource::<Watch>()
    .add_systems(OnEnter(SCREEN), find_tables)
    .add_systems(OnExit(SCREEN), |mut watch: ResMut<Watch>| {
        watch.suspend_exhibition()
    })
    .add_systems(OnEnter(FULL_SCREEN), full_screen::begin)
    .add_systems(OnExit(FULL_SCREEN), full_screen::end)
    .add_systems(
        Update,
        (
            refresh_players
                .run_if(on_message::<PlayersChanged>)
                .in_set(Step::Input),
            (
                use_chosen_files,
                run_events.before(advance_board),
                conclude_exhibition.after(advance_board),
            )
                .in_set(Step::Advance),
            (
                read_gestures.in_set(Step::Input),
                list_past_events.in_set(Step::Advance),
            )
                .run_if(in_state(SCREEN)),
            full_screen::follow_programme
                .in_set(Step::Advance)
                .after(conclude_exhibition)
                .run_if(in_state(FULL_SCREEN)),
            (
                advance_board.in_set(Step::Advance),
                display::publish.in_set(Step::Publish),
            )
                .run_if(is_in_view),
        ),
    )
    .add_systems(
        Panels,
        (
            display::around_board
                .in_set(Pass::AroundBoard)
                .run_if(is_in_view),
            full_screen::show
                .in_set(Pass::Panel)
                .run_if(in_state(FULL_SCREEN)),
            (
                analyse_menu.in_set(Pass::ScreenMenu),
                panel::show.in_set(Pass::Panel),
                cross_table::show.in_set(Pass::Dialogs),
            )
                .run_if(in_state(SCREEN)),
        ),
    );
}

fn is_in_view(screen: Res<State<Screen>>) -> bool {
    [SCREEN, FULL_SCREEN].contains(screen.get())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mode {
    OneGame,
    Match,
    Tournament,
    Suite,
    Past,
}

impl Mode {
    /// The modes that have a place in [`Watch::runners`], in its order.
    const OF_EVENTS: [Self; 3] = [Self::Match, Self::Tournament, Self::Past];

    fn slot(self) -> Option<usize> {
        Self::OF_EVENTS.iter().position(|&mode| mode == self)
    }
}

/// The Watch screen's state. Each mode keeps its games while another mode is displayed.
#[derive(Resource)]
pub struct Watch {
    mode: Mode,
    line_up: LineUp,
    rules: MatchRules,
    exhibition: Option<Exhibition>,
    runners: [Option<EventRunner>; 3],
    /// The list of past events. It is read afresh each time that it comes into view.
    past: Option<PastEvents>,
    opening: Pending<Result<EventRunner, String>>,
    testing: Testing,
    /// The single games of the full screen, and their score.
    programme: Option<Programme>,
    is_full_screen: bool,
    page: Page,
    /// Whether a large event's panel shows its games, and not its standings.
    shows_games: bool,
    /// The board before anything has started, or a suite's position. No move is ever played on it.
    waiting: LiveGame,
    pace: Duration,
    orientation: chess::Color,
    heat: Heat,
    /// Explains the moves of the game on the board, while that game is not running.
    pub why: Why,
    /// Whether a narrow window's one panel shows the event, and not its game.
    shows_event: bool,
    shows_cross_table: bool,
}

impl Default for Watch {
    fn default() -> Self {
        Self {
            mode: Mode::OneGame,
            waiting: LiveGame::new(Default::default(), [Seat::Human, Seat::Human]),
            line_up: LineUp::default(),
            rules: MatchRules::default(),
            exhibition: None,
            runners: [None, None, None],
            testing: Testing::default(),
            programme: None,
            is_full_screen: false,
            page: Page::default(),
            shows_games: false,
            past: None,
            opening: Pending::default(),
            pace: DEFAULT_PACE,
            orientation: chess::Color::White,
            heat: Heat::default(),
            why: Why::default(),
            shows_event: false,
            shows_cross_table: false,
        }
    }
}

impl Watch {
    fn regions(&self, layout: &Layout) -> Regions {
        let setting = match self.mode {
            _ if self.is_full_screen => Setting::FullScreen,
            Mode::OneGame if self.exhibition.is_some() => Setting::Alone,
            Mode::Suite => Setting::Alone,
            _ => Setting::WithEvent,
        };
        Regions::of(layout, setting)
    }

    /// Returns the displayed match or tournament.
    fn runner(&self) -> Option<&EventRunner> {
        self.runners[self.mode.slot()?].as_ref()
    }

    fn runner_mut(&mut self) -> Option<&mut EventRunner> {
        self.runners[self.mode.slot()?].as_mut()
    }

    /// Returns the single game, if its mode is selected.
    fn shown_exhibition(&self) -> Option<&Exhibition> {
        if self.mode != Mode::OneGame {
            return None;
        }
        self.exhibition.as_ref()
    }

    /// The game on the board, once there is one.
    fn broadcast(&self) -> Option<&Broadcast> {
        let of_contest = || Some(&self.runner()?.on_board()?.broadcast);
        self.shown_exhibition()
            .map(|exhibition| &exhibition.broadcast)
            .or_else(of_contest)
    }

    fn broadcast_mut(&mut self) -> Option<&mut Broadcast> {
        match self.mode {
            Mode::OneGame => Some(&mut self.exhibition.as_mut()?.broadcast),
            _ => self.runner_mut()?.broadcast(),
        }
    }

    pub fn shown(&self) -> &LiveGame {
        self.broadcast()
            .map_or(&self.waiting, |broadcast| &broadcast.live)
    }

    /// The side of the entrant that is named first, which is drawn in the accent colour.
    fn first_side(&self) -> chess::Color {
        match self.runner().and_then(EventRunner::on_board) {
            Some(shown) if shown.sides[0] > shown.sides[1] => chess::Color::Black,
            _ => chess::Color::White,
        }
    }

    #[cfg(test)]
    pub fn is_settled(&self) -> bool {
        self.runner().is_some_and(EventRunner::is_settled)
    }

    fn has_started(&self) -> bool {
        self.runner().is_some() || self.shown_exhibition().is_some()
    }

    /// Whether the board has two players, as it has unless a field or a past event is being chosen.
    fn has_players(&self) -> bool {
        self.broadcast().is_some()
            || (!self.has_started() && matches!(self.mode, Mode::OneGame | Mode::Match))
    }

    /// Keeps the game on the board there, since the viewer is looking into it.
    fn pin(&mut self) {
        if let Some(runner) = self.runner_mut() {
            runner.is_pinned = true;
        }
    }

    /// Goes to a past event, which is read from its file unless it is open already.
    fn open(&mut self, path: PathBuf, waker: &Waker, notices: &mut Notices) {
        let holder = |&mode: &Mode| {
            mode.slot()
                .and_then(|slot| self.runners[slot].as_ref())
                .is_some_and(|runner| runner.path() == path)
        };
        let open_in = Mode::OF_EVENTS.into_iter().find(holder);
        self.mode = open_in.unwrap_or(Mode::Past);
        if open_in.is_none() {
            self.load(|| EventRunner::open(path, waker), notices);
        }
    }

    fn load(
        &mut self,
        open: impl FnOnce() -> Pending<Result<EventRunner, String>>,
        notices: &mut Notices,
    ) {
        self.mode = Mode::Past;
        self.page = Page::default();
        match self.runner() {
            Some(runner) if runner.is_running() => {
                notices.add(tr!(watch_another_is_playing), tr!(watch_stop_it_first))
            }
            _ => self.opening = open(),
        }
    }

    /// Stops the single game's search. Unlike a match, that game does not continue in the background.
    fn suspend_exhibition(&mut self) {
        if let Some(exhibition) = &mut self.exhibition {
            exhibition.broadcast.live.suspend();
        }
    }
}

fn refresh_players(mut watch: ResMut<Watch>, roster: Roster) {
    let LineUp { pair, field, .. } = &mut watch.line_up;
    for entry in pair.0.iter_mut().chain(&mut field.0) {
        entry.spec = roster.latest(&entry.spec);
    }
}

/// Tables may have been fitted to a player since the screen was last in view.
fn find_tables(mut watch: ResMut<Watch>, files: Res<UserFiles>) {
    watch.heat.tables = SeatedTables::new(files.store.clone());
}

fn read_gestures(mut gestures: MessageReader<Gesture>, mut watch: ResMut<Watch>) {
    for gesture in gestures.read() {
        if watch.why.gesture(*gesture) {
            continue;
        }
        if let (&Gesture::Wheel(notches), Some(broadcast)) = (gesture, watch.broadcast_mut()) {
            broadcast.live.browse(notches);
        }
    }
}

fn use_chosen_files(
    mut watch: ResMut<Watch>,
    mut dialog: ResMut<FileDialog>,
    files: Res<UserFiles>,
    alarm: Res<Alarm>,
    mut notices: ResMut<Notices>,
) {
    watch.rules.poll(&mut dialog, alarm.waker(), &mut notices);
    watch.line_up.poll(&mut dialog, alarm.waker(), &mut notices);
    watch.testing.poll(&mut dialog, alarm.waker(), &mut notices);
    if let Some(path) = event_panel::chosen_file(&mut dialog) {
        watch.load(
            || EventRunner::open_outside(path, alarm.waker()),
            &mut notices,
        );
        watch.shows_event = false;
    }
    if let Some(runner) = watch.runner() {
        standings::save(&runner.event, &mut dialog, &files.saver);
    }
    if let Some(opened) = watch.opening.take_result() {
        let [.., past] = &mut watch.runners;
        *past = notices.check(opened, tr!(watch_file_left));
    }
}

fn list_past_events(mut watch: ResMut<Watch>, files: Res<UserFiles>, alarm: Res<Alarm>) {
    if watch.has_started() {
        watch.past = None;
    } else {
        watch.past.take_if(|past| past.is_in_another_language());
        watch
            .past
            .get_or_insert_with(|| PastEvents::read(files.store.clone(), alarm.waker()))
            .poll();
    }
}

/// Matches and tournaments continue in the background. They leave a core free for a game that is on the
/// screen.
fn run_events(
    mut watch: ResMut<Watch>,
    screen: Res<State<Screen>>,
    mut workload: ResMut<Workload>,
    files: Res<UserFiles>,
    mut tabs: ResMut<Tabs>,
    mut notices: ResMut<Notices>,
) {
    let demand = if !is_in_view(screen) {
        Demand::Nothing
    } else if watch.shown_exhibition().is_some() {
        Demand::Game
    } else {
        Demand::Work
    };
    workload.claim("watch", demand);
    let spare_a_core = workload.must_matches_spare_one();
    for runner in watch.runners.iter_mut().flatten() {
        runner.poll(spare_a_core, &files.store, &files.saver, &mut notices);
    }
    tabs.set_busy(
        SCREEN,
        watch.runners.iter().flatten().any(EventRunner::is_running) || watch.testing.is_running(),
    );
}

fn advance_board(
    mut watch: ResMut<Watch>,
    now: Res<Now>,
    files: Res<UserFiles>,
    alarm: Res<Alarm>,
) {
    let pace = watch.pace;
    let now = now.0;
    let watch = &mut *watch;
    if watch.mode != Mode::Suite {
        watch.line_up.seat_pair(&mut watch.waiting);
    } else if *watch.waiting.game() != watch.testing.game() {
        watch.waiting.restart(watch.testing.game());
    }
    // Once the game goes on, the page follows it again.
    if watch.page != Page::Traffic && watch.shown().is_running() {
        watch.page = Page::Following;
    }
    if let (Mode::OneGame, Some(exhibition)) = (watch.mode, &mut watch.exhibition) {
        alarm.wake_in(exhibition.tick(now, pace, &files.store, &files.saver, alarm.waker()));
    } else {
        watch.suspend_exhibition();
        alarm.wake_in(watch.runner_mut().and_then(|runner| runner.tick(now, pace)));
    }
    let mut why = std::mem::take(&mut watch.why);
    if watch.shown_page() == Page::Why
        && !watch.is_full_screen
        && let Some(broadcast) = watch.broadcast_mut()
    {
        alarm.wake_in(why.poll(&mut broadcast.live, now, alarm.waker()));
        watch.why = why;
    }
}

/// Once the single game has ended, the learners learn from it.
fn conclude_exhibition(
    mut watch: ResMut<Watch>,
    files: Res<UserFiles>,
    alarm: Res<Alarm>,
    mut changed: MessageWriter<PlayersChanged>,
) {
    if let Some(Exhibition {
        broadcast,
        post_game,
        ..
    }) = &mut watch.exhibition
        && post_game.poll(&broadcast.live, &files.store, &files.saver, alarm.waker())
    {
        changed.write(PlayersChanged);
    }
}

fn analyse_menu(
    mut surface: Surface,
    mut watch: ResMut<Watch>,
    mut analyses: MessageWriter<AnalyseGame>,
) {
    if let Some(broadcast) = watch.broadcast()
        && let Some(tool) =
            surface.top_bar_right("analyse menu", |ui| tools::menu(ui, true, |_| false))
    {
        analyses.write(AnalyseGame {
            record: broadcast.to_record(),
            ply: broadcast.live.viewed_ply(),
            tool,
        });
        watch.pin();
    }
}
