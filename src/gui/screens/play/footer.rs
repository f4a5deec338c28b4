//! The Play panel's footer: advice, the result, and the buttons that act on the game.

use bevy_egui::egui::Ui;

use super::tools::ToolKind;
use super::{PlayBoard, new_game};
use crate::gui::panels::{pace, result};
use crate::gui::theme::{CONTROL, GAP};
use crate::gui::widgets::{self, Button, Icon};
use crate::session::analysis::coach::Answer;
use crate::session::game::Seat;
use crate::session::store::Preferences;

impl PlayBoard {
    /// Returns whether New game was clicked.
    pub(super) fn footer(&mut self, ui: &mut Ui, preferences: &Preferences) -> bool {
        if self.is_in_exercise() {
            self.move_box(ui, preferences);
            return false;
        }
        result::fault(ui, &mut self.live);
        self.show_advice(ui);
        result::draw_offer(ui, &mut self.live);
        let takes_moves = !self.live.is_between_ais()
            && (self.live.outcome().is_none() || self.live.is_studying());
        if takes_moves && !self.is_open(ToolKind::Review) {
            self.move_box(ui, preferences);
        }
        state_of_play(ui, self);
        buttons(ui, self)
    }
}

fn state_of_play(ui: &mut Ui, play: &mut PlayBoard) {
    if play.is_open(ToolKind::Review) {
        return;
    }
    if play.live.is_studying() {
        widgets::columns(ui, |[review, play_on]| {
            review_button(review, play);
            let game = play.live.viewed_game();
            let button = Button::new(
                "Play on from here",
                "You play the side whose turn it is, against any opponent",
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
        review_button(ui, play);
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

fn review_button(ui: &mut Ui, play: &mut PlayBoard) {
    if Button::new(
        "Review the game",
        "Find its mistakes, and see what was wrong with them (R)",
    )
    .enabled(!play.live.game().is_empty())
    .clicked(ui)
    {
        play.toggle(ToolKind::Review);
    }
}

fn buttons(ui: &mut Ui, play: &mut PlayBoard) -> bool {
    let row = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = GAP / 2.0;
        let room = ui.available_width() - CONTROL - 2.0 * GAP;
        let button = |text, tip, share: f32| Button::new(text, tip).width((room * share).floor());
        let wants_new_game =
            button("New game", "Choose a side, an opponent and a clock", 0.29).clicked(ui);
        if button("Take back", "Undo your last move (Ctrl+Z)", 0.28)
            .enabled(play.live.can_take_back())
            .clicked(ui)
        {
            play.live.take_back();
        }
        let has_piece_hint = matches!(play.coach.answer(), Some(Answer::PieceHint(_)));
        let hint = if has_piece_hint { "More" } else { "Hint" };
        if button(hint, "Shows the piece to move, then the move (I)", 0.22)
            .accented(has_piece_hint)
            .enabled(play.can_ask())
            .clicked(ui)
        {
            play.ask_for_hint();
        }
        if button("Flip", "Turn the board round (F)", 0.21).clicked(ui) {
            play.orientation = !play.orientation;
        }
        let more = Button::icon(Icon::Menu, "The threat, pause, draw and resign")
            .framed()
            .show(ui);
        widgets::menu(&more, 26.0 * GAP, |ui| menu(ui, play));
        wants_new_game
    };
    ui.horizontal(row).inner
}

fn menu(ui: &mut Ui, play: &mut PlayBoard) {
    let mut item = |name, key, is_enabled| widgets::command_item(ui, name, key, is_enabled);
    if item("Show the threat", "T", play.can_ask()) {
        play.ask_for_threat();
    }
    let (live, may_end) = (&mut play.live, play.coach.held().is_none());
    if item("Pause", "Space", live.can_pause() && !live.is_paused()) {
        live.set_paused(true);
    }
    match live.lone_human() {
        Some(human) if item("Offer a draw", "", may_end && live.can_resign()) => {
            play.coach.offer_draw(live, !human, &play.waker);
        }
        None if item("Agree a draw", "", live.can_resign()) => live.agree_draw(),
        _ => {}
    }
    if item("Resign", "", live.can_resign()) {
        live.resign();
    }
}
