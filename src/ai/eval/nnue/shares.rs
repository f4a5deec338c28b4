//! Splitting the network's score among the pieces.
//!
//! A piece is worth what its side would lose if it were removed from the board (an ablation). The mean over
//! the pieces of its kind is reported as material, and the rest as a bonus for its square. The side to move
//! is averaged out, so that the shares do not swing from move to move. A network is not linear, so a
//! remainder is left, which is credited to the kings and to how the pieces work together.

use super::shape::Perspective;
use super::{Accumulator, Network, Neurons, OUTPUT_PER_CP};
use crate::ai::eval::pst::SQUARE_TERMS;
use crate::ai::eval::{Centipawns, Evaluator, Term, bare_king, leader, material, sign};
use crate::chess::{Board, Color, Piece, PlacedPiece, Square};

/// The one term that changes with whose turn it is.
pub const TEMPO_TERM: &str = "having_the_move";

impl Network {
    /// Returns the mean of the outputs with White to move and with Black to move, from White's view.
    pub(super) fn mean_output(&self, neurons: &Neurons, pieces: u32) -> Centipawns {
        let [white, black] = Color::ALL.map(|mover| self.forward(neurons, mover, pieces));
        ((white - black) / (2 * OUTPUT_PER_CP)) as Centipawns
    }

    /// The score of any pieces among which both kings are, from White's view, with the side to move averaged out.
    /// They need not make a legal position.
    pub fn score_of(&self, pieces: &[PlacedPiece]) -> Centipawns {
        let mut neurons = [[super::ZERO_ROW; Color::NUM]; super::MAX_BLOCKS];
        for king in pieces.iter().filter(|placed| placed.piece == Piece::King) {
            let view = Perspective::new(king.color, king.square);
            for (sides, block) in neurons.iter_mut().zip(&self.blocks) {
                for row in pieces
                    .iter()
                    .map(|&placed| view.row(placed))
                    .chain([super::BIAS_ROW])
                {
                    sides[king.color as usize].add(&block[row], 1);
                }
            }
        }
        let material = pieces
            .iter()
            .map(|placed| sign(placed.color) * material::value(placed.piece));
        material.sum::<Centipawns>() + self.mean_output(&neurons, pieces.len() as u32)
    }

    pub(super) fn terms(&self, accumulator: &Accumulator, board: &Board) -> Vec<Term> {
        let pieces = board.occupied().len();
        let is_used = Self::judges(board);
        let if_used = |cp| if is_used { cp } else { 0 };
        let mean = if_used(self.mean_output(&accumulator.neurons, pieces));
        let output = if_used(self.output(accumulator, board));
        let mut worth = [0; Square::NUM];
        for placed in PlacedPiece::all(board).filter(|placed| placed.piece != Piece::King) {
            let mut neurons = accumulator.neurons;
            for (sides, block) in neurons.iter_mut().zip(&self.blocks) {
                for side in Color::ALL {
                    sides[side as usize].add(&block[Perspective::of(board, side).row(placed)], -1);
                }
            }
            worth[placed.square as usize] =
                sign(placed.color) * if_used(mean - self.mean_output(&neurons, pieces));
        }
        let worth = |square: Square| worth[square as usize];

        let average = Piece::ALL.map(|piece| {
            let squares = board.pieces(piece);
            squares.iter().map(worth).sum::<Centipawns>() / squares.len().max(1) as Centipawns
        });
        let mut terms = vec![Term::per_piece("material", board, |placed| {
            material::value(placed.piece) + average[placed.piece as usize]
        })];
        for (piece, name) in Piece::ALL
            .into_iter()
            .zip(SQUARE_TERMS)
            .filter(|&(piece, _)| piece != Piece::King)
        {
            let for_its_square = |placed: PlacedPiece| {
                if placed.piece == piece {
                    worth(placed.square) - average[piece as usize]
                } else {
                    0
                }
            };
            terms.push(Term::per_piece(name, board, for_its_square));
        }
        let rest = accumulator.material + mean - terms.iter().map(Term::cp).sum::<Centipawns>();
        terms.push(Term::on_king(
            "kings_and_teamwork",
            board,
            leader(rest),
            rest,
        ));
        terms.push(Term::on_king(
            TEMPO_TERM,
            board,
            board.side_to_move(),
            output - mean,
        ));
        let by_rule = self.score(accumulator, board) - accumulator.material - output;
        let defender = bare_king::bare_side(board).unwrap_or(leader(by_rule));
        terms.push(Term::on_king("rules_for_endings", board, defender, by_rule));
        terms
    }
}
