//! `papermachine players`.

use std::io::Write;

use serde_json::json;

use super::outcome::CommandResult;
use crate::players::{Opponent, listed_players};

#[derive(clap::Args)]
pub struct Arguments {
    /// Print a line of JSON for each player
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> CommandResult {
    let mut players = listed_players();
    players.sort_by_key(|(_, player)| {
        player
            .measured_rating()
            .map_or(i32::MAX, |rating| rating.elo)
    });
    for (name, player) in players {
        let rating = player.measured_rating();
        if arguments.json {
            let elo = rating.map(|rating| rating.elo);
            writeln!(
                out,
                "{}",
                json!({"name": name, "player": player.to_string(), "rating": elo})
            )?;
        } else {
            let rating = rating.map_or(Opponent::not_rated().into(), |rating| rating.to_string());
            writeln!(out, "{name:<18}{rating:>14}  {player}")?;
        }
    }
    Ok(())
}
