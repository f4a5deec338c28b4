//! The watched game's heatmap, and the caption under the board that is also its menu.

use bevy_egui::egui::{Align, Key, Layout, Modifiers, Rect, Ui, UiBuilder};

use crate::chess::{BitBoard, Color, Piece, landing_square, names};
use crate::game::LiveGame;
use crate::gui::panels::name_bars;
use crate::gui::theme::GAP;
use crate::gui::widgets::{self, Button, Dropdown};
use crate::jobs::Waker;
use crate::model::tables::SeatedTables;
use crate::model::watch::{HeldMap, Subject};
use crate::picture::heat_layer::HeatLayer;
use crate::store::Preferences;
use crate::text::words;

#[derive(Default)]
pub struct Heat {
    pub held: HeldMap,
    is_off: bool,
    pub tables: SeatedTables,
    caption: String,
}

impl Heat {
    pub fn layer(
        &mut self,
        live: &LiveGame,
        preferences: &Preferences,
        waker: &Waker,
    ) -> Option<HeatLayer> {
        self.tables.follow(live, waker);
        self.held
            .follow(live, Color::ALL.map(|side| self.tables.of(side).cloned()));
        if self.is_off {
            self.caption = "No heatmap".into();
            return None;
        }
        self.caption = self.held.caption(live.viewed_position());
        let moved = live
            .game()
            .step_to(live.viewed_ply())
            .filter(|(before, mv)| {
                before.mover() == self.held.color()
                    && before.board().piece_on(mv.from) == Some(self.held.piece)
            });
        let marked = moved.map_or(BitBoard::EMPTY, |(before, mv)| {
            mv.from.bitboard() | landing_square(before.board(), mv).bitboard()
        });
        Some(HeatLayer {
            marked,
            labels_all: preferences.heatmap_values,
            ..self.held.layer(live.viewed_position())?
        })
    }

    pub fn caption_and_menu(&mut self, ui: &mut Ui, room: Rect) {
        self.is_off ^= widgets::shortcut(ui, Modifiers::NONE, Key::W);
        let caption = self.caption.clone();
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
            (None, "No heatmap".into(), "The plain board (W)."),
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
        let color = self.held.color();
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
