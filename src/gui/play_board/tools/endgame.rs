//! "Perfect endgame": the result of every move, and the choice of a piece to map.

use std::cmp::Ordering;
use std::time::Duration;
use std::time::Instant;

use bevy_egui::egui::{Ui, vec2};

use super::{Host, Tool, ToolKind};
use crate::chess::{Move, PlacedPiece, Square, notation};
use crate::game::LiveGame;
use crate::gui::panels::endgame_heat;
use crate::gui::theme::{Face, GAP, Palette};
use crate::gui::widgets::{self, Button};
use crate::jobs::Waker;
use crate::language::moves;
use crate::model::analysis::PerfectPlay;
use crate::picture::heat_layer::HeatLayer;
use crate::text::words;

pub const TOOL: ToolKind = ToolKind {
    id: "endgame",
    name: || tr!(tools_endgame),
    about: || tr!(tools_endgame_about),
    key: None,
    open: |_| Box::<PerfectPlay>::default(),
};

impl Tool for PerfectPlay {
    fn poll(&mut self, live: &mut LiveGame, _: Instant, waker: &Waker) -> Option<Duration> {
        self.follow(live.viewed_position(), waker);
        None
    }

    fn show(&mut self, ui: &mut Ui, host: Host) -> bool {
        let (is_closed, clicked) = show(ui, self);
        if let Some(mv) = clicked {
            host.live.play(mv, Instant::now());
        }
        is_closed
    }

    fn heat(&self, lifted: Option<Square>) -> Option<HeatLayer> {
        endgame_heat::heat(self, lifted)
    }

    fn caption(&self, lifted: Option<Square>) -> Option<String> {
        endgame_heat::caption(self, lifted)
    }
}

/// Returns whether it was closed, and the move that was clicked.
fn show(ui: &mut Ui, tool: &mut PerfectPlay) -> (bool, Option<Move>) {
    let closed = widgets::closable_heading(ui, tr!(tools_endgame_heading), "");
    let palette = Palette::of(ui);
    let (Some(answer), Some(map)) = (tool.answer(), tool.map()) else {
        let text = tool
            .uncovered()
            .map_or(tr!(tools_endgame_working).into(), |why| {
                words::sentence(&why.to_string())
            });
        widgets::card(ui, |ui| widgets::muted(ui, text));
        return (closed, None);
    };
    let board = answer.position.board();
    let mut clicked = None;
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
        let piece = phrase!(
            board_piece_of_side,
            side = placed.color,
            piece = placed.piece
        );
        tr!(tools_endgame_map_of, piece, square = placed.square)
    };
    let is_picked = widgets::choice(ui, &mut chosen, &pieces, name, tr!(tools_endgame_map_tip));
    for group in answer.moves.chunk_by(|a, b| a.1.result() == b.1.result()) {
        let heading = match group[0].1.result() {
            Ordering::Greater => tr!(tools_endgame_winning),
            Ordering::Equal => tr!(tools_endgame_drawing),
            Ordering::Less => tr!(tools_endgame_losing),
        };
        widgets::heading(ui, heading);
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(GAP, GAP) / 2.0;
            for &(mv, result) in group {
                let is_best = result == answer.result;
                let san = moves::shown(&notation::san(board, mv));
                if Button::new(&san, &result.of_move())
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
