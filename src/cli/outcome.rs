//! How a command ends: its exit status, and its one line of error.

use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;

/// The result of a command. An error's message is one line that names the cause.
pub type CommandResult<T = ()> = Result<T, Box<dyn Error>>;

pub fn conclude(outcome: CommandResult) -> ExitCode {
    crate::players::engine::kill_all();
    match outcome {
        Err(error) if !is_broken_pipe(&*error) => {
            _ = writeln!(io::stderr(), "papermachine: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// Whether the reader closed our output early, as `head` does.
fn is_broken_pipe(error: &(dyn Error + 'static)) -> bool {
    error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
