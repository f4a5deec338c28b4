//! Reading a player or an evaluator from the command line, and saying on stderr what its user should know.

use std::io::{self, Write};

use super::outcome::CommandResult;
use crate::ai::eval::EvalChoice;
use crate::players::PlayerSpec;
use crate::text::words::quoted;

pub fn parse(text: &str) -> CommandResult<PlayerSpec> {
    let player: PlayerSpec = text.parse()?;
    player.evaluator().map_or(Ok(()), tell_guesses)?;
    Ok(player)
}

pub fn parse_evaluator(text: &str) -> CommandResult<EvalChoice> {
    let evaluator = text.parse()?;
    tell_guesses(&evaluator)?;
    Ok(evaluator)
}

pub fn tell_guesses(evaluator: &EvalChoice) -> CommandResult {
    evaluator
        .guesses()
        .iter()
        .try_for_each(|guess| tell(evaluator, guess))
}

/// Says so, if one of its scripts will fail in some positions.
pub fn try_out(evaluator: &EvalChoice) -> CommandResult {
    evaluator.try_out().or_else(|fault| tell(evaluator, &fault))
}

fn tell(evaluator: &EvalChoice, news: &str) -> CommandResult {
    Ok(writeln!(
        io::stderr(),
        "papermachine: {}: {news}",
        quoted(evaluator.name())
    )?)
}
