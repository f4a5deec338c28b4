//! The parts that show a live game, whichever tab it is on.

pub mod post_game;
pub mod heat_choice;
pub mod heat_controls;
pub mod move_list;
pub mod name_bars;
pub mod opinions;
pub mod pace;
pub mod picker;
pub mod result;

use bevy_egui::egui::{Key, Modifiers, Ui};

use super::board::BoardView;
use super::layout::BoardFrame;
use super::theme::board::SLIDE;
use super::widgets;
use crate::chess::{Color, Game, names};
use crate::session::game::{LiveGame, Seat};
use crate::ai::search::Score;
use crate::text::words;

/// The position on show, with nothing in hand.
pub fn view(live: &LiveGame, frame: BoardFrame) -> BoardView {
    let instant =
        live.pace.is_zero() || (live.pace < SLIDE && live.is_between_ais() && live.is_running());
    BoardView {
        instant,
        ..BoardView::of_game(frame, live.game(), live.viewed_ply())
    }
}

/// The keys that work on any game's board.
pub fn keys(ui: &Ui, live: &mut LiveGame, orientation: &mut Color) {
    if let Some(ply) = move_list::keys(ui, live.game(), live.viewed_ply()) {
        live.view(ply);
    }
    if live.can_pause() && widgets::shortcut(ui, Modifiers::NONE, Key::Space) {
        live.set_paused(!live.is_paused());
    }
    if widgets::shortcut(ui, Modifiers::NONE, Key::F) {
        *orientation = !*orientation;
    }
}

/// What a side is called.
pub fn side_name(live: &LiveGame, side: Color) -> String {
    match (live.recorded_name(side), live.seat(side)) {
        (Some(name), _) => name.into(),
        _ if live.is_studying() => names::side(side).into(),
        (None, Seat::Ai(player)) => player.name(),
        (None, Seat::Human) if live.lone_human().is_some() => "You".into(),
        (None, Seat::Human) => names::side(side).into(),
    }
}

/// "3… Nc6", for the move played at `ply`.
pub fn numbered_move(game: &Game, ply: usize) -> String {
    game.steps()
        .nth(ply)
        .map_or_else(String::new, |(at, mv)| at.numbered(mv))
}

/// A score with no word for its kind: "+0.35", "Mate in 2", or a ratio's "1.03".
pub fn score_figure(score: Score) -> String {
    match score {
        Score::Ratio(ratio) => format!("{ratio:.2}"),
        _ => words::typeset(&words::capitalised(&score.to_string())),
    }
}
