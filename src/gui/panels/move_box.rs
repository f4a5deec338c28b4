//! The box in which a move can be typed.

use bevy_egui::egui::{Key, Modifiers, Ui};

use crate::gui::widgets;

/// Returns the text that has just been entered. Enter, or a key that begins a move, brings the keyboard here.
pub fn show(ui: &mut Ui, typed: &mut String) -> Option<String> {
    let id = ui.id().with("move box");
    if widgets::keyboard_is_free(ui) && widgets::begins_a_move(ui) {
        typed.clear();
        ui.memory_mut(|memory| memory.request_focus(id));
    }
    let wants_focus = widgets::shortcut(ui, Modifiers::NONE, Key::Enter);
    let had_focus = ui.memory(|memory| memory.has_focus(id));
    let response = widgets::text_box_as(ui, id, typed, tr!(board_type_a_move));
    if wants_focus {
        response.request_focus();
    }
    let is_entered =
        had_focus && ui.input(|input| input.key_pressed(Key::Enter)) && !typed.trim().is_empty();
    if is_entered || wants_focus {
        ui.ctx().request_repaint();
    }
    is_entered.then(|| std::mem::take(typed))
}
