//! "Perfect endgame": the result of every move, and a map of the moves to mate.

use std::cmp::Ordering;

use bevy_egui::egui::{Ui, vec2};

use crate::ai::endgame::Dtm;
use crate::chess::{Move, PlacedPiece, Square, names, notation};
use crate::gui::board::{HeatLayer, Unit};
use crate::gui::theme::{Face, GAP, Palette};
use crate::gui::widgets::{self, Button};
use crate::session::analysis::PerfectPlay;
use crate::text::words;

/// The heat of the quickest mate on the board, and of the slowest.
const HEAT: [i32; 2] = [100, 30];
/// A stronger tint would make the figures hard to read.
const STRENGTH: f32 = 0.65;

/// The results of the lifted piece's moves, or else the chosen piece's map. Both are from that piece's side.
pub fn heat(tool: &PerfectPlay, lifted: Option<Square>) -> Option<HeatLayer> {
    let (answer, map) = (tool.answer()?, tool.map()?);
    let of_move = |to| {
        answer
            .moves
            .iter()
            .find(|(mv, _)| (Some(mv.from), mv.to) == (lifted, to))
    };
    let (results, sign) = match lifted {
        Some(_) => (Square::ALL.map(|to| Some(of_move(to)?.1)), 1),
        None if map.placed.color == answer.position.mover() => (map.results, 1),
        None => (map.results, -1),
    };
    let lengths = || {
        results
            .iter()
            .filter_map(|result| Some(i32::from(result.as_ref()?.moves()?)))
    };
    let (quickest, slowest) = (lengths().min().unwrap_or(0), lengths().max().unwrap_or(0));
    let heat = |result: Dtm| {
        let delay = result.moves().map_or(0, i32::from) - quickest;
        sign * result.result() as i32
            * (HEAT[0] - (HEAT[0] - HEAT[1]) * delay / (slowest - quickest).max(1))
    };
    Some(HeatLayer {
        labels: results.map(|result| Some(result?.moves().map_or(Unit::NO_MATE, i32::from))),
        scale: HEAT[0],
        strength: STRENGTH,
        unit: Unit::MovesToMate,
        ..HeatLayer::new(|square| results[square as usize].map(heat))
    })
}

pub fn caption(tool: &PerfectPlay, lifted: Option<Square>) -> Option<String> {
    let placed = tool.map()?.placed;
    Some(match lifted {
        Some(_) => "Moves to mate, if you move there. = is a draw.".into(),
        None => format!(
            "Moves to mate, if {}’s {} stood on each square. = is a draw.",
            names::side(placed.color),
            names::piece(placed.piece)
        ),
    })
}

/// Returns whether it was closed, and the move that was clicked.
pub fn show(ui: &mut Ui, tool: &mut PerfectPlay) -> (bool, Option<Move>) {
    let (closed, palette) = (
        widgets::closable_heading(ui, "PERFECT ENDGAME", ""),
        Palette::of(ui),
    );
    let (Some(answer), Some(map)) = (tool.answer(), tool.map()) else {
        let text = tool.uncovered().map_or(
            "Working out every position of this ending…".into(),
            |why| words::sentence(&why.to_string()),
        );
        widgets::card(ui, |ui| widgets::muted(ui, text));
        return (closed, None);
    };
    let (board, mut clicked) = (answer.position.board(), None);
    widgets::card(ui, |ui| {
        widgets::announce(&widgets::label(
            ui,
            answer.result.sentence(board),
            Face::Strong,
            palette.text,
        ))
    });
    let (pieces, mut chosen): (Vec<_>, _) = (
        answer.maps.iter().map(|map| map.placed).collect(),
        map.placed,
    );
    let name = |placed: &PlacedPiece| {
        format!(
            "Map of {}’s {} on {}",
            names::side(placed.color),
            names::piece(placed.piece),
            placed.square
        )
    };
    let is_picked = widgets::choice(
        ui,
        &mut chosen,
        &pieces,
        name,
        "The piece that is tried on every square",
    );
    for moves in answer.moves.chunk_by(|a, b| a.1.result() == b.1.result()) {
        let heading = match moves[0].1.result() {
            Ordering::Greater => "WINNING MOVES, QUICKEST FIRST",
            Ordering::Equal => "DRAWING MOVES",
            Ordering::Less => "LOSING MOVES, SLOWEST FIRST",
        };
        widgets::heading(ui, heading);
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(GAP, GAP) / 2.0;
            for &(mv, result) in moves {
                let is_best = result == answer.result;
                if Button::new(&notation::san(board, mv), &result.of_move())
                    .bare()
                    .accented(is_best)
                    .width(7.0 * GAP)
                    .clicked(ui)
                {
                    clicked = Some(mv);
                }
            }
        });
    }
    if is_picked {
        tool.chosen = Some(chosen);
        ui.ctx().request_repaint();
    }
    (closed, clicked)
}
