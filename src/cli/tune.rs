//! `papermachine tune`. With no flags it reproduces the built-in `tuned` tables.

use std::io::Write;
use std::path::PathBuf;

use super::outcome::CommandResult;
use super::{progress, signal};
use crate::ai::eval::as_code::Format;
use crate::ai::train::tuner::{self, TunerSettings};
use crate::store::{FileKind, Output};

#[derive(clap::Args)]
pub struct Arguments {
    /// Games to play, over four rounds
    #[arg(long, value_name = "N", default_value_t = 24_000, value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    games: u64,
    /// Positions to search for each move, at least
    #[arg(long, value_name = "N", default_value_t = 500, value_parser = clap::value_parser!(u64).range(100..=10_000_000))]
    nodes: u64,
    /// The random seed for the games
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// The tables file to write [default: stdout]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

pub fn run(
    &Arguments {
        games,
        nodes,
        seed,
        out: ref file,
    }: &Arguments,
    out: &mut impl Write,
) -> CommandResult {
    let format = file.as_deref().map_or(Ok(Format::Toml), Format::of_path)?;
    let file = file
        .as_deref()
        .map(|path| Output::new(path, FileKind::Tables))
        .transpose()?;
    let bar = progress::bar(games, "games")?;
    let tables = tuner::tune(
        &TunerSettings { games, nodes, seed },
        &signal::interruption(),
        &|| bar.inc(1),
    );
    bar.finish_and_clear();
    let tables = tables.ok_or("the tuning was interrupted, and nothing was written")?;
    let text = match format {
        Format::Toml => format!(
            "# Made by: papermachine tune --games {games} --nodes {nodes} --seed {seed}\n{tables}"
        ),
        code => code.write(&tables),
    };
    match file.map(|file| file.write(&text)) {
        Some(Ok(_)) => Ok(()),
        None => Ok(write!(out, "{text}")?),
        Some(Err(error)) => {
            write!(out, "{text}")?;
            Err(format!("{error}; the tables went to stdout").into())
        }
    }
}
