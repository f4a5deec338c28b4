//! Outside engines that speak UCI. They are untrusted: whatever one does, a request for a move ends, in
//! bounded memory, with a legal move or an error.

mod group;
mod process;
pub mod protocol;
mod session;
mod spec;
mod stderr_tail;
pub mod transcript;

pub use group::kill_all;
pub use process::locate;
pub use protocol::{EngineOption, OptionKind};
pub use session::Identity;
pub use spec::EngineSpec;

use super::{Player, PlayerError};
use crate::ai::search::{Limits, Report};
use crate::ai::stop_flag::StopFlag;
use crate::chess::Game;
use crate::jobs::{Pending, Waker};
use crate::text::words::quoted;
use session::Session;

/// The most bytes that are read as one line.
const LONGEST_LINE: u64 = 64 << 10;

/// Starts an engine in the background, to ask for its name and options.
pub fn identify(spec: EngineSpec, waker: &Waker) -> Pending<Result<Identity, String>> {
    Pending::start("engine probe", waker, move |stop| {
        session::identify(&spec, stop).map_err(|error| error.to_string())
    })
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EngineError {
    #[error("{}", tr!(engines_not_started, command = quoted(command), cause))]
    Start { command: String, cause: String },
    /// It holds the engine's command.
    #[error("{}", tr!(engines_unclosed_quote, command = quoted(_0)))]
    UnclosedQuote(String),
    #[error("{}", tr!(engines_exited, status = _0))]
    Exited(String),
    #[error("{}", tr!(engines_hung))]
    Hung,
    #[error("{}", tr!(engines_not_loaded, question = _0, seconds = _1))]
    NotLoaded(&'static str, u64),
    /// Another error, with the end of what the engine wrote.
    #[error("{}", tr!(engines_last_words, error = _0.to_string(), words = format!("{_1:?}")))]
    WithLastWords(Box<Self>, String),
    #[error("{}", tr!(engines_flooded))]
    Flooded,
    #[error("{}", tr!(engines_illegal_move, text = format!("{_0:?}")))]
    IllegalMove(String),
    #[error("{}", tr!(engines_unknown_option, option = format!("{_0:?}")))]
    UnknownOption(String),
    #[error("{}", tr!(engines_interrupted))]
    Interrupted,
}

/// An outside engine as a player. Its process starts when it is first needed, and ends when this is
/// dropped or at the engine's first error.
pub struct Engine {
    spec: EngineSpec,
    session: Option<Session>,
}

impl Engine {
    pub fn new(spec: EngineSpec) -> Self {
        Self {
            spec,
            session: None,
        }
    }

    fn take_session(&mut self, stop: &StopFlag) -> Result<Session, EngineError> {
        self.session
            .take()
            .map_or_else(|| Session::open(&self.spec, stop), Ok)
    }
}

impl Player for Engine {
    fn prepare(&mut self, stop: &StopFlag) -> Result<(), PlayerError> {
        self.session = Some(self.take_session(stop)?);
        Ok(())
    }

    fn choose(
        &mut self,
        game: &Game,
        limits: &Limits,
        on_progress: &mut dyn FnMut(&Report),
    ) -> Result<Report, PlayerError> {
        let mut session = self.take_session(&limits.stop)?;
        let report = session.search(game, &self.spec.narrow(limits), on_progress)?;
        self.session = Some(session);
        Ok(report)
    }
}
