//! Fitting the weights in the background.

use crate::ai::eval::Tables;
use crate::ai::train::term_fit;
use crate::jobs::{Job, Problems, Waker};

pub use term_fit::GAMES;

pub struct Fitting {
    job: Job<Result<(u64, Tables), String>>,
    pub games: u64,
}

impl Fitting {
    pub fn start(tables: Tables, waker: &Waker) -> Self {
        let job = Job::spawn("fitting", waker.clone(), move |outbox| {
            let tell = |games, tables: &Tables| outbox.send_progress(Ok((games, tables.clone())));
            if let Err(failure) =
                term_fit::fit(tables, GAMES, fastrand::u64(..), &outbox.stop, tell)
            {
                outbox.send(Err(failure));
            }
        });
        Self { job, games: 0 }
    }

    pub fn is_over(&self) -> bool {
        self.games >= GAMES
    }

    /// Returns the evaluator with its latest weights, if they are new.
    pub fn poll(&mut self, problems: &mut Problems) -> Option<Tables> {
        let message = self
            .job
            .messages()
            .last()?
            .unwrap_or_else(|crash| Err(crash.to_string()));
        let latest = problems.check(
            message.map_err(|cause| tr!(terms_fit_stopped, cause)),
            tr!(terms_fit_stopped_advice),
        );
        self.games = latest.as_ref().map_or(GAMES, |&(games, _)| games);
        latest.map(|(_, tables)| tables)
    }
}
