//! The tuner: play games, fit the tables to them, and play the next round with the better tables.

use std::path::Path;

use super::self_play;
use crate::ai::eval::fit::{self, CELLS, Example, KINDS, Model, Pair, WEIGHTS};
use crate::ai::eval::{Endings, EvalChoice, PHASED, Tables, TablesFile};
use crate::ai::stop_flag::StopFlag;
use crate::ai::threads;

/// Each round's share of the games, in sixteenths. The early rounds only have to find the rough shape.
const ROUNDS: [u64; 4] = [1, 2, 4, 9];
/// A fit uses the games of this many of the latest rounds.
const ROUNDS_KEPT: usize = 2;
const TD_LAMBDA: f32 = 0.975;
const STEPS: i32 = 1500;
const BATCH: usize = 8192;
/// The initial learning rate, in centipawns a step.
const LEARNING_RATE: f32 = 1.2;
/// The strength of L2 regularisation for each kind of weight, relative to one example's gradient.
const L2_PENALTY: [f32; KINDS] = [0.0, 0.02, 0.05, 0.25, 0.4];

pub struct TunerSettings {
    pub games: u64,
    pub nodes: u64,
    pub seed: u64,
}

/// The same settings give the same tables on any number of cores. Returns `None` if it is stopped.
pub fn tune(
    settings: &TunerSettings,
    stop: &StopFlag,
    on_game: &(dyn Fn() + Sync),
) -> Option<Tables> {
    let mut model = Model::new(Tables {
        endings: Endings::All,
        ..PHASED.clone()
    });
    let mut rng = fastrand::Rng::with_seed(settings.seed);
    let (mut rounds, mut parts) = (Vec::<Vec<Example>>::new(), 0);
    for part in ROUNDS {
        let games = settings.games * parts / 16..settings.games * (parts + part) / 16;
        parts += part;
        let (eval, seed) = (
            EvalChoice::File(TablesFile::new(Path::new("tuning"), model.tables()).into()),
            rng.u64(..),
        );
        let played = threads::on_all_cores(games, stop, |number| {
            let examples = self_play::play(&eval, settings.nodes, seed.wrapping_add(number))
                .examples(TD_LAMBDA);
            on_game();
            examples
        });
        if stop.is_raised() {
            return None;
        }
        rounds.push(played.into_iter().flatten().collect());
        rounds.drain(..rounds.len().saturating_sub(ROUNDS_KEPT));
        optimise(
            &mut model,
            &rounds.iter().flatten().collect::<Vec<_>>(),
            &mut rng,
        );
    }
    Some(model.tables())
}

/// Fits the model by gradient descent on random mini-batches, with the Adam optimiser.
fn optimise(model: &mut Model, examples: &[&Example], rng: &mut fastrand::Rng) {
    let batch = BATCH.min(examples.len());
    let (mut means, mut squares) = (vec![[0.0; 2]; WEIGHTS], vec![[0.0; 2]; WEIGHTS]);
    for step in (1..=STEPS).filter(|_| batch > 0) {
        let (cells, mut grads) = (model.cells(), [Pair::default(); CELLS]);
        for _ in 0..batch {
            examples[rng.u64(..examples.len() as u64) as usize].add_gradient(&cells, &mut grads);
        }
        let rate = LEARNING_RATE * (1.0 - step as f32 / STEPS as f32).powi(2);
        for (index, grad) in fit::by_weight(&grads).into_iter().enumerate() {
            for phase in 0..2 {
                let weight = &mut model.weights[index][phase];
                let grad = grad[phase] / batch as f32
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::{Color, Piece, PlacedPiece, Square, samples};

    #[test]
    fn a_square_that_wins_games_gains_worth() {
        let example = |fen, target| Example::new(samples::game(fen, "").board(), target).unwrap();
        let (good, bad) = (
            example("4k3/4p3/8/8/8/N7/4P3/4K3 w", 0.95),
            example("4k3/4p3/8/8/3N4/8/4P3/4K3 w", 0.6),
        );
        let mut model = Model::new(PHASED.clone());
        optimise(
            &mut model,
            &[&good, &bad].repeat(200),
            &mut fastrand::Rng::with_seed(1),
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

    #[test]
    fn a_seed_decides_the_tables() {
        let tuned = |seed| {
            tune(
                &TunerSettings {
                    games: 4,
                    nodes: 100,
                    seed,
                },
                &StopFlag::default(),
                &|| (),
            )
        };
        assert_eq!(tuned(1), tuned(1));
        assert_ne!(tuned(1), tuned(2));
    }
}
