//! The parameters in which the players differ. The others are in `parameters`.

use super::value::Value;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tuning {
    /// The least that a null move reduces by, in 256ths of a ply.
    pub null_move_reduction: i32,
    /// Twice the moves that are searched before late move pruning, where the evaluation is not improving.
    pub late_moves: i32,
    /// What a history score of 1,024 adds to a quiet move's futility margin.
    pub futility_history: Value,
    /// The material that a quiet move may lose, for each ply of its reduced depth.
    pub quiet_see_margin: Value,
    /// The material that a capture may lose, for each ply of depth.
    pub capture_see_margin: Value,
    /// What a capture in the quiescence search may gain besides its victim.
    pub delta_margin: Value,
    /// How far the other moves must fall short of a singular one, in sixteenths for each ply of depth.
    pub singular_margin: Value,
    /// How much less a capture is reduced, in units of the reduction scale.
    pub capture_reduction: i32,
    /// The history penalty for each ply of depth.
    pub history_penalty: i32,
    /// What giving up the move is taken to cost.
    pub tempo: Value,
    /// How fast the correction history learns, in 64ths of the error for each ply of depth.
    pub correction_rate: i32,
    /// The most that one correction table can add to the evaluation.
    pub correction_weight: Value,
    /// Whether the correction history also goes by the minor pieces, and by the major ones.
    pub corrects_by_pieces: bool,
    /// Whether a quiet move's history also goes by the pawn structure.
    pub has_pawn_history: bool,
    /// Whether a capture with a good history comes early even if it loses a little material.
    pub trusts_capture_history: bool,
}

impl Tuning {
    /// Most of its numbers were found by SPSA, in the network's games against itself.
    pub const STRONGEST: Self = Self {
        null_move_reduction: 880,
        late_moves: 6,
        futility_history: 5,
        quiet_see_margin: 62,
        capture_see_margin: 110,
        delta_margin: 205,
        singular_margin: 22,
        capture_reduction: 1400,
        history_penalty: 340,
        tempo: 5,
        correction_rate: 21,
        correction_weight: 42,
        corrects_by_pieces: true,
        has_pawn_history: true,
        trusts_capture_history: true,
    };

    /// This never changes, since every model of people's moves is trained on its scores.
    pub const STEADY: Self = Self {
        null_move_reduction: 1100,
        late_moves: 5,
        futility_history: 0,
        quiet_see_margin: 45,
        capture_see_margin: 90,
        delta_margin: 130,
        singular_margin: 16,
        capture_reduction: 1000,
        history_penalty: 280,
        tempo: 25,
        correction_rate: 14,
        correction_weight: 56,
        corrects_by_pieces: false,
        has_pawn_history: false,
        trusts_capture_history: false,
    };
}
