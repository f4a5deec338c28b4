//! `papermachine` with no command: the flags that set up the Play board.

use std::path::PathBuf;
use std::time::Duration;

use super::outcome::Outcome;
use super::position::PositionArguments;
use crate::chess::pgn;
use crate::live_game::{Seat, Setup};
use crate::store::{self, HeatMode};

const SLOWEST_PACE_MS: u64 = 3_600_000;

#[derive(clap::Args)]
#[group(id = "window")]
pub struct Arguments {
    /// A game to open. With no file, position or player, the last game goes on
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
    /// The piece whose heatmap is shown; auto is the lifted one, or else the AI's last
    #[arg(long, value_name = "MODE")]
    heatmap: Option<HeatMode>,
    /// Milliseconds between two AIs' moves; 0 skips slides and pauses too
    #[arg(long, value_name = "MS", value_parser = clap::value_parser!(u64).range(..=SLOWEST_PACE_MS))]
    pace: Option<u64>,
}

pub fn run(arguments: Arguments) -> Outcome {
    let seat = |flag, text: &Option<String>| {
        text.as_deref()
            .map(str::parse::<Seat>)
            .transpose()
            .map_err(|error| format!("--{flag}: {error}"))
    };
    let open = |path: &PathBuf| -> Outcome<_> {
        Ok(pgn::read_first(&store::read_text(path)?)
            .map_err(|error| format!("cannot open {path:?}: {error}"))?)
    };
    let setup = Setup {
        opened: arguments.file.as_ref().map(open).transpose()?,
        position: arguments
            .position
            .is_given()
            .then(|| arguments.position.game())
            .transpose()?,
        white: seat("white", &arguments.white)?,
        black: seat("black", &arguments.black)?,
    };
    open_window(
        setup,
        arguments.heatmap,
        arguments.pace.map(Duration::from_millis),
    )
}

#[cfg(feature = "gui")]
fn open_window(setup: Setup, heatmap: Option<HeatMode>, pace: Option<Duration>) -> Outcome {
    Ok(crate::gui::run(crate::gui::Launch {
        setup,
        heatmap,
        pace,
    })?)
}

#[cfg(not(feature = "gui"))]
fn open_window(_: Setup, _: Option<HeatMode>, _: Option<Duration>) -> Outcome {
    Err("this build has no window; build it with the default features, or see --help for the commands".into())
}
