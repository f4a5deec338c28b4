//! `papermachine` with no command: the flags that set up the Play board.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::outcome::CommandResult;
use super::position::PositionArguments;
use crate::chess::pgn::{PgnError, Record};
use crate::chess::{Game, Position};
use crate::game::{Seat, Setup};
use crate::store::HeatMode;
use crate::text::words::quoted;

const SLOWEST_PACE_MS: u64 = 3_600_000;

#[derive(clap::Args)]
#[group(id = "window")]
pub struct Arguments {
    /// A game to open. With no file, position or player, the last game is resumed
    #[arg(value_name = "FILE.pgn", conflicts_with_all = ["fen", "moves"])]
    file: Option<PathBuf>,
    #[command(flatten)]
    position: PositionArguments,
    /// Who plays White
    #[arg(long, value_name = "human|PLAYER")]
    white: Option<String>,
    /// Who plays Black
    #[arg(long, value_name = "human|PLAYER")]
    black: Option<String>,
    /// The piece whose heatmap is shown; auto is the piece picked up, or else the one the AI last moved
    #[arg(long, value_name = "MODE")]
    heatmap: Option<HeatMode>,
    /// Milliseconds between two AIs' moves; 0 skips animations and pauses too
    #[arg(long, value_name = "MS", value_parser = clap::value_parser!(u64).range(..=SLOWEST_PACE_MS))]
    pace: Option<u64>,
}

pub fn run(arguments: Arguments) -> CommandResult {
    let seat = |flag, text: &Option<String>| {
        text.as_deref()
            .map(str::parse::<Seat>)
            .transpose()
            .map_err(|error| format!("--{flag}: {error}"))
    };
    let shuffled = arguments
        .position
        .chess960
        .then(|| Game::new(Position::chess960(fastrand::u32(..))));
    // A file that exists may have been double-clicked, and then nobody sees the terminal.
    let ((opened, list), bad_file) = match arguments.file.as_ref().map(open).transpose() {
        Err(error) if arguments.file.as_deref().is_some_and(Path::is_file) => {
            (Default::default(), Some(error.to_string()))
        }
        other => (other?.unwrap_or_default(), None),
    };
    let setup = Setup {
        opened,
        position: arguments
            .position
            .is_given()
            .then(|| arguments.position.game())
            .transpose()?
            .or(shuffled),
        white: seat("white", &arguments.white)?,
        black: seat("black", &arguments.black)?,
    };
    open_window(
        setup,
        if list { arguments.file } else { None },
        bad_file.clone(),
        arguments.heatmap,
        arguments.pace.map(Duration::from_millis),
    )
    .map_err(|error| bad_file.map_or(error, Into::into))
}

/// Returns a file's first game, and whether the window should also list the file's games. It should if
/// the file holds more games, or if the first game has an error after some readable moves.
fn open(path: &PathBuf) -> CommandResult<(Option<Record>, bool)> {
    let refuse = |error: PgnError| format!("cannot open {}: {error}", quoted(path));
    let mut games = super::pgn::games_in(path)?;
    match (
        games.next().unwrap_or(Err(PgnError::NoGame)),
        games.next_header().is_some(),
    ) {
        (first, true) => Ok((first.ok(), true)),
        (Ok(record), false) => Ok((Some(record), false)),
        (Err(PgnError::InGame { so_far, .. }), false) if !so_far.tree.main_line().is_empty() => {
            Ok((None, true))
        }
        (Err(error), false) => Err(refuse(error).into()),
    }
}

#[cfg(feature = "gui")]
fn open_window(
    setup: Setup,
    list: Option<PathBuf>,
    bad_file: Option<String>,
    heatmap: Option<HeatMode>,
    pace: Option<Duration>,
) -> CommandResult {
    Ok(crate::gui::run(crate::gui::Launch {
        setup,
        list,
        bad_file,
        heatmap,
        pace,
        language: crate::language::Language::of_system(),
    })?)
}

#[cfg(not(feature = "gui"))]
fn open_window(
    _: Setup,
    _: Option<PathBuf>,
    _: Option<String>,
    _: Option<HeatMode>,
    _: Option<Duration>,
) -> CommandResult {
    Err("this build has no window; build it with the default features, or see --help for the commands".into())
}
