//! The one square that would change a player's mind, and the offer to try it.

use bevy_egui::egui::{Align, Layout, Ui, vec2};

use super::Why;
use crate::ai::eval::{EvalChoice, Phase};
use crate::chess::{PlacedPiece, notation};
use crate::gui::theme::{Face, Palette, ROW};
use crate::gui::widgets::{self, Button};
use crate::model::analysis::Explained;
use crate::players::{BuiltIn, CellChange};
use crate::text::words;

/// A change to one cell of a player's tables, which the user wants to see it think with.
pub struct CellTrial {
    /// The ply of the move that it is to make again.
    pub ply: usize,
    pub player: BuiltIn,
    pub change: CellChange,
}

impl Why {
    pub(super) fn cell_change(&mut self, ui: &mut Ui, shown: &Explained) {
        let Explained { game, thought, .. } = shown;
        let Some(comparison) = self
            .explainer
            .comparison()
            .filter(|comparison| comparison.gap().is_some())
        else {
            return;
        };
        let rival_move = comparison.rival.mv();
        let rival = notation::san(game.board(), rival_move);
        let change = self.explainer.cell_change();
        let text = match change.zip(thought.player.evaluator().and_then(EvalChoice::tables)) {
            Some((change, tables)) => {
                let PlacedPiece {
                    color,
                    piece,
                    square,
                } = change.placed;
                let [old, new] = [tables.clone(), change.applied_to(tables)].map(|tables| {
                    words::pawns(
                        tables
                            .map(Phase::of(game.board()), color, piece)
                            .at(square)
                            .unwrap_or(0),
                    )
                });
                tr!(
                    why_cell_change,
                    side = color,
                    piece,
                    square,
                    new,
                    old,
                    rival
                )
            }
            None if self.explainer.is_comparing() => tr!(why_cell_looking, rival),
            None => tr!(why_cell_none, rival),
        };

        ui.allocate_ui_with_layout(
            vec2(ui.available_width(), ROW),
            Layout::right_to_left(Align::Center),
            |ui| {
                ui.spacing_mut().item_spacing.x = 0.0;
                if let (true, Some(change), Some(own)) =
                    (self.offers_trial, change, thought.player.built_in())
                    && Button::new(tr!(why_cell_try), tr!(why_cell_try_tip))
                        .bare()
                        .accented(true)
                        .clicked(ui)
                {
                    self.promised = Some((game.len(), rival_move));
                    self.trial = Some(CellTrial {
                        ply: game.len(),
                        player: own.clone(),
                        change,
                    });
                }
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    widgets::label(ui, text, Face::Small, Palette::of(ui).text)
                });
            },
        );
    }
}
