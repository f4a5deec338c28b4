//! Listening in on a search. The observer `()` hears nothing, and compiles away.

use super::Opinion;
use super::score::Window;
use super::tree::Recorder;
use crate::chess::Move;

/// A search's own kind of score, as a plain number that negates and compares in the same way.
pub trait Measure: Copy {
    /// Infinite at the open end of a window.
    fn number(self) -> f64;
    fn opinion(number: f64) -> Opinion;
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

    /// The side to move may keep this score by capturing nothing. If that is `enough`, no capture is tried.
    #[inline(always)]
    fn may_stop<S: Measure>(&mut self, _score: S, _enough: bool) {}

    /// For the modern search, which has more to tell and tells the recorder itself.
    fn recorder(&mut self) -> Option<&mut Recorder> {
        None
    }
}

impl Observer for () {}
