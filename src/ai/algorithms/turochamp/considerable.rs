//! Turing's "considerable" moves: the ones that Turochamp follows beyond its first two half-moves.

use crate::ai::eval::turochamp::{PiecePlay, value};
use crate::chess::{Board, Capture, Move, Piece, Square, rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ConsiderableReason {
    Recapture,
    TakesBiggerPiece,
    TakesUndefendedPiece,
    Checkmate,
}

/// Why a legal move is considerable, if it is. `captured_on` is where the last move ended, if it
/// was a capture.
#[inline]
pub fn reason(board: &Board, mv: Move, captured_on: Option<Square>) -> Option<ConsiderableReason> {
    let capture = Capture::of(board, mv);
    if let Some(Capture { victim, .. }) = capture {
        if captured_on == Some(mv.to) {
            return Some(ConsiderableReason::Recapture);
        }
        let taker = board.piece_on(mv.from)?;
        if taker != Piece::King && value(victim) > value(taker) {
            return Some(ConsiderableReason::TakesBiggerPiece);
        }
    }
    let mut next = board.clone();
    next.play_unchecked(mv);
    if capture.is_some()
        && PiecePlay::of(&next)
            .attackers(mv.to, next.side_to_move())
            .is_empty()
    {
        return Some(ConsiderableReason::TakesUndefendedPiece);
    }
    rules::is_checkmate(&next).then_some(ConsiderableReason::Checkmate)
}
