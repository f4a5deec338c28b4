//! `papermachine think`.

use std::io::Write;

use serde_json::json;

use super::Outcome;
use super::position::PositionArguments;
use crate::chess::{notation, rules};
use crate::player::PlayerSpec;
use crate::search::Limits;
use crate::words;

#[derive(clap::Args)]
pub struct Arguments {
    /// NAME or NAME:key=value,key=value
    #[arg(long)]
    player: String,
    #[command(flatten)]
    position: PositionArguments,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Outcome {
    let player: PlayerSpec = arguments.player.parse()?;
    let game = arguments.position.game()?;
    let board = game.board();
    if let Some(outcome) = game.outcome().filter(|_| !rules::has_legal_move(board)) {
        return Err(format!("there is no legal move: {}", outcome.summary()).into());
    }
    super::signal::leave_no_engine_behind();
    let report = player
        .hire()
        .choose(&game, &Limits::default(), &mut |_| ())?;
    let (uci, san) = (
        notation::uci(board, report.best),
        notation::san(board, report.best),
    );
    if arguments.json {
        let answer = json!({
            "move": uci,
            "san": san,
            "score": report.score,
            "depth": report.depth,
            "nodes": report.nodes,
            "leaves": report.leaves,
            "ms": report.elapsed.as_millis(),
            "pv": notation::line(board, &report.line, notation::uci),
        });
        return Ok(writeln!(out, "{answer}")?);
    }
    writeln!(out, "Move      {san} ({uci})")?;
    if let Some(score) = report.score {
        writeln!(out, "Score     {score}")?;
        writeln!(
            out,
            "Line      {}",
            notation::line(board, &report.line, notation::san).join(" ")
        )?;
        let (positions, time) = (
            words::counted(report.nodes, "position"),
            words::duration(report.elapsed),
        );
        writeln!(out, "Searched  depth {}, {positions}, {time}", report.depth)?;
    }
    Ok(())
}
