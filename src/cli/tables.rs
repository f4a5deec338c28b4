//! `papermachine tables`.

use std::io::Write;

use super::outcome::Outcome;
use crate::ai::algorithms::{Algorithm, learner::Learner};
use crate::ai::eval::{EvalChoice, Tables};
use crate::session::player::PlayerSpec;

#[derive(clap::Args)]
pub struct Arguments {
    /// An evaluator that has tables, a tables file, or learner:name=NAME
    name: String,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Outcome {
    Ok(write!(out, "{}", named(&arguments.name)?)?)
}

/// Returns the tables of the evaluator, tables file or learner with this name.
pub fn named(name: &str) -> Outcome<Tables> {
    let evaluator: EvalChoice = match name.split(':').next() {
        Some(player) if player == Learner::default().about().name => name
            .parse::<PlayerSpec>()?
            .evaluator()
            .cloned()
            .ok_or("it has no evaluator")?,
        _ => name.parse()?,
    };
    Ok(evaluator.tables().ok_or(format!(
        "{evaluator} has no tables; `heatmap` derives a map of it for one position"
    ))?)
}
