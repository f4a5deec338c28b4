//! Scores as plain integers that fit the 16 bits of a transposition table entry.

use crate::ai::search::context::MAX_PLY;
use crate::ai::search::value::{Value as ClassicValue, Window};

/// A score in centipawns for the side to move. Mate scores lie beyond every evaluation.
pub type Value = i32;

pub const DRAW: Value = 0;
pub const INFINITE: Value = MATE + 1;
pub const MATE: Value = 32_000;
const MATE_THRESHOLD: Value = MATE - 2 * MAX_PLY as Value;
/// Static evaluations are clamped to this magnitude, so that none is mistaken for a mate.
pub const MAX_EVAL: Value = 30_000;

pub fn mated_in(ply: usize) -> Value {
    ply as Value - MATE
}

pub fn is_mate(value: Value) -> bool {
    value.abs() >= MATE_THRESHOLD
}

pub fn is_mated(value: Value) -> bool {
    value <= -MATE_THRESHOLD
}

/// Moves a mate score `plies` further away, and leaves any other score unchanged.
pub fn shift_mate(value: Value, plies: i32) -> Value {
    if is_mate(value) {
        value - value.signum() * plies
    } else {
        value
    }
}

/// Returns the null window, which only tests whether a score is above `alpha`.
pub fn null_window(alpha: Value) -> Window<Value> {
    Window {
        alpha,
        beta: alpha + 1,
    }
}

pub fn score(value: Value) -> ClassicValue {
    let losing = match value.abs() {
        INFINITE.. => ClassicValue::WORST,
        size @ MATE_THRESHOLD.. => ClassicValue::mated_in((MATE - size) as usize),
        _ => return ClassicValue::centipawns(value),
    };
    if value < 0 { losing } else { -losing }
}
