//! Running several algorithms on one position, to compare how many nodes each searches.

use crate::ai::algorithms::{Algorithm, AlgorithmExt};
use crate::ai::search::{Limits, Memory, Report};
use crate::chess::Game;
use crate::jobs::{Job, Waker};
use crate::players::BuiltIn;

pub struct Rival {
    pub name: &'static str,
    pub player: BuiltIn,
    /// Its report so far, and whether that is final.
    pub report: Option<(Report, bool)>,
}

pub struct Comparison {
    pub rivals: Vec<Rival>,
    /// The searches. Each message is a rival's index and its report.
    job: Job<(usize, (Report, bool))>,
}

impl Comparison {
    /// Starts the searches. The rivals share `seed`, so that they break ties alike.
    pub fn start(
        game: Game,
        rivals: Vec<(&'static str, Box<dyn Algorithm>)>,
        seed: Option<u64>,
        waker: &Waker,
    ) -> Self {
        let searches = rivals.clone();
        let job = Job::spawn("comparison", waker.clone(), move |outbox| {
            let limits = Limits {
                stop: outbox.stop.clone(),
                ..Limits::default()
            };
            // The quickest goes first, since the slowest may take very long.
            for (index, (_, algorithm)) in searches.iter().enumerate().rev() {
                let tell =
                    &mut |report: &Report| outbox.send_progress((index, (report.clone(), false)));
                if let Some(report) = algorithm.search_with_memory(
                    &Memory::default(),
                    &game,
                    seed.unwrap_or(0),
                    &limits,
                    tell,
                ) {
                    outbox.send((index, (report, true)));
                }
            }
        });
        let rival = |(name, algorithm)| Rival {
            name,
            player: BuiltIn {
                seed,
                ..BuiltIn::boxed(algorithm)
            },
            report: None,
        };
        Self {
            rivals: rivals.into_iter().map(rival).collect(),
            job,
        }
    }

    pub fn poll(&mut self) {
        for (index, report) in self.job.messages().flatten() {
            self.rivals[index].report = Some(report);
        }
    }
}
