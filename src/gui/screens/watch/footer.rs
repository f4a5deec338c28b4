//! The Watch panel's footer: starting, the pace, and the actions for the game on the board.

use bevy_egui::egui::Ui;

use super::Mode;
use super::panel::{self, WatchPanel};
use crate::chess::{Color, names};
use crate::game::{LiveGame, Seat};
use crate::gui::panels::pace;
use crate::gui::requests::StartGame;
use crate::gui::theme::MENU_WIDTH;
use crate::gui::widgets::{self, Button};

impl WatchPanel<'_, '_> {
    pub(super) fn footer(&mut self, ui: &mut Ui) {
        if !self.watch.has_started() {
            return self.start_button(ui);
        }
        pace::slider(ui, &mut self.watch.pace);
        widgets::columns(ui, |[main, step, take_over_room, close]| {
            self.main_button(main);
            if let Some(broadcast) = self.watch.broadcast_mut() {
                pace::step_button(step, &mut broadcast.live);
                self.games
                    .write_batch(take_over(take_over_room, &mut broadcast.live));
            }
            self.close_button(close);
        });
    }

    fn start_button(&mut self, ui: &mut Ui) {
        let has_enough = self.watch.line_up.of(self.watch.mode).0.len() >= 2;
        let tip = if has_enough {
            "Every finished game is saved, and listed under Past events"
        } else {
            "Add at least two players"
        };
        if self.watch.mode != Mode::Past
            && Button::new("Start", tip)
                .accented(true)
                .enabled(has_enough)
                .clicked(ui)
        {
            self.start();
        }
    }

    /// It pauses a game that has more to show. After that it leads to another game.
    fn main_button(&mut self, ui: &mut Ui) {
        let is_over = self.watch.broadcast().is_some_and(|broadcast| {
            panel::explains_loss(broadcast)
                || (broadcast.live.outcome().is_some() && !broadcast.live.is_viewing_past())
        });
        if !is_over {
            if let Some(broadcast) = self.watch.broadcast_mut() {
                pace::pause_button(ui, &mut broadcast.live);
            }
        } else if let Some(runner) = self.watch.runner_mut() {
            if Button::new("Next game", "Put another game on the board")
                .accented(true)
                .enabled(runner.next_game().is_some())
                .clicked(ui)
            {
                runner.show_next();
            }
        } else if Button::new("Rematch", "The same players again, with sides swapped")
            .accented(true)
            .clicked(ui)
        {
            self.watch.line_up.pair.0.reverse();
            self.start();
        }
    }

    fn close_button(&mut self, ui: &mut Ui) {
        let tip = match self.watch.runner() {
            None => "Leave this game, and choose another pairing",
            Some(runner) if runner.is_running() => {
                "Stop and leave. It stays under Past events, and can go on from there"
            }
            Some(_) => "Leave. It stays under Past events",
        };
        if Button::new("Close", tip).clicked(ui) {
            match self.watch.mode.slot() {
                Some(slot) => self.watch.runners[slot] = None,
                None => self.watch.exhibition = None,
            }
        }
    }
}

fn take_over(ui: &mut Ui, live: &mut LiveGame) -> Option<StartGame> {
    let game = live.viewed_game();
    let mut chosen = None;
    let button = Button::new("Take over", "Continue from this position yourself, in Play")
        .enabled(game.outcome().is_none())
        .show(ui);
    if button.clicked() {
        live.set_paused(true);
    }
    widgets::menu(&button, MENU_WIDTH / 1.5, |ui| {
        for side in Color::ALL {
            let name = format!("Play {}", names::side(side));
            let about = format!("Against {}", live.side_name(!side));
            if widgets::menu_item(ui, false, &name, &about) {
                chosen = Some(side);
            }
        }
    });
    let human = chosen?;
    Some(StartGame::between(
        game,
        Color::ALL.map(|side| {
            if side == human {
                Seat::Human
            } else {
                live.seat(side).clone()
            }
        }),
    ))
}
