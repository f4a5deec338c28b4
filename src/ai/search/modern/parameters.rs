//! The search's tunable parameters. Depths are in plies (half-moves) still to search, and values are in
//! centipawns.

use std::sync::LazyLock;

use super::value::Value;

pub const ASPIRATION_DEPTH: i32 = 5;
pub const ASPIRATION_DELTA: Value = 16;

pub const REVERSE_FUTILITY_DEPTH: i32 = 8;

pub fn reverse_futility_margin(depth: i32, improving: bool) -> Value {
    25 + 70 * (depth - i32::from(improving))
}

pub const NULL_MOVE_DEPTH: i32 = 3;
/// From this depth, a null move cutoff must be confirmed by a verification search.
pub const NULL_MOVE_VERIFICATION_DEPTH: i32 = 12;

pub fn null_move_reduction(depth: i32, surplus: Value) -> i32 {
    4 + depth / 4 + (surplus / 200).min(3)
}

pub const IIR_DEPTH: i32 = 4;

/// How many moves are searched before the remaining quiet moves are pruned.
pub fn late_move_pruning_threshold(depth: i32, improving: bool) -> i32 {
    (4 + depth * depth) / if improving { 1 } else { 2 }
}

pub const FUTILITY_DEPTH: i32 = 7;

pub fn futility_margin(depth: i32) -> Value {
    90 + 80 * depth
}

pub const SEE_PRUNING_DEPTH: i32 = 8;

/// The most material that a move may lose by static exchange evaluation and still be searched.
pub fn see_pruning_margin(depth: i32, is_quiet: bool) -> Value {
    if is_quiet { 60 * depth } else { 110 * depth }
}

/// The most that a capture in the quiescence search is assumed to gain beyond its material.
pub const DELTA_PRUNING_MARGIN: Value = 130;

pub const SINGULAR_DEPTH: i32 = 7;
/// A singular search needs a transposition table entry at most this much shallower than the node.
pub const SINGULAR_ENTRY_SLACK: i32 = 3;

pub fn singular_margin(depth: i32) -> Value {
    2 * depth
}

/// Reductions are summed in fixed point, with this many units to a ply.
pub const REDUCTION_SCALE: i32 = 1024;
pub const LMR_DEPTH: i32 = 3;
/// The history score that changes a reduction by one ply.
pub const HISTORY_PER_PLY: i32 = 10_000;

static LOGARITHMS: LazyLock<[i32; 64]> =
    LazyLock::new(|| std::array::from_fn(|number| (21.0 * (number.max(1) as f64).ln()) as i32));

/// Returns the base reduction, in [`REDUCTION_SCALE`] units to a ply. It grows with the logarithms of the
/// depth and the move count.
#[inline]
pub fn late_move_reduction(depth: i32, move_count: i32) -> i32 {
    let logarithms = &*LOGARITHMS;
    600 + logarithms[depth.clamp(0, 63) as usize] * logarithms[move_count.clamp(0, 63) as usize]
}

pub const HISTORY_LIMIT: i32 = 16_384;

pub fn history_bonus(depth: i32) -> i32 {
    (300 * depth - 200).min(2200)
}

pub const CORRECTION_LIMIT: i32 = 1024;
/// The sum of the correction history entries is divided by this to give centipawns.
pub const CORRECTION_GRAIN: i32 = 16;

pub fn correction_bonus(error: Value, depth: i32) -> i32 {
    (error * depth / 6).clamp(-CORRECTION_LIMIT / 4, CORRECTION_LIMIT / 4)
}

/// The evaluation shrinks linearly with the halfmove clock, and would reach zero at this count.
pub const FIFTY_MOVE_SCALE: i32 = 220;
/// From this halfmove clock on there are no transposition table cutoffs, because a stored score may hide a
/// fifty-move draw.
pub const NEAR_FIFTY_MOVES: u8 = 86;

/// The remaining time is divided among this many moves, or fewer if the next time control comes sooner.
pub const MOVES_TO_GO: u32 = 22;
/// The hard time limit is at most this many times the soft limit.
pub const HARD_LIMIT_FACTOR: u32 = 4;

/// Returns the factor for the soft time limit, given the share of the nodes spent on the best move.
pub fn soft_limit_scale(best_move_share: f64) -> f64 {
    1.25 * (1.45 - best_move_share)
}
