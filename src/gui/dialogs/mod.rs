//! The dialogs that can open over any screen.

mod engines;
pub mod library;
pub mod settings;
pub mod shortcuts;

use bevy::prelude::App;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        engines::plugin,
        library::plugin,
        settings::plugin,
        shortcuts::plugin,
    ));
}
