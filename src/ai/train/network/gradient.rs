//! The network in floating point: the forward pass, the loss, and its gradient by backpropagation.

use super::sample::{MAX_PIECES, Sample};
use crate::ai::eval::fit;
use crate::ai::eval::nnue::shape::{BIAS_ROW, HIDDEN, MAX_BLOCKS, ROWS, output_rows};
use crate::ai::simd::Instructions;

pub type GradientRow = [f32; HIDDEN];
/// A sum is split into this many partial sums, which fixes the order of additions and allows SIMD.
const LANES: usize = 8;
/// This many neurons are summed at a time, which keeps them in the processor's registers.
const STRIP: usize = 64;

/// The results of one sample's forward pass.
struct Pass {
    rows: [[u16; MAX_PIECES]; 2],
    pieces: usize,
    /// Each block's hidden neurons for the mover and for the opponent, clipped but not yet squared.
    neurons: [[GradientRow; 2]; MAX_BLOCKS],
}

impl Pass {
    const EMPTY: Self = Self {
        rows: [[0; MAX_PIECES]; 2],
        pieces: 0,
        neurons: [[[0.0; HIDDEN]; 2]; MAX_BLOCKS],
    };

    /// Returns the result that the network expects.
    #[inline(always)]
    fn forward(&mut self, weights: &[GradientRow], sample: &Sample) -> f32 {
        (self.rows, self.pieces) = sample.rows();
        let outputs = output_rows(self.pieces as u32);
        let mut parts = [0.0; LANES];
        for (sides, block) in self.neurons.iter_mut().zip(weights.as_chunks::<ROWS>().0) {
            for ((neurons, rows), output) in sides.iter_mut().zip(&self.rows).zip(outputs) {
                activate(block, &rows[..self.pieces], neurons);
                let weights = block[output].as_chunks::<LANES>().0;
                for (neurons, weights) in neurons.as_chunks::<LANES>().0.iter().zip(weights) {
                    for lane in 0..LANES {
                        parts[lane] += neurons[lane] * neurons[lane] * weights[lane];
                    }
                }
            }
        }
        fit::expectation(f32::from(sample.material) + fit::SCALE * parts.iter().sum::<f32>())
    }

    /// Adds to `gradient`, given the loss's derivative with respect to the output.
    #[inline(always)]
    fn backward(&self, weights: &[GradientRow], by_output: f32, gradient: &mut [GradientRow]) {
        let outputs = output_rows(self.pieces as u32);
        let blocks = weights
            .as_chunks::<ROWS>()
            .0
            .iter()
            .zip(gradient.as_chunks_mut::<ROWS>().0);
        for (sides, (block, gradient)) in self.neurons.iter().zip(blocks) {
            for ((neurons, rows), output) in sides.iter().zip(&self.rows).zip(outputs) {
                let mut by_neuron = [0.0; HIDDEN];
                let output_gradient = &mut gradient[output];
                let output_weights = &block[output];
                for index in 0..HIDDEN {
                    let neuron = neurons[index];
                    output_gradient[index] += by_output * neuron * neuron;
                    let unclipped = if neuron < 1.0 { neuron } else { 0.0 };
                    by_neuron[index] = 2.0 * by_output * unclipped * output_weights[index];
                }
                for &row in rows[..self.pieces].iter().chain(&[BIAS_ROW as u16]) {
                    for (sum, change) in gradient[usize::from(row)].iter_mut().zip(&by_neuron) {
                        *sum += change;
                    }
                }
            }
        }
    }
}

#[inline(always)]
fn activate(block: &[GradientRow; ROWS], rows: &[u16], neurons: &mut GradientRow) {
    for (place, strip) in neurons.as_chunks_mut::<STRIP>().0.iter_mut().enumerate() {
        let mut sums = block[BIAS_ROW].as_chunks::<STRIP>().0[place];
        for &row in rows {
            let weights = &block[usize::from(row)].as_chunks::<STRIP>().0[place];
            for index in 0..STRIP {
                sums[index] += weights[index];
            }
        }
        for index in 0..STRIP {
            strip[index] = sums[index].clamp(0.0, 1.0);
        }
    }
}

/// The sum of the squared errors.
pub fn error(weights: &[GradientRow], samples: &[Sample]) -> f64 {
    Instructions::widest().run(
        #[inline(always)]
        || {
            let mut pass = Pass::EMPTY;
            let mut sum = 0.0;
            for sample in samples {
                sum += f64::from(pass.forward(weights, sample) - sample.target).powi(2);
            }
            sum
        },
    )
}

/// Returns the gradient of half of [`error`] with respect to each weight.
pub fn gradient(weights: &[GradientRow], samples: &[Sample]) -> Vec<GradientRow> {
    let mut gradient = vec![[0.0; HIDDEN]; weights.len()];
    Instructions::widest().run(
        #[inline(always)]
        || {
            let mut pass = Pass::EMPTY;
            for sample in samples {
                let expectation = pass.forward(weights, sample);
                let by_output = (expectation - sample.target) * expectation * (1.0 - expectation);
                pass.backward(weights, by_output, &mut gradient);
            }
        },
    );
    gradient
}
