//! The evaluator that finishes games: the classic tables blended into endgame ones, and a term that
//! hunts a bare king.

use super::classic_tables::CLASSIC;
use super::endgame_tables::ENDGAME;
use super::tapered::{Sums, Tapered};
use super::{Centipawns, Evaluator, Heatmap, Term, bare_king};
use crate::chess::{Board, Color, Game, Move, Piece};

static TABLES: Tapered = Tapered {
    opening: &CLASSIC,
    endgame: &ENDGAME,
};

pub struct Phased;

impl Evaluator for Phased {
    type State = Sums;

    fn state(&self, game: &Game) -> Sums {
        TABLES.state(game)
    }

    #[inline(always)]
    fn after(&self, sums: Sums, board: &Board, mv: Move) -> Sums {
        TABLES.after(sums, board, mv)
    }

    #[inline]
    fn score(&self, sums: Sums, board: &Board) -> Centipawns {
        TABLES.score(sums, board) + bare_king::score(board)
    }

    fn explain(&self, sums: Sums, board: &Board) -> Vec<Term> {
        let mut terms = TABLES.explain(sums, board);
        terms.push(bare_king::term(board));
        terms
    }

    fn table(&self, board: &Board, color: Color, piece: Piece) -> Option<Heatmap> {
        TABLES.table(board, color, piece)
    }
}
