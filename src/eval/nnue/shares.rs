//! Splitting the network's score among the men.
//!
//! A man is worth what its side would lose if it were lifted off the board. The mean for its kind is
//! the material, as the network sees it here, and the rest is for its square. Whose turn it is has been
//! left out, so that the shares do not swing from move to move. A network is not a sum, so something is
//! left over: that is the kings', and how the men work together.

use super::shape::{View, output_rows};
use super::{Network, Neurons, OUTPUT_GRAIN, Row};
use crate::chess::{Board, Color, Man, Piece, Square};
use crate::eval::pst::SQUARE_TERMS;
use crate::eval::{Centipawns, Evaluator, Term, bare_king, leader, material, sign};

/// The one term that changes with whose turn it is.
pub const TEMPO_TERM: &str = "having_the_move";

impl Network {
    /// From White's view: the mean of the opinions with either side to move.
    fn even_opinion(&self, sides: &[Row; Color::NUM], men: u32) -> Centipawns {
        let [own, other] = output_rows(men).map(|row| &self.rows[row]);
        let [white, black] =
            sides.map(|side| i64::from(side.output(own)) - i64::from(side.output(other)));
        ((white - black) / i64::from(2 * OUTPUT_GRAIN)) as Centipawns
    }

    pub(super) fn terms(&self, neurons: &Neurons, board: &Board) -> Vec<Term> {
        let (men, is_heard) = (board.occupied().len(), Self::judges(board));
        let heard = |cp| if is_heard { cp } else { 0 };
        let (even, opinion) = (
            heard(self.even_opinion(&neurons.sides, men)),
            heard(self.opinion(neurons, board)),
        );
        let mut missed = [0; Square::NUM];
        for man in Man::all(board).filter(|man| man.piece != Piece::King) {
            let mut sides = neurons.sides;
            for side in Color::ALL {
                sides[side as usize].add(&self.rows[View::of(board, side).row(man)], -1);
            }
            missed[man.square as usize] =
                sign(man.color) * heard(even - self.even_opinion(&sides, men));
        }
        let missed = |square: Square| missed[square as usize];

        let usual = Piece::ALL.map(|piece| {
            let kin = board.pieces(piece);
            kin.iter().map(missed).sum::<Centipawns>() / kin.len().max(1) as Centipawns
        });
        let mut terms = vec![Term::per_man("material", board, |man| {
            material::value(man.piece) + usual[man.piece as usize]
        })];
        for (piece, name) in Piece::ALL
            .into_iter()
            .zip(SQUARE_TERMS)
            .filter(|&(piece, _)| piece != Piece::King)
        {
            let for_its_square = |man: Man| {
                if man.piece == piece {
                    missed(man.square) - usual[piece as usize]
                } else {
                    0
                }
            };
            terms.push(Term::per_man(name, board, for_its_square));
        }
        let rest = neurons.material + even - terms.iter().map(Term::cp).sum::<Centipawns>();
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
        let by_rule = self.score(neurons, board) - neurons.material - opinion;
        let defender = bare_king::hunted(board).unwrap_or(leader(by_rule));
        terms.push(Term::on_king("rules_for_endings", board, defender, by_rule));
        terms
    }
}
