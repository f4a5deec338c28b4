//! The network that gives each legal move its chance.
//!
//! A move's rows, the position's rows and the rating's are summed into one hidden layer, which feeds a smaller
//! one and then the move's score. A second sum of the position's rows is matched against the move's two squares.
//! That part is a policy on bare squares, and it is what remembers openings. The softmax of the scores gives
//! the chances.

use super::features::{Features, MOVE_ROWS, POSITION_ROWS, SQUARE_ROWS};
pub use crate::ai::search::mcts::policy::softmax;
use crate::ai::simd::Instructions;

pub const WIDTH: usize = 128;
pub const NEURONS: usize = 32;
pub type PolicyRow = [f32; WIDTH];

/// The ratings that have rows of their own. One in between gets a blend of its neighbours'.
pub const LOWEST_RATING: f32 = 600.0;
pub const RATING_STEP: f32 = 500.0;
const RATINGS: usize = 5;

// The first rows are the weights of the second layer's neurons. The next has their biases and output weights.
pub const OUTPUT_ROW: usize = NEURONS;
/// The rows from here on are about the position: first the ratings', then the facts'. There are two sets, one
/// for the hidden layer and one for the policy.
pub const CONTEXT: [usize; 2] = [OUTPUT_ROW + 1, OUTPUT_ROW + 1 + RATINGS + POSITION_ROWS];
pub const FIRST_SQUARE_ROW: usize = CONTEXT[1] + RATINGS + POSITION_ROWS;
pub const FIRST_MOVE_ROW: usize = FIRST_SQUARE_ROW + SQUARE_ROWS;
pub const ROWS: usize = FIRST_MOVE_ROW + MOVE_ROWS;

#[inline(always)]
pub fn add(sum: &mut PolicyRow, row: &PolicyRow, times: f32) {
    for (sum, weight) in sum.iter_mut().zip(row) {
        *sum += times * weight;
    }
}

/// The sums are taken in a fixed order, so that the result is the same with any instruction set.
#[inline(always)]
pub fn dot(left: &PolicyRow, right: &PolicyRow) -> f32 {
    let mut lanes = [0.0; 16];
    for (left, right) in left
        .as_chunks::<16>()
        .0
        .iter()
        .zip(right.as_chunks::<16>().0)
    {
        for lane in 0..16 {
            lanes[lane] += left[lane] * right[lane];
        }
    }
    let eight: [f32; 8] = std::array::from_fn(|lane| lanes[lane] + lanes[lane + 8]);
    let four: [f32; 4] = std::array::from_fn(|lane| eight[lane] + eight[lane + 4]);
    (four[0] + four[2]) + (four[1] + four[3])
}

#[inline(always)]
fn rectified(mut row: PolicyRow) -> PolicyRow {
    for neuron in &mut row {
        *neuron = if *neuron > 0.0 { *neuron } else { 0.0 };
    }
    row
}

/// Each of the position's rows, counted from the start of a set, with its share. The ratings' two come first.
pub fn context_rows(features: &Features, rating: f32) -> impl Iterator<Item = (usize, f32)> {
    let place = ((rating - LOWEST_RATING) / RATING_STEP).clamp(0.0, RATINGS as f32 - 1.0);
    let below = (place as usize).min(RATINGS - 2);
    let share = place - below as f32;
    let facts = features
        .position
        .iter()
        .map(|&row| (RATINGS + usize::from(row), 1.0));
    [(below, 1.0 - share), (below + 1, share)]
        .into_iter()
        .chain(facts)
}

/// One run of the network, with what training needs of its layers.
pub struct ForwardPass {
    pub policy: PolicyRow,
    pub layers: Vec<(PolicyRow, [f32; NEURONS])>,
    pub chances: Vec<f32>,
}

impl ForwardPass {
    pub fn run(rows: &[PolicyRow], features: &Features, rating: f32) -> Self {
        Instructions::widest().run(
            #[inline(always)]
            || Self::forward(rows, features, rating),
        )
    }

    #[inline(always)]
    pub fn forward(rows: &[PolicyRow], features: &Features, rating: f32) -> Self {
        let mut context = [0.0; WIDTH];
        let mut policy = [0.0; WIDTH];
        for (row, share) in context_rows(features, rating) {
            add(&mut context, &rows[CONTEXT[0] + row], share);
            add(&mut policy, &rows[CONTEXT[1] + row], share);
        }
        let mut pass = Self {
            policy: rectified(policy),
            layers: Vec::with_capacity(48),
            chances: Vec::with_capacity(48),
        };
        for facts in features.moves() {
            let mut hidden = context;
            for &row in facts {
                add(&mut hidden, &rows[FIRST_MOVE_ROW + usize::from(row)], 1.0);
            }
            let hidden = rectified(hidden);
            let mut neurons = [0.0; NEURONS];
            let mut score = 0.0;
            for (index, neuron) in neurons.iter_mut().enumerate() {
                *neuron = (dot(&hidden, &rows[index]) + rows[OUTPUT_ROW][index]).max(0.0);
                score += *neuron * rows[OUTPUT_ROW][NEURONS + index];
            }
            for &row in &facts[..2] {
                score += dot(&pass.policy, &rows[FIRST_SQUARE_ROW + usize::from(row)]);
            }
            pass.layers.push((hidden, neurons));
            pass.chances.push(score);
        }
        softmax(&mut pass.chances);
        pass
    }
}
