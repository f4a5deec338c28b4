//! The parts that show a live game, whichever tab it is on.

pub mod heat_choice;
pub mod heat_controls;
pub mod move_list;
pub mod name_bars;
pub mod pace;
pub mod picker;
pub mod search_card;

use crate::chess::{Color, Game, names, notation};
use crate::live_game::{LiveGame, Seat};

/// What a side is called.
pub fn side_name(live: &LiveGame, side: Color) -> String {
    match (
        live.recorded_name(side)
            .filter(|_| live.outcome().is_some()),
        live.seat(side),
    ) {
        (Some(name), _) => name.into(),
        (None, Seat::Ai(player)) => player.name(),
        (None, Seat::Human) if live.lone_human().is_some() => "You".into(),
        (None, Seat::Human) => names::side(side).into(),
    }
}

/// "3… Nc6", for the move played at `ply`.
pub fn numbered_move(game: &Game, ply: usize) -> String {
    let step = game.steps().nth(ply);
    step.map_or_else(String::new, |(at, mv)| {
        format!(
            "{} {}",
            at.move_number_label().replace("...", "…"),
            notation::san(at.board(), mv)
        )
    })
}
