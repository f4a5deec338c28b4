//! What other screens may know of the game in Play.

use bevy::prelude::*;

use crate::chess::Position;

/// Play sets it in each frame.
#[derive(Resource, Default)]
pub struct UserGame {
    pub position: Position,
    pub stage: GameStage,
    /// Whether it is in view, with nothing above its board but the opponent's name.
    pub has_room_above: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum GameStage {
    /// It has not begun, is over, or is being studied.
    #[default]
    Idle,
    Casual,
    /// Leaving it would lose it.
    Rated,
}
