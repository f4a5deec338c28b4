//! The weights while they are learnt, and the step that improves them (the AdamW method).
//!
//! A row of the network is the sum of three: its own, and two that it shares. A piece's row shares with
//! its rank and its file, and an output row with the other stages. Rare squares then learn from their
//! neighbours, which matters when games are few.

use super::gradient::Row;
use crate::ai::eval::nnue::shape::{
    BIAS_ROW, FIRST_OUTPUT_ROW, HIDDEN, INPUTS, LARGEST_OUTPUT_WEIGHT, NEURON_ONE, OUTPUT_ONE, ROWS,
};
use crate::ai::eval::nnue::{self, Network};
use crate::ai::simd::Instructions;

const LINES: usize = INPUTS / 8;
const PARTS: usize = ROWS + 2 * LINES + 2;
/// A piece's own row is drawn back to zero this many times as hard as the rows that it shares.
const OWN_DECAY: f32 = 10.0;
const OUTPUT_LIMIT: f32 = LARGEST_OUTPUT_WEIGHT as f32 / OUTPUT_ONE as f32;

fn parts_of(row: usize) -> impl Iterator<Item = usize> {
    let shared = match row {
        ..INPUTS => [
            Some(ROWS + row / 8),
            Some(ROWS + LINES + row / 64 * 8 + row % 8),
        ],
        BIAS_ROW => [None, None],
        _ => [Some(ROWS + 2 * LINES + (row - FIRST_OUTPUT_ROW) % 2), None],
    };
    std::iter::once(row).chain(shared.into_iter().flatten())
}

fn add(sum: &mut Row, row: &Row) {
    sum.iter_mut()
        .zip(row)
        .for_each(|(sum, weight)| *sum += weight);
}

#[derive(Clone, PartialEq)]
pub struct Optimiser {
    parts: Vec<Row>,
    /// Running means of each weight's slope, and of its square.
    trends: Vec<Row>,
    sizes: Vec<Row>,
}

impl Optimiser {
    pub fn new(rng: &mut fastrand::Rng) -> Self {
        let zeros = vec![[0.0; HIDDEN]; PARTS];
        let mut parts = zeros.clone();
        for weight in parts[ROWS..].as_flattened_mut() {
            *weight = 0.1 * (rng.f32() - 0.5);
        }
        // A neuron that starts below zero might never learn.
        parts[BIAS_ROW] = [0.25; HIDDEN];
        Self {
            parts,
            trends: zeros.clone(),
            sizes: zeros,
        }
    }

    pub fn weights(&self) -> Vec<Row> {
        let whole = |row| {
            let mut sum = [0.0; HIDDEN];
            parts_of(row).for_each(|part| add(&mut sum, &self.parts[part]));
            if row >= FIRST_OUTPUT_ROW {
                sum.map(|weight| weight.clamp(-OUTPUT_LIMIT, OUTPUT_LIMIT))
            } else {
                sum
            }
        };
        (0..ROWS).map(whole).collect()
    }

    /// Each of `shares` holds the slopes from a part of one batch.
    pub fn step(&mut self, shares: &[Vec<Row>], rate: f32, decay: f32) {
        let mut slopes = vec![[0.0; HIDDEN]; PARTS];
        for row in 0..ROWS {
            let mut sum = [0.0; HIDDEN];
            shares.iter().for_each(|share| add(&mut sum, &share[row]));
            parts_of(row).for_each(|part| add(&mut slopes[part], &sum));
        }
        let decays = [OWN_DECAY * decay, decay];
        Instructions::widest().run(
            #[inline(always)]
            || {
                for (part, slopes) in slopes.iter().enumerate() {
                    let kept = 1.0 - rate * decays[usize::from(part >= BIAS_ROW)];
                    let (weights, trends, sizes) = (
                        &mut self.parts[part],
                        &mut self.trends[part],
                        &mut self.sizes[part],
                    );
                    for index in 0..HIDDEN {
                        // The small constant keeps an unused weight's means from becoming denormal, which is slow.
                        let slope = slopes[index] + 1e-12;
                        trends[index] += 0.1 * (slope - trends[index]);
                        sizes[index] += 0.005 * (slope * slope - sizes[index]);
                        weights[index] = kept * weights[index]
                            - rate * trends[index] / (sizes[index].sqrt() + 1e-4);
                    }
                }
            },
        );
    }

    /// Rounded to the evaluator's whole numbers.
    pub fn network(&self) -> Network {
        let weights = self.weights();
        Network::new(|row| {
            let one = f32::from(if row >= FIRST_OUTPUT_ROW {
                OUTPUT_ONE
            } else {
                NEURON_ONE
            });
            nnue::Row(weights[row].map(|weight| (weight * one).round() as i16))
        })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let lists = [&self.parts, &self.trends, &self.sizes];
        lists
            .into_iter()
            .flatten()
            .flatten()
            .flat_map(|number| number.to_le_bytes())
            .collect()
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let numbers: Vec<f32> = bytes
            .as_chunks()
            .0
            .iter()
            .map(|&number| f32::from_le_bytes(number))
            .collect();
        let is_sound = bytes.len() == 3 * PARTS * size_of::<Row>()
            && numbers.iter().all(|number| number.is_finite());
        let list = |place: usize| numbers.as_chunks().0[place * PARTS..][..PARTS].to_vec();
        is_sound.then(|| Self {
            parts: list(0),
            trends: list(1),
            sizes: list(2),
        })
    }
}
