//! `papermachine commentary`.

use std::io::Write;
use std::path::PathBuf;

use serde_json::{Value, json};

use super::outcome::CommandResult;
use super::pgn;
use crate::ai::stop_flag::StopFlag;
use crate::chess::Color;
use crate::game::LiveGame;
use crate::model::watch::post_mortem::PostMortem;
use crate::model::watch::{Coverage, Footage};

#[derive(clap::Args)]
pub struct Arguments {
    /// A PGN file, or - for stdin
    file: PathBuf,
    /// Print a line of JSON for each game
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> CommandResult {
    let counter = super::progress::counter_beside_output("games")?;
    pgn::for_each_game(&arguments.file, arguments.json, out, |record, out| {
        counter.inc(1);
        let live = LiveGame::replaying_outside(record);
        let players = Color::ALL.map(|side| live.side_name(side).replace(char::is_control, " "));
        let footage = Footage::of(&live);
        let stop = &StopFlag::default();
        let coverage = Coverage::new(&footage)
            .advanced(&footage, footage.game.len() + 1, stop)
            .ok_or("it was stopped")?;
        let loss = PostMortem::of(&footage, &coverage.review, false, stop)
            .map(|found| format!("{} {}", found.headline(), found.story()));
        let remarks = coverage
            .remarks
            .iter()
            .map(|remark| (remark.ply, remark.sentence(&players)));
        if arguments.json {
            let remarks: Value = remarks
                .map(|(ply, sentence)| json!({"index": ply, "sentence": sentence}))
                .collect();
            return Ok(writeln!(
                out,
                "{}",
                json!({"remarks": remarks, "loss": loss})
            )?);
        }
        writeln!(out, "{} – {}", players[0], players[1])?;
        for (ply, sentence) in remarks {
            writeln!(
                out,
                "{:>13}  {sentence}",
                footage
                    .game
                    .position_at(ply)
                    .numbered(footage.game.moves()[ply])
            )?;
        }
        if let Some(loss) = loss {
            writeln!(out, "Why the loser lost: {loss}")?;
        }
        Ok(writeln!(out)?)
    })
}
