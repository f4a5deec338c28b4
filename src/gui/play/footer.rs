//! The foot of the Play panel: advice, the result, and the buttons that act on the game.

use bevy_egui::egui::Ui;

use super::new_game::{self, NewGame};
use super::{Play, ToolKind};
use crate::gui::game::{pace, result, side_name};
use crate::gui::services::Services;
use crate::gui::theme::{CONTROL, GAP, Palette};
use crate::gui::widgets::{self, Button, Icon};
use crate::session::game::Seat;

pub fn show(ui: &mut Ui, play: &mut Play, services: &mut Services) {
    let is_exercise = play
        .tool
        .as_ref()
        .is_some_and(|tool| tool.board().is_some());
    if !is_exercise {
        result::fault(ui, &mut play.live);
        play.show_advice(ui);
    }
    let live = play.shown();
    if is_exercise
        || (!live.is_between_ais()
            && (live.outcome().is_none() || live.is_studying())
            && !play.is_open(ToolKind::Review))
    {
        play.move_box(ui, services);
    }
    if !is_exercise {
        state_of_play(ui, play, services);
        buttons(ui, play, services);
    }
}

fn state_of_play(ui: &mut Ui, play: &mut Play, services: &Services) {
    if play.is_open(ToolKind::Review) {
        return;
    }
    if play.live.is_studying() {
        widgets::columns(ui, |[review, play_on]| {
            review_button(review, play, services);
            let game = play.live.game().up_to(play.live.viewed_ply());
            let button = Button::new(
                "Play on from here",
                "You take the side to move, and can then choose any opponent",
            );
            if button
                .accented(true)
                .enabled(game.outcome().is_none())
                .clicked(play_on)
            {
                play.play_on(game);
            }
        });
    } else if let Some(outcome) = play.live.outcome() {
        if result::show(
            ui,
            &play.live,
            &outcome,
            Button::new("Rematch", "The same players again, with sides swapped"),
        ) {
            play.live.swap_seats();
            play.start_afresh();
        }
        if let Some((level, human)) = play
            .post_game
            .standing
            .and_then(|standing| new_game::suggestion(ui, standing))
            .zip(play.live.lone_human())
        {
            play.start_afresh();
            play.live.set_seat(!human, Seat::Ai(level));
        }
        review_button(ui, play, services);
    } else if play.live.is_between_ais() {
        pace::slider(ui, &mut play.live.pace);
        widgets::columns(ui, |[pause, step]| {
            pace::buttons(pause, step, &mut play.live)
        });
    } else if play.live.is_paused()
        && Button::new("Resume", "Start the clock again (Space)")
            .accented(true)
            .clicked(ui)
    {
        play.live.set_paused(false);
    }
}

fn review_button(ui: &mut Ui, play: &mut Play, services: &Services) {
    if Button::new(
        "Review the game",
        "Find its mistakes, and see why they were (R)",
    )
    .enabled(!play.live.game().is_empty())
    .clicked(ui)
    {
        play.toggle(ToolKind::Review, services);
    }
}

fn buttons(ui: &mut Ui, play: &mut Play, services: &mut Services) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = GAP / 2.0;
        let room = ui.available_width() - CONTROL - 2.0 * GAP;
        let button = |text, tip, share: f32| Button::new(text, tip).width((room * share).floor());
        if button("New game", "Choose a side, an opponent and a clock", 0.29).clicked(ui) {
            play.new_game = Some(NewGame::new(play, services));
        }
        if button("Take back", "Undo your last move (Ctrl+Z)", 0.28)
            .enabled(play.live.can_take_back())
            .clicked(ui)
        {
            play.live.take_back();
        }
        let hint = if play.coach.has_half_a_hint() {
            "More"
        } else {
            "Hint"
        };
        if button(hint, "First the piece, then the move and why (I)", 0.22)
            .accented(play.coach.has_half_a_hint())
            .enabled(play.can_ask())
            .clicked(ui)
        {
            play.coach.hint(play.game_so_far(), &services.waker);
        }
        if button("Flip", "Turn the board round (F)", 0.21).clicked(ui) {
            play.orientation = !play.orientation;
        }
        let more = Button::icon(Icon::Menu, "The threat, pause, draw and resign")
            .framed()
            .show(ui);
        widgets::menu(&more, 26.0 * GAP, |ui| menu(ui, play, services));
    });
}

fn menu(ui: &mut Ui, play: &mut Play, services: &Services) {
    let mut item = |name, key, offered: bool| {
        let clicked = ui
            .add_enabled_ui(offered, |ui| {
                widgets::list_row(ui, false, name, key, Palette::of(ui).muted).clicked()
            })
            .inner;
        ui.add_space(GAP / 2.0);
        if clicked {
            ui.close();
        }
        clicked
    };
    if item("Show the threat", "T", play.can_ask()) {
        play.coach.threat(play.game_so_far(), &services.waker);
    }
    let (live, may_end) = (&mut play.live, play.coach.held().is_none());
    if item("Pause", "Space", live.can_pause() && !live.is_paused()) {
        live.set_paused(true);
    }
    match live.lone_human() {
        Some(human) if item("Offer a draw", "", may_end && live.can_resign()) => {
            play.coach.offer_draw(
                live.game().clone(),
                !human,
                side_name(live, !human),
                &services.waker,
            );
        }
        None if item("Agree a draw", "", live.can_resign()) => live.agree_draw(),
        _ => {}
    }
    if item("Resign", "", live.can_resign()) {
        live.resign();
    }
}
