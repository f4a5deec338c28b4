//! `papermachine think`.

use std::io::{self, BufWriter, Write};

use serde_json::json;

use super::outcome::CommandResult;
use super::position::PositionArguments;
use super::progress::timed;
use super::tree::BranchJson;
use crate::ai::algorithms::AlgorithmExt;
use crate::ai::search::Limits;
use crate::ai::stop_flag::StopFlag;
use crate::chess::{notation, rules};
use crate::players::{PlayerError, unless_failed};
use crate::text::words;

#[derive(clap::Args)]
pub struct Arguments {
    /// NAME or NAME:key=value,key=value
    #[arg(long)]
    player: String,
    #[command(flatten)]
    position: PositionArguments,
    /// Show the search tree too
    #[arg(long)]
    tree: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct Answer<'a> {
    #[serde(flatten)]
    answer: serde_json::Value,
    #[serde(skip_serializing_if = "Option::is_none")]
    tree: Option<BranchJson<'a>>,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> CommandResult {
    let player = super::player::parse(&arguments.player)?;
    let game = arguments.position.game()?;
    let board = game.board();
    if let Some(outcome) = game.outcome()
        && !rules::has_legal_move(board)
    {
        return Err(format!("there is no legal move: {}", outcome.summary()).into());
    }
    super::signal::kill_engines_on_interrupt();
    let (report, tree) = if arguments.tree {
        let searcher = player
            .built_in()
            .ok_or("an outside engine's tree cannot be recorded")?;
        searcher
            .algorithm
            .refusal(&game)
            .map_or(Ok(()), |reason| Err(PlayerError::Refused(reason)))?;
        let seed = searcher.seed.unwrap_or_else(|| fastrand::u64(..));
        let (report, tree) = timed("Thinking", || {
            searcher.algorithm.record(&game, seed, &StopFlag::default())
        })?
        .ok_or(PlayerError::NoMove)?;
        (unless_failed(&*searcher.algorithm, report)?, Some(tree))
    } else {
        (
            timed("Thinking", || {
                player
                    .build()
                    .choose(&game, &Limits::default(), &mut |_| ())
            })??,
            None,
        )
    };
    if let Some(limit) = player.shortfall(board, &report) {
        writeln!(
            io::stderr(),
            "papermachine: the engine stopped far short of its limit of {limit}"
        )?;
    }
    let out = &mut BufWriter::new(out);
    let uci = game.start().uci()(board, report.best);
    let san = notation::san(board, report.best);
    if arguments.json {
        let answer = json!({
            "move": uci,
            "san": san,
            "score": report.score,
            "wdl": report.win_rate.zip(report.score).map(|(win_rate, score)| win_rate.wdl(score)),
            "depth": report.depth,
            "nodes": report.nodes,
            "leaves": report.leaves,
            "ms": report.elapsed.as_millis(),
            "pv": notation::line(board, &report.pv, game.start().uci()),
        });
        let tree = tree
            .as_ref()
            .map(|tree| BranchJson::root(tree, game.position()));
        serde_json::to_writer(&mut *out, &Answer { answer, tree }).map_err(io::Error::from)?;
        writeln!(out)?;
        return Ok(out.flush()?);
    }
    writeln!(out, "Move      {san} ({uci})")?;
    if let Some(score) = report.score {
        writeln!(out, "Score     {score}")?;
        writeln!(
            out,
            "Line      {}",
            notation::line(board, &report.pv, notation::san).join(" ")
        )?;
        let positions = words::counted(report.nodes, "position");
        let time = words::duration(report.elapsed);
        writeln!(out, "Searched  depth {}, {positions}, {time}", report.depth)?;
    }
    if let Some(tree) = &tree {
        writeln!(
            out,
            "\nThe top of the tree, in the order searched, with scores from the mover's view:"
        )?;
        BranchJson::root(tree, game.position()).write_outline(out)?;
        if tree.cut_short {
            writeln!(
                out,
                "The recording was cut short, so some counts are too low."
            )?;
        }
    }
    Ok(out.flush()?)
}
