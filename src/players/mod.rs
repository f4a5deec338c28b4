//! Players: the spec that names one, and the trait that chooses moves.

pub mod annotation;
mod built_in;
pub mod check;
mod checksum;
pub mod engine;
#[cfg(test)]
mod explanation_tests;
mod from_files;
mod game_log;
pub mod learner;
mod learning;
mod measured_rating;
mod opponents;
mod options;
pub mod other_programs;
pub mod rating;
mod spec;
mod tables;
pub mod user_rating;
mod why;
mod written;

pub use built_in::{BuiltIn, unless_failed};
pub use from_files::{FilePlayer, MOST_ENTRANTS};
pub use game_log::SharedLog;
pub use learning::pupils;
pub use opponents::{OPPONENTS, Opponent, PAIRINGS, listed_players};
pub use spec::{PlayerSpec, SpecError};
pub use tables::{Origin, PlayerTables};
pub use why::{CellChange, Decision};
pub use written::WrittenSpec;

use crate::ai::eval::EvalChoice;
use crate::ai::search::{Limits, Report};
use crate::ai::stop_flag::StopFlag;
use crate::chess::Game;
use crate::jobs::{Pending, Waker};

pub trait Player: Send {
    /// Does the slow setup, such as starting a process, before the clock runs.
    fn prepare(&mut self, _stop: &StopFlag) -> Result<(), PlayerError> {
        Ok(())
    }

    /// Chooses a legal move within the limits, and ends early when their stop flag is raised.
    fn choose(
        &mut self,
        game: &Game,
        limits: &Limits,
        on_progress: &mut dyn FnMut(&Report),
    ) -> Result<Report, PlayerError>;
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PlayerError {
    #[error("{}", tr!(players_no_move))]
    NoMove,
    #[error("{0}")]
    Script(String),
    /// The position is not one that the player was built for.
    #[error("{0}")]
    Refused(crate::language::Phrase),
    #[error(transparent)]
    Engine(#[from] engine::EngineError),
}

/// Tries an evaluator's scripts in the background.
pub fn try_out(evaluator: EvalChoice, waker: &Waker) -> Pending<Result<(), String>> {
    Pending::start("script trial", waker, move |_| {
        evaluator.try_out().map_err(|fault| {
            let evaluator = crate::text::words::quoted(evaluator.label());
            tr!(players_evaluator_mistake, evaluator, fault)
        })
    })
}
