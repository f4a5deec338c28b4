//! The watched game's heatmap, and the caption under the board that is also its menu.

use bevy_egui::egui::{Align, Key, Layout, Modifiers, Rect, Ui, UiBuilder};

use crate::ai::eval::Heatmap;
use crate::chess::{Color, Piece, Position, names};
use crate::game::LiveGame;
use crate::gui::board::HeatLayer;
use crate::gui::panels::name_bars;
use crate::gui::theme::GAP;
use crate::gui::widgets::{self, Button, Dropdown};
use crate::model::watch::{HeldMap, Subject};
use crate::store::Preferences;
use crate::text::words;

#[derive(Default)]
pub struct Heat {
    pub held: HeldMap,
    is_off: bool,
    /// The last map and what it was made from, since deriving one is too slow to do every frame.
    cached: Option<(HeldMap, Position, Option<Heatmap>)>,
}

impl Heat {
    fn map(&self) -> Option<&Heatmap> {
        self.cached.as_ref()?.2.as_ref()
    }

    pub fn layer(&mut self, live: &LiveGame, preferences: &Preferences) -> Option<HeatLayer> {
        self.held.follow(live);
        let position = live.viewed_position();
        self.cached
            .take_if(|(held, at, _)| self.is_off || *held != self.held || at != position);
        if !self.is_off && self.cached.is_none() {
            self.cached = Some((self.held.clone(), position.clone(), self.held.at(position)));
        }
        Some(HeatLayer {
            scale: self.held.scale,
            strength: f32::from(preferences.heatmap_strength) / 100.0,
            labels_all: preferences.heatmap_values,
            ..HeatLayer::of(self.map().filter(|map| !map.is_blank())?)
        })
    }

    pub fn caption_and_menu(&mut self, ui: &mut Ui, room: Rect) {
        self.is_off ^= widgets::shortcut(ui, Modifiers::NONE, Key::H);
        let caption = if self.is_off {
            "No heatmap".into()
        } else {
            self.held.caption(self.map())
        };
        name_bars::note_caption(ui, &caption);
        let ui = &mut ui.new_child(
            UiBuilder::new()
                .max_rect(room)
                .layout(Layout::left_to_right(Align::Center)),
        );
        Dropdown::new(&caption, "Choose the heatmap’s piece, player and scale")
            .bare()
            .stays_open()
            .show(ui, |ui| self.menu(ui));
    }

    fn menu(&mut self, ui: &mut Ui) {
        let before = self.held.clone();
        let own = |side| {
            (
                Some(Subject::Side(side)),
                format!("{}’s player", names::side(side)),
                "Blue squares are the ones that it likes for the piece.",
            )
        };
        for (subject, name, about) in [
            own(Color::White),
            own(Color::Black),
            (
                Some(Subject::Disagreement),
                "Where they disagree".into(),
                "One evaluator’s map, minus the other’s.",
            ),
            (None, "No heatmap".into(), "The plain board (H)."),
        ] {
            if widgets::described_row(
                ui,
                subject == (!self.is_off).then_some(self.held.subject),
                &name,
                about,
            ) {
                (self.is_off, self.held.subject) =
                    (subject.is_none(), subject.unwrap_or(self.held.subject));
            }
        }
        ui.add_space(GAP);
        let color = if self.held.subject == Subject::Side(Color::Black) {
            Color::Black
        } else {
            Color::White
        };
        widgets::columns(ui, |columns: &mut [Ui; Piece::NUM]| {
            for (piece, ui) in Piece::ALL.into_iter().zip(columns) {
                if Button::piece(color, piece, &words::capitalised(names::piece(piece)))
                    .accented(piece == self.held.piece)
                    .clicked(ui)
                {
                    self.held.piece = piece;
                }
            }
        });
        widgets::heading(ui, "THE STRONGEST COLOUR, IN PAWNS");
        ui.add_space(GAP / 2.0);
        let labels = HeldMap::SCALES.map(|scale| format!("±{}", f64::from(scale) / 100.0));
        let scales: Vec<_> = HeldMap::SCALES
            .iter()
            .zip(&labels)
            .map(|(&scale, label)| (scale, label.as_str(), "The ends of the colour scale"))
            .collect();
        self.held.scale =
            widgets::segmented(ui, self.held.scale, &scales).unwrap_or(self.held.scale);
        self.is_off &= self.held == before;
    }
}
