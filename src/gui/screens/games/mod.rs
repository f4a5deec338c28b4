//! The Games screen: the user's own games, and the progress that they show.

mod import;
mod list;
mod progress;

use bevy::prelude::*;

use crate::gui::requests::OpenOwnGame;
use crate::gui::shell::{
    AddTab, Alarm, FileDialog, FileRequest, FileTypes, Notices, Panels, Pass, ProfileChanged,
    Screen, SidesChanged, Step, Tab, Tabs, UserFiles,
};
use crate::model::games::MyGames;

pub const SCREEN: Screen = Screen::new("games");

const IMPORT: FileRequest = FileRequest::Open {
    title: "Choose a PGN file of your games",
    types: FileTypes::Games,
    folder: None,
};

pub fn plugin(app: &mut App) {
    app.add_tab(Tab {
        screen: SCREEN,
        name: "Games",
        tip: "Your games, your rating and your progress",
        is_main: false,
    })
    .init_resource::<Games>()
    .add_systems(OnEnter(SCREEN), |mut games: ResMut<Games>| games.refresh())
    .add_systems(
        Update,
        (change_profile.run_if(on_message::<ProfileChanged>), poll)
            .chain()
            .in_set(Step::Advance),
    )
    .add_systems(
        Panels,
        (
            (list::show, progress::show).chain().in_set(Pass::Panel),
            import::show.in_set(Pass::Dialogs),
        )
            .run_if(in_state(SCREEN)),
    );
}

#[derive(Resource, Deref, DerefMut)]
struct Games(MyGames);

impl FromWorld for Games {
    fn from_world(world: &mut World) -> Self {
        Self(MyGames::new(
            world.resource::<UserFiles>().store.clone(),
            world.resource::<Alarm>().waker().clone(),
        ))
    }
}

fn change_profile(world: &mut World) {
    let mut games = Games::from_world(world);
    games.refresh();
    world.insert_resource(games);
}

fn poll(
    mut games: ResMut<Games>,
    mut file_dialog: ResMut<FileDialog>,
    mut notices: ResMut<Notices>,
    mut tabs: ResMut<Tabs>,
    mut opened: MessageWriter<OpenOwnGame>,
    mut changed: MessageWriter<SidesChanged>,
) {
    if let Some(path) = file_dialog.take(IMPORT) {
        games.look_into(path);
    }
    opened.write_batch(games.poll(&mut notices).map(OpenOwnGame));
    if !games.changed_sides.is_empty() {
        changed.write(SidesChanged(std::mem::take(&mut games.changed_sides)));
    }
    tabs.set_busy(SCREEN, games.importing.is_some());
}
