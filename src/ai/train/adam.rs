//! Fitting piece-square tables by gradient descent on random mini-batches, with the Adam optimiser.

use crate::ai::eval::fit::{self, CELLS, Example, FitModel, KINDS, Pair, WEIGHTS};

const STEPS: i32 = 1500;
const BATCH: usize = 8192;
/// The initial learning rate, in centipawns a step.
const LEARNING_RATE: f32 = 1.2;
/// The strength of L2 regularisation for each kind of weight, relative to one example's gradient.
const L2_PENALTY: [f32; KINDS] = [0.0, 0.02, 0.05, 0.25, 0.4];

/// Fits the model to the examples. Each phase's score is multiplied by its `stretch` before it predicts a result, and
/// `add_penalty` adds the gradient of any further penalty on the cells.
pub fn optimise(
    model: &mut FitModel,
    examples: &[&Example],
    rng: &mut fastrand::Rng,
    stretch: Pair,
    add_penalty: impl Fn(&[Pair; CELLS], &mut [Pair; CELLS]),
) {
    let batch = BATCH.min(examples.len());
    let mut means = vec![[0.0; 2]; WEIGHTS];
    let mut squares = vec![[0.0; 2]; WEIGHTS];
    if batch > 0 {
        for step in 1..=STEPS {
            let cells = model.cells();
            let mut grads = [Pair::default(); CELLS];
            let stretched = cells.map(|cell| [cell[0] * stretch[0], cell[1] * stretch[1]]);
            for _ in 0..batch {
                examples[rng.u64(..examples.len() as u64) as usize]
                    .add_gradient(&stretched, &mut grads);
            }
            let mut grads = grads.map(|sum| sum.map(|slope| slope / batch as f32));
            add_penalty(&cells, &mut grads);
            let rate = LEARNING_RATE * (1.0 - step as f32 / STEPS as f32).powi(2);
            for (index, grad) in fit::by_weight(&grads).into_iter().enumerate() {
                for phase in 0..2 {
                    let weight = &mut model.weights[index][phase];
                    let grad = grad[phase]
                        + L2_PENALTY[fit::kind_of(index)] * *weight / examples.len() as f32;
                    let (mean, square): (&mut f32, &mut f32) =
                        (&mut means[index][phase], &mut squares[index][phase]);
                    *mean += 0.1 * (grad - *mean);
                    *square += 0.01 * (grad * grad - *square);
                    *weight -= rate * *mean / (square.sqrt() + 1e-9);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::eval::PHASED;
    use crate::chess::{Color, Piece, PlacedPiece, Square, samples};

    #[test]
    fn a_square_that_wins_games_gains_worth() {
        let example = |fen, target| Example::new(samples::game(fen, "").board(), target).unwrap();
        let good = example("4k3/4p3/8/8/8/N7/4P3/4K3 w", 0.95);
        let bad = example("4k3/4p3/8/8/3N4/8/4P3/4K3 w", 0.6);
        let mut model = FitModel::new(PHASED.clone());
        optimise(
            &mut model,
            &[&good, &bad].repeat(200),
            &mut fastrand::Rng::with_seed(1),
            [1.0; 2],
            |_, _| (),
        );
        let bonus = |square| {
            model.tables().endgame.bonus(PlacedPiece {
                color: Color::White,
                piece: Piece::Knight,
                square,
            })
        };
        assert!(bonus(Square::A3) > bonus(Square::D4) + 100);
    }
}
