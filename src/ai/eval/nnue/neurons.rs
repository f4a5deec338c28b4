//! Looking inside the network, a neuron at a time.

use super::shape::{BIAS_ROW, HIDDEN, NEURON_ONE, Perspective, output_rows};
use super::{Network, OUTPUT_PER_CP};
use crate::ai::eval::{Centipawns, Heatmap, sign};
use crate::chess::{Board, Color, Piece, PlacedPiece};

/// One neuron of one side's accumulator, in one position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Neuron {
    pub index: usize,
    /// How far it is lit, from 0 to 1.
    pub activation: f32,
    /// What it adds to the score, from White's view.
    pub share: f32,
}

impl Network {
    /// The number of neurons for each side.
    pub fn width(&self) -> usize {
        self.blocks.len() * HIDDEN
    }

    fn weight(&self, row: usize, index: usize) -> i32 {
        self.blocks[index / HIDDEN][row].0[index % HIDDEN].into()
    }

    /// A neuron's sum before it is clipped, in which 1 lights it fully.
    pub fn excitation(&self, board: &Board, side: Color, index: usize) -> f32 {
        let view = Perspective::of(board, side);
        let rows = PlacedPiece::all(board)
            .map(|placed| view.row(placed))
            .chain([BIAS_ROW]);
        rows.map(|row| self.weight(row, index)).sum::<i32>() as f32 / f32::from(NEURON_ONE)
    }

    pub fn neurons(&self, board: &Board, side: Color) -> Vec<Neuron> {
        let mover = board.side_to_move();
        let one = f32::from(NEURON_ONE);
        let output = output_rows(board.occupied().len())[usize::from(side != mover)];
        let neuron = |index| {
            let activation = self.excitation(board, side, index).clamp(0.0, 1.0);
            let weight = (sign(mover) * self.weight(output, index)) as f32;
            Neuron {
                index,
                activation,
                share: (activation * one).powi(2) * weight / OUTPUT_PER_CP as f32,
            }
        };
        (0..self.width()).map(neuron).collect()
    }

    /// What a piece adds to each of a side's neurons, in hundredths of what lights one fully.
    pub fn row_of(&self, board: &Board, side: Color, placed: PlacedPiece) -> Vec<Centipawns> {
        let row = Perspective::of(board, side).row(placed);
        (0..self.width())
            .map(|index| self.in_hundredths(row, index))
            .collect()
    }

    /// What a kind of piece adds to one of a side's neurons from each square, in the same hundredths.
    pub fn neuron_map(
        &self,
        board: &Board,
        side: Color,
        index: usize,
        (color, piece): (Color, Piece),
    ) -> Heatmap {
        let view = Perspective::of(board, side);
        Heatmap::from_fn(color, piece, |square| {
            Some(self.in_hundredths(
                view.row(PlacedPiece {
                    color,
                    piece,
                    square,
                }),
                index,
            ))
        })
    }

    fn in_hundredths(&self, row: usize, index: usize) -> Centipawns {
        100 * self.weight(row, index) / i32::from(NEURON_ONE)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::eval::nnue::NNUE;
    use crate::ai::eval::{Evaluator, material};
    use crate::chess::samples;

    #[test]
    fn the_neurons_shares_and_the_material_add_up_to_the_score() {
        for moves in ["e4", "e4 d5 exd5 Nf6 Ke2 Qxd5", "d4 e5 dxe5"] {
            let game = samples::game(samples::START, moves);
            let shares: f32 = Color::ALL
                .iter()
                .flat_map(|&side| NNUE.neurons(game.board(), side))
                .map(|neuron| neuron.share)
                .sum();
            let score = NNUE.score(&NNUE.state(&game), game.board())
                - material::lead(game.board(), Color::White);
            assert!((shares - score as f32).abs() < 1.5, "{shares} {score}");
        }
    }
}
