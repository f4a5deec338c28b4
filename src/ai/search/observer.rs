//! Hooks for observing a search. The observer `()` does nothing, and compiles to no code.

use super::value::{Measure, Window};
use crate::chess::{Board, Move};

/// Scores and windows are from the view of the side that is choosing among moves.
pub trait Observer {
    /// A move is about to be searched.
    #[inline(always)]
    fn enter<S: Measure>(&mut self, _mv: Move, _window: Window<S>) {}

    /// The search of the last move entered has finished with this score.
    #[inline(always)]
    fn leave<S: Measure>(&mut self, _score: S) {}

    /// These moves of the current position are pruned.
    #[inline(always)]
    fn cut(&mut self, _rest: &[Move]) {}

    /// A selective search tries no more of the moves on `board`: since a cutoff has `refuted` it, or else since they
    /// do not look plausible.
    #[inline(always)]
    fn leave_out_the_rest(&mut self, _board: &Board, _refuted: bool) {}

    /// The side to move may decline every capture. If that `causes_cutoff`, none is tried.
    #[inline(always)]
    fn stand_pat(&mut self, _causes_cutoff: bool) {}
}

impl Observer for () {}
