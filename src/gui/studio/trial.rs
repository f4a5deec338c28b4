//! A match between the tables on show and the classic ones, in the same search.

use std::time::Duration;

use bevy_egui::egui::Ui;

use crate::session::arena::{Plan, Tournament};
use crate::ai::eval::EvalChoice;
use crate::gui::services::Services;
use crate::gui::theme::{Face, Palette};
use crate::gui::widgets::{self, Button};
use crate::session::player::{BuiltIn, PlayerSpec};
use crate::ai::search::ALPHA_BETA;

const GAMES: u32 = 400;

/// The Table reader's search, with these tables.
pub fn player(eval: &EvalChoice) -> PlayerSpec {
    let mut player = BuiltIn::new(&ALPHA_BETA);
    player.settings.eval = eval.clone();
    PlayerSpec::BuiltIn(player)
}

#[derive(Default)]
pub struct Trial(Option<Tournament>);

impl Trial {
    pub fn is_running(&self) -> bool {
        self.0
            .as_ref()
            .is_some_and(|tournament| !tournament.is_over())
    }

    pub fn take_news(&mut self, playing: bool, services: &mut Services) {
        let Some(tournament) = &mut self.0 else {
            return;
        };
        tournament.listen(Duration::ZERO);
        tournament.spare_a_core(playing);
        let problem = tournament.state().problem.take();
        problem
            .into_iter()
            .for_each(|problem| services.complain(problem, "Try the match again."));
    }

    pub fn button(&mut self, ui: &mut Ui, eval: &EvalChoice, services: &Services) {
        if self.is_running() {
            if Button::new("Stop", "Keep the result so far").clicked(ui) {
                self.0.iter().for_each(Tournament::stop);
            }
        } else if Button::new(
            "Test them",
            &format!("{GAMES} games against the classic tables, in the same search"),
        )
        .clicked(ui)
        {
            let players = [eval, &EvalChoice::Pst].map(|eval| (eval.label().into(), player(eval)));
            self.0 = Some(Tournament::start(
                Plan::new(players, GAMES),
                None,
                services.waker.clone(),
            ));
        }
    }

    pub fn show(&self, ui: &mut Ui) {
        let Some(tournament) = &self.0 else { return };
        let (palette, tally) = (Palette::of(ui), tournament.state().standings.between(0, 1));
        let verdict = match tally.elo().and_then(|elo| elo.is_stronger()) {
            _ if self.is_running() => format!(
                "Game {} of {GAMES} against the classic tables",
                tally.games()
            ),
            Some(true) => "Stronger than the classic tables".into(),
            Some(false) => "Weaker than the classic tables".into(),
            None => "Too close to the classic tables to call".into(),
        };
        widgets::card(ui, |ui| {
            widgets::label(ui, verdict, Face::Button, palette.text);
            widgets::score_bar(ui, &tally).on_hover_text("With a 95% interval");
        });
    }
}
