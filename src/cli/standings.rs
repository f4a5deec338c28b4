//! `papermachine standings`.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use serde_json::{Value, json};

use super::outcome::CommandResult;
use super::pgn::games_with_progress;
use crate::arena::league_table::{self, LeagueRow, Scorebook};
use crate::chess::pgn::PgnError;
use crate::text::words;
use crate::text::words::quoted;

/// A longer name than this does not widen every row.
const WIDEST_NAME: usize = 60;

#[derive(clap::Args)]
pub struct Arguments {
    /// PGN files, or - for stdin
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Print CSV
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> CommandResult {
    let mut book = Scorebook::default();
    for path in &arguments.files {
        let count = book.read(games_with_progress(path)?);
        count
            .and_then(|count| {
                if count == 0 {
                    Err(PgnError::NoGame)
                } else {
                    Ok(())
                }
            })
            .map_err(|error| format!("{}: {error}", quoted(path)))?;
    }
    let describe = |(reason, &games)| format!("{} with {reason}", words::counted(games, "game"));
    let rows = book.table();
    let left_out = book
        .left_out
        .iter()
        .map(describe)
        .collect::<Vec<_>>()
        .join(", and ");
    if rows.is_empty() {
        return Err(format!("no game can be rated: it found only {left_out}").into());
    }
    if !left_out.is_empty() {
        writeln!(io::stderr(), "papermachine: left out {left_out}")?;
    }
    if let Some(sentence) = league_table::on_groups(&rows) {
        writeln!(io::stderr(), "papermachine: {sentence}")?;
    }
    let out = &mut BufWriter::new(out);
    if arguments.json {
        writeln!(out, "{}", json!({"players": players(&rows)}))?;
    } else if arguments.csv {
        out.write_all(&league_table::to_csv(&rows))?;
    } else {
        write_table(out, &rows, "", |_| String::new())?;
        writeln!(out, "\nThe average rating is zero. Intervals are 95%.")?;
    }
    Ok(out.flush()?)
}

pub fn players(rows: &[LeagueRow]) -> Value {
    // Adding zero turns a negative zero into a plain one.
    let tenths = |elo: f64| (elo * 10.0).round() / 10.0 + 0.0;
    let player = |row: &LeagueRow| {
        json!({
            "name": row.name, "games": row.games, "points": row.points,
            "elo": tenths(row.rating.elo), "elo_error": tenths(row.rating.error),
        })
    };
    rows.iter().map(player).collect()
}

/// Writes the table, with more columns after the names: `heading` above them, and `cells` for each row.
pub fn write_table(
    out: &mut impl Write,
    rows: &[LeagueRow],
    heading: &str,
    cells: impl Fn(&LeagueRow) -> String,
) -> io::Result<()> {
    let width = rows
        .iter()
        .map(|row| row.name.chars().count())
        .max()
        .unwrap_or(0)
        .min(WIDEST_NAME);
    writeln!(
        out,
        "     {:width$}{heading}{:>9}{:>7}{:>7}",
        "", "Points", "Games", "Elo"
    )?;
    for (place, row) in (1..).zip(rows) {
        let name = row.name.replace(char::is_control, " ");
        let elo = words::signed(row.rating.elo.round() as i32);
        writeln!(
            out,
            "{place:>3}  {name:width$}{}{:>9.1}{:>7}{elo:>7} ±{:.0}",
            cells(row),
            row.points,
            row.games,
            row.rating.error
        )?;
    }
    Ok(())
}
