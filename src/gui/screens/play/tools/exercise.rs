//! The Try again card, in which the user looks for a better move than the game's.

use bevy_egui::egui::Ui;

use crate::chess::{Game, names, notation};
use crate::gui::board::{BoardFrame, arrows};
use crate::gui::panels::numbered_move;
use crate::gui::theme::board::ARROWS;
use crate::gui::theme::{Face, Palette};
use crate::gui::widgets::{self, Button};
use crate::session::analysis::Exercise;

pub fn over_board(ui: &Ui, frame: BoardFrame, exercise: &Exercise) {
    if let Some(best) = exercise
        .best
        .filter(|_| exercise.shows_answer && exercise.allows_move())
    {
        arrows::of_move(ui, frame, exercise.before.board(), best, ARROWS[0]);
    }
}

/// `game` is the game that was reviewed. Returns whether to go on to the next mistake.
pub fn show(ui: &mut Ui, exercise: &mut Exercise, game: &Game, has_next: bool) -> bool {
    let (palette, is_solved, mut goes_on) = (Palette::of(ui), exercise.is_solved, false);
    widgets::card(ui, |ui| {
        let task = format!(
            "Find a better move for {}",
            names::side(exercise.before.mover())
        );
        widgets::label(ui, task, Face::Strong, palette.text);
        widgets::muted(
            ui,
            format!("The game went {}.", numbered_move(game, exercise.ply)),
        );
        let answer = exercise
            .best
            .filter(|_| exercise.shows_answer && !is_solved);
        let answer = answer
            .map(|best| format!("{} was best.", notation::san(exercise.before.board(), best)));
        if let Some(text) = answer.or(exercise.feedback.clone()) {
            let color = if is_solved {
                palette.accent
            } else {
                palette.text
            };
            widgets::announce(&widgets::label(ui, text, Face::Button, color));
        }
    });
    widgets::columns(ui, |[answer, next]| {
        exercise.shows_answer |= Button::new("Show the answer", "The best move, as an arrow")
            .enabled(!exercise.shows_answer && !is_solved)
            .clicked(answer);
        let text = if has_next {
            "Next mistake"
        } else {
            "Back to the review"
        };
        goes_on = Button::new(text, "Continue")
            .accented(is_solved)
            .clicked(next);
    });
    goes_on
}
