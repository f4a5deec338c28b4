//! The Watch panel's footer: starting, the pace, and the actions for the game on the board.

use bevy_egui::egui::Ui;

use super::panel::WatchPanel;
use super::{Mode, Watch};
use crate::chess::{Color, names};
use crate::gui::panels::{pace, result};
use crate::gui::screens::play::StartGame;
use crate::gui::theme::{GAP, MENU_WIDTH};
use crate::gui::widgets::{self, Button};
use crate::session::game::{LiveGame, Seat};
use crate::session::watch::Exhibition;

impl WatchPanel<'_, '_> {
    pub(super) fn footer(&mut self, ui: &mut Ui) {
        let watch = &mut *self.watch;
        if !watch.has_started() {
            let has_enough = watch.line_up.players(watch.mode).len() >= 2;
            let tip = if has_enough {
                "Every finished game is saved in your matches folder"
            } else {
                "Choose at least two players"
            };
            if Button::new("Start", tip)
                .accented(true)
                .enabled(has_enough)
                .clicked(ui)
            {
                self.start();
            }
            return;
        }
        if let (Mode::OneGame, Some(Exhibition { live, .. })) = (watch.mode, &mut watch.exhibition)
        {
            result::fault(ui, live);
            let again = Button::new("Rematch", "The same players again, with sides swapped");
            let mut is_wanted = false;
            if let Some(outcome) = live.outcome() {
                result::show(
                    ui,
                    live,
                    &outcome,
                    |ui| is_wanted = again.accented(true).width(11.0 * GAP).clicked(ui),
                    |_| (),
                );
            }
            if is_wanted {
                watch.line_up.pair.reverse();
                self.start();
            }
        }
        pace::slider(ui, &mut self.watch.pace);
        widgets::columns(ui, |[pause, step, take_over_room, stop_room]| {
            if let Some(live) = self.watch.live() {
                pace::buttons(pause, step, live);
                self.games.write_batch(take_over(take_over_room, live));
            }
            stop(stop_room, &mut self.watch);
        });
    }
}

fn take_over(ui: &mut Ui, live: &mut LiveGame) -> Option<StartGame> {
    let (game, mut chosen) = (live.viewed_game(), None);
    let button = Button::new("Take over", "Continue from this position yourself, in Play")
        .enabled(game.outcome().is_none())
        .show(ui);
    if button.clicked() {
        live.set_paused(true);
    }
    widgets::menu(&button, MENU_WIDTH / 1.5, |ui| {
        for side in Color::ALL {
            let (name, about) = (
                format!("Play {}", names::side(side)),
                format!("Against {}", live.side_name(!side)),
            );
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

fn stop(ui: &mut Ui, watch: &mut Watch) {
    let Some(slot) = watch.mode.slot() else {
        watch.exhibition.take_if(|_| {
            Button::new("Close", "Leave this game, and choose another pairing").clicked(ui)
        });
        return;
    };
    let slot = &mut watch.contests[slot];
    if let Some(running) = slot
        .as_ref()
        .filter(|contest| !contest.tournament.is_over())
    {
        if Button::new("Stop", "Play no more games; the finished ones are kept").clicked(ui) {
            running.tournament.stop();
        }
    } else if Button::new(
        "Close",
        "Return to the set-up; these games stay in your matches folder",
    )
    .clicked(ui)
    {
        *slot = None;
    }
}
