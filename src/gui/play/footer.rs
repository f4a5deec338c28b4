//! The foot of the Play panel: the result, and the buttons that act on the game.

use bevy_egui::egui::Ui;

use super::Play;
use crate::gui::game::{pace, result};
use crate::gui::widgets::{self, Button};

pub fn show(ui: &mut Ui, play: &mut Play) {
    result::fault(ui, &mut play.live);
    if play.live.is_studying() {
        let game = play.live.game().up_to(play.live.viewed_ply());
        let play_on = Button::new(
            "Play on from here",
            "You take the side to move, and can then choose any opponent",
        );
        if play_on
            .accented(true)
            .enabled(game.outcome().is_none())
            .clicked(ui)
        {
            play.play_on(game);
        }
    } else if let Some(outcome) = play.live.outcome() {
        let rematch = Button::new("Rematch", "The same players again, with sides swapped");
        if result::show(ui, &play.live, &outcome, rematch) {
            play.live.swap_seats();
            play.start_afresh();
        }
    } else if play.live.is_between_ais() {
        pace::slider(ui, &mut play.live.pace);
        widgets::columns(ui, |[pause, step]| {
            pace::buttons(pause, step, &mut play.live)
        });
    }
    widgets::columns(ui, |[new_game, take_back, resign, flip]| {
        if Button::new(
            "New game",
            "Start again; this game is kept in your games folder (Ctrl+N)",
        )
        .clicked(new_game)
        {
            play.start_afresh();
        }
        let live = &mut play.live;
        if Button::new("Take back", "Undo your last move (Ctrl+Z)")
            .enabled(live.can_take_back())
            .clicked(take_back)
        {
            live.take_back();
        }
        let (text, tip) = if play.resigning {
            ("Sure?", "Click again to resign")
        } else {
            ("Resign", "Give up this game")
        };
        if Button::new(text, tip)
            .accented(play.resigning)
            .enabled(live.can_resign())
            .clicked(resign)
        {
            if play.resigning {
                live.resign();
            }
            play.resigning ^= true;
        }
        if Button::new("Flip", "Turn the board round (F)").clicked(flip) {
            play.near = !play.near;
        }
    });
}
