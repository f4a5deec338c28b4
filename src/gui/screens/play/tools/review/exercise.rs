//! The Try again card, in which the user looks for a better move than the game's.

use bevy_egui::egui::Ui;

use super::Wish;
use crate::chess::names;
use crate::gui::board::BoardFrame;
use crate::gui::panels::numbered_move;
use crate::gui::screens::play::advice::hint_over_board;
use crate::gui::theme::{Face, Palette};
use crate::gui::widgets::{self, Button};
use crate::model::play::coach::HintStep;
use crate::model::play::{Exercise, Reviewer};

pub fn over_board(ui: &Ui, frame: BoardFrame, exercise: &Exercise) {
    if let Some((hint, step)) = exercise
        .hint
        .as_ref()
        .zip(exercise.hint_step)
        .filter(|_| exercise.allows_move())
    {
        hint_over_board(ui, frame, exercise.before.board(), hint, step);
    }
}

pub fn show(ui: &mut Ui, reviewer: &mut Reviewer) -> Option<Wish> {
    let (palette, mut mistakes) = (Palette::of(ui), super::mistakes(reviewer));
    let exercise = reviewer.exercise.as_mut()?;
    let place = mistakes
        .binary_search(&exercise.ply)
        .unwrap_or_else(|place| {
            mistakes.insert(place, exercise.ply);
            place
        });
    let (back, next) = (Wish::View(exercise.ply + 1), mistakes.get(place + 1));
    let mut leaves = widgets::closable_heading(ui, "TRY AGAIN", "");
    widgets::card(ui, |ui| {
        let task = format!(
            "Find a better move for {}",
            names::side(exercise.before.mover())
        );
        widgets::ends(
            ui,
            (&task, Face::Strong, palette.text),
            (
                &format!("{} of {}", place + 1, mistakes.len()),
                Face::Small,
                palette.muted,
            ),
        );
        let tries = match (exercise.is_solved, exercise.tries) {
            (true, 1) => "You did better at the first try.".into(),
            (true, tries) => format!("You did better in {tries} tries."),
            (false, tries) => format!("This is try {}.", tries + 1),
        };
        widgets::muted(
            ui,
            format!(
                "The game went {}. {tries}",
                numbered_move(&reviewer.review.game, exercise.ply)
            ),
        );
        let hint = exercise
            .hint
            .as_ref()
            .zip(exercise.hint_step)
            .map(|(hint, step)| step.text(hint, exercise.before.board()));
        if let Some(text) = exercise.feedback.clone().or(hint) {
            widgets::announce(&widgets::label(
                ui,
                text,
                Face::Body,
                if exercise.is_solved {
                    palette.accent
                } else {
                    palette.text
                },
            ));
        }
    });
    let mut goes_on = false;
    widgets::columns(ui, |[hint, onward]| {
        let text = match exercise.hint_step {
            None => "Hint",
            Some(HintStep::Idea) => "Next hint",
            Some(_) => "Show the answer",
        };
        if Button::new(text, "First the idea, then the piece, then the move")
            .enabled(!exercise.is_solved)
            .clicked(hint)
        {
            exercise.give_hint();
        }
        goes_on = Button::new(
            if next.is_some() {
                "Next mistake"
            } else {
                "Back to the review"
            },
            "Continue",
        )
        .accented(exercise.is_solved)
        .clicked(onward);
    });
    leaves |= goes_on;
    next.filter(|_| goes_on)
        .map(|&ply| Wish::TryAgain(ply))
        .or(leaves.then_some(back))
}
