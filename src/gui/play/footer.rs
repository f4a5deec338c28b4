//! The foot of the Play panel: the result, and the buttons that act on the game.

use bevy_egui::egui::{Align, Layout, Ui};

use super::Play;
use crate::chess::{Game, Outcome, names};
use crate::gui::game::{pace, side_name};
use crate::gui::theme::{Face, GAP, Palette};
use crate::gui::widgets::{self, Button};
use crate::live_game::LiveGame;

pub fn show(ui: &mut Ui, play: &mut Play) {
    let palette = Palette::of(ui);
    if let Some(fault) = play.live.fault().map(String::from) {
        widgets::tinted_card(ui, palette.warning_card, |ui| {
            widgets::label(ui, fault, Face::Small, palette.text);
            if Button::new("Try again", "Ask it for its move once more").clicked(ui) {
                play.live.retry();
            }
        });
    }
    match play.live.outcome() {
        Some(outcome) => result(ui, play, &outcome),
        None if play.live.is_between_ais() => transport(ui, &mut play.live),
        None => {}
    }
    widgets::columns(ui, |[new_game, take_back, resign, flip]| {
        if Button::new(
            "New game",
            "Start again; this game is kept in your games folder (Ctrl+N)",
        )
        .clicked(new_game)
        {
            play.restart(Game::default());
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

fn transport(ui: &mut Ui, live: &mut LiveGame) {
    pace::show(ui, &mut live.pace);
    widgets::columns(ui, |[pause, step]| {
        let paused = live.is_paused();
        if Button::new(
            if paused { "Resume" } else { "Pause" },
            "Stop or go on (Space)",
        )
        .accented(true)
        .clicked(pause)
        {
            live.set_paused(!paused);
        }
        if Button::new("Step", "Play one move, then pause").clicked(step) {
            live.step();
        }
    });
}

fn result(ui: &mut Ui, play: &mut Play, outcome: &Outcome) {
    let palette = Palette::of(ui);
    widgets::tinted_card(ui, palette.selection, |ui| {
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
                if Button::new("Rematch", "The same players again, with sides swapped")
                    .accented(true)
                    .width(11.0 * GAP)
                    .clicked(ui)
                {
                    play.live.swap_seats();
                    play.restart(Game::default());
                }
                ui.vertical(|ui| {
                    ui.spacing_mut().item_spacing.y = 2.0;
                    widgets::label(ui, headline(&play.live, outcome), Face::Title, palette.text);
                    widgets::label(ui, outcome.explanation(), Face::Small, palette.text);
                });
            });
        });
    });
}

fn headline(live: &LiveGame, outcome: &Outcome) -> String {
    let Some(winner) = outcome.winner else {
        return "Draw".into();
    };
    match side_name(live, winner) {
        name if name == "You" => "You win".into(),
        name if name == side_name(live, !winner) => format!("{} wins", names::side(winner)),
        name => format!("{name} wins"),
    }
}
