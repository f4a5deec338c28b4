//! Every number that shapes the search. Depths are half-moves still to go, and values centipawns.

use std::sync::LazyLock;
use std::time::Duration;

use super::value::Value;

pub const ASPIRATION_DEPTH: i32 = 5;
pub const ASPIRATION_WIDTH: Value = 16;

pub const REVERSE_FUTILITY_DEPTH: i32 = 8;

pub fn reverse_futility_margin(depth: i32, improving: bool) -> Value {
    25 + 70 * (depth - i32::from(improving))
}

pub const NULL_MOVE_DEPTH: i32 = 3;
/// From here a pass that succeeds is checked by a real search.
pub const NULL_MOVE_CHECK_DEPTH: i32 = 12;

pub fn null_move_reduction(depth: i32, surplus: Value) -> i32 {
    4 + depth / 4 + (surplus / 200).min(3)
}

/// A search that has time for this many nodes can afford to doubt its guesses about attacks.
pub const WARY_NODES: u64 = 450_000;
/// About as long as those take.
pub const WARY_TIME: Duration = Duration::from_millis(250);
/// The pieces that must bear on a king's neighbourhood for it to be in danger.
pub const DANGEROUS_ATTACKERS: usize = 2;

pub const UNGUIDED_DEPTH: i32 = 4;

/// Moves tried before the remaining quiet ones are dropped.
pub fn late_move_count(depth: i32, improving: bool) -> i32 {
    (4 + depth * depth) / if improving { 1 } else { 2 }
}

pub const FUTILITY_DEPTH: i32 = 7;

pub fn futility_margin(depth: i32) -> Value {
    90 + 80 * depth
}

pub const EXCHANGE_PRUNING_DEPTH: i32 = 8;

/// The most material that a move may give away on its square and still be searched.
pub fn affordable_loss(depth: i32, is_quiet: bool) -> Value {
    if is_quiet { 60 * depth } else { 110 * depth }
}

/// What a capture in quiescence may gain beyond the material.
pub const CAPTURE_FUTILITY_MARGIN: Value = 130;

pub const SINGULAR_DEPTH: i32 = 7;
/// How much shallower than the present search the table's entry may be.
pub const SINGULAR_ENTRY_SLACK: i32 = 3;

pub fn singular_margin(depth: i32) -> Value {
    2 * depth
}

/// Reductions are added up in these fractions of a half-move.
pub const PLY: i32 = 1024;
pub const REDUCTION_DEPTH: i32 = 3;
/// The history score that is worth a half-move of reduction.
pub const HISTORY_PER_PLY: i32 = 10_000;

static LOGARITHMS: LazyLock<[i32; 64]> =
    LazyLock::new(|| std::array::from_fn(|number| (21.0 * (number.max(1) as f64).ln()) as i32));

/// In fractions of [`PLY`]: it grows with the logarithms of the depth and of the move's place.
pub fn late_move_reduction(depth: i32, tried: i32) -> i32 {
    let logarithms = &*LOGARITHMS;
    600 + logarithms[depth.clamp(0, 63) as usize] * logarithms[tried.clamp(0, 63) as usize]
}

pub const HISTORY_LIMIT: i32 = 16_384;

pub fn history_bonus(depth: i32) -> i32 {
    (300 * depth - 200).min(2200)
}

pub const CORRECTION_LIMIT: i32 = 1024;
/// The sum of the corrections that makes a centipawn.
pub const CORRECTION_GRAIN: i32 = 16;

pub fn correction_step(error: Value, depth: i32) -> i32 {
    (error * depth / 6).clamp(-CORRECTION_LIMIT / 4, CORRECTION_LIMIT / 4)
}

/// Half-moves without a capture or a pawn move that would fade an evaluation to nothing.
pub const FADING_PLIES: i32 = 220;
/// From this count of such half-moves, the table's scores may hide a fifty-move draw.
pub const NEAR_FIFTY_MOVES: u8 = 86;

/// The share of a clock, after its reserve, that a move usually takes, and the most that it may.
pub const MOVES_AHEAD: u32 = 22;
pub const LONGEST_OVERRUN: u32 = 4;

/// How much of the usual time to take, when this share of the work went into the best move.
pub fn time_factor(share_of_best: f64) -> f64 {
    1.25 * (1.45 - share_of_best)
}
