//! `papermachine uci`.

use super::outcome::CommandResult;
use super::signal;
use crate::players::Opponent;

#[derive(clap::Args)]
pub struct Arguments {
    /// NAME or NAME:key=value,key=value [default: the strongest]
    #[arg(long)]
    player: Option<String>,
}

pub fn run(arguments: &Arguments) -> CommandResult {
    let player = arguments
        .player
        .as_deref()
        .map(super::player::parse)
        .transpose()?;
    signal::kill_engines_on_interrupt();
    Ok(crate::uci::serve(
        player.unwrap_or_else(Opponent::strongest),
    )?)
}
