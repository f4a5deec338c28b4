//! The test match against the classic tables: its button and its result.

use bevy_egui::egui::Ui;

use crate::ai::eval::EvalChoice;
use crate::gui::theme::{Face, Palette};
use crate::gui::widgets::{self, Button};
use crate::session::job::Waker;
use crate::session::tables::Trial;
use crate::session::tables::trial::GAMES;

/// Starts a match with these tables, or stops the one that is running.
pub fn button(ui: &mut Ui, trial: &mut Option<Trial>, eval: &EvalChoice, waker: &Waker) {
    if let Some(running) = trial.as_ref().filter(|trial| trial.is_running()) {
        if Button::new("Stop", "Keep the result so far").clicked(ui) {
            running.stop();
        }
    } else if Button::new(
        "Test them",
        &format!("Play {GAMES} games against the classic tables, with the same search"),
    )
    .clicked(ui)
    {
        *trial = Some(Trial::start(eval, waker));
    }
}

pub fn result(ui: &mut Ui, trial: &Trial) {
    let tally = trial.tally();
    let verdict = match tally.elo().and_then(|elo| elo.is_stronger()) {
        _ if trial.is_running() => format!(
            "Game {} of {GAMES} against the classic tables",
            tally.games()
        ),
        Some(true) => "Stronger than the classic tables".into(),
        Some(false) => "Weaker than the classic tables".into(),
        None => "Too close to the classic tables to call".into(),
    };
    widgets::card(ui, |ui| {
        widgets::label(ui, verdict, Face::Button, Palette::of(ui).text);
        widgets::score_bar(ui, &tally).on_hover_text("± is the 95% margin of error");
    });
}
