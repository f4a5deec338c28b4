//! Piece values and a piece-square table for each of the six pieces.

use std::array::from_fn;

use super::{Centipawns, material};
use crate::chess::{BitBoard, Color, Piece, PlacedPiece, Square};

/// The limit on the magnitude of a value or bonus. It keeps a full board's sum far below a mate score.
pub const LARGEST: Centipawns = 10_000;

/// A table as it is printed: White's view, with rank 8 in the first row and file a on the left.
pub type Grid = [[Centipawns; 8]; 8];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableSet {
    pub values: [Centipawns; Piece::NUM],
    pub grids: [Grid; Piece::NUM],
    /// In fitted tables, White's squares on which the fit has hardly seen each piece. They score like any other.
    pub seldom_seen: [BitBoard; Piece::NUM],
}

impl TableSet {
    pub const BLANK: Self = Self {
        values: material::VALUES,
        grids: [[[0; 8]; 8]; Piece::NUM],
        seldom_seen: [BitBoard::EMPTY; Piece::NUM],
    };

    /// A bonus that has been set no longer rests on a fit's evidence, so its square is not marked as seldom seen.
    pub fn set_bonus(&mut self, placed: PlacedPiece, bonus: Centipawns) {
        let (row, column) = cell(placed.color, placed.square);
        self.grids[placed.piece as usize][row][column] = bonus.clamp(-LARGEST, LARGEST);
        self.seldom_seen[placed.piece as usize] -=
            placed.square.relative_to(placed.color).bitboard();
    }

    /// This set, with each number that differs between `before` and `after` taken from `after`.
    pub fn with_changes(&self, before: &Self, after: &Self) -> Self {
        let pick = |number: &dyn Fn(&Self) -> Centipawns| {
            number(if number(before) == number(after) {
                self
            } else {
                after
            })
        };
        Self {
            values: from_fn(|piece| pick(&|set| set.values[piece])),
            grids: from_fn(|piece| {
                from_fn(|row| from_fn(|column| pick(&|set| set.grids[piece][row][column])))
            }),
            seldom_seen: from_fn(|piece| self.seldom_seen[piece] & after.seldom_seen[piece]),
        }
    }

    pub fn value(&self, piece: Piece) -> Centipawns {
        self.values[piece as usize]
    }

    /// Returns what the piece's square adds to its value. Black reads the table upside down.
    #[inline]
    pub fn bonus(&self, placed: PlacedPiece) -> Centipawns {
        let upside_down = placed.square as usize ^ (56 * (!placed.color as usize));
        self.grids[placed.piece as usize].as_flattened()[upside_down]
    }

    /// Returns value plus bonus, indexed by colour, piece and square, and negated for Black.
    pub const fn for_white(&self) -> [[[Centipawns; Square::NUM]; Piece::NUM]; Color::NUM] {
        let mut worths = [[[0; Square::NUM]; Piece::NUM]; Color::NUM];
        let mut index = 0;
        while index < Piece::NUM * Square::NUM {
            let piece = index / Square::NUM;
            let square = index % Square::NUM;
            let rank = square / 8;
            let file = square % 8;
            worths[Color::White as usize][piece][square] =
                self.values[piece] + self.grids[piece][7 - rank][file];
            worths[Color::Black as usize][piece][square] =
                -self.values[piece] - self.grids[piece][rank][file];
            index += 1;
        }
        worths
    }

    /// Returns the piece's value plus its square's bonus.
    #[inline]
    pub fn worth(&self, placed: PlacedPiece) -> Centipawns {
        self.value(placed.piece) + self.bonus(placed)
    }
}

#[inline]
fn cell(color: Color, square: Square) -> (usize, usize) {
    (
        square.rank().relative_to(!color) as usize,
        square.file() as usize,
    )
}
