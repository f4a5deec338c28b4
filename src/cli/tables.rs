//! `papermachine tables`.

use std::io::Write;

use super::outcome::Outcome;
use crate::eval::EvalChoice;

#[derive(clap::Args)]
pub struct Arguments {
    /// An evaluator that has tables, or a tables file
    name: String,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Outcome {
    let evaluator: EvalChoice = arguments.name.parse()?;
    let tables = evaluator.tables().ok_or(format!(
        "{evaluator} has no tables; `heatmap` derives a map of it for one position"
    ))?;
    Ok(write!(out, "{tables}")?)
}
