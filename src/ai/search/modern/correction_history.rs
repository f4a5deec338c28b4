//! Correction history: the static evaluation is shifted by how far search scores have differed from it in
//! similar positions. Positions are similar if they have the same pawn structure, if one side's other
//! pieces occupy the same squares, or if the last two moves were the same. This gives
//! piece-square tables some sense of passed pawns and attacks.

use super::history::apply_bonus;
use super::node::SearchNode;
use super::parameters::{CORRECTION_LIMIT, CORRECTION_WEIGHT, correction_bonus};
use super::value::Value;
use crate::chess::{Color, Piece};

const INDEX_BITS: u32 = 13;
const TABLES: usize = 4;

/// Indexed by table (pawns, White's other pieces, Black's other pieces, the last moves), then by hash, then
/// by side to move.
pub struct CorrectionHistory(Box<[[[i16; Color::NUM]; 1 << INDEX_BITS]; TABLES]>);

impl Default for CorrectionHistory {
    fn default() -> Self {
        Self(Box::new([[[0; Color::NUM]; 1 << INDEX_BITS]; TABLES]))
    }
}

#[inline]
fn indices(
    SearchNode {
        board,
        previous_moves,
        ..
    }: &SearchNode,
) -> [usize; TABLES] {
    const HASH_MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;
    let pawns = board.pieces(Piece::Pawn);
    let [white, black] = Color::ALL.map(|side| board.colors(side));
    let structure = (white & pawns).0.wrapping_mul(HASH_MULTIPLIER) ^ (black & pawns).0;
    let moves = u64::from(previous_moves[0].0) << 16 | u64::from(previous_moves[1].0);
    [structure, (white - pawns).0, (black - pawns).0, moves].map(|pieces| {
        ((pieces ^ pieces >> 32).wrapping_mul(HASH_MULTIPLIER) >> (64 - INDEX_BITS)) as usize
    })
}

impl CorrectionHistory {
    #[inline]
    pub fn get(&self, node: &SearchNode) -> Value {
        let side = node.board.side_to_move() as usize;
        let entries = self
            .0
            .iter()
            .zip(indices(node))
            .map(|(table, index)| i32::from(table[index][side]));
        entries.sum::<i32>() * CORRECTION_WEIGHT / CORRECTION_LIMIT
    }

    /// Records that a search to `depth` scored `error` centipawns above the corrected evaluation.
    pub fn update(&mut self, node: &SearchNode, error: Value, depth: i32) {
        for (table, index) in self.0.iter_mut().zip(indices(node)) {
            apply_bonus(
                &mut table[index][node.board.side_to_move() as usize],
                correction_bonus(error, depth),
                CORRECTION_LIMIT,
            );
        }
    }
}
