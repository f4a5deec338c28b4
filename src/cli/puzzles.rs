//! `papermachine puzzles`.

use std::collections::HashSet;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde_json::json;

use super::outcome::CommandResult;
use super::{pgn, progress, signal};
use crate::ai::stop_flag::StopFlag;
use crate::ai::threads;
use crate::chess::{Game, notation, rules};
use crate::model::practice::puzzles::{
    Puzzle, any_file, collection, difficulty, file, imported, miner,
};
use crate::store::Store;
use crate::text::unpack;
use crate::text::words::{self, quoted};

/// This many games or puzzles for each core are read before the work on them is shared out.
const BATCH_A_CORE: usize = 32;

#[derive(clap::Args)]
pub struct Arguments {
    /// Find the puzzles in the games of a PGN file, or - for stdin
    #[arg(long, value_name = "GAMES")]
    from: Option<PathBuf>,
    /// Rate the puzzles of a CSV, PGN or EPD file
    #[arg(long, value_name = "FILE", conflicts_with = "from")]
    rate: Option<PathBuf>,
    /// Import the puzzles of a CSV, PGN or EPD file, such as lichess's, for the Practise tab
    #[arg(long, value_name = "FILE", exclusive = true)]
    import: Option<PathBuf>,
    /// Leave out the puzzles that are rated below this
    #[arg(long, value_name = "N", default_value_t = 0, hide_default_value = true)]
    min_rating: u16,
    /// Leave out the puzzles in which the solver has fewer moves than this
    #[arg(long, value_name = "N", default_value_t = 0, hide_default_value = true)]
    min_moves: usize,
    /// Search the games less deeply, which finds most of their puzzles in a fraction of the time
    #[arg(long, requires = "from")]
    quick: bool,
    /// Print a line of JSON for each puzzle, in place of CSV
    #[arg(long)]
    json: bool,
}

impl Arguments {
    fn wanted(&self) -> miner::Wanted {
        miner::Wanted {
            min_rating: self.min_rating,
            min_moves: self.min_moves,
            is_quick: self.quick,
        }
    }
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> CommandResult {
    let printer = &mut Printer {
        arguments,
        out,
        printed: 0,
    };
    match (&arguments.from, &arguments.rate, &arguments.import) {
        (Some(games), ..) => mine(games, printer),
        (_, Some(puzzles), _) => rate(puzzles, printer),
        (.., Some(puzzles)) => import(puzzles, &mut printer.out),
        _ => Ok(collection::BUILT_IN
            .iter()
            .try_for_each(|puzzle| printer.print(puzzle, None))?),
    }
}

fn import(path: &Path, out: &mut impl Write) -> CommandResult {
    let bar = progress::bar(100, "of the file")?;
    let tell = |share: f32| bar.set_position((100.0 * share) as u64);
    let import = imported::import(path, &Store::locate()?, &signal::interruption(), tell);
    bar.finish_and_clear();
    Ok(writeln!(out, "{}", import?.news())?)
}

struct Printer<'a, W> {
    arguments: &'a Arguments,
    out: W,
    printed: u64,
}

impl<W: Write> Printer<'_, W> {
    fn print(&mut self, puzzle: &Puzzle, chance: Option<f64>) -> io::Result<()> {
        if !self.arguments.wanted().includes(puzzle) {
            return Ok(());
        }
        self.printed += 1;
        if !self.arguments.json {
            if self.printed == 1 {
                writeln!(self.out, "{}", file::HEADER)?;
            }
            return file::write(puzzle, &mut self.out);
        }
        let position = puzzle.position();
        let mut described = json!({
            "fen": position.to_string(),
            "moves": notation::line(position.board(), puzzle.solution(), position.uci()),
            "rating": puzzle.rating,
            "themes": puzzle.themes,
        });
        if let Some(chance) = chance {
            described["chance"] = chance.into();
        }
        writeln!(self.out, "{described}")
    }
}

/// Empties a batch, and returns the result of the work on each of its items, in order.
fn work_off<T: Sync, U: Send>(batch: &mut Vec<T>, work: impl Fn(&T) -> U + Sync) -> Vec<U> {
    let items = std::mem::take(batch);
    threads::on_all_cores(0..items.len() as u64, &StopFlag::default(), |index| {
        work(&items[index as usize])
    })
}

fn is_full<T>(batch: &[T]) -> bool {
    batch.len() >= BATCH_A_CORE * threads::cores()
}

fn mine(path: &Path, printer: &mut Printer<impl Write>) -> CommandResult {
    let bar = progress::counter("games")?;
    let wanted = printer.arguments.wanted();
    let mut batch = Vec::new();
    let mut seen = HashSet::new();
    let mut print_puzzles = |batch: &mut Vec<Game>| -> CommandResult {
        let found = work_off(batch, |game| {
            bar.inc(1);
            miner::mine(game, wanted)
        });
        for puzzle in found.iter().flatten() {
            if seen.insert(rules::repetition_key(puzzle.position().board())) {
                bar.suspend(|| printer.print(puzzle, None))?;
            }
        }
        Ok(())
    };
    let read = pgn::for_each_game(path, false, &mut io::sink(), |record, _| {
        batch.push(record.tree.main_line());
        if is_full(&batch) {
            print_puzzles(&mut batch)?;
        }
        Ok(())
    });
    print_puzzles(&mut batch)?;
    bar.finish_and_clear();
    if read.is_ok() && printer.printed == 0 {
        let games = words::counted(bar.position(), "game");
        writeln!(io::stderr(), "papermachine: no puzzle was found in {games}")?;
    }
    read
}

/// A bad row is reported where it occurs, and makes the command fail at the end.
fn rate(path: &Path, printer: &mut Printer<impl Write>) -> CommandResult {
    let mut rows = unpack::open(path, unpack::PUZZLES)
        .and_then(any_file::read)
        .map_err(|error| format!("cannot read {}: {error}", quoted(path)))?
        .peekable();
    let counter = progress::counter_beside_output("puzzles")?;
    let mut batch = Vec::new();
    let mut last_error = None;
    if rows.peek().is_none() {
        return Err(format!("{}: it holds no puzzle", quoted(path)).into());
    }
    while let Some(row) = rows.next() {
        match row {
            Ok(puzzle) => batch.push(puzzle),
            Err(error) => {
                if let Some(earlier) = last_error.replace(format!("{}: {error}", quoted(path))) {
                    writeln!(io::stderr(), "papermachine: {earlier}")?;
                }
            }
        }
        if is_full(&batch) || rows.peek().is_none() {
            let with_chance = |puzzle: &Puzzle| (puzzle.clone(), difficulty::chance(puzzle));
            for (mut puzzle, chance) in work_off(&mut batch, with_chance) {
                counter.inc(1);
                puzzle.rating = difficulty::rating(&puzzle, chance);
                printer.print(&puzzle, Some(chance))?;
            }
        }
    }
    last_error.map_or(Ok(()), |error| Err(error.into()))
}
