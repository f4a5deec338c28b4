//! The board view and the keyboard shortcuts that every live game shares.

use bevy_egui::egui::{Key, Modifiers, Ui};

use super::move_list;
use crate::chess::Color;
use crate::game::LiveGame;
use crate::gui::board::{BoardFrame, BoardView};
use crate::gui::theme::board::SLIDE;
use crate::gui::widgets;

/// Returns a view of the displayed position, with no piece selected.
pub fn view(live: &LiveGame, frame: BoardFrame) -> BoardView {
    let instant =
        live.pace.is_zero() || (live.pace < SLIDE && live.is_between_ais() && live.is_running());
    BoardView {
        instant,
        ..BoardView::of_game(frame, live.game(), live.viewed_ply())
    }
}

/// Steps through the game, pauses it, or flips the board.
pub fn keys(ui: &Ui, live: &mut LiveGame, orientation: &mut Color) {
    if let Some(ply) = move_list::keys(ui, live.game(), live.viewed_ply()) {
        live.view(ply);
    }
    if live.can_pause() && widgets::shortcut(ui, Modifiers::NONE, Key::Space) {
        live.set_paused(!live.is_paused());
    }
    flip_key(ui, orientation);
}

pub fn flip_key(ui: &Ui, orientation: &mut Color) {
    if widgets::shortcut(ui, Modifiers::NONE, Key::X) {
        *orientation = !*orientation;
    }
}
