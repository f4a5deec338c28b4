//! `papermachine train-policy`.

use std::io::{self, Write};
use std::path::PathBuf;

use super::outcome::CommandResult;
use super::progress::timed;
use crate::ai::train::games_file;
use crate::ai::train::policy::{self, PolicySamples};
use crate::text::words;
use crate::text::words::quoted;

#[derive(clap::Args)]
pub struct Arguments {
    /// A file that self-play wrote
    file: PathBuf,
}

pub fn run(Arguments { file }: &Arguments, out: &mut impl Write) -> CommandResult {
    let mut samples = PolicySamples::default();
    timed("Reading", || {
        games_file::read(file, |game| samples.add(&game))
    })?
    .map_err(|error| format!("{}: {error}", quoted(file)))?;
    if samples.training.is_empty() {
        return Err("there is no position to learn from; self-play writes games".into());
    }
    let weights = timed("Fitting", || samples.fit())?;
    if let Some(share) = samples.accuracy(&weights) {
        let positions = words::counted(samples.training.len() as u64, "position");
        writeln!(
            io::stderr(),
            "papermachine: trained on {positions}; in the games kept back, its first guess is right in {}",
            words::percentage(share)
        )?;
    }
    Ok(write!(out, "{}", policy::to_text(&weights))?)
}
