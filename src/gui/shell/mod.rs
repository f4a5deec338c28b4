//! What every screen stands in: the order of a frame, the top bar, and a resource for each service.

mod animations;
mod announcer;
mod file_dialog;
mod file_dialog_labels;
mod launch;
mod layout;
mod notices;
mod on_show;
mod openings;
mod profiles;
mod quitting;
mod roster;
mod schedule;
mod screen;
mod settings;
pub mod sound;
mod speech;
mod surface;
mod top_bar;
mod user_files;
mod user_game;
mod wake;
pub mod window;
mod workload;

use bevy::prelude::App;

pub use animations::Animations;
pub use file_dialog::{FileDialog, FileRequest, FileTypes};
pub use launch::Launch;
pub use layout::Layout;
pub use notices::Notices;
pub use on_show::OnShow;
pub use openings::UserOpenings;
pub use profiles::{ProfileChanged, SidesChanged, UserProfiles};
pub use roster::{OpenEngineDialog, PlayersChanged, Roster};
pub use schedule::{Now, Panels, Pass, Step};
pub use screen::{AddTab, Screen, Tab, Tabs, has_large_board, has_tabs};
pub use settings::UserSettings;
#[cfg(test)]
pub use speech::SystemLanguage;
#[cfg(test)]
pub use surface::draw_panels;
pub use surface::{Egui, Surface};
pub use user_files::UserFiles;
pub use user_game::{GameStage, UserGame};
pub use wake::{AddWakingMessage, Alarm};
pub use window::clipboard::{PasteRequested, Pasted};
pub use workload::Workload;

/// The resources from [`Launch::into_app`] must be there already.
pub fn plugin(app: &mut App) {
    app.add_plugins((
        schedule::plugin,
        wake::plugin,
        screen::plugin,
        surface::plugin,
        top_bar::plugin,
        notices::plugin,
        user_files::plugin,
        settings::plugin,
        roster::plugin,
        profiles::plugin,
        file_dialog::plugin,
        on_show::plugin,
        announcer::plugin,
        animations::plugin,
        quitting::plugin,
    ))
    .add_plugins((workload::plugin, openings::plugin, speech::plugin))
    .init_resource::<UserGame>()
    .add_waking_message::<PasteRequested>()
    .add_waking_message::<Pasted>();
}
