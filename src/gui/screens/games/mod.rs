//! The Games screen: what the user's own games show, their openings, and the list of them.

mod header;
mod import;
mod insights;
mod list;
mod openings;

use bevy::prelude::*;

use crate::gui::board::BoardInput;
use crate::gui::play_board::tools;
use crate::gui::requests::{AnalyseGame, GameRating, OpenOwnGame, StartCourse};
use crate::gui::shell::{
    AddTab, Alarm, FileDialog, FileRequest, FileTypes, Notices, Panels, Pass, ProfileChanged,
    Screen, SidesChanged, Step, Tab, Tabs, UserFiles, UserOpenings,
};
use crate::model::games::{Explorer, Fetched, Group, MyGames};
use crate::model::practice::Course;
use crate::review::USUAL_RATING;

pub const SCREEN: Screen = Screen::new("games");

fn import_request() -> FileRequest {
    FileRequest::Open {
        title: tr!(games_import_file_title),
        types: FileTypes::Games,
        folder: None,
    }
}

pub fn plugin(app: &mut App) {
    let on = |page| move |games: Res<Games>| games.page == page;
    app.add_tab(Tab {
        screen: SCREEN,
        name: || tr!(games_tab),
        tip: || tr!(games_tab_tip),
    })
    .init_resource::<Games>()
    .add_systems(OnEnter(SCREEN), |mut games: ResMut<Games>| games.refresh())
    .add_systems(
        Update,
        (
            (
                change_profile.run_if(on_message::<ProfileChanged>),
                poll,
                openings::use_files,
            )
                .chain()
                .in_set(Step::Advance),
            (
                openings::read_gestures
                    .run_if(on(Page::Openings))
                    .in_set(Step::Input),
                openings::publish.in_set(Step::Publish),
            )
                .run_if(in_state(SCREEN)),
        ),
    )
    .add_systems(
        Panels,
        (
            openings::around_board
                .run_if(on(Page::Openings))
                .in_set(Pass::AroundBoard),
            (
                header::show,
                insights::show.run_if(on(Page::Insights)),
                openings::panel::show.run_if(on(Page::Openings)),
                list::show.run_if(on(Page::List)),
            )
                .chain()
                .in_set(Pass::Panel),
            import::show.in_set(Pass::Dialogs),
        )
            .run_if(in_state(SCREEN)),
    );
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Page {
    Insights,
    Openings,
    List,
}

#[derive(Resource, Deref, DerefMut)]
struct Games {
    #[deref]
    games: MyGames,
    page: Page,
    /// Whether the dialog that says where to get a file of games is open.
    shows_sites: bool,
    explorer: Explorer,
    /// Whether the user has chosen whose moves the explorer shows. Until then they are those of their own level.
    has_chosen_people: bool,
    input: BoardInput,
    typed: String,
}

impl FromWorld for Games {
    fn from_world(world: &mut World) -> Self {
        Self {
            games: MyGames::new(
                world.resource::<UserFiles>().store.clone(),
                world.resource::<Alarm>().waker().clone(),
            ),
            page: Page::Insights,
            shows_sites: false,
            explorer: Explorer::new(USUAL_RATING),
            has_chosen_people: false,
            input: BoardInput::default(),
            typed: String::new(),
        }
    }
}

impl Games {
    /// Goes to the list, with the games of one group or else all of them.
    fn list(&mut self, group: Option<Group>) {
        self.page = Page::List;
        self.games.group = group;
        self.games.narrow();
    }
}

fn change_profile(world: &mut World) {
    let mut games = Games::from_world(world);
    games.refresh();
    world.insert_resource(games);
}

fn poll(
    mut games: ResMut<Games>,
    mut openings: ResMut<UserOpenings>,
    mut file_dialog: ResMut<FileDialog>,
    mut notices: ResMut<Notices>,
    mut tabs: ResMut<Tabs>,
    mut commands: Commands,
) {
    if let Some(path) = file_dialog.take(import_request()) {
        games.look_into(path);
    }
    match games.poll(&mut notices) {
        Some(Fetched::Game(record)) => _ = commands.write_message(OpenOwnGame(*record)),
        Some(Fetched::Move(record, ply)) => {
            commands.write_message(AnalyseGame {
                record: *record,
                ply,
                tool: tools::review::OF_THE_NEXT_MOVE,
            });
        }
        Some(Fetched::Mistakes(moves)) => {
            _ = commands.write_message(StartCourse(Course::of_moves(&moves)))
        }
        None => {}
    }
    if !games.changed_sides.is_empty() {
        commands.write_message(SidesChanged(std::mem::take(&mut games.changed_sides)));
    }
    if let Some(level) = games.level
        && openings.rating.replace(level) != Some(level)
    {
        commands.write_message(GameRating(level));
    }
    tabs.set_busy(
        SCREEN,
        games.importing.is_some() || games.reviewing.is_some(),
    );
}
