//! The score at the end of each of two lines, term by term.

use bevy_egui::egui::Ui;

use super::focus::Focus;
use crate::ai::eval::{Centipawns, EvalChoice, sign};
use crate::ai::explain::{Comparison, ExpectedLine};
use crate::chess::{Game, notation};
use crate::gui::theme::{Face, Palette};
use crate::gui::widgets;
use crate::language;
use crate::text::words;

const COLUMNS: [f32; 2] = [0.78, 1.0];

pub fn show(
    ui: &mut Ui,
    game: &Game,
    comparison: &Comparison,
    eval: Option<&EvalChoice>,
    worths_on_board: &mut bool,
) -> Option<Focus> {
    let palette = Palette::of(ui);
    let lines = [&comparison.played, &comparison.rival];
    let mut hovered = None;
    let row = |ui: &mut Ui, style, name: &str, [own, other]: [String; 2]| {
        widgets::table_row(
            ui,
            false,
            style,
            name,
            &[(&own, COLUMNS[0]), (&other, COLUMNS[1])],
        )
    };
    let small = (Face::Small, palette.text);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let moves =
            lines.map(|line| language::moves::shown(&notation::san(game.board(), line.mv())));
        row(
            ui,
            (Face::Tiny, palette.muted),
            &tr!(why_terms_lead, side = game.mover()),
            moves,
        );
        let cp_of = |line: &ExpectedLine, name| {
            line.terms
                .iter()
                .find(|term| term.name == name)
                .map_or(0, |term| sign(game.mover()) * term.cp())
        };
        for term in &comparison.played.terms {
            let cps = lines.map(|line| cp_of(line, term.name));
            if cps != [0, 0]
                && row(ui, small, &term.label(), cps.map(words::pawns))
                    .on_hover_text(term.meaning())
                    .hovered()
            {
                hovered = Some(Focus::Term(comparison.played.end.clone(), term.clone()));
            }
        }
        let rest = |line: &ExpectedLine| {
            let listed: Centipawns = comparison
                .played
                .terms
                .iter()
                .map(|term| cp_of(line, term.name))
                .sum();
            line.cp().map_or(0, |cp| cp - listed)
        };
        if lines.map(rest) != [0, 0] {
            let name = if lines.iter().any(|line| line.is_drawn()) {
                tr!(why_terms_draw)
            } else {
                tr!(why_terms_beyond)
            };
            row(ui, small, name, lines.map(rest).map(words::pawns));
        }
        row(
            ui,
            (Face::Strong, palette.text),
            tr!(why_score),
            lines.map(|line| super::lines::figure(line.score)),
        );
    });
    let eval = eval?;
    widgets::checkbox(
        ui,
        worths_on_board,
        tr!(why_show_worths),
        tr!(why_show_worths_tip),
    );
    hovered.or_else(|| worths_on_board.then(|| Focus::Worths(eval.clone())))
}
