//! Who plays each side.

use bevy_egui::egui::Ui;

use super::PlayBoard;
use crate::chess::{Color, names};
use crate::gui::panels::{levels, picker};
use crate::gui::shell::Roster;
use crate::gui::theme::{GAP, is_roomy};
use crate::gui::widgets::{self, Button, Dropdown};
use crate::session::game::Seat;

pub fn show(
    ui: &mut Ui,
    play: &mut PlayBoard,
    chosen_parts: &mut Option<bool>,
    roster: &mut Roster,
) {
    let between_ais = play.live.is_between_ais();
    ui.add_space(GAP / 2.0);
    let is_plain = |side| {
        play.live
            .seat(side)
            .ai()
            .is_some_and(|player| player.as_level().is_some() || player.learner().is_some())
    };
    let has_room = !between_ais && !Color::ALL.into_iter().any(is_plain) && is_roomy(ui);
    let show_parts = chosen_parts.unwrap_or(has_room);
    widgets::heading_with(ui, "PLAYERS", |ui| {
        let has_ai = between_ais || play.live.lone_human().is_some();
        let text = if show_parts { "Less" } else { "More" };
        if has_ai
            && Button::new(text, "Show or hide the AI’s algorithm, evaluator and depth")
                .bare()
                .clicked(ui)
        {
            *chosen_parts = Some(!show_parts);
        }
    });
    let seats = Color::ALL.map(|side| play.live.seat(side).clone());
    let mut changes = Vec::new();
    let menu = |ui: &mut Ui, side, width| {
        changes.extend(seat_menu(ui, side, &seats[side as usize], width, roster))
    };
    if picker::both_sides(ui, menu) {
        play.live.swap_seats();
        play.face_human();
    }
    for (side, seat) in Color::ALL.into_iter().zip(&seats) {
        let Some(player) = seat.ai().filter(|_| show_parts || !between_ais) else {
            continue;
        };
        let whose = if between_ais {
            format!("{}: ", names::side(side))
        } else {
            String::new()
        };
        match player.as_level().filter(|_| !between_ais) {
            Some(rating) if is_roomy(ui) => levels::character(ui, rating),
            Some(_) => {}
            None => _ = widgets::muted(ui, whose + player.about()),
        }
        changes.extend(picker::level(ui, player).map(|level| (side, Seat::Ai(level))));
        if show_parts {
            changes
                .extend(picker::parts(ui, player, roster).map(|player| (side, Seat::Ai(player))));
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
    let name = seat.name();
    let tip = format!(
        "Who plays {}. A change applies from the next move.",
        names::side(side)
    );
    let mut chosen = None;
    Dropdown::new(&name, &tip)
        .side(Some(side))
        .width(width)
        .show(ui, |ui| {
            let human = widgets::menu_item(
                ui,
                seat.is_human(),
                "Human",
                "You, or a friend at this board.",
            );
            chosen = picker::named_items(ui, seat.ai(), roster)
                .map(Seat::Ai)
                .or(human.then_some(Seat::Human));
        });
    Some((side, chosen?))
}
