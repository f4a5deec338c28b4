//! The reasons that need no rival: a mate, a forced move, or only the line that is expected.

use super::{Explanation, trade};
use crate::ai::search::{Report, Score};
use crate::chess::{Board, Game, Move, legal_moves, notation};

/// No sentence holds more half-moves than this.
const LONGEST_LINE: usize = 4;

pub fn obvious(game: &Game, report: &Report) -> Option<String> {
    Some(match report.score {
        Some(Score::Mate(1)) => "It is checkmate.".into(),
        _ if legal_moves(game.board()).len() == 1 => Explanation::ONLY_MOVE.into(),
        Some(Score::Mate(moves @ 1..)) => format!("It forces mate in {moves}."),
        Some(Score::Mate(_)) => {
            "It sees that every move loses to mate, and none holds out longer than this.".into()
        }
        Some(_) => return None,
        None => "It gave no score for this move.".into(),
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

pub fn expected_line(game: &Game, pv: &[Move]) -> String {
    format!(
        "It expects {}.",
        in_san(game.board(), trade::until_quiet(game.board(), pv))
    )
}
