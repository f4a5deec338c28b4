//! `papermachine train-levels`: a model of people's moves, from their rated games.

use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use serde_json::json;

use super::outcome::CommandResult;
use super::{pgn, progress, signal};
use crate::ai::people::model::{Model, SiteOffsets};
use crate::ai::stop_flag::StopFlag;
use crate::ai::train::people::rated_game::RatedGame;
use crate::ai::train::people::{self, GAMES_IN_CHUNK, HELD_BACK, PeopleTraining};
use crate::chess::pgn::{Games, PgnError};
use crate::store::{self, FileKind, Output};
use crate::text::unpack::Unpacked;
use crate::text::words;
use crate::text::words::quoted;

const CHUNKS_BETWEEN_CHECKPOINTS: u64 = 10;
/// The final test takes the held-back games from this many of the file's first games.
const GAMES_FOR_TEST: u64 = 20_000;

#[derive(clap::Args)]
pub struct Arguments {
    /// A PGN file of rated games, which may be .zst, .gz or .zip
    file: PathBuf,
    /// The model to write. An interrupted run resumes from FILE.checkpoint
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Use only the file's first games [default: all]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    games: Option<u64>,
    /// Passes over the games
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..=1000))]
    epochs: u64,
    /// The random seed for the initial weights and the order of the positions
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> CommandResult {
    let path = &arguments.file;
    if path.metadata().is_ok_and(|about| !about.is_file()) || path == Path::new("-") {
        return Err("the games are read more than once, so they must be in a file".into());
    }
    let output = Output::new(&arguments.out, FileKind::Model)?;
    let stop = signal::interruption();
    let count = count_games(arguments, &stop)?;
    let checkpoint = arguments.out.with_added_extension("checkpoint");
    let model = train(arguments, count, &checkpoint, &stop)?;
    output.write(model.to_bytes())?;
    _ = std::fs::remove_file(checkpoint);

    let held_back = read(
        &mut pgn::games_in(path)?,
        0..count.min(GAMES_FOR_TEST),
        true,
    )?;
    let (positions, hits) = people::test(&model, &held_back);
    let share = (positions > 0).then(|| hits as f64 / positions as f64);
    let SiteOffsets(offsets) = model.offsets;
    if arguments.json {
        let figures = json!({"games": count, "held_out_positions": positions, "held_out_accuracy": share, "chess_com_offsets": offsets.map(f32::round)});
        return Ok(writeln!(out, "{figures}")?);
    }
    writeln!(
        out,
        "Wrote {}, from a file of {}.",
        arguments.out.display(),
        words::counted(count, "game")
    )?;
    if let Some(share) = share {
        let positions = words::counted(positions, "position");
        writeln!(
            out,
            "In {positions} held back, its likeliest move was played {:.1}% of the time.",
            100.0 * share
        )?;
    }
    for (rating, offset) in SiteOffsets::RATINGS
        .into_iter()
        .zip(offsets)
        .filter(|(_, offset)| offset.abs() >= 1.0)
    {
        writeln!(
            out,
            "{rating} on chess.com plays like {:.0} on lichess.",
            rating + offset
        )?;
    }
    Ok(())
}

fn count_games(arguments: &Arguments, stop: &StopFlag) -> CommandResult<u64> {
    let mut games = pgn::games_in(&arguments.file)?;
    let counter = progress::counter("games counted")?;
    let mut count = 0;
    while arguments.games != Some(count)
        && let Some(header) = games.next_header()
    {
        header.map_err(|error| format!("{}: {error}", quoted(&arguments.file)))?;
        if stop.is_raised() {
            return Err("interrupted before the training began".into());
        }
        count += 1;
        counter.inc(1);
    }
    counter.finish_and_clear();
    Ok(count)
}

/// Reads the games with these numbers, and returns the usable ones that are held back, or those that are not.
fn read(
    games: &mut Games<Unpacked>,
    numbers: std::ops::Range<u64>,
    held_back: bool,
) -> CommandResult<Vec<RatedGame>> {
    let mut usable = Vec::new();
    for (number, game) in numbers.zip(games) {
        match game {
            Ok(record) if number.is_multiple_of(HELD_BACK) == held_back => {
                usable.extend(RatedGame::of(&record))
            }
            Ok(_) | Err(PgnError::InGame { .. }) => {}
            Err(error) => return Err(error.into()),
        }
    }
    Ok(usable)
}

fn train(
    arguments: &Arguments,
    count: u64,
    checkpoint: &Path,
    stop: &StopFlag,
) -> CommandResult<Model> {
    let &Arguments {
        ref file,
        epochs,
        seed,
        ..
    } = arguments;
    let recipe = format!(
        "train-levels 1: {} bytes, {count} games, {epochs} epochs, seed {seed}\n",
        file.metadata()?.len()
    );
    let mut training = match std::fs::read(checkpoint) {
        Err(error) if error.kind() == ErrorKind::NotFound => PeopleTraining::new(seed),
        Err(error) => return Err(format!("{checkpoint:?}: {error}").into()),
        Ok(bytes) => PeopleTraining::resume(&recipe, &bytes).ok_or(format!(
            "{checkpoint:?} is from a run with other games or flags, or is damaged; delete it to start afresh"
        ))?,
    };
    let size = GAMES_IN_CHUNK as u64;
    let mut has_learned = training.chunks_done > 0;
    let chunks = count.div_ceil(size);
    let done = |training: &PeopleTraining| {
        training.chunks_done / chunks.max(1) * count + training.chunks_done % chunks.max(1) * size
    };
    let bar = progress::bar(epochs * count, "games")?.with_position(done(&training));
    while training.chunks_done < epochs * chunks {
        let mut games = pgn::games_in(file)?;
        let first = training.chunks_done % chunks * size;
        for _ in 0..first {
            _ = games.next_header();
        }
        for start in (first..count).step_by(GAMES_IN_CHUNK) {
            let chunk = read(&mut games, start..count.min(start + size), false)?;
            has_learned |= !chunk.is_empty();
            training.learn(&chunk, epochs * chunks, seed, stop);
            bar.set_position(done(&training));
            if has_learned
                && (stop.is_raised()
                    || training
                        .chunks_done
                        .is_multiple_of(CHUNKS_BETWEEN_CHECKPOINTS))
            {
                store::replace(checkpoint, training.checkpoint(&recipe))?;
            }
            if stop.is_raised() {
                return Err("interrupted; the same command goes on from there".into());
            }
        }
    }
    bar.finish_and_clear();
    if !has_learned {
        return Err(format!("{} has no game to learn from; one needs WhiteElo and BlackElo tags and the usual start, and must not be bullet", quoted(file)).into());
    }
    Ok(training.model())
}
