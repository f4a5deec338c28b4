//! One line of an evaluator's explanation.

use super::{Centipawns, sign};
use crate::chess::{Board, Color, PlacedPiece, Square};

/// A part of a score, split among the pieces that earn it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Term {
    pub name: &'static str,
    /// Each piece's square and its share, from White's view. A square may appear more than once.
    pub shares: Vec<(Square, Centipawns)>,
}

impl Term {
    /// Makes a term in which every piece earns `worth` for its own side.
    pub fn per_piece(
        name: &'static str,
        board: &Board,
        mut worth: impl FnMut(PlacedPiece) -> Centipawns,
    ) -> Self {
        let shares = PlacedPiece::all(board)
            .map(|placed| (placed.square, sign(placed.color) * worth(placed)));
        Self {
            name,
            shares: shares.filter(|&(_, cp)| cp != 0).collect(),
        }
    }

    /// Makes a term whose whole value is credited to one side's king.
    pub fn on_king(name: &'static str, board: &Board, side: Color, cp: Centipawns) -> Self {
        Self {
            name,
            shares: Vec::from_iter((cp != 0).then(|| (board.king(side), cp))),
        }
    }

    /// What the piece on `square` earns in all these terms, from White's view.
    pub fn sum_on(terms: &[Self], square: Square) -> Centipawns {
        terms.iter().map(|term| term.share_of(square)).sum()
    }

    /// What the piece on `square` earns, from White's view.
    pub fn share_of(&self, square: Square) -> Centipawns {
        self.shares
            .iter()
            .filter(|&&(at, _)| at == square)
            .map(|&(_, cp)| cp)
            .sum()
    }

    pub fn cp(&self) -> Centipawns {
        self.shares.iter().map(|&(_, cp)| cp).sum()
    }
}
