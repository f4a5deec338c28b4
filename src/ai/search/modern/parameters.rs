//! The search's tunable parameters. Depths are in plies (half-moves) still to search, and values are in
//! centipawns.

use std::sync::LazyLock;

use super::tuning::Tuning;
use super::value::Value;

pub const ASPIRATION_DEPTH: i32 = 5;
pub const ASPIRATION_DELTA: Value = 14;

pub const REVERSE_FUTILITY_DEPTH: i32 = 8;

#[inline]
pub fn reverse_futility_margin(depth: i32, improving: bool, is_threatened: bool) -> Value {
    5 + 55 * depth - 45 * i32::from(improving) + 35 * i32::from(is_threatened)
}

pub const NULL_MOVE_DEPTH: i32 = 3;
/// A null move is tried only this far above beta.
pub const NULL_MOVE_MARGIN: Value = 10;
/// From this depth, a null move cutoff must be confirmed by a verification search.
pub const NULL_MOVE_VERIFICATION_DEPTH: i32 = 12;

pub fn null_move_reduction(tuning: &Tuning, depth: i32, surplus: Value) -> i32 {
    (tuning.null_move_reduction + 72 * depth + 7 * surplus.min(500) / 4) / 256
}

pub const IIR_DEPTH: i32 = 4;

/// How many moves are searched before the remaining quiet moves are pruned.
pub fn late_move_pruning_threshold(tuning: &Tuning, depth: i32, improving: bool) -> i32 {
    match improving {
        true => 4 + depth * depth,
        false => (tuning.late_moves + depth * depth) / 2,
    }
}

/// A quiet move is pruned if its history score is below this.
pub fn history_pruning_threshold(depth: i32) -> i32 {
    -4000 * depth
}

pub const FUTILITY_DEPTH: i32 = 7;

pub fn futility_margin(depth: i32) -> Value {
    70 + 60 * depth
}

pub const SEE_PRUNING_DEPTH: i32 = 8;

/// What an even trade in the quiescence search may gain.
pub const EVEN_TRADE_MARGIN: Value = 80;

/// A check is extended only with fewer plies than this to go.
pub const CHECK_EXTENSION_DEPTH: i32 = 4;

pub const SINGULAR_DEPTH: i32 = 6;
/// A singular search needs a transposition table entry at most this much shallower than the node.
pub const SINGULAR_ENTRY_SLACK: i32 = 3;
/// A singular move is extended twice if the others fall short by this much more.
pub const DOUBLE_EXTENSION_MARGIN: Value = 14;

pub fn singular_margin(tuning: &Tuning, depth: i32) -> Value {
    tuning.singular_margin * depth / 16
}

/// Reductions are summed in fixed point, with this many units to a ply.
pub const REDUCTION_SCALE: i32 = 1024;
pub const LMR_DEPTH: i32 = 3;
/// A reduced move that lowers the static evaluation by more than this is reduced by another ply.
pub const HINDSIGHT_MARGIN: Value = 60;

static LOGARITHMS: LazyLock<[i32; 64]> =
    LazyLock::new(|| std::array::from_fn(|number| (21.0 * (number.max(1) as f64).ln()) as i32));

/// Returns the base reduction, in [`REDUCTION_SCALE`] units to a ply. It grows with the logarithms of the
/// depth and the move count.
#[inline]
pub fn late_move_reduction(depth: i32, move_count: i32) -> i32 {
    let logarithms = &*LOGARITHMS;
    700 + logarithms[depth.clamp(0, 63) as usize] * logarithms[move_count.clamp(0, 63) as usize]
}

/// A reduced move that beats alpha by more than this is searched again one ply deeper than usual.
pub fn deeper_search_margin(depth: i32) -> Value {
    35 + 2 * depth
}

/// A quiet move is ordered as if its history score were this much higher if it flees from a cheaper piece.
pub const ESCAPE_BONUS: i32 = 9000;
/// The same for a check from a square that is not attacked.
pub const CHECK_BONUS: i32 = 9000;

/// The material that a capture with this history score may lose, and still come before the quiet moves.
pub fn good_capture_margin(history: i32) -> Value {
    (60 + history / 48).max(0)
}

pub const HISTORY_LIMIT: i32 = 16_384;

pub fn history_bonus(depth: i32) -> i32 {
    (260 * depth - 120).min(2200)
}

pub fn history_penalty(tuning: &Tuning, depth: i32) -> i32 {
    (tuning.history_penalty * depth - 120).min(1800)
}

/// The history bonus for a move to which no reply was good enough. It is larger where a cutoff was expected.
pub fn fail_low_bonus(depth: i32, cut_node: bool) -> i32 {
    history_bonus(depth) * if cut_node { 12 } else { 3 } / 16
}

/// The history bonus for a move that raised the static evaluation by `gain`. Giving up the move costs a
/// little, which is allowed for.
pub fn evaluation_gain_bonus(tuning: &Tuning, gain: Value) -> i32 {
    (12 * (gain + tuning.tempo)).clamp(-1200, 1200)
}

pub const CORRECTION_LIMIT: i32 = 1024;

pub fn correction_bonus(tuning: &Tuning, error: Value, depth: i32) -> i32 {
    (error * depth * tuning.correction_rate / 64).clamp(-CORRECTION_LIMIT / 4, CORRECTION_LIMIT / 4)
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
