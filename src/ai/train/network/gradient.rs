//! The network in floating point: the forward pass, the loss, and its gradient by backpropagation.

use super::sample::Sample;
use crate::ai::eval::fit;
use crate::ai::eval::nnue::shape::{BIAS_ROW, HIDDEN, ROWS, output_rows};
use crate::ai::simd::Instructions;

pub type Row = [f32; HIDDEN];
/// A sum is split into this many partial sums, which fixes the order of additions and allows SIMD.
const LANES: usize = 8;
/// This many neurons are summed at a time, which keeps them in the processor's registers.
const STRIP: usize = 64;

/// The results of one sample's forward pass.
struct Pass {
    rows: [[u16; super::sample::MAX_PIECES]; 2],
    pieces: usize,
    /// The mover's hidden neurons and the opponent's, clipped but not yet squared.
    neurons: [Row; 2],
    expectation: f32,
}

#[inline(always)]
fn forward(weights: &[Row], sample: &Sample) -> Pass {
    let (rows, pieces) = sample.rows();
    let (mut neurons, mut parts) = ([weights[BIAS_ROW]; 2], [0.0; LANES]);
    for ((neurons, rows), output) in neurons
        .iter_mut()
        .zip(&rows)
        .zip(output_rows(pieces as u32))
    {
        for (place, strip) in neurons.as_chunks_mut::<STRIP>().0.iter_mut().enumerate() {
            let mut sums = *strip;
            for &row in &rows[..pieces] {
                let weights = &weights[usize::from(row)].as_chunks::<STRIP>().0[place];
                for index in 0..STRIP {
                    sums[index] += weights[index];
                }
            }
            for index in 0..STRIP {
                strip[index] = sums[index].clamp(0.0, 1.0);
            }
        }
        for (neurons, weights) in neurons
            .as_chunks::<LANES>()
            .0
            .iter()
            .zip(weights[output].as_chunks::<LANES>().0)
        {
            for lane in 0..LANES {
                parts[lane] += neurons[lane] * neurons[lane] * weights[lane];
            }
        }
    }
    let lead = f32::from(sample.material) + fit::SCALE * parts.iter().sum::<f32>();
    Pass {
        rows,
        pieces,
        neurons,
        expectation: fit::expectation(lead),
    }
}

/// The sum of the squared errors.
pub fn error(weights: &[Row], samples: &[Sample]) -> f64 {
    Instructions::widest().run(
        #[inline(always)]
        || {
            let mut sum = 0.0;
            for sample in samples {
                sum += f64::from(forward(weights, sample).expectation - sample.target).powi(2);
            }
            sum
        },
    )
}

/// Returns the gradient of half of [`error`] with respect to each weight.
pub fn gradient(weights: &[Row], samples: &[Sample]) -> Vec<Row> {
    let mut gradient = vec![[0.0; HIDDEN]; ROWS];
    Instructions::widest().run(
        #[inline(always)]
        || {
            for sample in samples {
                backward(weights, sample, &mut gradient);
            }
        },
    );
    gradient
}

#[inline(always)]
fn backward(weights: &[Row], sample: &Sample, gradient: &mut [Row]) {
    let Pass {
        rows,
        pieces,
        neurons,
        expectation,
    } = forward(weights, sample);
    let by_output = (expectation - sample.target) * expectation * (1.0 - expectation);
    for ((neurons, rows), output) in neurons.iter().zip(&rows).zip(output_rows(pieces as u32)) {
        let mut by_neuron = [0.0; HIDDEN];
        let (output_gradient, output_weights) = (&mut gradient[output], &weights[output]);
        for index in 0..HIDDEN {
            let neuron = neurons[index];
            output_gradient[index] += by_output * neuron * neuron;
            let unclipped = if neuron < 1.0 { neuron } else { 0.0 };
            by_neuron[index] = 2.0 * by_output * unclipped * output_weights[index];
        }
        for &row in rows[..pieces].iter().chain(&[BIAS_ROW as u16]) {
            for (sum, change) in gradient[usize::from(row)].iter_mut().zip(&by_neuron) {
                *sum += change;
            }
        }
    }
}
