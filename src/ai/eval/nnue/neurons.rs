//! Looking inside the network, a neuron at a time.

use super::shape::{BIAS_ROW, HIDDEN, NEURON_ONE, Perspective, output_rows};
use super::{Network, OUTPUT_PER_CP};
use crate::ai::eval::{Centipawns, Heatmap, sign};
use crate::chess::{BitBoard, Board, Color, File, Piece, PlacedPiece, Rank};

/// One neuron of one side's accumulator, in one position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Neuron {
    pub index: usize,
    /// How far it is lit, from 0 to 1.
    pub activation: f32,
    /// What it adds to the score, from White's view.
    pub share: f32,
}

/// A part of the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Region {
    Rank(Rank),
    File(File),
    Centre,
}

impl Region {
    fn all() -> impl Iterator<Item = Self> {
        Rank::ALL
            .map(Self::Rank)
            .into_iter()
            .chain(File::ALL.map(Self::File))
            .chain([Self::Centre])
    }

    fn squares(self) -> BitBoard {
        match self {
            Self::Rank(rank) => rank.bitboard(),
            Self::File(file) => file.bitboard(),
            Self::Centre => {
                (File::D.bitboard() | File::E.bitboard())
                    & (Rank::Fourth.bitboard() | Rank::Fifth.bitboard())
            }
        }
    }
}

/// A kind of piece in a region, and the mean of what it adds to a neuron from there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stimulus {
    pub color: Color,
    pub piece: Piece,
    pub region: Region,
    pub weight: f32,
}

impl Network {
    /// What lights a side's neuron most, and what dims it most. Kings are left out, since they never leave the board.
    pub fn strongest_stimuli(&self, board: &Board, side: Color, index: usize) -> [Stimulus; 2] {
        let mut all = Vec::new();
        for color in Color::ALL {
            for piece in Piece::ALL.into_iter().filter(|&piece| piece != Piece::King) {
                let map = self.neuron_map(board, side, index, (color, piece));
                for region in Region::all() {
                    let weights: Vec<Centipawns> = region
                        .squares()
                        .iter()
                        .filter_map(|square| map.at(square))
                        .collect();
                    if !weights.is_empty() {
                        all.push(Stimulus {
                            color,
                            piece,
                            region,
                            weight: weights.iter().sum::<Centipawns>() as f32
                                / weights.len() as f32,
                        });
                    }
                }
            }
        }
        all.sort_by(|a, b| b.weight.total_cmp(&a.weight));
        [all[0], all[all.len() - 1]]
    }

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
