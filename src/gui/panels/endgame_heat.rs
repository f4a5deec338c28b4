//! The endgame tables as a heatmap of the moves to mate.

use crate::ai::endgame::Dtm;
use crate::chess::Square;
use crate::model::analysis::PerfectPlay;
use crate::picture::heat_layer::{HeatLayer, Unit};

/// The heat of the quickest mate on the board, and of the slowest.
const HEAT: [i32; 2] = [100, 40];

/// The results of the lifted piece's moves, or else the chosen piece's map. Both are from that piece's side.
pub fn heat(tool: &PerfectPlay, lifted: Option<Square>) -> Option<HeatLayer> {
    let answer = tool.answer()?;
    let map = tool.map()?;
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
    let quickest = lengths().min().unwrap_or(0);
    let slowest = lengths().max().unwrap_or(0);
    let heat = |result: Dtm| {
        let delay = result.moves().map_or(0, i32::from) - quickest;
        sign * result.result() as i32
            * (HEAT[0] - (HEAT[0] - HEAT[1]) * delay / (slowest - quickest).max(1))
    };
    Some(HeatLayer {
        labels: results.map(|result| Some(result?.moves().map_or(Unit::NO_MATE, i32::from))),
        scale: HEAT[0],
        covers_board: lifted.is_none(),
        unit: Unit::MovesToMate,
        ..HeatLayer::new(|square| results[square as usize].map(heat))
    })
}

pub fn caption(tool: &PerfectPlay, lifted: Option<Square>) -> Option<String> {
    let placed = tool.map()?.placed;
    Some(match lifted {
        Some(_) => tr!(tools_endgame_moves_caption).into(),
        None => tr!(
            tools_endgame_map_caption,
            piece = phrase!(
                board_piece_of_side,
                side = placed.color,
                piece = placed.piece
            )
        ),
    })
}
