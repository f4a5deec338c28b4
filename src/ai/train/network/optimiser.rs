//! The weights during training, and the optimiser step that updates them (AdamW, without bias correction).
//!
//! The weights are factorised: a row of the network is the sum of its own part and parts that it shares. A
//! piece's row shares one with its rank and one with its file, and an output row shares one with the other
//! output buckets. Rare squares then learn from their neighbours, which matters when games are few.
//!
//! Training can go on from an earlier network. Its rows are then a fixed base to which the parts are added, so
//! that weight decay draws the weights towards what it knew.

use super::gradient::FloatRow;
use crate::ai::eval::nnue::shape::{
    BIAS_ROW, FIRST_OUTPUT_ROW, HIDDEN, INPUTS, LARGEST_OUTPUT_WEIGHT, NEURON_ONE, OUTPUT_ONE, ROWS,
};
use crate::ai::eval::nnue::{self, Network};
use crate::ai::simd::Instructions;

const LINES: usize = INPUTS / 8;
const PARTS: usize = ROWS + 2 * LINES + 2;
/// The weight decay of a piece's own part is this many times that of the shared parts.
const OWN_DECAY: f32 = 10.0;
const OUTPUT_LIMIT: f32 = LARGEST_OUTPUT_WEIGHT as f32 / OUTPUT_ONE as f32;

/// Both rows and parts are numbered block after block.
fn parts_of(row: usize) -> impl Iterator<Item = usize> {
    let block = row / ROWS;
    let row = row % ROWS;
    let shared = match row {
        ..INPUTS => [
            Some(ROWS + row / 8),
            Some(ROWS + LINES + row / 64 * 8 + row % 8),
        ],
        BIAS_ROW => [None, None],
        _ => [Some(ROWS + 2 * LINES + (row - FIRST_OUTPUT_ROW) % 2), None],
    };
    std::iter::once(row)
        .chain(shared.into_iter().flatten())
        .map(move |part| block * PARTS + part)
}

/// The integer that stands for a weight of 1 in this row.
fn quantisation_scale(row: usize) -> f32 {
    f32::from(if row % ROWS >= FIRST_OUTPUT_ROW {
        OUTPUT_ONE
    } else {
        NEURON_ONE
    })
}

#[derive(Clone, PartialEq)]
pub struct Optimiser {
    /// The earlier network's rows, if there is one. It may have fewer blocks.
    base: Vec<FloatRow>,
    parts: Vec<FloatRow>,
    /// Adam's first and second moments: running means of each weight's gradient, and of its square.
    means: Vec<FloatRow>,
    squares: Vec<FloatRow>,
}

impl Optimiser {
    pub fn new(blocks: usize, earlier: &[nnue::Row], rng: &mut fastrand::Rng) -> Self {
        let base = earlier
            .iter()
            .enumerate()
            .map(|(row, weights)| {
                FloatRow(
                    weights
                        .0
                        .map(|weight| f32::from(weight) / quantisation_scale(row)),
                )
            })
            .collect();
        let zeros = vec![FloatRow::ZERO; blocks * PARTS];
        let mut parts = zeros.clone();
        for block in parts.chunks_mut(PARTS).skip(earlier.len() / ROWS) {
            for weight in block[ROWS..].iter_mut().flat_map(|row| &mut row.0) {
                *weight = 0.1 * (rng.f32() - 0.5);
            }
            // A neuron that starts below zero might never learn.
            block[BIAS_ROW] = FloatRow([0.25; HIDDEN]);
        }
        Self {
            base,
            parts,
            means: zeros.clone(),
            squares: zeros,
        }
    }

    fn rows(&self) -> std::ops::Range<usize> {
        0..self.parts.len() / PARTS * ROWS
    }

    pub fn weights(&self) -> Vec<FloatRow> {
        let whole = |row: usize| {
            let mut sum = self.base.get(row).copied().unwrap_or(FloatRow::ZERO);
            for part in parts_of(row) {
                sum.add(&self.parts[part]);
            }
            if row % ROWS >= FIRST_OUTPUT_ROW {
                FloatRow(sum.map(|weight| weight.clamp(-OUTPUT_LIMIT, OUTPUT_LIMIT)))
            } else {
                sum
            }
        };
        self.rows().map(whole).collect()
    }

    /// Takes one optimiser step. Each of `shares` holds the gradient from one part of the batch.
    pub fn step(&mut self, shares: &[&[FloatRow]], rate: f32, decay: f32) {
        let mut gradients = vec![FloatRow::ZERO; self.parts.len()];
        for row in self.rows() {
            let mut sum = FloatRow::ZERO;
            for share in shares.iter() {
                sum.add(&share[row]);
            }
            for part in parts_of(row) {
                gradients[part].add(&sum);
            }
        }
        let decays = [OWN_DECAY * decay, decay];
        Instructions::widest().run(
            #[inline(always)]
            || {
                for (part, gradients) in gradients.iter().enumerate() {
                    let kept = 1.0 - rate * decays[usize::from(part % PARTS >= BIAS_ROW)];
                    let weights = &mut self.parts[part];
                    let means = &mut self.means[part];
                    let squares = &mut self.squares[part];
                    for index in 0..HIDDEN {
                        // The small constant keeps an unused weight's means from becoming denormal, which is slow.
                        let gradient = gradients[index] + 1e-12;
                        means[index] += 0.1 * (gradient - means[index]);
                        squares[index] += 0.005 * (gradient * gradient - squares[index]);
                        weights[index] = kept * weights[index]
                            - rate * means[index] / (squares[index].sqrt() + 1e-4);
                    }
                }
            },
        );
    }

    /// Returns the network, quantised to the evaluator's 16-bit integers.
    pub fn network(&self) -> Network {
        let quantise = |(row, weights): (usize, FloatRow)| {
            let one = quantisation_scale(row);
            nnue::Row(weights.map(|weight| (weight * one).round() as i16))
        };
        Network::new(&Vec::from_iter(
            self.weights().into_iter().enumerate().map(quantise),
        ))
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let lists = [&self.parts, &self.means, &self.squares];
        lists
            .into_iter()
            .flatten()
            .flat_map(|row| row.0)
            .flat_map(|number| number.to_le_bytes())
            .collect()
    }

    /// This optimiser, in the state that [`Self::to_bytes`] saved.
    pub fn restored(self, bytes: &[u8]) -> Option<Self> {
        let numbers: Vec<f32> = bytes
            .as_chunks()
            .0
            .iter()
            .map(|&number| f32::from_le_bytes(number))
            .collect();
        let parts = self.parts.len();
        let is_valid = bytes.len() == 3 * parts * size_of::<FloatRow>()
            && numbers.iter().all(|number| number.is_finite());
        let list = |place: usize| {
            numbers.as_chunks().0[place * parts..][..parts]
                .iter()
                .copied()
                .map(FloatRow)
                .collect()
        };
        is_valid.then(|| Self {
            base: self.base,
            parts: list(0),
            means: list(1),
            squares: list(2),
        })
    }
}
