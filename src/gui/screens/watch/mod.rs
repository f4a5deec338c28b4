//! The Watch screen: AI against AI, from one game to a tournament.

mod cross_table;
mod display;
mod event_panel;
mod footer;
mod game_list;
mod heat;
mod line_up;
mod losses;
mod panel;
mod player_card;
mod post_mortem;
mod regions;
mod rules;
mod standings;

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
    AddTab, Alarm, FileDialog, Notices, Now, Panels, Pass, PlayersChanged, Roster, Screen, Step,
    Surface, Tab, Tabs, UserFiles, Workload,
};
use crate::jobs::{Demand, Pending, Waker};
use crate::model::tables::SeatedTables;
use crate::model::watch::{Broadcast, EventRunner, Exhibition, PastEvents};
use heat::Heat;
use line_up::LineUp;
use rules::MatchRules;

pub const SCREEN: Screen = Screen::new("watch");

pub fn plugin(app: &mut App) {
    app.add_tab(Tab {
        screen: SCREEN,
        name: "Watch",
        tip: "Watch AIs play each other",
        is_main: true,
    })
    .init_resource::<Watch>()
    .add_systems(OnEnter(SCREEN), find_tables)
    .add_systems(OnExit(SCREEN), |mut watch: ResMut<Watch>| {
        watch.suspend_exhibition()
    })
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
                (list_past_events, advance_board).in_set(Step::Advance),
                display::publish.in_set(Step::Publish),
            )
                .run_if(in_state(SCREEN)),
        ),
    )
    .add_systems(
        Panels,
        (
            display::around_board.in_set(Pass::AroundBoard),
            analyse_menu.in_set(Pass::ScreenMenu),
            panel::show.in_set(Pass::Panel),
            cross_table::show.in_set(Pass::Dialogs),
        )
            .run_if(in_state(SCREEN)),
    );
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mode {
    OneGame,
    Match,
    Tournament,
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
    /// The board before anything has started. No move is ever played on it.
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
        match self.runner() {
            _ if open_in.is_some() => {}
            Some(runner) if runner.is_running() => notices.add(
                "another past event is being played",
                "Stop or close it first.",
            ),
            _ => self.opening = EventRunner::open(path, waker),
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
    if let Some(runner) = watch.runner() {
        standings::save(&runner.event, &mut dialog, &files.saver);
    }
    if let Some(opened) = watch.opening.take_result() {
        let [.., past] = &mut watch.runners;
        *past = notices.check(opened, "The file is left as it is.");
    }
}

fn list_past_events(mut watch: ResMut<Watch>, files: Res<UserFiles>, alarm: Res<Alarm>) {
    if watch.has_started() {
        watch.past = None;
    } else {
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
    let demand = if *screen != SCREEN {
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
        watch.runners.iter().flatten().any(EventRunner::is_running),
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
    watch.line_up.seat_pair(&mut watch.waiting);
    if let (Mode::OneGame, Some(exhibition)) = (watch.mode, &mut watch.exhibition) {
        alarm.wake_in(exhibition.tick(now, pace, &files.store, &files.saver, alarm.waker()));
    } else {
        watch.suspend_exhibition();
        alarm.wake_in(watch.runner_mut().and_then(|runner| runner.tick(now, pace)));
    }
    let mut why = std::mem::take(&mut watch.why);
    if let Some(broadcast) = watch
        .broadcast_mut()
        .filter(|broadcast| panel::explains_move(broadcast))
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
    if watch.broadcast().is_some()
        && let Some(tool) =
            surface.top_bar_right("analyse menu", |ui| tools::menu(ui, true, |_| false))
    {
        watch.pin();
        analyses.write(AnalyseGame {
            record: watch.shown().to_record(),
            ply: watch.shown().viewed_ply(),
            tool,
        });
    }
}
