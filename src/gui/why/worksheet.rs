//! Turing's worksheet: each move's ratio and position-play, and the working behind any one of them.

use bevy_egui::egui::Ui;

use super::Focus;
use crate::chess::{Game, Move, notation};
use crate::ai::eval::turochamp::RULES;
use crate::ai::explain::worksheet::{Row, Worksheet, points};
use crate::gui::game::score_figure;
use crate::gui::theme::{Face, GAP, Palette};
use crate::gui::widgets::{self, Button};
use crate::ai::search::Score;
use crate::ai::search::turochamp::considerable::Reason;
use crate::text::words;

const SHOWN: usize = 4;

#[derive(Default)]
pub struct Sheet {
    /// The move whose working is unfolded.
    pub opened: Option<Move>,
    shows_all: bool,
}

impl Sheet {
    /// `historic` is the move that was really played, if this is not the machine's own game.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        game: &Game,
        worksheet: &Worksheet,
        historic: Option<Move>,
    ) -> Option<Focus> {
        let (palette, mut focus) = (Palette::of(ui), None);
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            widgets::table_row(
                ui,
                false,
                (Face::Tiny, palette.muted),
                "Move",
                &[("Material ratio", 0.66), ("Position-play", 1.0)],
            )
            .on_hover_text(
                "The best ratio wins, and position-play breaks ties. Click a move for its working.",
            );
            for (index, row) in worksheet.rows.iter().enumerate() {
                let is_historic = historic == Some(row.mv());
                if index >= SHOWN && !self.shows_all && !is_historic {
                    continue;
                }
                let name = notation::san(game.board(), row.mv())
                    + if is_historic { "  (played)" } else { "" };
                let ratio = if let Score::Ratio(ratio) = row.value {
                    format!("{ratio:.3}")
                } else {
                    score_figure(row.value)
                };
                let (face, is_open) = (
                    if index == 0 {
                        Face::Strong
                    } else {
                        Face::Button
                    },
                    self.opened == Some(row.mv()),
                );
                let response = widgets::table_row(
                    ui,
                    is_open,
                    (face, palette.text),
                    &name,
                    &[(&ratio, 0.66), (&points(worksheet.gain(row)), 1.0)],
                );
                if response.hovered() {
                    focus = Some(Focus::Line(game.clone(), row.line.clone()));
                }
                if response.clicked() {
                    self.opened = (!is_open).then_some(row.mv());
                }
                if is_open {
                    working(ui, game, worksheet, row);
                }
            }
            let text = if self.shows_all {
                "Fewer".into()
            } else {
                format!("All {} moves", worksheet.rows.len())
            };
            self.shows_all ^= worksheet.rows.len() > SHOWN
                && Button::new(&text, "Turing had to work out every one")
                    .bare()
                    .clicked(ui);
        });
        focus
    }
}

fn working(ui: &mut Ui, game: &Game, worksheet: &Worksheet, row: &Row) {
    let palette = Palette::of(ui);
    let sans = notation::line(game.board(), &row.line, notation::san);
    let captures = sans.iter().skip(2).zip(&row.reasons).map(|(san, reason)| {
        let why = match reason {
            Reason::Recapture => "a recapture",
            Reason::TakesBiggerPiece => "takes a bigger piece",
            Reason::TakesUndefendedPiece => "takes an unguarded piece",
            Reason::Checkmate => "mate",
        };
        format!(", then {san} ({why})")
    });
    let ending = if let Score::Mate(_) = row.value {
        ""
    } else {
        " Neither side gains by going on: the position is dead."
    };
    let story = sans.get(1).map_or("There is no reply.".into(), |reply| {
        format!(
            "Best reply {reply}{}.{ending}",
            captures.collect::<String>()
        )
    });
    ui.add_space(GAP / 2.0);
    widgets::muted(ui, story);
    ui.add_space(GAP / 2.0);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0 * GAP;
        ui.columns_const(|halves: &mut [Ui; 2]| {
            let totals = ("total", (worksheet.before.total(), row.play.total()));
            for (index, (rule, (before, after))) in RULES
                .into_iter()
                .zip(worksheet.before.0.into_iter().zip(row.play.0))
                .chain([totals])
                .enumerate()
            {
                let color = if after == before {
                    palette.muted
                } else {
                    palette.text
                };
                widgets::ends(
                    &mut halves[index / 5],
                    (&words::from_identifier(rule), Face::Small, color),
                    (&points(after - before), Face::Small, color),
                )
                .on_hover_text(format!(
                    "From {} to {}",
                    points(before),
                    points(after)
                ));
            }
        });
    });
    ui.add_space(GAP);
}
