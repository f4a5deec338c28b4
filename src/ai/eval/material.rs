//! Counting material: the pieces are all that matters, wherever they stand.

use super::{Centipawns, Evaluator, TableSet, Tables, Term, sign};
use crate::chess::{Board, Color, Game, Move, Piece, for_each_change};

/// The values of the pawn, knight, bishop, rook, queen and king. The king is never captured, so it has none.
pub const VALUES: [Centipawns; Piece::NUM] = [100, 300, 300, 500, 900, 0];

#[inline]
pub fn value(piece: Piece) -> Centipawns {
    VALUES[piece as usize]
}

/// How many more pieces of this kind `side` has than its opponent.
pub fn surplus(board: &Board, side: Color, piece: Piece) -> i32 {
    board.colored_pieces(side, piece).len() as i32 - board.colored_pieces(!side, piece).len() as i32
}

pub fn lead(board: &Board, side: Color) -> Centipawns {
    Piece::ALL
        .into_iter()
        .map(|piece| surplus(board, side, piece) * value(piece))
        .sum()
}

pub struct Material;

impl Evaluator for Material {
    /// The score so far.
    type State = Centipawns;

    fn state(&self, game: &Game) -> Centipawns {
        lead(game.board(), Color::White)
    }

    #[inline]
    fn after(&self, &before: &Centipawns, board: &Board, mv: Move) -> Centipawns {
        let mut sum = before;
        for_each_change(board, mv, |placed, change| {
            sum += change * sign(placed.color) * value(placed.piece)
        });
        sum
    }

    #[inline]
    fn score(&self, &sum: &Centipawns, _: &Board) -> Centipawns {
        sum
    }

    fn explain(&self, _: &Centipawns, board: &Board) -> Vec<Term> {
        vec![Term::per_piece("material", board, |placed| {
            value(placed.piece)
        })]
    }

    /// Every square is worth the same.
    fn tables(&self) -> Option<Tables> {
        Some(Tables::plain(TableSet::BLANK))
    }
}
