//! Claude Shannon's evaluation function of 1950: material, less half a pawn for each weak pawn, and a tenth of a pawn
//! for each legal move.

use super::weighted::weak_pawns;
use super::{Centipawns, Evaluator, Term, material::Material, sign};
use crate::chess::{Board, Color, Game, Move, Square, rules};

const WEAK_PAWN: Centipawns = -50;
const MOVE: Centipawns = 10;

pub struct ShannonsTerms;

impl Evaluator for ShannonsTerms {
    /// The material.
    type State = Centipawns;

    fn state(&self, game: &Game) -> Centipawns {
        Material.state(game)
    }

    #[inline]
    fn after(&self, before: &Centipawns, board: &Board, mv: Move) -> Centipawns {
        Material.after(before, board, mv)
    }

    fn score(&self, &material: &Centipawns, board: &Board) -> Centipawns {
        let mut score = material;
        for side in Color::ALL {
            score += sign(side)
                * WEAK_PAWN
                * weak_pawns(board, side)
                    .iter()
                    .map(|pawns| pawns.len() as i32)
                    .sum::<i32>();
            rules::count_moves(board, side, |_, moves| {
                score += sign(side) * MOVE * moves as i32
            });
        }
        score
    }

    fn explain(&self, material: &Centipawns, board: &Board) -> Vec<Term> {
        let mut terms = Material.explain(material, board);
        for (kind, name) in ["doubled_pawn", "isolated_pawn", "backward_pawn"]
            .into_iter()
            .enumerate()
        {
            terms.push(Term::per_piece(name, board, |placed| {
                WEAK_PAWN * i32::from(weak_pawns(board, placed.color)[kind].has(placed.square))
            }));
        }
        let mut moves = [0; Square::NUM];
        for side in Color::ALL {
            rules::count_moves(board, side, |from, count| {
                moves[from as usize] += count as i32
            })
        }
        terms.push(Term::per_piece("mobility", board, |placed| {
            MOVE * moves[placed.square as usize]
        }));
        terms
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::samples;

    #[test]
    fn it_counts_legal_moves_and_weak_pawns() {
        let score = |fen, moves| {
            let game = samples::game(fen, moves);
            ShannonsTerms.score(&ShannonsTerms.state(&game), game.board())
        };
        // After 1. e4 White has 30 moves to Black's 20.
        assert_eq!(score(samples::START, "e4"), 100);
        // Both pawns are isolated and one is doubled. White has 6 moves, and Black 5.
        assert_eq!(score("4k3/8/8/8/8/P7/P7/4K3 w", ""), 200 - 150 + 10);
    }
}
