//! Correcting the evaluator by how far searches have disagreed with it in similar positions: those
//! with the same pawns, or with one side's pieces on the same squares. It gives plain tables some
//! sense of passed pawns and of attacks.

use super::history::nudge;
use super::margins::{CORRECTION_GRAIN, CORRECTION_LIMIT, correction_step};
use super::value::Value;
use crate::chess::{Board, Color, Piece};

const INDEX_BITS: u32 = 13;
const LIKENESSES: usize = 3;

/// By kind of likeness, its hash, and the side to move.
pub struct Corrections(Box<[[[i16; Color::NUM]; 1 << INDEX_BITS]; LIKENESSES]>);

impl Default for Corrections {
    fn default() -> Self {
        Self(Box::new([[[0; Color::NUM]; 1 << INDEX_BITS]; LIKENESSES]))
    }
}

#[inline]
fn indices(board: &Board) -> [usize; LIKENESSES] {
    const SCATTER: u64 = 0x9e37_79b9_7f4a_7c15;
    let pawns = board.pieces(Piece::Pawn);
    let [white, black] = Color::ALL.map(|side| board.colors(side));
    let structure = (white & pawns).0.wrapping_mul(SCATTER) ^ (black & pawns).0;
    [structure, (white - pawns).0, (black - pawns).0]
        .map(|pieces| ((pieces ^ pieces >> 32).wrapping_mul(SCATTER) >> (64 - INDEX_BITS)) as usize)
}

impl Corrections {
    #[inline]
    pub fn of(&self, board: &Board) -> Value {
        let side = board.side_to_move() as usize;
        let counts = self
            .0
            .iter()
            .zip(indices(board))
            .map(|(table, index)| i32::from(table[index][side]));
        counts.sum::<i32>() / CORRECTION_GRAIN
    }

    /// A search to `depth` came out `error` above the corrected evaluation.
    pub fn learn(&mut self, board: &Board, error: Value, depth: i32) {
        for (table, index) in self.0.iter_mut().zip(indices(board)) {
            nudge(
                &mut table[index][board.side_to_move() as usize],
                correction_step(error, depth),
                CORRECTION_LIMIT,
            );
        }
    }
}
