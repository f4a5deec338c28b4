//! `papermachine eval`.

use std::io::Write;

use serde_json::{Map, Value, json};

use super::outcome::CommandResult;
use super::position::PositionArguments;
use crate::ai::eval::turochamp::{PositionPlay, RULES};
use crate::ai::eval::{EvalChoice, Term};
use crate::chess::{Color, Game};
use crate::text::words;

#[derive(clap::Args)]
pub struct Arguments {
    /// The evaluator
    #[arg(long, value_name = "NAME", default_value = "pst")]
    eval: String,
    #[command(flatten)]
    position: PositionArguments,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> CommandResult {
    let evaluator = super::player::parse_evaluator(&arguments.eval)?;
    let game = arguments.position.game()?;
    let terms = evaluator.explain(&game);
    evaluator
        .failure()
        .map_or(Ok(()), |failure| Err(format!("{evaluator}: {failure}")))?;
    let total: i32 = terms.iter().map(Term::cp).sum();
    if arguments.json {
        let terms: Vec<Value> = terms
            .iter()
            .map(|term| json!({"name": term.name, "cp": term.cp()}))
            .collect();
        let mut answer = json!({"cp": total, "terms": terms});
        if evaluator == EvalChoice::Turochamp {
            let [white, black] = Color::ALL.map(|side| position_play(&game, side));
            answer["position_play"] = json!({"white": white, "black": black});
        }
        return Ok(writeln!(out, "{answer}")?);
    }
    for term in &terms {
        writeln!(
            out,
            "{:<20}{:>+7}",
            words::from_identifier(term.name),
            term.cp()
        )?;
    }
    Ok(writeln!(
        out,
        "{:<20}{total:>+7} centipawns for White",
        "Total"
    )?)
}

fn position_play(game: &Game, side: Color) -> Map<String, Value> {
    let PositionPlay(points) = PositionPlay::of(game.board(), side, game.castled()[side as usize]);
    RULES
        .into_iter()
        .zip(points)
        .map(|(rule, points)| (rule.into(), points.into()))
        .collect()
}
