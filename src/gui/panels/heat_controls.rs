//! The panel's controls for the heatmap.

use bevy_egui::egui::Ui;

use crate::chess::{Color, Piece, names};
use crate::gui::widgets::{self, Button, Icon};
use crate::store::{HeatMode, Preferences};
use crate::text::words;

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
        widgets::heading(ui, "HEATMAP");
        let choices = [
            (HeatMode::Off, "Off", "The plain board"),
            (
                HeatMode::Auto,
                "Auto",
                "The piece that you pick up, or else the one that the AI just moved",
            ),
            (
                HeatMode::Lifted,
                "Picked up",
                "The AI’s best squares for the piece that you pick up",
            ),
            (
                HeatMode::Last,
                "Last move",
                "The AI’s best squares for the piece that it just moved",
            ),
            (
                HeatMode::picking(mode.picked().unwrap_or(Piece::Knight)),
                "Choose…",
                "Any piece that you choose",
            ),
        ];
        *mode = widgets::segmented(ui, *mode, &choices).unwrap_or(*mode);
        if let Some(picked) = mode.picked() {
            widgets::columns(ui, |columns: &mut [Ui; 7]| {
                for (piece, ui) in Piece::ALL.into_iter().zip(columns.iter_mut()) {
                    let tip = words::capitalised(names::piece(piece));
                    if Button::piece(self.side, piece, &tip)
                        .accented(piece == picked)
                        .clicked(ui)
                    {
                        *mode = HeatMode::picking(piece);
                    }
                }
                let tip = format!("Show {}’s piece instead", names::side(!self.side));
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
            let tip = "Write every square’s bonus on it, in pawns";
            widgets::checkbox(ui, &mut preferences.heatmap_values, "All numbers", tip);
        }
    }
}
