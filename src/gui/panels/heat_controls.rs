//! The panel's controls for the heatmap.

use bevy_egui::egui::Ui;

use crate::chess::{Color, Piece, names};
use crate::gui::widgets::{self, Button, Icon};
use crate::store::{HeatMode, Preferences};

pub struct HeatControls {
    /// The colour of the piece chosen with "Choose…".
    pub side: Color,
}

impl Default for HeatControls {
    fn default() -> Self {
        Self { side: Color::White }
    }
}

impl HeatControls {
    pub fn show_modes(&mut self, ui: &mut Ui, mode: &mut HeatMode) {
        widgets::heading(ui, tr!(board_heat_heading));
        let choices = [
            (HeatMode::Off, tr!(board_heat_off), tr!(board_heat_off_tip)),
            (
                HeatMode::Auto,
                tr!(board_heat_auto),
                tr!(board_heat_auto_tip),
            ),
            (
                HeatMode::Lifted,
                tr!(board_heat_lifted),
                tr!(board_heat_lifted_tip),
            ),
            (
                HeatMode::Last,
                tr!(board_heat_last),
                tr!(board_heat_last_tip),
            ),
            (
                HeatMode::picking(mode.picked().unwrap_or(Piece::Knight)),
                tr!(board_heat_choose),
                tr!(board_heat_choose_tip),
            ),
        ];
        *mode = widgets::segmented(ui, *mode, &choices).unwrap_or(*mode);
        if let Some(picked) = mode.picked() {
            widgets::columns(ui, |columns: &mut [Ui; 7]| {
                for (piece, ui) in Piece::ALL.into_iter().zip(columns.iter_mut()) {
                    let tip = names::piece_label(piece);
                    if Button::piece(self.side, piece, &tip)
                        .accented(piece == picked)
                        .clicked(ui)
                    {
                        *mode = HeatMode::picking(piece);
                    }
                }
                let tip = tr!(board_heat_other_side, side = !self.side);
                if Button::icon(Icon::Swap, &tip)
                    .framed()
                    .clicked(&mut columns[6])
                {
                    self.side = !self.side;
                }
            });
        }
    }

    pub fn show(&mut self, ui: &mut Ui, preferences: &mut Preferences) {
        self.show_modes(ui, &mut preferences.heatmap);
        if preferences.heatmap != HeatMode::Off {
            let tip = tr!(board_heat_numbers_tip);
            widgets::checkbox(
                ui,
                &mut preferences.heatmap_values,
                tr!(board_heat_numbers),
                tip,
            );
        }
    }
}
