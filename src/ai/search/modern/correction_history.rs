//! Correction history: the static evaluation is shifted by how far search scores have differed from it in
//! similar positions. Positions are similar if they have the same pawn structure, if one side's other
//! pieces occupy the same squares, if the last two moves were the same, or if the kings and either the minor or the
//! major pieces stand alike. This gives piece-square tables some sense of passed pawns and attacks.

use super::history::{HASH_MULTIPLIER, apply_bonus};
use super::node::SearchNode;
use super::parameters::{CORRECTION_LIMIT, correction_bonus};
use super::tuning::Tuning;
use super::value::Value;
use crate::chess::{BitBoard, Color, Piece};

const INDEX_BITS: u32 = 13;
const TABLES: usize = 6;
/// The tables that do not go by the kinds of the pieces.
const BASIC_TABLES: usize = 4;

/// Indexed by table (pawns, White's other pieces, Black's other pieces, the last moves, the minor pieces, the major
/// pieces), then by hash, then by side to move.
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
    let pawns = board.pieces(Piece::Pawn);
    let [white, black] = Color::ALL.map(|side| board.colors(side));
    let mix = |key: u64, squares: BitBoard| key.wrapping_mul(HASH_MULTIPLIER) ^ squares.0;
    let structure = mix((white & pawns).0, black & pawns);
    let with_kings = |one, other| {
        mix(
            mix(board.pieces(Piece::King).0, board.pieces(one)),
            board.pieces(other),
        )
    };
    let minors = with_kings(Piece::Knight, Piece::Bishop);
    let majors = with_kings(Piece::Rook, Piece::Queen);
    let moves = u64::from(previous_moves[0].0) << 16 | u64::from(previous_moves[1].0);
    [
        structure,
        (white - pawns).0,
        (black - pawns).0,
        moves,
        minors,
        majors,
    ]
    .map(|pieces| {
        ((pieces ^ pieces >> 32).wrapping_mul(HASH_MULTIPLIER) >> (64 - INDEX_BITS)) as usize
    })
}

impl CorrectionHistory {
    #[inline(always)]
    pub fn get(&self, tuning: &Tuning, node: &SearchNode) -> Value {
        let sum = match tuning.corrects_by_pieces {
            true => self.sum_of::<TABLES>(node),
            false => self.sum_of::<BASIC_TABLES>(node),
        };
        sum * tuning.correction_weight / CORRECTION_LIMIT
    }

    /// Adds up the node's entries in the first `N` tables.
    #[inline(always)]
    fn sum_of<const N: usize>(&self, node: &SearchNode) -> i32 {
        let side = node.board.side_to_move() as usize;
        self.0[..N]
            .iter()
            .zip(indices(node))
            .map(|(table, index)| i32::from(table[index][side]))
            .sum()
    }

    /// Records that a search to `depth` scored `error` centipawns above the corrected evaluation.
    pub fn update(&mut self, tuning: &Tuning, node: &SearchNode, error: Value, depth: i32) {
        for (table, index) in self.0.iter_mut().zip(indices(node)) {
            apply_bonus(
                &mut table[index][node.board.side_to_move() as usize],
                correction_bonus(tuning, error, depth),
                CORRECTION_LIMIT,
            );
        }
    }
}
