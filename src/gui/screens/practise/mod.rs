//! The Practise screen: a page of what there is to practise, and the board on which it is done.

mod board;
mod categories;
mod category_page;

mod home;

mod offer;
mod panel;

mod tile;
mod today;

use bevy::prelude::*;

use crate::gui::board::BoardInput;
use crate::gui::requests::{AnalyseGame, GameRating, StartCourse, StartGame};
use crate::gui::shell::{
    AddTab, AddWakingMessage, Alarm, FileDialog, FileRequest, FileTypes, Notices, Now, Panels,
    Pass, ProfileChanged, Screen, SidesChanged, Step, Tab, UserFiles, UserOpenings, Workload,
};
use crate::gui::theme::GAP;
use crate::model::practice::{Course, Exercise, Practice};

pub const MARGIN: f32 = 3.0 * GAP;

pub const SCREEN: Screen = Screen::new("practise");

fn import_request() -> FileRequest {
    FileRequest::Open {
        title: tr!(puzzles_choose_file),
        types: FileTypes::Puzzles,
        folder: None,
    }
}

pub fn plugin(app: &mut App) {
    let has_exercise = |practise: Res<PracticeScreen>| practise.exercise.is_some();
    app.add_tab(Tab {
        screen: SCREEN,
        name: || tr!(practise_tab),
        tip: || tr!(practise_tab_tip),
    })
    .init_resource::<PracticeScreen>()
    .add_waking_message::<GameRating>()
    .add_waking_message::<StartCourse>()
    .add_systems(PreUpdate, start_courses)
    .add_systems(OnEnter(SCREEN), refresh)
    .add_systems(
        PreUpdate,
        (change_profile, refresh.run_if(in_state(SCREEN)))
            .chain()
            .run_if(on_message::<ProfileChanged>),
    )
    .add_systems(
        Update,
        (
            (forget_games, start_rating, follow_openings, advance)
                .chain()
                .in_set(Step::Advance),
            (
                board::read_gestures.in_set(Step::Input),
                board::publish.in_set(Step::Publish),
            )
                .run_if(in_state(SCREEN)),
        ),
    )
    .add_systems(
        Panels,
        (
            (
                board::around_board.in_set(Pass::AroundBoard),
                (
                    panel::show.run_if(has_exercise),
                    home::show.run_if(not(has_exercise)),
                )
                    .chain()
                    .in_set(Pass::Panel),
            )
                .run_if(in_state(SCREEN)),
            offer::show.in_set(Pass::Panel),
        ),
    );
}

#[derive(Resource, Deref, DerefMut)]
pub struct PracticeScreen {
    #[deref]
    practice: Practice,
    /// The index of the category whose page is open, in place of the home page.
    category: Option<usize>,
    input: BoardInput,

    /// Why the user's last move was not allowed.
    refusal: Option<String>,
    typed: String,
}

fn today() -> jiff::civil::Date {
    jiff::ZonedDateTime::now().date()
}

impl FromWorld for PracticeScreen {
    fn from_world(world: &mut World) -> Self {
        let files = world.resource::<UserFiles>();
        let waker = world.resource::<Alarm>().waker().clone();
        Self {
            practice: Practice::open(files.store.clone(), &files.saver, waker, today()),
            category: None,
            input: BoardInput::default(),
            refusal: None,
            typed: String::new(),
        }
    }
}

impl PracticeScreen {
    /// Forgets what belonged to the position on the board.
    fn clear_hand(&mut self) {
        self.input.put_back();
        self.refusal = None;
    }

    fn begin(&mut self, course: Course, first: Option<Exercise>) {
        self.clear_hand();
        self.practice.begin(course, first);
    }
}

fn change_profile(world: &mut World) {
    world.remove_resource::<PracticeScreen>();
    world.init_resource::<PracticeScreen>();
}

fn refresh(mut practise: ResMut<PracticeScreen>, now: Res<Now>, mut notices: ResMut<Notices>) {
    practise.refresh(now.0, &mut notices);
}

fn start_courses(
    mut starts: MessageReader<StartCourse>,
    mut practise: ResMut<PracticeScreen>,
    mut screen: ResMut<NextState<Screen>>,
) {
    for StartCourse(course) in starts.read() {
        practise.begin(course.clone(), None);
        screen.set(SCREEN);
    }
}

fn follow_openings(mut practise: ResMut<PracticeScreen>, openings: Res<UserOpenings>) {
    practise.follow_surveys(openings.surveys());
}

fn forget_games(
    mut changes: MessageReader<SidesChanged>,
    mut practise: ResMut<PracticeScreen>,
    files: Res<UserFiles>,
) {
    for SidesChanged(games) in changes.read() {
        practise.forget_games(games.clone(), &files.saver);
    }
}

fn start_rating(
    mut starts: MessageReader<GameRating>,
    mut practise: ResMut<PracticeScreen>,
    files: Res<UserFiles>,
) {
    for &GameRating(rating) in starts.read() {
        practise.start_rating(rating, &files.saver);
    }
}

fn advance(
    mut practise: ResMut<PracticeScreen>,
    workload: Res<Workload>,
    now: Res<Now>,
    files: Res<UserFiles>,
    alarm: Res<Alarm>,
    mut file_dialog: ResMut<FileDialog>,
    mut notices: ResMut<Notices>,
) {
    if let Some(path) = file_dialog.take(import_request()) {
        practise.importer.start(path, &files.store, alarm.waker());
    }
    practise.today = today();
    alarm.wake_in(practise.poll(now.0, workload.are_free(), &files.saver, &mut notices));
}

/// What a button asks for, beyond the exercise itself.
pub enum ExerciseAction {
    Next,
    Analyse(AnalyseGame),
    Play(StartGame),
    /// A child's first game, which needs a plain board.
    FirstGame(StartGame),
}
