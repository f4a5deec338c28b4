//! An algorithm's worksheet: the figures for each move, and the calculation behind any one of them.

use bevy_egui::egui::Ui;

use super::Focus;
use crate::ai::explain::worksheet::{Worksheet, WorksheetRow};
use crate::chess::{Game, Move, notation};
use crate::gui::theme::{Face, GAP, Palette};
use crate::gui::widgets::{self, Button};
use crate::language::Wording;
use crate::language::moves;
use crate::picture::sheets;

/// How many rows are shown until the user asks for all of them.
const SHOWN: usize = 4;
/// A worksheet of this many rows is always shown whole.
const SHORT: usize = 7;
/// A column of figures takes at most this share of the width.
const COLUMN: f32 = 0.34;

#[derive(Default)]
pub struct WorksheetPanel {
    /// The move whose calculation is expanded.
    pub opened: Option<Move>,
    shows_all: bool,
}

impl WorksheetPanel {
    /// `historic` is the move that was really played, if this is not the algorithm's own game.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        game: &Game,
        worksheet: &Worksheet,
        historic: Option<Move>,
    ) -> Option<Focus> {
        let palette = Palette::of(ui);
        let mut focus = None;
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            widgets::table_row(
                ui,
                false,
                (Face::Tiny, palette.muted),
                tr!(why_worksheet_move),
                &columns(&in_words(&worksheet.headings)),
            )
            .on_hover_text(format!("{} {}", worksheet.help, tr!(why_worksheet_click)));
            for (index, row) in worksheet.rows.iter().enumerate() {
                let mv = row.pv[0];
                let is_historic = historic == Some(mv);
                let is_open = self.opened == Some(mv);
                if index >= SHOWN && worksheet.rows.len() > SHORT && !self.shows_all && !is_historic
                {
                    continue;
                }
                let san = notation::san(game.board(), mv);
                let name = if is_historic {
                    tr!(why_worksheet_played, san)
                } else {
                    moves::shown(&san)
                };
                let face = if index == 0 {
                    Face::Strong
                } else {
                    Face::Button
                };
                let response = widgets::table_row(
                    ui,
                    is_open,
                    (face, palette.text),
                    &name,
                    &columns(&in_words(&row.figures)),
                );
                if response.hovered() {
                    focus = Some(Focus::Line(game.clone(), row.pv.clone()));
                }
                if response.clicked() {
                    self.opened = (!is_open).then_some(mv);
                }
                if is_open {
                    working(ui, row);
                }
            }
            let text = if self.shows_all {
                tr!(why_worksheet_fewer).into()
            } else {
                tr!(why_worksheet_all, count = worksheet.rows.len())
            };
            ui.horizontal(|ui| {
                self.shows_all ^= worksheet.rows.len() > SHORT
                    && Button::new(&text, tr!(why_worksheet_all_tip))
                        .bare()
                        .clicked(ui);
                if Button::new(tr!(why_worksheet_save), tr!(why_worksheet_save_tip))
                    .bare()
                    .clicked(ui)
                {
                    let title = tr!(
                        why_worksheet_title,
                        played = game
                            .position()
                            .numbered_line(worksheet.rows.first().map_or(&[], |row| &row.pv[..1]))
                    );
                    widgets::save_picture(ui, sheets::worksheet(&title, game.board(), worksheet));
                }
            });
        });
        focus
    }
}

fn in_words(wordings: &[Wording]) -> Vec<String> {
    wordings.iter().map(Wording::to_string).collect()
}

/// Pairs each text with the share of the width at which it ends. The last ends at the right edge.
fn columns(texts: &[String]) -> Vec<(&str, f32)> {
    let end =
        |index| 1.0 - COLUMN.min(0.72 / texts.len() as f32) * (texts.len() - 1 - index) as f32;
    texts
        .iter()
        .enumerate()
        .map(|(index, text)| (text.as_str(), end(index)))
        .collect()
}

fn working(ui: &mut Ui, row: &WorksheetRow) {
    let palette = Palette::of(ui);
    ui.add_space(GAP / 2.0);
    widgets::muted(ui, row.story.to_string());
    ui.add_space(GAP / 2.0);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0 * GAP;
        ui.columns_const(|halves: &mut [Ui; 2]| {
            for (index, part) in row.parts.iter().enumerate() {
                let color = if part.matters {
                    palette.text
                } else {
                    palette.muted
                };
                let half = &mut halves[index / row.parts.len().div_ceil(2)];
                widgets::ends(
                    half,
                    (&part.name.to_string(), Face::Small, color),
                    (&part.figure.to_string(), Face::Small, color),
                )
                .on_hover_text(part.detail.to_string());
            }
        });
    });
    ui.add_space(GAP);
}
