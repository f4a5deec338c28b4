//! `papermachine learn`.

use std::io::Write;

use serde_json::json;

use super::outcome::CommandResult;
use super::{progress, signal, tables};
use crate::ai::{algorithms, threads};
use crate::arena::exam;
use crate::players::learner::{self, Learner, LearnerStore};
use crate::text::words;

#[derive(clap::Args)]
pub struct Arguments {
    /// The learner; a new name starts a new one
    #[arg(long, default_value = "default")]
    name: String,
    /// Games to play against itself
    #[arg(long, value_name = "N")]
    games: u64,
    /// The random seed for the games [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Start a new learner from these tables, not from blank ones
    #[arg(long, value_name = "TABLES", conflicts_with_all = ["copy", "reset"])]
    from: Option<String>,
    /// Start a new learner as a copy of this one
    #[arg(long, value_name = "NAME", conflicts_with = "reset")]
    copy: Option<String>,
    /// First forget all that it has learned
    #[arg(long)]
    reset: bool,
    /// Afterwards, measure its ratings by matches
    #[arg(long)]
    rate: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> CommandResult {
    let learners = LearnerStore::locate()?;
    let name = &arguments.name;
    let stop = signal::interruption();
    if let Some(source) = &arguments.from {
        learners.add(Learner::new(name, tables::named(source)?))?;
    } else if let Some(original) = &arguments.copy {
        if !learners.0.learner_names().contains(original) {
            return Err(format!("there is no learner called {original:?} to copy").into());
        }
        learners.add(learners.read(original)?.renamed(name))?;
    } else if arguments.reset {
        learners.update(name, |learner| *learner = learner.untrained())?;
    }
    let bar = progress::bar(arguments.games, "games")?;
    let before = learners.read(name)?.games;
    let seed = arguments.seed.unwrap_or_else(|| fastrand::u64(..));
    learner::train(
        &learners,
        name,
        arguments.games,
        seed,
        &stop,
        &mut |learner, _| bar.set_position(learner.games.saturating_sub(before)),
    )?;
    bar.set_message("measuring its ratings");
    while arguments.rate && exam::rate_next(&learners, name, threads::cores(), &stop)? {}
    bar.finish_and_clear();
    let learner = learners.read(name)?;
    let ratings = learner
        .past
        .iter()
        .filter_map(|stage| Some((stage.games, stage.rating?)));
    if arguments.json {
        let mut answer = json!({"games": learner.games});
        if arguments.rate {
            answer["ratings"] = ratings.map(|(games, rating)| json!({"games": games, "elo": rating.elo, "elo_error": rating.error})).collect();
        }
        return Ok(writeln!(out, "{answer}")?);
    }
    for (games, rating) in ratings {
        writeln!(
            out,
            "After {:>13}: {} ±{} Elo",
            words::counted(games, "game"),
            rating.elo,
            rating.error
        )?;
    }
    Ok(writeln!(
        out,
        "{} has learned from {}.",
        algorithms::learner::title(name),
        words::counted(learner.games, "game")
    )?)
}
