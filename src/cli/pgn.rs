//! `papermachine pgn`.

use std::collections::HashSet;
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use serde_json::{Map, Value, json};

use super::outcome::CommandResult;
use super::progress;
use crate::chess::Ending;
use crate::chess::pgn::{Games, PgnError, Record};
use crate::text::words::quoted;
use crate::text::{unpack, words};

/// The most notes on how games were read that are printed.
const MAX_NOTES: usize = 20;

#[derive(clap::Args)]
pub struct Arguments {
    /// A PGN file, or - for stdin
    file: PathBuf,
    /// Print a line of JSON for each game
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> CommandResult {
    let games = games_in(&arguments.file)?.map_on_all_cores(|record| {
        let text = match arguments.json {
            true => format!("{}\n", describe(&record)),
            false => record.to_pgn(),
        };
        (record.reading_notes, text)
    });
    let out = &mut BufWriter::with_capacity(1 << 16, out);
    let games = progress::counter_beside_output("games")?.wrap_iter(games);
    for_each(&arguments.file, games, arguments.json, out, |text, out| {
        Ok(out.write_all(text.as_bytes())?)
    })
}

/// Opens a file of games, or stdin for `-`.
pub fn games_in(path: &Path) -> CommandResult<Games<unpack::Unpacked>> {
    Ok(Games::new(open(path)?))
}

/// The same, showing how much has been read, for a command that prints nothing meanwhile.
pub fn games_with_progress(path: &Path) -> CommandResult<Games<impl Read + use<>>> {
    Ok(Games::new(progress::reading()?.wrap_read(open(path)?)))
}

fn open(path: &Path) -> CommandResult<unpack::Unpacked> {
    let source = match path.to_str() {
        Some("-") => unpack::stream(io::stdin(), unpack::GAMES),
        Some(text) if text.contains("://") && !path.exists() => return Err(PgnError::Link.into()),
        _ => unpack::open(path, unpack::GAMES),
    };
    Ok(source.map_err(|error| format!("cannot read {}: {error}", quoted(path)))?)
}

/// Calls `good` with each game that parses. Any other game is reported where it occurs, and makes the
/// command fail at the end.
pub fn for_each_game<W: Write>(
    path: &Path,
    as_json: bool,
    out: &mut W,
    good: impl FnMut(Record, &mut W) -> CommandResult,
) -> CommandResult {
    let games =
        games_in(path)?.map(|game| game.map(|record| (record.reading_notes.clone(), record)));
    for_each(path, games, as_json, out, good)
}

/// Each of `read` has the notes on how a game was read, and what was made of it.
fn for_each<T, W: Write>(
    path: &Path,
    read: impl Iterator<Item = Result<(Vec<String>, T), PgnError>>,
    as_json: bool,
    out: &mut W,
    mut good: impl FnMut(T, &mut W) -> CommandResult,
) -> CommandResult {
    let mut games = 0;
    let mut bad = 0;
    let mut last_error = None;
    let mut noted = HashSet::new();
    for game in read {
        games += 1;
        match game {
            Ok((notes, made)) => {
                // A whole file may be in one language, which need be said only once.
                for note in &notes {
                    if noted.len() < MAX_NOTES && noted.insert(note.clone()) {
                        writeln!(
                            io::stderr(),
                            "papermachine: {}: game {games}: {note}",
                            quoted(path)
                        )?;
                    }
                }
                good(made, out)?
            }
            Err(error) => {
                bad += 1;
                if as_json {
                    writeln!(out, "{}", json!({"error": error.to_string()}))?;
                }
                // Each error is printed when the next one is found, because the last is returned instead.
                if let Some(earlier) = last_error.replace(error)
                    && !as_json
                {
                    writeln!(io::stderr(), "papermachine: {}: {earlier}", quoted(path))?;
                }
            }
        }
    }
    out.flush()?;
    match last_error.or((games == 0).then_some(PgnError::NoGame)) {
        Some(error) if games > 1 => Err(format!(
            "{}: {error} ({bad} of {} could not be read)",
            quoted(path),
            words::counted(games, "game")
        )
        .into()),
        Some(error) => Err(format!("{}: {error}", quoted(path)).into()),
        None => Ok(()),
    }
}

fn describe(record: &Record) -> Value {
    let game = record.tree.main_line();
    let outcome = game.outcome().and_then(|outcome| match outcome.ending {
        Ending::Checkmate => Some("checkmate"),
        Ending::Stalemate => Some("stalemate"),
        Ending::InsufficientMaterial => Some("insufficient_material"),
        Ending::ThreefoldRepetition => Some("threefold_repetition"),
        Ending::FiftyMoves => Some("fifty_moves"),
        _ => None,
    });
    let tags: Map<String, Value> = record
        .tags()
        .iter()
        .map(|(name, value)| (name.clone(), value.as_str().into()))
        .collect();
    let moves: Vec<String> = game
        .steps()
        .map(|(position, mv)| position.uci()(position.board(), mv))
        .collect();
    let mut described = json!({"tags": tags, "moves": moves, "fen": game.position().to_string(), "outcome": outcome});
    if !record.reading_notes.is_empty() {
        described["notes"] = record.reading_notes.clone().into();
    }
    described
}
