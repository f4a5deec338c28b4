//! The tuner: play games, fit the tables to them, and play the next round with the better tables.

use std::path::Path;

use super::{adam, self_play, smooth_fit};
use crate::ai::eval::fit::{Example, FitModel};
use crate::ai::eval::{Endings, EvalChoice, PHASED, Tables, TablesFile};
use crate::ai::stop_flag::StopFlag;
use crate::ai::threads;

/// Each round's share of the games, in sixteenths. The early rounds only have to find the rough shape.
const ROUNDS: [u64; 4] = [1, 2, 4, 9];
/// A fit uses the games of this many of the latest rounds.
const ROUNDS_KEPT: usize = 2;
const TD_LAMBDA: f32 = 0.975;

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
    let mut model = FitModel::new(Tables {
        endings: Endings::All,
        ..PHASED.clone()
    });
    let mut rng = fastrand::Rng::with_seed(settings.seed);
    let mut rounds = Vec::<Vec<Example>>::new();
    let mut parts = 0;
    for part in ROUNDS {
        let games = settings.games * parts / 16..settings.games * (parts + part) / 16;
        parts += part;
        let eval = EvalChoice::File(TablesFile::new(Path::new("tuning"), model.tables()).into());
        let seed = rng.u64(..);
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
        adam::optimise(
            &mut model,
            &rounds.iter().flatten().collect::<Vec<_>>(),
            &mut rng,
            [1.0; 2],
            |_, _| (),
        );
    }
    let examples: Vec<_> = rounds.iter().flatten().collect();
    Some(smooth_fit::fit(
        &examples,
        &mut fastrand::Rng::with_seed(settings.seed),
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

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
