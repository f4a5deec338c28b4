//! The network in floating point: the forward pass, the loss, and its gradient by backpropagation.

use std::ops::{Deref, DerefMut};

use super::sample::{MAX_PIECES, Sample};
use crate::ai::eval::fit;
use crate::ai::eval::nnue::shape::{BIAS_ROW, HIDDEN, ROWS, output_rows};
use crate::ai::simd::Instructions;

/// A sum is split into this many partial sums, which fixes the order of additions and allows SIMD.
const LANES: usize = 16;
/// This many samples go through one block before the next, so that the block stays in the processor's cache.
const CHUNK: usize = 1024;

#[derive(Clone, Copy, PartialEq)]
#[repr(align(64))]
pub struct FloatRow(pub [f32; HIDDEN]);

impl FloatRow {
    pub const ZERO: Self = Self([0.0; HIDDEN]);

    #[inline(always)]
    pub fn add(&mut self, other: &Self) {
        for index in 0..HIDDEN {
            self[index] += other[index];
        }
    }
}

impl Deref for FloatRow {
    type Target = [f32; HIDDEN];

    #[inline(always)]
    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl DerefMut for FloatRow {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}

type Block = [FloatRow; ROWS];
/// A block's hidden neurons for the mover and for the opponent, clipped but not yet squared.
type Neurons = [FloatRow; 2];

/// A sample's active input features, from each side's perspective.
struct Inputs {
    rows: [[u16; MAX_PIECES]; 2],
    pieces: usize,
}

impl Inputs {
    /// Returns the block's output.
    #[inline(always)]
    fn forward(&self, block: &Block, neurons: &mut Neurons) -> f32 {
        let mut parts = [0.0; LANES];
        for (side, output) in output_rows(self.pieces as u32).into_iter().enumerate() {
            let mut sum = block[BIAS_ROW];
            for &row in &self.rows[side][..self.pieces] {
                sum.add(&block[usize::from(row)]);
            }
            for index in 0..HIDDEN {
                neurons[side][index] = sum[index].clamp(0.0, 1.0);
            }
            let weights = block[output].as_chunks::<LANES>().0;
            for (neurons, weights) in neurons[side].as_chunks::<LANES>().0.iter().zip(weights) {
                for lane in 0..LANES {
                    parts[lane] += neurons[lane] * neurons[lane] * weights[lane];
                }
            }
        }
        parts.iter().sum()
    }

    /// Adds to `gradient`, given the loss's derivative with respect to the output.
    #[inline(always)]
    fn backward(&self, block: &Block, neurons: &Neurons, by_output: f32, gradient: &mut Block) {
        for (side, output) in output_rows(self.pieces as u32).into_iter().enumerate() {
            let mut by_neuron = FloatRow::ZERO;
            let mut by_weight = FloatRow::ZERO;
            for index in 0..HIDDEN {
                let neuron = neurons[side][index];
                by_weight[index] = by_output * neuron * neuron;
                let unclipped = if neuron < 1.0 { neuron } else { 0.0 };
                by_neuron[index] = 2.0 * by_output * unclipped * block[output][index];
            }
            gradient[output].add(&by_weight);
            gradient[BIAS_ROW].add(&by_neuron);
            for &row in &self.rows[side][..self.pieces] {
                gradient[usize::from(row)].add(&by_neuron);
            }
        }
    }
}

/// The results of a forward pass over at most [`CHUNK`] samples.
#[derive(Default)]
pub struct Pass {
    inputs: Vec<Inputs>,
    /// Each block's, for each sample.
    neurons: Vec<Neurons>,
    /// The results that the network expects.
    expectations: Vec<f32>,
}

impl Pass {
    #[inline(always)]
    fn forward(&mut self, blocks: &[Block], samples: &[Sample]) {
        self.inputs.clear();
        for sample in samples {
            let (rows, pieces) = sample.rows();
            self.inputs.push(Inputs { rows, pieces });
        }
        self.neurons
            .resize(blocks.len() * CHUNK, [FloatRow::ZERO; 2]);
        let mut outputs = [0.0; CHUNK];
        for (block, neurons) in blocks.iter().zip(self.neurons.chunks_mut(CHUNK)) {
            for ((inputs, neurons), output) in self.inputs.iter().zip(neurons).zip(&mut outputs) {
                *output += inputs.forward(block, neurons);
            }
        }
        self.expectations.clear();
        for (sample, output) in samples.iter().zip(outputs) {
            self.expectations.push(fit::expectation(
                f32::from(sample.material) + fit::SCALE * output,
            ));
        }
    }

    /// Sets `gradient` to that of half of [`error`], with respect to each weight.
    pub fn gradient(
        &mut self,
        weights: &[FloatRow],
        samples: &[Sample],
        gradient: &mut Vec<FloatRow>,
    ) {
        gradient.clear();
        gradient.resize(weights.len(), FloatRow::ZERO);
        let blocks = weights.as_chunks().0;
        Instructions::widest().run(
            #[inline(always)]
            || {
                for samples in samples.chunks(CHUNK) {
                    self.forward(blocks, samples);
                    for (place, gradient) in gradient.as_chunks_mut().0.iter_mut().enumerate() {
                        for (index, sample) in samples.iter().enumerate() {
                            let expectation = self.expectations[index];
                            let by_output =
                                (expectation - sample.target) * expectation * (1.0 - expectation);
                            let neurons = &self.neurons[place * CHUNK + index];
                            self.inputs[index].backward(
                                &blocks[place],
                                neurons,
                                by_output,
                                gradient,
                            );
                        }
                    }
                }
            },
        );
    }
}

/// The sum of the squared errors.
pub fn error(weights: &[FloatRow], samples: &[Sample]) -> f64 {
    Instructions::widest().run(
        #[inline(always)]
        || {
            let mut pass = Pass::default();
            let mut sum = 0.0;
            for samples in samples.chunks(CHUNK) {
                pass.forward(weights.as_chunks().0, samples);
                for (expectation, sample) in pass.expectations.iter().zip(samples) {
                    sum += f64::from(expectation - sample.target).powi(2);
                }
            }
            sum
        },
    )
}
