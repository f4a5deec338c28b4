//! The tuned piece-square tables with random noise, to imitate human misjudgement. Each piece is valued a
//! little too high or too low on each square, and the errors are drawn again for every move.

use crate::ai::eval::{Centipawns, Endings, Evaluator, TUNED, Tables, Term, sign};
use crate::chess::{Board, Color, Game, Move, Piece, PlacedPiece, Square, for_each_change};

type Sums = <Tables as Evaluator>::State;

pub struct Misjudged {
    tables: Tables,
    errors: [[[Centipawns; Square::NUM]; Piece::NUM]; Color::NUM],
}

impl Misjudged {
    /// Small errors are likelier than large ones, and none is above `most`.
    pub fn new(most: Centipawns, endings: Endings, rng: &mut fastrand::Rng) -> Self {
        let mut errors = [[[0; Square::NUM]; Piece::NUM]; Color::NUM];
        for error in errors.as_flattened_mut().as_flattened_mut() {
            *error = rng.i32(0..=most) - rng.i32(0..=most);
        }
        Self {
            tables: Tables {
                endings,
                ..TUNED.clone()
            },
            errors,
        }
    }

    #[inline]
    fn error(&self, placed: PlacedPiece) -> Centipawns {
        self.errors[placed.color as usize][placed.piece as usize][placed.square as usize]
    }
}

impl Evaluator for Misjudged {
    /// The tables' own state, and the total error that the moves since the root have added.
    type State = (Sums, Centipawns);

    fn state(&self, game: &Game) -> Self::State {
        (self.tables.state(game), 0)
    }

    #[inline]
    fn after(&self, &(ref sums, mut error): &Self::State, board: &Board, mv: Move) -> Self::State {
        for_each_change(board, mv, |placed, change| {
            error += change * sign(placed.color) * self.error(placed)
        });
        (self.tables.after(sums, board, mv), error)
    }

    #[inline]
    fn score(&self, &(ref sums, error): &Self::State, board: &Board) -> Centipawns {
        self.tables.score(sums, board) + error
    }

    fn explain(&self, &(ref sums, error): &Self::State, board: &Board) -> Vec<Term> {
        let mut terms = self.tables.explain(sums, board);
        terms.push(Term {
            name: "misjudgement",
            shares: vec![(board.king(board.side_to_move()), error)],
        });
        terms
    }
}
