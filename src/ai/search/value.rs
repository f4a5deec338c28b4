//! The value of a position to the side to move, and the window that alpha-beta searches within.

use std::ops::Neg;

use super::Score;
use crate::ai::eval::Centipawns;

/// A score in centipawns. Mate scores lie beyond every evaluation, and a nearer mate is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Value(i32);

const MATE: i32 = 10_000_000;
/// No evaluation comes near this, and no mate falls below it.
const MATE_THRESHOLD: i32 = MATE - 1000;

impl Value {
    pub const DRAW: Self = Self(0);
    pub const WORST: Self = Self(-MATE - 1);

    #[inline]
    pub fn centipawns(cp: Centipawns) -> Self {
        Self(cp)
    }

    /// The side to move is checkmated, `ply` half-moves from the root.
    pub fn mated_in(ply: usize) -> Self {
        Self(ply as i32 - MATE)
    }

    /// Returns the next lower score. Used as alpha, it lets a move that only equals this score raise alpha.
    pub fn just_below(self) -> Self {
        Self(self.0 - 1)
    }
}

impl Neg for Value {
    type Output = Self;

    /// The opponent's view.
    #[inline]
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl From<Value> for Score {
    fn from(Value(score): Value) -> Self {
        match score.abs() {
            MATE_THRESHOLD.. => Self::mate(score > 0, MATE - score.abs()),
            _ => Self::Cp(score),
        }
    }
}

/// The side to move is already sure of `alpha`, and the opponent can already hold it to `beta`.
/// Only a score between the two can change the result.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Window<S = Value> {
    pub alpha: S,
    pub beta: S,
}

impl Window {
    pub const OPEN: Self = Self {
        alpha: Value::WORST,
        beta: Value(-Value::WORST.0),
    };
}

impl<S: Neg<Output = S>> Neg for Window<S> {
    type Output = Self;

    /// The opponent's view.
    #[inline]
    fn neg(self) -> Self {
        Self {
            alpha: -self.beta,
            beta: -self.alpha,
        }
    }
}

/// A search's own kind of score, as a plain number that negates and compares in the same way.
pub trait Measure: Copy {
    /// Returns the score as a number, which is infinite for an unbounded alpha or beta.
    fn number(self) -> f64;
    fn score(number: f64) -> Score;
}

impl Measure for Value {
    fn number(self) -> f64 {
        if self.0.abs() > MATE {
            f64::from(self.0) * f64::INFINITY
        } else {
            self.0.into()
        }
    }

    fn score(number: f64) -> Score {
        Self(number as i32).into()
    }
}
