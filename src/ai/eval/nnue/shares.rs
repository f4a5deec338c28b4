//! Splitting the network's score among the pieces.
//!
//! A piece is worth what its side would lose if it were lifted off the board. The mean for its kind is
//! the material, as the network sees it here, and the rest is for its square. Whose turn it is has been
//! left out, so that the shares do not swing from move to move. A network is not a sum, so something is
//! left over: that is the kings', and how the pieces work together.

use super::shape::{View, output_rows};
use super::{Accumulator, Network, OUTPUT_GRAIN, Row};
use crate::ai::eval::pst::SQUARE_TERMS;
use crate::ai::eval::{Centipawns, Evaluator, Term, bare_king, leader, material, sign};
use crate::chess::{Board, Color, Piece, PlacedPiece, Square};

/// The one term that changes with whose turn it is.
pub const TEMPO_TERM: &str = "having_the_move";

impl Network {
    /// From White's view: the mean of the opinions with either side to move.
    fn even_opinion(&self, sides: &[Row; Color::NUM], pieces: u32) -> Centipawns {
        let [own, other] = output_rows(pieces).map(|row| &self.rows[row]);
        let [white, black] =
            sides.map(|side| i64::from(side.output(own)) - i64::from(side.output(other)));
        ((white - black) / i64::from(2 * OUTPUT_GRAIN)) as Centipawns
    }

    pub(super) fn terms(&self, accumulator: &Accumulator, board: &Board) -> Vec<Term> {
        let (pieces, is_heard) = (board.occupied().len(), Self::judges(board));
        let heard = |cp| if is_heard { cp } else { 0 };
        let (even, opinion) = (
            heard(self.even_opinion(&accumulator.sides, pieces)),
            heard(self.output(accumulator, board)),
        );
        let mut missed = [0; Square::NUM];
        for placed in PlacedPiece::all(board).filter(|placed| placed.piece != Piece::King) {
            let mut sides = accumulator.sides;
            for side in Color::ALL {
                sides[side as usize].add(&self.rows[View::of(board, side).row(placed)], -1);
            }
            missed[placed.square as usize] =
                sign(placed.color) * heard(even - self.even_opinion(&sides, pieces));
        }
        let missed = |square: Square| missed[square as usize];

        let usual = Piece::ALL.map(|piece| {
            let kin = board.pieces(piece);
            kin.iter().map(missed).sum::<Centipawns>() / kin.len().max(1) as Centipawns
        });
        let mut terms = vec![Term::per_piece("material", board, |placed| {
            material::value(placed.piece) + usual[placed.piece as usize]
        })];
        for (piece, name) in Piece::ALL
            .into_iter()
            .zip(SQUARE_TERMS)
            .filter(|&(piece, _)| piece != Piece::King)
        {
            let for_its_square = |placed: PlacedPiece| {
                if placed.piece == piece {
                    missed(placed.square) - usual[piece as usize]
                } else {
                    0
                }
            };
            terms.push(Term::per_piece(name, board, for_its_square));
        }
        let rest = accumulator.material + even - terms.iter().map(Term::cp).sum::<Centipawns>();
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
            opinion - even,
        ));
        let by_rule = self.score(accumulator, board) - accumulator.material - opinion;
        let defender = bare_king::hunted(board).unwrap_or(leader(by_rule));
        terms.push(Term::on_king("rules_for_endings", board, defender, by_rule));
        terms
    }
}
