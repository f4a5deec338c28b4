//! A move, with what ordering and pruning need to know about it.

use crate::chess::{Board, Capture, Move, Piece, piece_at};

/// A move, with the piece that moves and the piece that it captures.
#[derive(Clone, Copy)]
#[repr(align(8))]
pub struct MoveInfo {
    pub mv: Move,
    pub piece: Piece,
    pub victim: Option<Piece>,
}

impl MoveInfo {
    #[inline(always)]
    pub fn new(board: &Board, mv: Move) -> Self {
        Self {
            mv,
            piece: piece_at(board, mv.from),
            victim: Capture::of(board, mv).map(|capture| capture.victim),
        }
    }

    #[inline]
    pub fn is_quiet(self) -> bool {
        self.victim.is_none() && self.mv.promotion.is_none()
    }
}
