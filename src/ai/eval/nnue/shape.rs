//! The network's shape, which the evaluator and the trainer share.
//!
//! All its weights lie in rows of [`HIDDEN`] numbers: one row for each piece on each square, one of
//! biases, and for each stage of the game two that weigh the mover's neurons and the opponent's.

use crate::chess::{Board, Color, File, Piece, PlacedPiece, Square};

/// Neurons for each side.
pub const HIDDEN: usize = 128;
/// Rows for the pieces: a side's own, then the enemy's.
pub const INPUTS: usize = Color::NUM * Piece::NUM * Square::NUM;
pub const BIAS_ROW: usize = INPUTS;
pub const STAGES: usize = 4;
pub const FIRST_OUTPUT_ROW: usize = BIAS_ROW + 1;
pub const ROWS: usize = FIRST_OUTPUT_ROW + 2 * STAGES;

/// What stands for 1 in a neuron, which is also the most that it passes on.
pub const NEURON_ONE: i16 = 255;
/// What stands for 1 in an output row.
pub const OUTPUT_ONE: i16 = 64;
/// With this limit a neuron times its weight fits 16 bits, and the whole output 32.
pub const LARGEST_OUTPUT_WEIGHT: i16 = 127;

/// How one side sees the board: from its own end, and mirrored if need be so that its king is on the
/// left. Every game then teaches both wings, and the network always knows which wing is the king's.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct View {
    side: Color,
    /// The bits to flip in a square's number.
    flip: u8,
}

impl View {
    #[inline(always)]
    pub fn new(side: Color, king: Square) -> Self {
        let ranks = if side == Color::Black { 0b111_000 } else { 0 };
        let files = if king.file() >= File::E { 0b000_111 } else { 0 };
        Self {
            side,
            flip: ranks | files,
        }
    }

    #[inline(always)]
    pub fn of(board: &Board, side: Color) -> Self {
        Self::new(side, board.king(side))
    }

    #[inline(always)]
    pub fn row(self, placed: PlacedPiece) -> usize {
        let kind = usize::from(placed.color != self.side) * Piece::NUM + placed.piece as usize;
        kind * Square::NUM + (placed.square as usize ^ usize::from(self.flip)) % Square::NUM
    }
}

/// The rows that weigh the mover's neurons and the opponent's, with so many pieces on the board.
#[inline(always)]
pub fn output_rows(pieces: u32) -> [usize; 2] {
    let stage = (pieces.saturating_sub(1) as usize / 8).min(STAGES - 1);
    [
        FIRST_OUTPUT_ROW + 2 * stage,
        FIRST_OUTPUT_ROW + 2 * stage + 1,
    ]
}
