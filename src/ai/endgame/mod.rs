//! Endgame tables: the distance to mate in every position of up to four pieces, worked out by retrograde
//! analysis when first wanted. `docs/reference/endgames.md` describes them.

mod dtm;
mod exits;
mod layout;
mod retrograde;
mod table;
mod tablebase;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

pub use dtm::Dtm;
pub use tablebase::{Wait, keep_in};

use crate::chess::{Board, Color, Move, Piece, PlacedPiece, legal_moves, rules};
use layout::{Place, Signature};

/// The most pieces that a table has, counting the kings.
pub const MOST_PIECES: u32 = 4;

/// Why the tables have nothing to say of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Uncovered {
    #[error("{}", tr!(search_tables_too_many, pieces = _0))]
    Pieces(u32),
    #[error("{}", tr!(search_tables_castling))]
    Castling,
}

pub fn check_covered(board: &Board) -> Result<(), Uncovered> {
    let may_castle = |side| {
        let rights = board.castle_rights(side);
        rights.short.or(rights.long).is_some()
    };
    match board.occupied().len() {
        pieces if pieces > MOST_PIECES => Err(Uncovered::Pieces(pieces)),
        _ if Color::ALL.into_iter().any(may_castle) => Err(Uncovered::Castling),
        _ => Ok(()),
    }
}

/// The result of perfect play for the side to move, leaving the fifty-move rule aside. It is `None` if no table
/// covers the position, or if the table is not ready.
pub fn probe(board: &Board, wait: Wait) -> Option<Dtm> {
    check_covered(board).ok()?;
    // The tables do not know whether a pawn may be taken en passant.
    if rules::en_passant_target(board).is_some() {
        return Some(moves(board, wait)?.first()?.1);
    }
    match locate(board) {
        Some((material, index)) => tablebase::table(material, wait)?.get(index),
        None => Some(Dtm::DRAW),
    }
}

/// A position's table and its index there. It is `None` if the kings are alone.
fn locate(board: &Board) -> Option<(Signature, usize)> {
    let black_king = board.king(Color::Black);
    let others = PlacedPiece::all(board).filter(|placed| placed.square != black_king);
    let others: layout::Lineup = others.collect();
    let place = Place::of(&others, board.side_to_move())?;
    Some((place.material, place.index(black_king)))
}

/// Like [`probe`], but a win that the fifty-move rule would stop is a draw. If the rule is near, this may take a
/// second to make another table.
pub fn result(board: &Board, wait: Wait) -> Option<Dtm> {
    let to_mate = probe(board, wait)?;
    let Some((material, index)) = locate(board) else {
        return Some(to_mate);
    };
    // No mate in these tables takes fifty moves, so any win that follows a capture or a pawn move is in time.
    if to_mate.is_in_time(board) {
        return Some(to_mate);
    }
    let loser_moves_at_even = board.halfmove_clock().is_multiple_of(2) == (to_mate < Dtm::DRAW);
    let to_zeroing = tablebase::to_zeroing(material, loser_moves_at_even).get(index)?;
    Some(if to_zeroing.is_in_time(board) {
        to_mate
    } else {
        Dtm::DRAW
    })
}

/// Each legal move with its result for the mover, the best first, leaving the fifty-move rule aside. The
/// distances count the move itself.
pub fn moves(board: &Board, wait: Wait) -> Option<Vec<(Move, Dtm)>> {
    judge_moves(board, |after| probe(after, wait))
}

/// Like [`moves`], but with the fifty-move rule, as [`result`] has it.
pub fn results_of_moves(board: &Board, wait: Wait) -> Option<Vec<(Move, Dtm)>> {
    judge_moves(board, |after| result(after, wait))
}

fn judge_moves(board: &Board, judge: impl Fn(&Board) -> Option<Dtm>) -> Option<Vec<(Move, Dtm)>> {
    check_covered(board).ok()?;
    let judged = |mv| {
        let mut after = board.clone();
        after.play_unchecked(mv);
        Some((mv, judge(&after)?.before()))
    };
    let mut moves: Vec<_> = legal_moves(board)
        .into_iter()
        .map(judged)
        .collect::<Option<_>>()?;
    moves.sort_by_key(|&(mv, dtm)| {
        (
            Reverse(dtm),
            mv.promotion.is_some_and(|piece| piece != Piece::Queen),
        )
    });
    Some(moves)
}

/// Plays on from the end of `line`, with the quickest attack and the longest defence, until mate.
pub fn extend_to_mate(board: &Board, line: &mut Vec<Move>, wait: Wait) {
    let mut board = board.clone();
    for &mv in line.iter() {
        board.play_unchecked(mv);
    }
    for _ in 0..probe(&board, wait).and_then(Dtm::plies).unwrap_or(0) {
        let Some(&(mv, _)) = moves(&board, wait).as_ref().and_then(|moves| moves.first()) else {
            return;
        };
        board.play_unchecked(mv);
        line.push(mv);
    }
}
