//! Players: the text that names one, and the thing that chooses moves.

mod built_in;
mod opponents;
mod options;
mod spec;

pub use built_in::BuiltIn;
pub use opponents::{OPPONENTS, Opponent};
pub use spec::{PlayerSpec, SpecError};

use crate::chess::Game;
use crate::search::{Limits, Report};

pub trait Player {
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
    #[error("there is no legal move")]
    NoMove,
}
