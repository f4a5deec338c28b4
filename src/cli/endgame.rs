//! `papermachine endgame`.

use std::io::Write;

use serde_json::{Value, json};

use super::outcome::CommandResult;
use super::position::PositionArguments;
use crate::ai::endgame::{self, Dtm, Wait};
use crate::ai::stop_flag::StopFlag;
use crate::chess::notation;
use crate::store::Store;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    position: PositionArguments,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

/// Lets the tables outlast the program, if there is a home folder to keep them in.
pub fn use_cache_folder() {
    if let Ok(store) = Store::locate() {
        endgame::keep_in(store.endgames_folder());
    }
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> CommandResult {
    let game = arguments.position.game()?;
    let board = game.board();
    let stop = StopFlag::default();
    endgame::check_covered(board).map_err(|cause| cause.to_string())?;
    let wait = Wait::Until(&stop);
    let look_up = || endgame::result(board, wait).zip(endgame::results_of_moves(board, wait));
    let (result, moves) = super::progress::timed("Making the tables", look_up)?
        .ok_or_else(|| "the table could not be made".to_owned())?;
    if arguments.json {
        let describe = |&(mv, result): &(_, Dtm)| json!({"move": game.start().uci()(board, mv), "result": result.result_name(), "plies": result.plies()});
        let moves: Value = moves.iter().map(describe).collect();
        let answer =
            json!({"result": result.result_name(), "plies": result.plies(), "moves": moves});
        return Ok(writeln!(out, "{answer}")?);
    }
    writeln!(out, "{}", result.sentence(board))?;
    for (mv, result) in moves {
        writeln!(out, "{:<8}{}", notation::san(board, mv), result.of_move())?;
    }
    Ok(())
}
