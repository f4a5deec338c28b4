//! Piece-square tables: a man is worth its value plus a bonus for the square that it stands on.

use super::classic_tables::CLASSIC;
use super::{Centipawns, Evaluator, Heatmap, Term, sign};
use crate::chess::{Board, Color, Game, Man, Move, Piece, for_each_change};

/// The name of the term for each kind of man's bonuses.
pub const SQUARE_TERMS: [&str; Piece::NUM] = [
    "pawn_squares",
    "knight_squares",
    "bishop_squares",
    "rook_squares",
    "queen_squares",
    "king_squares",
];

pub struct Pst;

impl Evaluator for Pst {
    /// The score so far.
    type State = Centipawns;

    fn state(&self, game: &Game) -> Centipawns {
        Man::all(game.board())
            .map(|man| sign(man.color) * CLASSIC.worth(man))
            .sum()
    }

    #[inline(always)]
    fn after(&self, mut sum: Centipawns, board: &Board, mv: Move) -> Centipawns {
        for_each_change(board, mv, |man, change| {
            sum += change * sign(man.color) * CLASSIC.worth(man)
        });
        sum
    }

    #[inline]
    fn score(&self, sum: Centipawns, _: &Board) -> Centipawns {
        sum
    }

    fn explain(&self, _: Centipawns, board: &Board) -> Vec<Term> {
        let mut terms = vec![Term::per_man("material", board, |man| {
            CLASSIC.value(man.piece)
        })];
        for (piece, name) in Piece::ALL.into_iter().zip(SQUARE_TERMS) {
            let bonus = |man: Man| {
                if man.piece == piece {
                    CLASSIC.bonus(man)
                } else {
                    0
                }
            };
            terms.push(Term::per_man(name, board, bonus));
        }
        terms
    }

    fn table(&self, _: &Board, color: Color, piece: Piece) -> Option<Heatmap> {
        Some(Heatmap::from_fn(color, piece, |square| {
            Some(CLASSIC.bonus(Man {
                color,
                piece,
                square,
            }))
        }))
    }
}
