//! What each square is worth to one kind of piece.

use super::Centipawns;
use crate::chess::{BitBoard, Color, Piece, Square, rules};

/// Values are from `color`'s view and leave out the piece's own value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Heatmap {
    pub color: Color,
    pub piece: Piece,
    /// Whether the values come from trying the piece on each square of one position, and not from a table.
    pub derived: bool,
    /// The squares of a derived map on which the piece would be lost. They are left out of its scale.
    pub lost: BitBoard,
    /// The squares on which a fit has hardly seen the piece, so that their values are mostly a guess.
    pub seldom_seen: BitBoard,
    values: [Option<Centipawns>; Square::NUM],
}

impl Heatmap {
    /// Calls `value` for every square that the piece can stand on.
    pub fn from_fn(
        color: Color,
        piece: Piece,
        mut value: impl FnMut(Square) -> Option<Centipawns>,
    ) -> Self {
        let values =
            Square::ALL.map(|square| rules::can_stand(piece, square).then(|| value(square))?);
        Self {
            color,
            piece,
            derived: false,
            lost: BitBoard::EMPTY,
            seldom_seen: BitBoard::EMPTY,
            values,
        }
    }

    /// Returns `None` where the piece cannot stand.
    pub fn at(&self, square: Square) -> Option<Centipawns> {
        self.values[square as usize]
    }

    /// Like [`Self::at`], but also `None` where the piece would be lost.
    pub fn safe_at(&self, square: Square) -> Option<Centipawns> {
        if self.lost.has(square) {
            return None;
        }
        self.at(square)
    }

    /// Leaves out the squares that the piece on `from` could not reach in any game.
    pub fn within_reach_of(mut self, from: Square) -> Self {
        let ahead = |square: Square| {
            square.rank().relative_to(self.color) as i32
                - from.rank().relative_to(self.color) as i32
        };
        for square in Square::ALL {
            let is_reachable = match self.piece {
                Piece::Bishop => {
                    BitBoard::DARK_SQUARES.has(square) == BitBoard::DARK_SQUARES.has(from)
                }
                Piece::Pawn => (square.file() as i32 - from.file() as i32).abs() <= ahead(square),
                _ => true,
            };
            if !is_reachable {
                self.values[square as usize] = None;
                self.lost -= square.bitboard();
            }
        }

        self
    }

    /// Subtracts another map from this one, on the squares that both have.
    pub fn minus(&self, other: &Self) -> Self {
        let difference = Self::from_fn(self.color, self.piece, |square| {
            Some(self.at(square)? - other.at(square)?)
        });
        Self {
            derived: self.derived || other.derived,
            lost: self.lost | other.lost,
            seldom_seen: self.seldom_seen | other.seldom_seen,
            ..difference
        }
    }

    pub fn is_blank(&self) -> bool {
        self.values.iter().flatten().all(|&value| value == 0)
    }

    pub fn scale(&self) -> Centipawns {
        scale_for(
            Square::ALL
                .into_iter()
                .filter_map(|square| self.safe_at(square)),
        )
    }
}

/// Returns the value at the ends of the colour scale. It is 50 for all the classic tables, so that a colour
/// means the same in each, and grows in steps of 50 to cover larger values.
pub fn scale_for(values: impl Iterator<Item = Centipawns>) -> Centipawns {
    const USUAL: Centipawns = 50;
    (values.map(Centipawns::abs).max().unwrap_or(0) + USUAL - 1).max(USUAL) / USUAL * USUAL
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_scale_holds_the_largest_value() {
        let scale = |value| Heatmap::from_fn(Color::White, Piece::King, |_| Some(value)).scale();
        assert_eq!([0, 50, -51, 100].map(scale), [50, 50, 100, 100]);
    }

    #[test]
    fn a_pawn_has_no_value_on_the_back_ranks() {
        let map = Heatmap::from_fn(Color::White, Piece::Pawn, |_| Some(1));
        assert_eq!(
            [Square::A1, Square::A2, Square::H8].map(|at| map.at(at)),
            [None, Some(1), None]
        );
    }
}
