//! Listening in on a search. The observer `()` hears nothing, and compiles away.

use super::Score;
use super::value::Window;

use crate::chess::Move;

/// A search's own kind of score, as a plain number that negates and compares in the same way.
pub trait Measure: Copy {
    /// Infinite at the open end of a window.
    fn number(self) -> f64;
    fn score(number: f64) -> Score;
}

/// Scores and windows are from the view of the side that is choosing among moves.
pub trait Observer {
    /// A move is about to be searched.
    #[inline(always)]
    fn enter<S: Measure>(&mut self, _mv: Move, _window: Window<S>) {}

    /// The move last entered has its score.
    #[inline(always)]
    fn leave<S: Measure>(&mut self, _score: S) {}

    /// These moves of the present position will never be searched.
    #[inline(always)]
    fn cut(&mut self, _rest: &[Move]) {}

    /// The side to move may decline every capture. If that `causes_cutoff`, none is tried.
    #[inline(always)]
    fn stand_pat(&mut self, _causes_cutoff: bool) {}
}

impl Observer for () {}
