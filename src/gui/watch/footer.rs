//! The foot of the Watch panel: starting, the pace, and what can be done with the game on the board.

use bevy_egui::egui::Ui;

use super::{Mode, Watch};
use crate::chess::{Color, names};
use crate::gui::game::{pace, result, side_name};
use crate::gui::services::{Request, Services};
use crate::gui::theme::MENU_WIDTH;
use crate::gui::widgets::{self, Button};
use crate::session::game::{LiveGame, Seat};

pub fn show(ui: &mut Ui, watch: &mut Watch, services: &mut Services) {
    if !watch.has_started() {
        let enough = watch.mode != Mode::Tournament || watch.line_up.field.len() >= 2;
        let tip = if enough {
            "Every finished game is saved in your matches folder"
        } else {
            "Choose at least two players"
        };
        if Button::new("Start", tip)
            .accented(true)
            .enabled(enough)
            .clicked(ui)
        {
            watch.start(services);
        }
        return;
    }
    if let (Mode::OneGame, Some(single)) = (watch.mode, &mut watch.single) {
        result::fault(ui, &mut single.live);
        let again = Button::new("Rematch", "The same players again, with sides swapped");
        if single
            .live
            .outcome()
            .is_some_and(|outcome| result::show(ui, &single.live, &outcome, again))
        {
            watch.line_up.pair.reverse();
            watch.start(services);
        }
    }
    pace::slider(ui, &mut watch.pace);
    widgets::columns(ui, |[pause, step, take_over_room, stop_room]| {
        if let Some(live) = watch.live() {
            pace::buttons(pause, step, live);
            take_over(take_over_room, live, services);
        }
        stop(stop_room, watch);
    });
}

fn take_over(ui: &mut Ui, live: &mut LiveGame, services: &mut Services) {
    let game = live.game().up_to(live.viewed_ply());
    let button = Button::new("Take over", "Go on from this position yourself, in Play")
        .enabled(game.outcome().is_none())
        .show(ui);
    if button.clicked() {
        live.set_paused(true);
    }
    widgets::menu(&button, MENU_WIDTH / 1.5, |ui| {
        for side in Color::ALL {
            if widgets::menu_item(
                ui,
                false,
                &format!("Play {}", names::side(side)),
                &format!("Against {}", side_name(live, !side)),
            ) {
                let seats = Color::ALL.map(|seated| {
                    if seated == side {
                        Seat::Human
                    } else {
                        live.seat(seated).clone()
                    }
                });
                services
                    .requests
                    .push(Request::Play(game.clone(), seats.into()));
            }
        }
    });
}

fn stop(ui: &mut Ui, watch: &mut Watch) {
    if watch.mode == Mode::OneGame {
        if Button::new("Close", "Leave this game, and choose another pairing").clicked(ui) {
            watch.single = None;
        }
        return;
    }
    let slot = watch.contest_slot();
    match slot
        .as_ref()
        .filter(|contest| !contest.tournament.is_over())
    {
        Some(contest)
            if Button::new("Stop", "Play no more games; the finished ones are kept")
                .clicked(ui) =>
        {
            contest.tournament.stop()
        }
        None if Button::new(
            "Close",
            "Set up another; these games stay in your matches folder",
        )
        .clicked(ui) =>
        {
            *slot = None
        }
        _ => {}
    }
}
