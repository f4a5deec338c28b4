//! Backpropagation through the model's network, for the cross-entropy of the move that was played.

use crate::ai::people::features::Features;
use crate::ai::people::network::{
    CONTEXT, FIRST_MOVE_ROW, FIRST_SQUARE_ROW, ForwardPass, NEURONS, OUTPUT_ROW, PolicyRow,
    RATING_STEP, WIDTH, add, context_rows, dot,
};

/// A move that was not played and has less chance than this has too little to teach to be worth the time.
const NEGLIGIBLE: f32 = 0.0005;

#[inline(always)]
fn only_where_active(gradient: &mut PolicyRow, activations: &PolicyRow) {
    for (gradient, &activation) in gradient.iter_mut().zip(activations) {
        *gradient = if activation > 0.0 { *gradient } else { 0.0 };
    }
}

/// Adds one position's gradient to `sums`. Returns the slope of the error against the rating.
#[inline(always)]
pub fn add_gradient(
    rows: &[PolicyRow],
    features: &Features,
    rating: f32,
    played: usize,
    sums: &mut [PolicyRow],
) -> f32 {
    let pass = ForwardPass::forward(rows, features, rating);
    // The errors must add up to zero, or every score would drift upwards for ever.
    let counts = |index: usize| index == played || pass.chances[index] >= NEGLIGIBLE;
    let total: f32 = (0..pass.chances.len())
        .filter(|&index| counts(index))
        .map(|index| pass.chances[index])
        .sum();
    let mut of_context = [0.0; WIDTH];
    let mut of_policy = [0.0; WIDTH];
    for (index, (facts, (hidden, neurons))) in features.moves().zip(&pass.layers).enumerate() {
        if !counts(index) {
            continue;
        }
        let error = pass.chances[index] / total - f32::from(index == played);
        let mut of_hidden = [0.0; WIDTH];
        for (index, &neuron) in neurons.iter().enumerate() {
            if neuron > 0.0 {
                let slope = error * rows[OUTPUT_ROW][NEURONS + index];
                sums[OUTPUT_ROW][NEURONS + index] += error * neuron;
                sums[OUTPUT_ROW][index] += slope;
                add(&mut sums[index], hidden, slope);
                add(&mut of_hidden, &rows[index], slope);
            }
        }
        only_where_active(&mut of_hidden, hidden);
        add(&mut of_context, &of_hidden, 1.0);
        for &row in facts {
            add(
                &mut sums[FIRST_MOVE_ROW + usize::from(row)],
                &of_hidden,
                1.0,
            );
        }
        for &row in &facts[..2] {
            add(
                &mut sums[FIRST_SQUARE_ROW + usize::from(row)],
                &pass.policy,
                error,
            );
            add(
                &mut of_policy,
                &rows[FIRST_SQUARE_ROW + usize::from(row)],
                error,
            );
        }
    }
    only_where_active(&mut of_policy, &pass.policy);
    for (row, share) in context_rows(features, rating) {
        add(&mut sums[CONTEXT[0] + row], &of_context, share);
        add(&mut sums[CONTEXT[1] + row], &of_policy, share);
    }
    let below = CONTEXT[0]
        + context_rows(features, rating)
            .next()
            .map_or(0, |(row, _)| row);
    (dot(&of_context, &rows[below + 1]) - dot(&of_context, &rows[below])) / RATING_STEP
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::people::lookahead::Lookahead;
    use crate::ai::people::model::PEOPLE;
    use crate::ai::people::network::ROWS;
    use crate::chess::samples;

    #[test]
    fn raising_every_score_alike_is_never_taught() {
        let game = samples::game(samples::START, "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6");
        let features = Features::of(&game, &Lookahead::of(&game));
        // The first neuron is always active, so its bias adds the same to each move.
        let mut rows = PEOPLE.rows.clone();
        let mut sums = vec![[0.0; WIDTH]; ROWS];
        rows[0] = [0.0; WIDTH];
        rows[OUTPUT_ROW][0] = 1.0;
        rows[OUTPUT_ROW][NEURONS] = 1.0;
        add_gradient(&rows, &features, 1500.0, 0, &mut sums);
        assert!(sums[OUTPUT_ROW][0].abs() < 1e-5, "{}", sums[OUTPUT_ROW][0]);
    }
}
