//! Turing's "considerable" moves: the ones that Turochamp follows beyond its first two half-moves.

use crate::ai::eval::turochamp::{Placement, value};
use crate::chess::{Board, Capture, Move, Piece, Square, rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Recapture,
    TakesBiggerPiece,
    TakesUndefendedPiece,
    Checkmate,
}

/// Why a legal move is considerable, if it is. `captured_on` is where the last move ended, if it
/// was a capture.
#[inline]
pub fn reason(board: &Board, mv: Move, captured_on: Option<Square>) -> Option<Reason> {
    let capture = Capture::of(board, mv);
    if let Some(Capture { victim, .. }) = capture {
        if captured_on == Some(mv.to) {
            return Some(Reason::Recapture);
        }
        let taker = board.piece_on(mv.from)?;
        if taker != Piece::King && value(victim) > value(taker) {
            return Some(Reason::TakesBiggerPiece);
        }
    }
    let mut next = board.clone();
    next.play_unchecked(mv);
    if capture.is_some()
        && Placement::of(&next)
            .attackers(mv.to, next.side_to_move())
            .is_empty()
    {
        return Some(Reason::TakesUndefendedPiece);
    }
    rules::is_checkmate(&next).then_some(Reason::Checkmate)
}
