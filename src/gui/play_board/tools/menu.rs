//! The Analyse menu.

use bevy_egui::egui::{Modifiers, Ui};

use super::{TOOLS, ToolKind};
use crate::gui::theme::GAP;
use crate::gui::widgets::{self, Button};

/// Returns the tool that was chosen, by a click or by its key.
pub fn menu(ui: &mut Ui, is_allowed: bool, is_open: impl Fn(ToolKind) -> bool) -> Option<ToolKind> {
    let is_pressed = |key| widgets::shortcut(ui, Modifiers::NONE, key);
    let mut chosen = TOOLS
        .iter()
        .copied()
        .find(|kind| kind.key.is_some_and(is_pressed));
    let tip = if is_allowed {
        tr!(tools_analyse_tip)
    } else {
        tr!(tools_not_when_rated)
    };
    let button = Button::new(tr!(tools_analyse), tip)
        .enabled(is_allowed)
        .bare()
        .accented(TOOLS.iter().any(|&kind| is_open(kind)))
        .show(ui);
    widgets::menu(&button, 32.0 * GAP, |ui| {
        for &kind in TOOLS {
            if widgets::menu_item(ui, is_open(kind), (kind.name)(), (kind.about)()) {
                chosen = Some(kind);
            }
        }
    });
    chosen
}
