//! `papermachine solve`.

use std::io::Write;
use std::time::{Duration, Instant};

use serde_json::json;

use super::outcome::CommandResult;
use super::position::PositionArguments;
use super::{progress, signal};
use crate::ai::search::solver::{self, MAX_MATE_LENGTH};
use crate::chess::notation;

#[derive(clap::Args)]
pub struct Arguments {
    /// The most moves that the mate may take
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=i64::from(MAX_MATE_LENGTH)))]
    mate: u8,
    /// Give up after so many milliseconds
    #[arg(long, value_name = "LIMIT")]
    ms: Option<u64>,
    #[command(flatten)]
    position: PositionArguments,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> CommandResult {
    let game = arguments.position.game()?;
    let deadline = arguments
        .ms
        .and_then(|ms| Instant::now().checked_add(Duration::from_millis(ms)));
    let bar = progress::bar(0, "first moves")?;
    let solution = solver::solve(
        game.board(),
        arguments.mate,
        &signal::interruption(),
        deadline,
        &mut |progress| {
            bar.set_message(format!("mate in {}?", progress.moves));
            bar.set_length(progress.of as u64);
            bar.set_position(progress.tried as u64);
        },
    );
    bar.finish_and_clear();
    let keys = |write: fn(&_, _) -> String| {
        solution
            .keys
            .iter()
            .map(|&mv| write(game.board(), mv))
            .collect::<Vec<_>>()
    };
    if arguments.json {
        let answer = json!({"mate": solution.mate, "keys": keys(game.start().uci()), "complete": solution.complete, "nodes": solution.nodes});
        return Ok(writeln!(out, "{answer}")?);
    }
    writeln!(out, "{}", solution.summary())?;
    if !solution.keys.is_empty() {
        writeln!(out, "{}", keys(notation::san).join(" "))?;
    }
    Ok(())
}
