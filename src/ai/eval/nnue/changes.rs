//! Splitting what a move does to the network's score. The move is made in stages, and each is credited with what it
//! changes: the taken piece leaves, the mover's piece goes to its square, and the turn passes.

use super::shape::Perspective;
use super::{Accumulator, Network, TEMPO_TERM};
use crate::ai::eval::{Evaluator, Term, material, sign};
use crate::chess::{Board, Capture, Color, Move, PlacedPiece, landing_square};

pub const MOVED_TERM: &str = "the_piece_that_moved";
pub const TAKEN_TERM: &str = "the_piece_that_was_taken";

impl Network {
    pub(super) fn changes_of(&self, before: &Accumulator, board: &Board, mv: Move) -> Vec<Term> {
        let mover = board.side_to_move();
        let after = self.after(before, board, mv);
        let mut next = board.clone();
        next.play_unchecked(mv);
        let capture = Capture::of(board, mv);
        let mut between = before.clone();
        if let Some(Capture { victim, square }) = capture {
            let taken = PlacedPiece {
                color: !mover,
                piece: victim,
                square,
            };
            between.material += sign(mover) * material::value(victim);
            for (sides, block) in between.neurons.iter_mut().zip(&self.blocks) {
                for side in Color::ALL {
                    sides[side as usize].add(&block[Perspective::of(board, side).row(taken)], -1);
                }
            }
        }
        let is_used = i32::from(Self::judges(board) && Self::judges(&next));
        let mean = |state: &Accumulator, board: &Board| {
            is_used * self.mean_output(&state.neurons, board.occupied().len())
        };
        let [first, second, third] = [(before, board), (&between, &next), (&after, &next)]
            .map(|(state, board)| state.material + mean(state, board));
        let tempo = |state, board| is_used * self.output(state, board) - mean(state, board);
        let on = |name, square, cp| Term {
            name,
            shares: vec![(square, cp)],
        };
        let mut terms =
            Vec::from_iter(capture.map(|capture| on(TAKEN_TERM, capture.square, second - first)));
        terms.push(on(MOVED_TERM, landing_square(board, mv), third - second));
        terms.push(Term::on_king(
            TEMPO_TERM,
            &next,
            !mover,
            tempo(&after, &next) - tempo(before, board),
        ));
        let by_rule = self.score(&after, &next)
            - self.score(before, board)
            - terms.iter().map(Term::cp).sum::<i32>();
        terms.extend(
            (by_rule != 0).then(|| Term::on_king("rules_for_endings", &next, !mover, by_rule)),
        );
        terms
    }
}
