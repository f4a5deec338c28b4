//! Piece-square tables: a piece is worth its value plus a bonus for the square that it stands on.

use super::classic_tables::CLASSIC;
use super::{Centipawns, Evaluator, TableSet, Tables, Term, sign};
use crate::chess::{Board, Color, Game, Move, Piece, PlacedPiece, Square, for_each_change};

/// The name of the term that holds the square bonuses, for each kind of piece.
pub const SQUARE_TERMS: [&str; Piece::NUM] = [
    "pawn_squares",
    "knight_squares",
    "bishop_squares",
    "rook_squares",
    "queen_squares",
    "king_squares",
];

static TABLES: TableSet = CLASSIC;

/// Each piece's worth on each square from White's view, so that a move costs two look-ups.
static WORTH: [[[Centipawns; Square::NUM]; Piece::NUM]; Color::NUM] = CLASSIC.for_white();

pub struct Pst;

impl Evaluator for Pst {
    /// The score so far.
    type State = Centipawns;

    fn state(&self, game: &Game) -> Centipawns {
        PlacedPiece::all(game.board())
            .map(|placed| sign(placed.color) * TABLES.worth(placed))
            .sum()
    }

    #[inline(always)]
    fn after(&self, &before: &Centipawns, board: &Board, mv: Move) -> Centipawns {
        let mut sum = before;
        for_each_change(board, mv, |placed, change| {
            sum +=
                change * WORTH[placed.color as usize][placed.piece as usize][placed.square as usize]
        });
        sum
    }

    #[inline]
    fn score(&self, &sum: &Centipawns, _: &Board) -> Centipawns {
        sum
    }

    fn explain(&self, _: &Centipawns, board: &Board) -> Vec<Term> {
        let mut terms = vec![Term::per_piece("material", board, |placed| {
            TABLES.value(placed.piece)
        })];
        for (piece, name) in Piece::ALL.into_iter().zip(SQUARE_TERMS) {
            let bonus = |placed: PlacedPiece| {
                if placed.piece == piece {
                    TABLES.bonus(placed)
                } else {
                    0
                }
            };
            terms.push(Term::per_piece(name, board, bonus));
        }
        terms
    }

    fn tables(&self) -> Option<Tables> {
        Some(Tables::plain(CLASSIC))
    }
}
