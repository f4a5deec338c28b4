//! The History screen: a chapter for each great idea, on a timeline. It has its own board, so the game in Play is
//! not affected.

mod games;
mod panel;
mod techniques;
mod timeline;
mod visits;

use bevy::prelude::OnExit;
use bevy::prelude::{
    App, FromWorld, IntoScheduleConfigs, MessageReader, OnEnter, Res, ResMut, Resource, Update,
    World, in_state,
};

use crate::chess::{Color, Game};
use crate::game::{LiveGame, Seat};
use crate::gui::board::{BoardDisplay, BoardFrame, BoardView, Gesture, Pointer};
use crate::gui::panels::why::Why;
use crate::gui::play_board::{PlayBoard, tools};
use crate::gui::shell::{
    AddTab, Alarm, Layout, Now, OnShow, Panels, Pass, Screen, Step, Surface, Tab, UserSettings,
    Workload,
};
use crate::jobs::Demand;
use crate::model::history::chapters::{CHAPTERS, Chapter, Exhibit};
use crate::store::{HeatMode, Preferences};
use games::Replay;
use techniques::TechniquesExhibit;
use visits::VisitsExhibit;

pub const SCREEN: Screen = Screen::new("history");

pub fn plugin(app: &mut App) {
    app.add_tab(Tab {
        screen: SCREEN,
        name: || tr!(history_tab),
        tip: || tr!(history_tab_tip),
    })
    .init_resource::<History>()
    .add_systems(OnEnter(SCREEN), claim(Demand::Work))
    .add_systems(OnExit(SCREEN), claim(Demand::Nothing))
    .add_systems(
        Update,
        (
            read_gestures.in_set(Step::Input),
            advance.in_set(Step::Advance),
            publish.in_set(Step::Publish),
        )
            .run_if(in_state(SCREEN)),
    )
    .add_systems(
        Panels,
        (
            around_board.in_set(Pass::AroundBoard),
            panel::show.in_set(Pass::Panel),
        )
            .run_if(in_state(SCREEN)),
    );
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Page {
    Idea,
    /// The position in which this chapter's player fails. It holds the index of the answer that has been asked
    /// for, if either has.
    Trap(Option<usize>),
    Games,
}

#[derive(Resource)]
struct History {
    board: PlayBoard,
    index: usize,
    page: Page,
    /// The game that is being stepped through, on the page of games.
    replay: Option<Replay>,
    visits: VisitsExhibit,
    techniques: TechniquesExhibit,
    shows_sources: bool,
}

impl FromWorld for History {
    fn from_world(world: &mut World) -> Self {
        let live = LiveGame::new(Game::default(), [Seat::Human, Seat::Human]);
        let mut history = Self {
            board: PlayBoard::new(live, world.resource::<Alarm>().waker().clone()),
            index: 0,
            page: Page::Idea,
            replay: None,
            visits: VisitsExhibit::default(),
            techniques: TechniquesExhibit::default(),
            shows_sources: false,
        };
        history.go(0, Page::Idea);
        history
    }
}

impl History {
    fn chapter(&self) -> &'static Chapter {
        &CHAPTERS[self.index]
    }

    /// The exhibit that is on show.
    fn exhibit(&self) -> Option<Exhibit> {
        if self.page != Page::Idea {
            return None;
        }
        self.chapter().exhibit
    }

    fn go(&mut self, index: usize, page: Page) {
        self.index = index;
        self.page = page;
        self.shows_sources = false;
        (self.visits, self.techniques) = Default::default();
        let chapter = self.chapter();
        let user = Seat::Human;
        let machine = Seat::Ai(chapter.player());
        match page {
            Page::Idea
                if matches!(chapter.exhibit, Some(Exhibit::Visits | Exhibit::Techniques)) =>
            {
                self.board
                    .begin(chapter.task_position(), [Seat::Human, user])
            }
            Page::Idea if chapter.has_own_ending => {
                self.board.begin(chapter.task_position(), [machine, user])
            }
            Page::Idea => self.board.begin(chapter.task_position(), [user, machine]),
            Page::Trap(Some(asked)) => self.board.begin(
                chapter.trap.position(),
                [Seat::Ai(chapter.trap.answers()[asked].player()), user],
            ),
            Page::Trap(None) | Page::Games => self
                .board
                .begin(chapter.trap.position(), [Seat::Human, user]),
        }
        self.board.orientation = Color::White;
        self.board.why = Why::default();
        self.board.why.hides_cell_change = !chapter.heatmap;
        self.board.heat.wants_derived = chapter.exhibit == Some(Exhibit::DerivedMaps);
        self.replay = (page == Page::Games).then(|| Replay::new(chapter, 0));
        if self.exhibit() == Some(Exhibit::PerfectPlay) {
            self.board.toggle(tools::endgame::TOOL);
        }
    }

    /// The chapter decides what is shown of the thinking, whatever the user has chosen in Play.
    fn preferences(&self, settings: &Preferences) -> Preferences {
        let mut preferences = settings.clone();
        preferences.play.shows_thinking = true;
        preferences.play.blunder_warning = false;
        preferences.play.coach = false;
        preferences.heatmap = if self.chapter().heatmap && self.page == Page::Idea {
            HeatMode::Auto
        } else {
            HeatMode::Off
        };
        preferences
    }
}

fn claim(demand: Demand) -> impl FnMut(ResMut<Workload>) {
    move |mut workload| workload.claim("history", demand)
}

fn read_gestures(
    mut gestures: MessageReader<Gesture>,
    mut history: ResMut<History>,
    now: Res<Now>,
    settings: Res<UserSettings>,
) {
    let preferences = history.preferences(&settings);
    for &gesture in gestures.read() {
        match (&mut history.replay, gesture) {
            (Some(replay), Gesture::Wheel(notches)) => replay.browse(notches),
            (Some(_), _) => {}
            (None, _) => history.board.gesture(gesture, now.0, &preferences),
        }
    }
}

fn advance(
    mut history: ResMut<History>,
    now: Res<Now>,
    settings: Res<UserSettings>,
    alarm: Res<Alarm>,
) {
    let preferences = history.preferences(&settings);
    let exhibit = history.exhibit();
    let history = &mut *history;
    alarm.wake_in(history.board.advance(now.0, &preferences));
    alarm.wake_in(history.board.poll_tool(true, now.0));
    for replay in history.replay.iter_mut() {
        replay.poll(alarm.waker());
    }
    match exhibit {
        Some(Exhibit::Visits) => alarm.wake_in(history.visits.follow(
            history.board.live.viewed_game(),
            now.0,
            alarm.waker(),
        )),
        Some(Exhibit::Techniques) => history
            .techniques
            .follow(history.board.live.viewed_game(), alarm.waker()),
        _ => {}
    }
}

fn publish(
    mut history: ResMut<History>,
    settings: Res<UserSettings>,
    layout: Res<Layout>,
    mut display: BoardDisplay,
    mut on_show: ResMut<OnShow>,
) {
    let preferences = history.preferences(&settings);
    let rect = timeline::board_below(&layout);
    match &history.replay {
        Some(replay) => replay.publish(
            BoardFrame {
                rect,
                orientation: Color::White,
            },
            &mut display,
            &mut on_show,
        ),
        None => history
            .board
            .publish(&preferences, rect, &mut display, &mut on_show),
    }
}

fn around_board(
    surface: Surface,
    mut history: ResMut<History>,
    view: Res<BoardView>,
    pointer: Res<Pointer>,
    settings: Res<UserSettings>,
) {
    let ui = &mut surface.window("history");
    let preferences = history.preferences(&settings);
    match &history.replay {
        Some(replay) => replay.around_board(ui, view.frame),
        None if history.exhibit() == Some(Exhibit::Visits) => {
            history.visits.around_board(ui, view.frame)
        }
        None => history
            .board
            .around_board(ui, &view, pointer.square, &preferences),
    }
}
