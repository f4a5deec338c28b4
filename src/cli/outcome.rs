//! How a command ends: its exit status, and its one line of error.

use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;

/// An error is one line that names the cause.
pub type Outcome<T = ()> = Result<T, Box<dyn Error>>;

pub fn conclude(outcome: Outcome) -> ExitCode {
    crate::session::player::engine::kill_all();
    match outcome {
        Err(error) if !reader_has_left(&*error) => {
            _ = writeln!(io::stderr(), "papermachine: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// As when the output goes to `head`.
fn reader_has_left(error: &(dyn Error + 'static)) -> bool {
    error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
