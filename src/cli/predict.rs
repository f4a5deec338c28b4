//! `papermachine predict`.

use std::io::Write;
use std::path::PathBuf;

use serde_json::{Value, json};

use super::outcome::CommandResult;
use super::pgn;
use super::position::PositionArguments;
use crate::ai::algorithms::casual::level::RATINGS;
use crate::ai::algorithms::casual::{Casual, Choice};
use crate::ai::people::model::ModelFile;
use crate::ai::stop_flag::StopFlag;
use crate::ai::train::people::peoples_game::{PeoplesGame, Turn};
use crate::chess::{Game, Move, notation};
use crate::text::words;

#[derive(clap::Args)]
pub struct Arguments {
    /// The rating, from 400 to 2400 as on lichess [default with --pgn: each player's own]
    #[arg(long, value_name = "N", required_unless_present = "pgn", value_parser = clap::value_parser!(u16).range(i64::from(*RATINGS.start())..=i64::from(*RATINGS.end())))]
    elo: Option<u16>,
    #[command(flatten)]
    position: PositionArguments,
    /// Predict every move of the rated games in this file, as a line of JSON each
    #[arg(long, value_name = "FILE", conflicts_with_all = ["fen", "moves", "chess960"])]
    pgn: Option<PathBuf>,
    /// A model that train-levels wrote [default: the built-in one]
    #[arg(long, value_name = "FILE")]
    model: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> CommandResult {
    let model = arguments
        .model
        .as_deref()
        .map(ModelFile::read)
        .transpose()?;
    let level = |rating: u16| Casual::rated(rating).with_model(model.clone());
    if let Some(path) = &arguments.pgn {
        let counter = super::progress::counter_beside_output("games")?;
        return pgn::for_each_game(path, true, out, |record, out| {
            counter.inc(1);
            let judge = |game: &Game, mv, turn: &Turn| {
                let offsets = level(0).model().offsets;
                let own = turn.rating?;
                let matching =
                    (own.as_level(offsets).round() as u16).clamp(*RATINGS.start(), *RATINGS.end());
                let on_lichess = own.on_lichess(offsets).round() as u16;
                beside_the_player(
                    &level(arguments.elo.unwrap_or(matching)),
                    on_lichess,
                    game,
                    mv,
                    turn,
                )
            };
            let lines = PeoplesGame::rated(&record)
                .map(|game| game.replay(judge))
                .unwrap_or_default();
            Ok(lines
                .iter()
                .flatten()
                .try_for_each(|line| writeln!(out, "{line}"))?)
        });
    }
    let game = arguments.position.game()?;
    let prediction = level(arguments.elo.unwrap_or_default()).predict(&game, &StopFlag::default());
    let choices = prediction
        .map(|prediction| prediction.choices)
        .unwrap_or_default();
    if arguments.json {
        let moves: Value = choices
            .iter()
            .map(|choice| describe(&game, choice))
            .collect();
        return Ok(writeln!(out, "{}", json!({ "moves": moves }))?);
    }
    if choices.is_empty() {
        writeln!(out, "There is no legal move.")?;
    }
    for choice in &choices {
        writeln!(
            out,
            "{:<8}{:>8}",
            notation::san(game.board(), choice.mv()),
            words::percentage(choice.chance)
        )?;
    }
    Ok(())
}

fn describe(game: &Game, choice: &Choice) -> Value {
    let board = game.board();
    let mv = choice.mv();
    json!({"move": game.start().uci()(board, mv), "san": notation::san(board, mv), "p": choice.chance})
}

/// The prediction for one turn, beside what its player did.
fn beside_the_player(
    level: &Casual,
    own_rating: u16,
    game: &Game,
    played: Move,
    turn: &Turn,
) -> Option<Value> {
    let prediction = level.predict(game, &StopFlag::default())?;
    let with_parts = |choice: &Choice| {
        let mut described = describe(game, choice);
        described["uncorrected"] = choice.uncorrected.into();
        described["loss"] = choice.loss.into();
        described
    };
    let mut rng = fastrand::Rng::with_seed(game.board().hash());
    let drawn = prediction.draw(rng.f32());
    let seconds = turn.time.map(|(clock, taken)| {
        let own = prediction.thinking_time(level.model(), game, drawn, clock, rng.f32());
        json!({"player": taken, "level": own.as_secs_f32()})
    });
    Some(json!({
        "fen": game.position().to_string(),
        "elo": own_rating,
        "played": game.start().uci()(game.board(), played),
        "moves": prediction.choices.iter().map(with_parts).collect::<Value>(),
        "seconds": seconds,
    }))
}
