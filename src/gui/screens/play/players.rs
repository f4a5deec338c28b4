//! Who plays each side.

use bevy_egui::egui::Ui;

use crate::chess::Color;
use crate::game::Seat;
use crate::gui::panels::picker;
use crate::gui::play_board::PlayBoard;
use crate::gui::shell::Roster;
use crate::gui::theme::{GAP, ROW};
use crate::gui::widgets::{self, Button, Dropdown};
use crate::text::words;

/// `shows_more` says whether both seats and all of an AI's settings are on show.
pub fn show(
    ui: &mut Ui,
    play: &mut PlayBoard,
    shows_more: &mut bool,
    roster: &mut Roster,
    thinking_switch: impl FnOnce(&mut Ui),
) {
    let between_ais = play.live.is_between_ais();
    let human = play.live.lone_human();
    if play.live.forbids_help() {
        widgets::heading(ui, tr!(play_rated_heading));
        widgets::muted(ui, tr!(play_rated_about));
        return;
    }
    widgets::heading_with(
        ui,
        if human.is_some() {
            tr!(play_opponent_heading)
        } else {
            tr!(play_players_heading)
        },
        |ui| {
            let tip = tr!(play_more_tip);
            *shows_more ^= Button::new(
                if *shows_more {
                    tr!(board_less)
                } else {
                    tr!(common_more)
                },
                tip,
            )
            .bare()
            .clicked(ui);
            ui.add_space(GAP);
            ui.allocate_ui([20.0 * GAP, ROW].into(), thinking_switch);
        },
    );
    let seats = Color::ALL.map(|side| play.live.seat(side).clone());
    let mut changes = Vec::new();
    let mut menu = |ui: &mut Ui, side, width| {
        changes.extend(seat_menu(ui, side, &seats[side as usize], width, roster))
    };
    if let Some(human) = human
        && !*shows_more
    {
        menu(ui, !human, ui.available_width());
    } else if picker::both_sides(ui, menu) {
        play.live.swap_seats();
        play.face_human();
    }
    for (side, seat) in Color::ALL.into_iter().zip(&seats) {
        let Some(player) = seat.ai() else {
            continue;
        };
        if *shows_more || (!between_ais && play.live.game().len() < 2) {
            let about = player.about();
            if between_ais {
                widgets::muted(ui, tr!(play_about_side, side, about));
            } else {
                widgets::muted(ui, about);
            }
        }
        picker::guesses(ui, player.evaluator());
        if *shows_more {
            changes.extend(picker::level(ui, player).map(|level| (side, Seat::Ai(level))));
        }
        if *shows_more || player.as_level().is_none() {
            changes.extend(
                picker::parts(ui, player, roster, *shows_more)
                    .map(|player| (side, Seat::Ai(player))),
            );
        }
    }
    for (side, seat) in changes {
        let human_before = play.live.lone_human();
        play.live.set_seat(side, seat);
        if play.live.lone_human() != human_before {
            play.face_human();
        }
    }
}

fn seat_menu(
    ui: &mut Ui,
    side: Color,
    seat: &Seat,
    width: f32,
    roster: &mut Roster,
) -> Option<(Color, Seat)> {
    let name = words::player(&seat.name());
    let tip = tr!(play_seat_tip, side);
    let mut chosen = None;
    Dropdown::new(&name, &tip)
        .side(Some(side))
        .width(width)
        .show(ui, |ui| {
            let human =
                widgets::menu_item(ui, seat.is_human(), tr!(play_human), tr!(play_human_about));
            chosen = picker::named_items(ui, seat.ai(), roster)
                .map(Seat::Ai)
                .or(human.then_some(Seat::Human));
        });
    Some((side, chosen?))
}
