//! The board, as Bevy entities. The active screen describes it with a [`BoardView`], and receives
//! pointer input as [`Gesture`]s. Nothing here depends on which screen or game is shown.

pub mod arrows;
mod art;
mod border;
mod canvas;
mod chooser;
mod figures;
mod frame;
mod heat;
mod input;
mod marks;
mod motion;
pub mod pieces;
mod pointer;
mod view;

use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::prelude::*;

pub use frame::BoardFrame;
pub use input::{BoardEntry, BoardInput, set_cursor};
pub use pointer::{Gesture, Pointer};
pub use view::{BoardDisplay, BoardView, Placement};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        view::plugin,
        art::plugin,
        pointer::plugin,
        heat::plugin,
        figures::plugin,
        marks::plugin,
        pieces::plugin,
        chooser::plugin,
        border::plugin,
    ))
    .add_systems(Startup, |mut commands: Commands| {
        commands.spawn((
            Camera2d,
            Msaa::Off,
            Tonemapping::None,
            DebandDither::Disabled,
        ));
    });
}
