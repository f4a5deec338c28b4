//! The window, as a Bevy app. It draws what `model` holds and passes on the user's input. It has no
//! chess rules of its own, and it never searches or writes a file itself.

mod board;
mod dialogs;
mod menus;
mod panels;
mod play_board;
mod requests;
mod screens;
mod shell;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;

use bevy::prelude::App;

pub use shell::Launch;

use crate::store::Store;

pub fn run(launch: Launch) -> Result<(), String> {
    Store::locate()
        .map_err(|error| error.to_string())
        .and_then(|store| shell::window::run(store, launch, plugin))
        .inspect_err(|failure| shell::window::announce(failure))
}

/// All of the app that needs no real window. The tests run it headless.
fn plugin(app: &mut App) {
    app.add_plugins((
        shell::plugin,
        board::plugin,
        dialogs::plugin,
        screens::plugin,
        menus::plugin,
    ));
}
