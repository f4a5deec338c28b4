//! The four phases of a Monte Carlo tree search's last visit.

use bevy_egui::egui::{Ui, vec2};

use crate::ai::search::tree::VisitLog;
use crate::chess::Game;
use crate::gui::theme::{Face, GAP, Palette};
use crate::gui::widgets;
use crate::model::tree::visit_phases;

pub fn show(ui: &mut Ui, game: &Game, log: Option<&VisitLog>) {
    let Some(phases) = log.and_then(|log| visit_phases::phases(game, log)) else {
        return;
    };
    let palette = Palette::of(ui);
    widgets::heading(ui, tr!(tree_last_visit));
    let names = phases
        .each_ref()
        .map(|(name, _)| widgets::one_line(ui, name, Face::Small, palette.accent, f32::INFINITY));
    let width = names
        .iter()
        .map(|name| name.size().x)
        .fold(7.0 * GAP, f32::max);
    for (galley, (_, sentence)) in names.into_iter().zip(phases) {
        ui.horizontal_top(|ui| {
            let (room, _) =
                ui.allocate_exact_size(vec2(width, 2.0 * GAP), bevy_egui::egui::Sense::hover());
            ui.painter().galley(room.min, galley, palette.accent);
            ui.vertical(|ui| widgets::label(ui, sentence, Face::Small, palette.text));
        });
    }
}
