//! The reasons that need no rival: a mate, a forced move, or only the line that is expected.

use super::trade;
use crate::ai::search::{Report, Score};
use crate::chess::{Board, Game, Move, legal_moves, notation};
use crate::language::Phrase;

/// No sentence holds more half-moves than this.
const LONGEST_LINE: usize = 4;

pub fn obvious(game: &Game, report: &Report) -> Option<Phrase> {
    Some(match report.score {
        Some(Score::Mate(1)) => phrase!(why_checkmate),
        _ if legal_moves(game.board()).len() == 1 => phrase!(why_only_move),
        Some(Score::Mate(moves @ 1..)) => phrase!(why_forces_mate, moves),
        Some(Score::Mate(_)) => phrase!(why_every_move_loses),
        Some(_) => return None,
        None => phrase!(why_no_score),
    })
}

/// Writes as much of a line as a sentence can hold.
pub(super) fn in_san(board: &Board, moves: &[Move]) -> String {
    notation::line(
        board,
        &moves[..moves.len().min(LONGEST_LINE)],
        notation::san,
    )
    .join(" ")
}

pub fn expected_line(game: &Game, pv: &[Move]) -> Phrase {
    let line = in_san(game.board(), trade::until_quiet(game.board(), pv));
    phrase!(why_expects, line)
}
