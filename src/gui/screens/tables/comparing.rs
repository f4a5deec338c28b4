//! Comparing two sets: side by side, or one subtracted from the other.

use bevy_egui::egui::{Align2, Rect, Ui, pos2, vec2};

use super::{Part, TablesScreen};
use crate::chess::{Color, Square};
use crate::gui::board::BoardFrame;
use crate::gui::panels::name_bars::Bar;
use crate::gui::panels::{heat_miniature, picker};
use crate::gui::shell::{Layout, Roster};
use crate::gui::theme::board::{TILE_INSET, value_size};
use crate::gui::theme::{Face, GAP, Palette, ROW, TOP_BAR, from_rgb};
use crate::gui::widgets::{Button, Dropdown, menu_item};
use crate::text::words;

/// Where two boards go.
pub struct SideBySide {
    pub own: BoardFrame,
    pub rival: BoardFrame,
    pub legend: Rect,
}

impl TablesScreen {
    pub(super) fn side_by_side(&self, layout: &Layout) -> Option<SideBySide> {
        if self.rival().is_none() || self.subtracts {
            return None;
        }
        let room = Rect::from_min_max(
            pos2(3.5 * GAP, TOP_BAR + 6.0 * GAP),
            pos2(
                layout.window.x - layout.panel_width - 2.0 * GAP,
                layout.window.y - 14.0 * GAP,
            ),
        );
        let frame = |half: Rect| BoardFrame {
            rect: layout.fit_board(half),
            orientation: Color::White,
        };
        let own = frame(room.with_max_x(room.center().x - GAP));
        let rival = frame(room.with_min_x(room.center().x + GAP));
        let legend = Rect::from_center_size(
            pos2(room.center().x, own.rect.bottom() + 4.0 * ROW),
            vec2(32.0 * GAP, ROW),
        );
        Some(SideBySide { own, rival, legend })
    }

    pub(super) fn paint_rival(&self, ui: &Ui, SideBySide { rival: frame, .. }: &SideBySide) {
        let Some(rival) = self.rival() else {
            return;
        };
        let layer = self.layer(&self.map_of(rival, self.piece, self.phase));
        heat_miniature::paint(ui, frame.rect, frame.orientation, &layer);
        let mut font = Face::Heading.font();
        font.size = value_size(frame.square_size());
        let margin = frame.square_size() * TILE_INSET;
        for square in Square::ALL {
            if let Some(text) = layer.text(square, None) {
                let corner =
                    frame.square_rect(square).right_top() + vec2(-1.6 * margin, margin + 1.0);
                ui.painter().text(
                    corner,
                    Align2::RIGHT_TOP,
                    text,
                    font.clone(),
                    from_rgb(layer.ink(square)),
                );
            }
        }
        Bar::above(ui, frame.rect).left(&rival.label(), Face::Small, Palette::of(ui).muted);
    }

    /// What the tables on the main board are called.
    pub(super) fn set_title(&self) -> String {
        match self.rival() {
            Some(rival) if self.subtracts => {
                tr!(
                    tables_difference,
                    own = self.source().label(),
                    other = rival.phrase()
                )
            }
            _ if self.part == Part::Learner => words::player(&self.source().label()),
            _ => self.source().label(),
        }
    }

    pub(super) fn choose_rival(&mut self, ui: &mut Ui, roster: &mut Roster) {
        let text = self
            .rival
            .as_ref()
            .map_or_else(|| tr!(tables_compare_with).into(), |rival| rival.label());
        Dropdown::new(&text, tr!(tables_compare_with_tip)).show(ui, |ui| {
            if menu_item(
                ui,
                self.rival.is_none(),
                tr!(tables_compare_with_nothing),
                "",
            ) {
                self.rival = None;
            }
            self.rival =
                picker::evaluator_items(ui, self.rival.as_ref(), roster).or(self.rival.take());
        });
    }

    /// Draws the two ways to compare, from the right.
    pub(super) fn choose_view(&mut self, ui: &mut Ui) {
        for (subtracts, text, tip) in [
            (true, tr!(tables_subtracted), tr!(tables_subtracted_tip)),
            (
                false,
                tr!(tables_side_by_side),
                tr!(tables_side_by_side_tip),
            ),
        ] {
            if self.rival.is_some()
                && Button::new(text, tip)
                    .bare()
                    .accented(subtracts == self.subtracts)
                    .clicked(ui)
            {
                self.subtracts = subtracts;
            }
        }
    }
}
