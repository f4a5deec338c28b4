//! `papermachine tables`.

use std::collections::BTreeMap;
use std::io::{self, Write};

use super::outcome::CommandResult;
use super::player;
use crate::ai::algorithms::Algorithm;
use crate::ai::algorithms::learner::LearnerSearch;
use crate::ai::eval::as_code::{FirstRank, Format, Overrides};
use crate::ai::eval::{EvalChoice, Tables, TablesFile};
use crate::ai::stop_flag::StopFlag;
use crate::ai::train::imitation::{Imitation, QuietChoices};
use crate::chess::Color;
use crate::chess::pgn::PgnError;
use crate::model::tables::{average, imitating};
use crate::players::PlayerSpec;
use crate::text::words;
use crate::text::words::quoted;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Arguments {
    /// An evaluator, learner:name=NAME, or a file with tables in it: ours, source code or CSV. Give this or --from
    #[arg(required_unless_present = "from", conflicts_with = "from")]
    source: Option<String>,
    /// Fit tables to the moves that one player chose in these games: a PGN file, or - for stdin
    #[arg(long, value_name = "FILE", requires = "name", conflicts_with_all = ["is_rank_1_first", "is_rank_8_first", "keeps_numbers"])]
    from: Option<PathBuf>,
    /// That player, as the White and Black tags name them. Give it again for another of their names
    #[arg(long, requires = "from")]
    name: Vec<String>,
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
    let source = arguments.source.as_deref().unwrap_or_default();
    let tables = if let Some(path) = &arguments.from {
        fitted(path, &arguments.name)?
    } else if overrides == Overrides::default() {
        named(source)?
    } else {
        let file = TablesFile::read_from(source.as_ref(), overrides)?;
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
    super::progress::timed("Averaging", || {
        average::tables(evaluator, &StopFlag::default())
    })
}

/// A game that cannot be read is left out, and counted.
fn fitted(path: &Path, names: &[String]) -> CommandResult<Tables> {
    let mut choices = QuietChoices::default();
    let mut others = BTreeMap::<String, u64>::new();
    let mut unread = 0;
    for game in super::pgn::games_with_progress(path)? {
        let record = match game {
            Ok(record) => record,
            Err(PgnError::InGame { .. }) => {
                unread += 1;
                continue;
            }
            Err(error) => return Err(format!("{}: {error}", quoted(path)).into()),
        };
        let sides: Vec<Color> = names
            .iter()
            .flat_map(|name| imitating::sides_of(name, &record))
            .collect();
        if !sides.is_empty() {
            imitating::add_record(&mut choices, &record, &sides);
        } else if choices.games == 0 {
            for name in ["White", "Black"]
                .into_iter()
                .filter_map(|tag| record.tag(tag))
            {
                *others.entry(name.into()).or_default() += 1;
            }
        }
        if choices.is_full() {
            writeln!(
                io::stderr(),
                "papermachine: the first {} have moves enough, so the rest are not read",
                words::counted(choices.games, "game")
            )?;
            break;
        }
    }
    if choices.games == 0 {
        let hint = match others.iter().max_by_key(|(_, games)| **games) {
            Some((name, _)) => format!("; the name that comes most often is {name:?}"),
            None => String::new(),
        };
        return Err(format!("{} has no game by {:?}{hint}", quoted(path), names[0]).into());
    }
    let imitation = Imitation::of(&choices, &StopFlag::default())?;
    if unread > 0 {
        writeln!(
            io::stderr(),
            "papermachine: {} could not be read",
            words::counted(unread, "game")
        )?;
    }
    writeln!(
        io::stderr(),
        "papermachine: {} {}",
        imitation.summary(),
        Imitation::scale()
    )?;
    Ok(imitation.tables)
}
