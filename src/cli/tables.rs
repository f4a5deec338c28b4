//! `papermachine tables`.

use std::io::{self, Write};

use super::outcome::CommandResult;
use super::player;
use crate::ai::algorithms::{Algorithm, learner::LearnerSearch};
use crate::ai::eval::as_code::{FirstRank, Format, Overrides};
use crate::ai::eval::{EvalChoice, Tables, TablesFile};
use crate::ai::stop_flag::StopFlag;
use crate::model::tables::average;
use crate::players::PlayerSpec;

#[derive(clap::Args)]
pub struct Arguments {
    /// An evaluator, learner:name=NAME, or a file with tables in it: ours, source code or CSV
    name: String,
    /// The language to write them in
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// The file's tables begin with rank 1, whatever they look like
    #[arg(long = "rank-1-first")]
    is_rank_1_first: bool,
    /// The file's tables begin with rank 8, whatever they look like
    #[arg(long = "rank-8-first", conflicts_with = "is_rank_1_first")]
    is_rank_8_first: bool,
    /// The file's numbers are hundredths of a pawn as they stand, however unlikely they are
    #[arg(long = "keep-numbers")]
    keeps_numbers: bool,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> CommandResult {
    let overrides = Overrides {
        first_rank: match (arguments.is_rank_1_first, arguments.is_rank_8_first) {
            (true, _) => Some(FirstRank::First),
            (_, true) => Some(FirstRank::Eighth),
            _ => None,
        },
        keeps_numbers: arguments.keeps_numbers,
    };
    let tables = if overrides == Overrides::default() {
        named(&arguments.name)?
    } else {
        let file = TablesFile::read_from(arguments.name.as_ref(), overrides)?;
        of(&EvalChoice::File(file.into()))?
    };
    if let Some(loss) = arguments.format.loss(&tables) {
        writeln!(io::stderr(), "papermachine: {loss}")?;
    }
    Ok(write!(out, "{}", arguments.format.write(&tables))?)
}

/// Returns the tables of the evaluator, tables file or learner with this name.
pub fn named(name: &str) -> CommandResult<Tables> {
    let evaluator: EvalChoice = match name.split(':').next() {
        Some(algorithm) if algorithm == LearnerSearch::default().about().name => name
            .parse::<PlayerSpec>()?
            .evaluator()
            .cloned()
            .ok_or("it has no evaluator")?,
        _ => name.parse()?,
    };
    of(&evaluator)
}

fn of(evaluator: &EvalChoice) -> CommandResult<Tables> {
    player::tell_guesses(evaluator)?;
    player::try_out(evaluator)?;
    if let Some(tables) = evaluator.tables() {
        return Ok(tables);
    }
    writeln!(
        io::stderr(),
        "papermachine: {evaluator} has no tables, so these are its average over many positions"
    )?;
    Ok(average::tables(evaluator, &StopFlag::default()))
}
