//! The players' tables: a miniature of each, and the one that the viewer has put on the board.

use bevy_egui::egui::{Align, Key, Layout, Modifiers, Rect, Ui, UiBuilder, vec2};

use crate::chess::{Color, names};
use crate::game::LiveGame;
use crate::gui::panels::{heat_miniature, name_bars};
use crate::gui::theme::{Face, GAP, Palette};
use crate::gui::widgets::{self, Dropdown};
use crate::model::tables::SeatedTables;
use crate::model::watch::{HeldMap, Subject};

#[derive(Default)]
pub struct Heat {
    pub on_board: Option<Subject>,
    pub tables: SeatedTables,
}

impl Heat {
    pub fn map(&self, subject: Subject, live: &LiveGame) -> HeldMap {
        HeldMap::new(
            subject,
            live,
            Color::ALL.map(|side| {
                self.tables
                    .of(side)
                    .filter(|own| !own.tables.is_blank())
                    .cloned()
            }),
        )
    }

    /// The map that a saved animation has: the one on the board, or else the first player's that has tables.
    pub fn map_to_save(&self, live: &LiveGame) -> Option<HeldMap> {
        let subjects = self
            .on_board
            .into_iter()
            .chain(Color::ALL.map(Subject::Side));
        subjects
            .map(|subject| self.map(subject, live))
            .find(|map| map.layer(live.game(), 0).is_some())
    }

    /// `has_label` says whether there is room for one above it.
    pub fn miniature(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        has_label: bool,
        live: &LiveGame,
        [side, orientation]: [Color; 2],
    ) {
        let subject = Subject::Side(side);
        let map = self.map(subject, live);
        let Some(layer) = map.layer(live.game(), live.viewed_ply()) else {
            return;
        };
        let palette = Palette::of(ui);
        let is_chosen = self.on_board == Some(subject);
        let piece = map.piece(live.game(), live.viewed_ply());
        let name = tr!(watch_players_piece, owner = live.side_name(side), piece);
        if has_label {
            let ink = if is_chosen {
                palette.text
            } else {
                palette.muted
            };
            let label = |text: &str| {
                widgets::one_line(ui, text, Face::Small, ink, rect.width() + 1.5 * GAP)
            };
            let fitting = Some(label(&name))
                .filter(|whole| !whole.elided)
                .unwrap_or_else(|| label(&names::piece_label(piece)));
            ui.painter().galley(
                rect.min - vec2(0.0, fitting.size().y + 0.75 * GAP),
                fitting,
                ink,
            );
        }
        let ui = &mut ui.new_child(
            UiBuilder::new()
                .max_rect(rect)
                .id_salt(("miniature", side as usize)),
        );
        let button =
            heat_miniature::button(ui, rect.width(), orientation, &layer, &name, is_chosen);
        let tip = tr!(
            watch_miniature_tip,
            caption = map.caption(live.game(), live.viewed_ply())
        );
        if button.on_hover_text(tip).clicked() {
            self.on_board = (!is_chosen).then_some(subject);
        }
    }

    /// The caption of the map on the board, which is also its menu.
    pub fn caption_and_menu(&mut self, ui: &mut Ui, room: Rect, live: &LiveGame) {
        if widgets::shortcut(ui, Modifiers::NONE, Key::W) {
            self.on_board = if self.on_board.is_some() {
                None
            } else {
                self.map_to_save(live).map(|map| map.subject)
            };
        }
        let has_map = |&subject: &Subject| self.map(subject, live).layer(live.game(), 0).is_some();
        let Some(subject) = self.on_board.filter(has_map) else {
            return name_bars::note_caption(ui, "");
        };
        let caption = self
            .map(subject, live)
            .caption(live.game(), live.viewed_ply());
        name_bars::note_caption(ui, &caption);
        let ui = &mut ui.new_child(
            UiBuilder::new()
                .max_rect(room)
                .layout(Layout::left_to_right(Align::Center)),
        );
        let own = |side| {
            (
                Some(Subject::Side(side)),
                live.side_name(side),
                tr!(watch_own_table_about),
            )
        };
        let mut choices = vec![
            own(Color::White),
            own(Color::Black),
            (
                Some(Subject::Disagreement),
                tr!(watch_where_they_disagree).into(),
                tr!(watch_where_they_disagree_about),
            ),
            (
                None,
                tr!(watch_no_heatmap).into(),
                tr!(watch_no_heatmap_about),
            ),
        ];
        choices.retain(|(subject, ..)| subject.as_ref().is_none_or(has_map));
        Dropdown::new(&caption, tr!(watch_choose_table))
            .bare()
            .show(ui, |ui| {
                for (subject, name, about) in choices {
                    if widgets::menu_item(ui, subject == self.on_board, &name, about) {
                        self.on_board = subject;
                    }
                }
            });
    }
}
