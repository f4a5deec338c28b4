//! The best few moves, each with a bar for its score.

use bevy_egui::egui::{Rect, Ui, vec2};

use super::Focus;
use crate::ai::search::Candidate;
use crate::chess::{Game, notation};
use crate::gui::theme::{Face, GAP, Palette};
use crate::gui::widgets;
use crate::language::moves;

const SHOWN: usize = 4;
/// A move this many centipawns behind the best gets a bar half as long.
const HALVING: f32 = 60.0;

pub fn show(ui: &mut Ui, game: &Game, candidates: &[Candidate]) -> Option<Focus> {
    let palette = Palette::of(ui);
    let board = game.board();
    let best = candidates.first()?;
    let rows = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut focus = None;
        for candidate in candidates.iter().take(SHOWN) {
            let (face, color) = if candidate == best {
                (Face::Strong, palette.accent)
            } else {
                (Face::Button, palette.neutral)
            };
            let row = widgets::table_row(
                ui,
                false,
                (face, palette.text),
                &moves::shown(&notation::san(board, candidate.pv[0])),
                &[(&candidate.score.figure(), 1.0)],
            );
            let behind = (best.score.lead(board) - candidate.score.lead(board)).max(0) as f32;
            let length = (row.rect.width() - 24.0 * GAP) * HALVING / (HALVING + behind);
            let bar = Rect::from_min_size(
                row.rect.left_center() + vec2(8.5 * GAP, -5.0),
                vec2(length.max(3.0), 10.0),
            );
            ui.painter().rect_filled(bar, 3, color);
            if row.hovered() || row.has_focus() {
                focus = Some(Focus::Line(game.clone(), candidate.pv.clone()));
            }
        }
        if candidates
            .iter()
            .any(|other| other.score.rank() > best.score.rank())
        {
            ui.add_space(GAP / 2.0);
            let tip = tr!(why_second_search_tip);
            let note = tr!(why_second_search);
            widgets::label(ui, note, Face::Tiny, palette.muted).on_hover_text(tip);
        }
        focus
    };
    ui.scope(rows).inner
}
