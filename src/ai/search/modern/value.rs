//! Scores small enough for a table entry, on which margins can do arithmetic.

use crate::ai::search::context::MAX_PLY;
use crate::ai::search::value::{Value as ClassicValue, Window};

/// Centipawns for the side to move, with mates beyond them all.
pub type Value = i32;

pub const DRAW: Value = 0;
pub const INFINITE: Value = MATE + 1;
pub const MATE: Value = 32_000;
const FARTHEST_MATE: Value = MATE - 2 * MAX_PLY as Value;
/// An evaluation is held within this.
pub const LARGEST_EVAL: Value = 30_000;

pub fn mated_in(ply: usize) -> Value {
    ply as Value - MATE
}

pub fn is_mate(value: Value) -> bool {
    value.abs() >= FARTHEST_MATE
}

pub fn is_mated(value: Value) -> bool {
    value <= -FARTHEST_MATE
}

/// The same value with any mate so many half-moves further off.
pub fn postponed(value: Value, plies: i32) -> Value {
    if is_mate(value) {
        value - value.signum() * plies
    } else {
        value
    }
}

/// The window that only asks whether a score is above `alpha`.
pub fn null_window(alpha: Value) -> Window<Value> {
    Window {
        alpha,
        beta: alpha + 1,
    }
}

pub fn score(value: Value) -> ClassicValue {
    let losing = match value.abs() {
        INFINITE.. => ClassicValue::WORST,
        size @ FARTHEST_MATE.. => ClassicValue::mated_in((MATE - size) as usize),
        _ => return ClassicValue::centipawns(value),
    };
    if value < 0 { losing } else { -losing }
}
