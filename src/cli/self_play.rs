//! `papermachine self-play`: the games that a network is trained on.

use std::io::Write;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use fastrand::Rng;

use super::outcome::CommandResult;
use super::{progress, signal};
use crate::ai::train::games_file::{GamesFile, Openings, SelfPlaySettings};
use crate::arena::Book;
use crate::text::words::quoted;

/// A game that serves as an opening is cut after this many half-moves, if it is that long.
const PLIES_KEPT: RangeInclusive<usize> = 8..=40;

#[derive(clap::Args)]
pub struct Arguments {
    /// The file of games. If it is there already, the run goes on from its last game
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Games that the file should hold
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=1_000_000_000))]
    games: u64,
    /// The evaluator that both sides use
    #[arg(long, value_name = "NAME", default_value = "nnue")]
    eval: String,
    /// Positions to search for each move, at least
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(100..=10_000_000))]
    nodes: u64,
    /// An EPD or PGN file to take the starting positions from [default: random moves]
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// The random seed for the games
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> CommandResult {
    let &Arguments {
        out: ref path,
        games,
        nodes,
        seed,
        ..
    } = arguments;
    let settings = SelfPlaySettings {
        eval: super::player::parse_evaluator(&arguments.eval)?,
        nodes,
        seed,
        openings: (arguments.openings.as_deref())
            .map(|path| openings_in(path, seed))
            .transpose()?,
    };
    let named = |error: &dyn std::fmt::Display| format!("{}: {error}", quoted(path));
    let mut file = GamesFile::open(path, &settings).map_err(|error| named(&error))?;
    let bar = progress::bar(games, "games")?.with_position(file.games);
    bar.reset_eta();
    let filled = file.fill(games, &signal::interruption(), &|| bar.inc(1));
    bar.finish_and_clear();
    filled.map_err(|error| named(&error))?;
    if file.games < games {
        return Err(named(&format!(
            "interrupted at {} of {games} games; the same command goes on from there",
            file.games
        ))
        .into());
    }
    if arguments.json {
        writeln!(out, "{}", serde_json::json!({ "games": file.games }))?;
    } else {
        writeln!(out, "Games in {}: {}", path.display(), file.games)?;
    }
    Ok(())
}

fn openings_in(path: &Path, seed: u64) -> CommandResult<Openings> {
    let stop = signal::interruption();
    let book = Book::read(path, seed, &stop)?;
    if let Some(news) = book.news() {
        writeln!(std::io::stderr(), "papermachine: {news}")?;
    }
    let draw = move |rng: &mut Rng| {
        let game = book.openings[rng.usize(..book.openings.len())].game();
        game.up_to(rng.usize(PLIES_KEPT).min(game.len()))
    };
    Ok(Openings {
        file_name: book.name,
        draw: Box::new(draw),
    })
}
