//! The cards that say why a game has ended, that it is stuck, or that a draw is on offer.

use bevy_egui::egui::{Align, Layout, Ui};

use crate::chess::{Outcome, names};
use crate::game::LiveGame;
use crate::gui::theme::{Face, Palette};
use crate::gui::widgets::{self, Button};
use crate::store::Profiles;
use crate::text::words;

/// Draws the game's result, with `beside` laid out from the right of it and `below` under it.
pub fn show(
    ui: &mut Ui,
    live: &LiveGame,
    outcome: &Outcome,
    beside: impl FnOnce(&mut Ui),
    below: impl FnOnce(&mut Ui),
) {
    let palette = Palette::of(ui);
    let contents = |ui: &mut Ui| {
        beside(ui);
        ui.vertical(|ui| {
            widgets::label(ui, headline(live, outcome), Face::Title, palette.text);
            widgets::label(ui, outcome.explanation(), Face::Small, palette.text);
        });
    };
    widgets::tinted_card(ui, palette.selection, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.horizontal(|ui| ui.with_layout(Layout::right_to_left(Align::Min), contents));
        below(ui);
    });
}

fn headline(live: &LiveGame, outcome: &Outcome) -> String {
    let Some(winner) = outcome.winner else {
        return tr!(board_draw).into();
    };
    match live.side_name(winner) {
        name if name == words::player(Profiles::UNNAMED) => tr!(board_you_win).into(),
        name if name == live.side_name(!winner) || name == names::side_label(winner) => {
            tr!(board_side_wins, side = winner)
        }
        name => tr!(board_player_wins, name),
    }
}

pub fn fault(ui: &mut Ui, live: &mut LiveGame) {
    let (Some(fault), palette) = (live.fault().map(String::from), Palette::of(ui)) else {
        return;
    };
    widgets::tinted_card(ui, palette.warning_card, |ui| {
        widgets::label(ui, fault, Face::Small, palette.text);
        if Button::new(tr!(common_try_again), tr!(board_retry_tip)).clicked(ui) {
            live.retry();
        }
    });
}

pub fn draw_offer(ui: &mut Ui, live: &mut LiveGame) {
    let (Some(side), palette) = (live.draw_offer(), Palette::of(ui)) else {
        return;
    };
    widgets::tinted_card(ui, palette.selection, |ui| {
        let offer = tr!(board_draw_offer, name = live.side_name(side));
        widgets::announce(&widgets::label(ui, offer, Face::Button, palette.text));
        widgets::columns(ui, |[decline, accept]| {
            if Button::new(tr!(board_decline_draw), tr!(board_decline_draw_tip)).clicked(decline) {
                live.decline_draw();
            }
            if Button::new(tr!(board_accept_draw), tr!(board_accept_draw_tip))
                .accented(true)
                .clicked(accept)
            {
                live.agree_draw();
            }
        });
    });
}
