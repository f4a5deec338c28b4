//! `papermachine why`.

use std::io::Write;

use serde_json::{Value, json};

use super::outcome::CommandResult;
use super::position::PositionArguments;
use super::progress::timed;
use crate::ai::explain::{Comparison, ExpectedLine};
use crate::ai::search::{Limits, Score};
use crate::ai::stop_flag::StopFlag;
use crate::chess::{Game, Move, names, notation, rules};
use crate::players::{CellChange, Decision};

#[derive(clap::Args)]
pub struct Arguments {
    /// NAME or NAME:key=value,key=value
    #[arg(long)]
    player: String,
    #[command(flatten)]
    position: PositionArguments,
    /// The move to compare with, in UCI or algebraic notation [default: the runner-up]
    #[arg(long, value_name = "MOVE")]
    rival: Option<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> CommandResult {
    let player = &super::player::parse(&arguments.player)?.seeded(fastrand::u32(..).into());
    let game = &arguments.position.game()?;
    let board = game.board();
    if let Some(outcome) = game.outcome()
        && !rules::has_legal_move(board)
    {
        return Err(format!("there is no legal move: {}", outcome.summary()).into());
    }
    let named = arguments
        .rival
        .as_deref()
        .map(|text| notation::parse(board, text));
    let named = named
        .transpose()
        .map_err(|error| format!("--rival: {error}"))?;
    super::signal::kill_engines_on_interrupt();

    let report = &timed("Thinking", || {
        player.build().choose(game, &Limits::default(), &mut |_| ())
    })??;
    let stop = &StopFlag::default();
    let decision = Decision {
        player,
        game,
        report,
        stop,
    };
    let explanation =
        timed("Explaining", || player.explain(game, report, stop))?.unwrap_or_default();
    let rival = match named {
        Some(mv) if mv != report.best => Some(mv),
        Some(mv) => {
            writeln!(
                std::io::stderr(),
                "papermachine: it played {}, so the rival is its runner-up",
                notation::san(board, mv)
            )?;
            decision.runner_up(&explanation)
        }
        None => decision.runner_up(&explanation),
    };
    let rival = rival.filter(|&mv| mv != report.best);
    let comparison = rival.and_then(|rival| decision.compare(&explanation, rival));
    let change = comparison
        .as_ref()
        .and_then(|comparison| decision.cell_change(comparison));
    let sentence = explanation.text(comparison.as_ref());
    if !arguments.json {
        writeln!(
            out,
            "Move      {}\nWhy       {sentence}",
            notation::san(board, report.best)
        )?;
        return comparison.map_or(Ok(()), |comparison| {
            write_comparison(out, game, &comparison, change)
        });
    }

    let describe = |pv: &[Move], score: Option<Score>| {
        let pv = notation::line(board, pv, game.start().uci());
        let cp = score
            .filter(|score| !matches!(score, Score::Mate(_)))
            .map(|score| score.lead(board));
        json!({"move": pv[0], "pv": pv, "cp": cp})
    };
    let of_line = |line: &ExpectedLine| describe(&line.pv, Some(line.score));
    let (played, rival) = match &comparison {
        Some(comparison) => (
            of_line(&comparison.played),
            Some(of_line(&comparison.rival)),
        ),
        None => (
            describe(&report.pv, report.score),
            rival.map(|mv| describe(&[mv], None)),
        ),
    };
    let differences = comparison
        .iter()
        .flat_map(|comparison| &comparison.differences);
    let differences: Value = differences
        .map(|difference| json!({"name": difference.name(), "cp": difference.cp}))
        .collect();
    let change = change.map(|change| json!({"piece": names::piece_key(change.placed.piece), "square": change.square().to_string(), "cp": change.cp}));
    let answer = json!({"played": played, "rival": rival, "differences": differences, "change": change, "sentence": sentence});
    Ok(writeln!(out, "{answer}")?)
}

fn write_comparison(
    out: &mut impl Write,
    game: &Game,
    comparison: &Comparison,
    change: Option<CellChange>,
) -> CommandResult {
    let board = game.board();
    writeln!(
        out,
        "\nIn pawns, from {}'s view:",
        names::side_tag(game.mover())
    )?;
    for line in [&comparison.played, &comparison.rival] {
        writeln!(
            out,
            "{:>10}  {}",
            line.score.to_string(),
            notation::line(board, &line.pv, notation::san).join(" ")
        )?;
    }
    for difference in &comparison.differences {
        writeln!(
            out,
            "{:>10}    {}",
            Score::Cp(difference.cp).to_string(),
            difference.name()
        )?;
    }
    if let Some(change) = change {
        let piece = names::piece_key(change.placed.piece);
        let rival = notation::san(board, comparison.rival.mv());
        writeln!(
            out,
            "\nIf the value of {}'s {piece} on {} changed by {}, it would play {rival}. That is {} in White's table.",
            names::side_tag(change.placed.color),
            change.placed.square,
            Score::Cp(change.cp),
            change.square()
        )?;
    }
    Ok(())
}
