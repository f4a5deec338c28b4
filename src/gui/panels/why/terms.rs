//! The evaluation term by term, before and after the move.

use bevy_egui::egui::Ui;

use super::Focus;
use crate::ai::eval::{Centipawns, EvalChoice, Term};
use crate::chess::{Game, Move};
use crate::gui::theme::{Face, Palette};
use crate::gui::widgets;
use crate::text::words;

const COLUMNS: [f32; 3] = [0.62, 0.81, 1.0];

const UNITS: &str = "In pawns, with no looking ahead. The search’s own score is for the end of the line that it expects.";

pub fn show(
    ui: &mut Ui,
    game: &Game,
    mv: Move,
    terms: &[[Term; 2]],
    eval: &EvalChoice,
    worths_on_board: &mut bool,
) -> Option<Focus> {
    let palette = Palette::of(ui);
    let mut hovered = None;
    let row = |ui: &mut Ui, style, name: &str, cells: [&str; 3]| {
        widgets::table_row(
            ui,
            false,
            style,
            name,
            &[0, 1, 2].map(|index| (cells[index], COLUMNS[index])),
        )
    };
    let figures = |ui: &mut Ui, face, name: &str, [before, after]: [Centipawns; 2]| {
        let [before, after, change] = [before, after, after - before].map(words::pawns);
        row(
            ui,
            (face, palette.text),
            name,
            [&before, &after, if change == "0" { "" } else { &change }],
        )
    };
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        row(
            ui,
            (Face::Tiny, palette.muted),
            "White’s lead",
            ["Before", "After", "Change"],
        )
        .on_hover_text(UNITS);
        for [before, after] in terms {
            let name = words::from_identifier(after.name);
            let row = figures(ui, Face::Small, &name, [before.cp(), after.cp()]);
            if row.on_hover_text(after.meaning()).hovered() {
                hovered = Some(after.clone());
            }
        }
        figures(
            ui,
            Face::Strong,
            "Score",
            [0, 1].map(|when| terms.iter().map(|term| term[when].cp()).sum()),
        );
    });
    widgets::checkbox(
        ui,
        worths_on_board,
        "Show what each piece is worth",
        "Write each piece’s current value on its square",
    );
    let of_term = hovered.and_then(|term| {
        let mut after = game.clone();
        after.play(mv).ok().map(|()| Focus::Term(after, term))
    });
    of_term.or_else(|| worths_on_board.then(|| Focus::Worths(eval.clone())))
}
