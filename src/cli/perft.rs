//! `papermachine perft`.

use std::io::Write;

use serde_json::json;

use super::outcome::CommandResult;
use super::position::PositionArguments;
use crate::ai::algorithms::Setting;
use crate::chess::perft;

#[derive(clap::Args)]
pub struct Arguments {
    /// The length of the sequences, in half-moves
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(..=i64::from(Setting::MAX_DEPTH)))]
    depth: u8,
    #[command(flatten)]
    position: PositionArguments,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> CommandResult {
    let game = arguments.position.game()?;
    let nodes = super::progress::timed("Counting", || perft(game.board(), arguments.depth))?;
    if arguments.json {
        writeln!(out, "{}", json!({ "nodes": nodes }))?;
    } else {
        writeln!(out, "{nodes} nodes")?;
    }
    Ok(())
}
