//! Which table a position is in, and where.
//!
//! A table is made of rows. A row fixes the square of every piece but the black king, and holds 64 results with
//! White to move and 64 with Black to move, one for each square of that king. The board is mirrored so that the
//! first piece is on the queenside and, if there is no pawn, in White's half.

use std::fmt;

use arrayvec::ArrayVec;

use crate::chess::{Color, Piece, PlacedPiece, Square};

/// The masks that mirror the board when they are XORed with a square's index.
pub const FLIP_FILES: usize = 0b000_111;
pub const FLIP_RANKS: usize = 0b111_000;
pub const ROW_LENGTH: usize = Color::NUM * Square::NUM;

/// Every piece but the black king.
pub type Lineup = ArrayVec<PlacedPiece, 3>;

/// The pieces besides the kings. The colours are swapped if need be, so that the cheaper piece is White's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Signature {
    first: Piece,
    second: Option<(Color, Piece)>,
}

impl Signature {
    const KINDS: usize = Piece::NUM - 1;
    pub const COUNT: usize = Self::KINDS * (1 + Color::NUM * Self::KINDS);

    /// A number below [`Self::COUNT`] that no other material has.
    pub fn number(self) -> usize {
        let second = self.second.map_or(0, |(color, piece)| {
            1 + color as usize * Self::KINDS + piece as usize
        });
        second * Self::KINDS + self.first as usize
    }

    fn kinds(self) -> impl Iterator<Item = (Color, Piece)> {
        [
            Some((Color::White, self.first)),
            self.second,
            Some((Color::White, Piece::King)),
        ]
        .into_iter()
        .flatten()
    }

    /// The number of rows in which the first piece stands on one square.
    pub fn rows_per_first_square(self) -> usize {
        Square::NUM * self.second.map_or(1, |_| Square::NUM)
    }

    pub fn rows(self) -> usize {
        let ranks = if self.first == Piece::Pawn { 6 } else { 4 };
        4 * ranks * self.rows_per_first_square()
    }

    /// The pieces of a row, which may overlap.
    pub fn row(self, number: usize) -> Lineup {
        let mut rest = number;
        let mut rows = self.rows_per_first_square();
        let mut row = Lineup::new();
        for (color, piece) in self.kinds() {
            let mut square = rest / rows;
            if row.is_empty() {
                square = (square / 4 + usize::from(piece == Piece::Pawn)) * 8 + square % 4;
            }
            row.push(PlacedPiece {
                color,
                piece,
                square: Square::index(square),
            });
            rest %= rows;
            rows /= Square::NUM;
        }
        row
    }

    /// The other materials that one capture or promotion can lead to.
    pub fn successors(self) -> Vec<Self> {
        // The squares do not matter here, as long as a pawn could stand on them.
        let placed = |(color, piece)| PlacedPiece {
            color,
            piece,
            square: Square::A4,
        };
        let row: Lineup = self.kinds().map(placed).collect();
        let mut rows = Vec::new();
        for index in 0..row.len() - 1 {
            let mut captured = row.clone();
            captured.remove(index);
            rows.push(captured);
            if row[index].piece == Piece::Pawn {
                for piece in PROMOTIONS.into_iter() {
                    let mut promoted = row.clone();
                    promoted[index].piece = piece;
                    rows.push(promoted.clone());
                    promoted.retain(|placed| {
                        placed.color == row[index].color || placed.piece == Piece::King
                    });
                    rows.push(promoted);
                }
            }
        }
        let mut materials: Vec<Self> = rows
            .iter()
            .filter_map(|row| Some(Place::of(row, Color::White)?.material))
            .collect();
        materials.sort_by_key(|material| material.number());
        materials.dedup();
        materials
    }
}

pub const PROMOTIONS: [Piece; 4] = [Piece::Queen, Piece::Rook, Piece::Bishop, Piece::Knight];

/// Its name, such as "KRvKQ".
impl fmt::Display for Signature {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [white, black] = Color::ALL.map(|side| {
            let own = self
                .kinds()
                .filter(|&(color, piece)| color == side && piece != Piece::King);
            own.map(|(_, piece)| char::from(piece).to_ascii_uppercase())
                .collect::<String>()
        });
        write!(f, "K{white}vK{black}")
    }
}

/// The number of the row whose pieces are in a table's order, and the mask that mirrors the board to reach it.
#[inline(always)]
pub fn row_number(row: &[PlacedPiece]) -> (usize, usize) {
    let first = row[0].square as usize;
    let is_pawn = row[0].piece == Piece::Pawn;
    let flip = (first % 8 / 4 * FLIP_FILES) | (usize::from(!is_pawn) * (first / 32) * FLIP_RANKS);
    let start = ((first ^ flip) / 8 - usize::from(is_pawn)) * 4 + (first ^ flip) % 4;
    let add = |number, placed: &PlacedPiece| number * Square::NUM + (placed.square as usize ^ flip);
    (row[1..].iter().fold(start, add), flip)
}

/// Where the positions are that differ only in the black king's square.
#[derive(Clone, Copy)]
pub struct Place {
    pub material: Signature,
    start: usize,
    stride: usize,
    flip: usize,
}

impl Place {
    /// The pieces may be in any order. Returns `None` if the kings are alone.
    pub fn of(pieces: &[PlacedPiece], mover: Color) -> Option<Self> {
        let mut row: Lineup = pieces.iter().copied().collect();
        row.sort_by_key(|placed| (placed.piece, placed.color as usize));
        let king = row.len().checked_sub(1).filter(|&others| others > 0)?;
        let swaps_colours = row[0].color == Color::Black;
        if swaps_colours {
            for placed in &mut row {
                placed.color = !placed.color;
                placed.square = placed.square.flip_rank();
            }
        }
        let material = Signature {
            first: row[0].piece,
            second: (king > 1).then(|| (row[1].color, row[1].piece)),
        };
        let (number, flip) = row_number(&row);
        let king_square = number % Square::NUM;
        Some(match swaps_colours {
            false => Self {
                material,
                start: number * ROW_LENGTH + mover as usize * Square::NUM,
                stride: 1,
                flip,
            },
            // The kings have changed roles, so the black king's square picks the row.
            true => Self {
                material,
                start: (number - king_square) * ROW_LENGTH
                    + !mover as usize * Square::NUM
                    + king_square,
                stride: ROW_LENGTH,
                flip: flip ^ FLIP_RANKS,
            },
        })
    }

    #[inline]
    pub fn index(self, black_king: Square) -> usize {
        self.start + (black_king as usize ^ self.flip) * self.stride
    }
}
