//! The learner's part of the Tables panel.

use bevy_egui::egui::Ui;

use super::{Naming, School, plot};
use crate::chess::Game;
use crate::gui::files::Purpose;
use crate::gui::services::{Request, Services};
use crate::gui::theme::{GAP, is_roomy};
use crate::gui::widgets::{self, Button, Dropdown, menu_item};
use crate::session::learner::title;
use crate::session::game::Seat;
use crate::session::player::PlayerSpec;
use crate::ai::search::Settings;
use crate::text::words;

impl School {
    /// Returns whether the page was closed.
    pub fn show_learner(&mut self, ui: &mut Ui, services: &mut Services) -> bool {
        let closed = widgets::closable_heading(
            ui,
            "LET THEM LEARN",
            &words::counted(self.learner.games, "game"),
        );
        let mut chosen = None;
        Dropdown::new(&title(&self.learner.name), "The learner on show").show(ui, |ui| {
            let others = services
                .store
                .learner_names()
                .into_iter()
                .filter(|name| *name != Settings::BASE.name);
            for name in [Settings::BASE.name.to_string()].into_iter().chain(others) {
                if menu_item(ui, name == self.learner.name, &title(&name), "")
                    && name != self.learner.name
                {
                    chosen = Some(name);
                }
            }
            if menu_item(
                ui,
                false,
                "New learner…",
                "From blank, classic or painted tables.",
            ) {
                self.naming = Some(Naming::default());
            }
        });
        if let Some(made) = self
            .naming
            .as_mut()
            .and_then(|naming| naming.show(ui.ctx(), services))
        {
            (self.naming, chosen) = (None, made);
        }
        if let Some(name) = chosen {
            *self = Self::open(&name, services);
            services.requests.push(Request::RefreshPlayers);
        }
        closed
    }

    pub fn show_past(&mut self, ui: &mut Ui) {
        let games = self.games_shown();
        widgets::heading_with(ui, "ITS PAST, AND ITS RATING", |ui| {
            widgets::aside(ui, &format!("after {}", words::counted(games, "game")))
        });
        plot::show(
            ui,
            &self.learner,
            games,
            self.exam.is_some(),
            if is_roomy(ui) { 13.0 * GAP } else { 9.0 * GAP },
        );
        ui.add_space(-GAP / 2.0);
        if let Some(share) = widgets::slider(
            ui,
            plot::place(&self.learner, games),
            "Go back to its earlier tables",
        ) {
            let distance = |&index: &usize| {
                (1000.0
                    * (plot::place(&self.learner, self.learner.past[index].games) - share).abs())
                    as u32
            };
            self.look_at(
                (0..self.learner.past.len())
                    .min_by_key(distance)
                    .filter(|_| share < 0.995),
            );
        }
    }

    pub fn footer(&mut self, ui: &mut Ui, services: &mut Services) {
        let is_idle = !self.is_training();
        widgets::columns(ui, |[copy, export, reset]| {
            if Button::new("Copy…", "Make another learner that knows the same").clicked(copy) {
                self.naming = Some(Naming::copy_of(self.learner.clone()));
            }
            if Button::new("Export…", "Save the tables on show as a tables file").clicked(export)
            {
                services.files.open(Purpose::SaveTables);
            }
            let text = if self.resetting { "Sure?" } else { "Reset" };
            let button = Button::new(text, "Forget all that it has learned")
                .accented(self.resetting)
                .enabled(is_idle && self.learner.games > 0)
                .show(reset);
            if button.clicked() && self.resetting {
                let reborn = services
                    .shelf()
                    .update(&self.learner.name, |learner| *learner = learner.reborn());
                (self.exam, self.stage) = (None, None);
                self.adopt(reborn, false, services);
                services.requests.push(Request::RefreshPlayers);
            }
            self.resetting = (self.resetting ^ button.clicked()) && !button.clicked_elsewhere();
        });
        widgets::columns(ui, |[train, play]| {
            match &self.training {
                Some(job)
                    if Button::new("Stop", "What it has learned is saved as it goes")
                        .accented(true)
                        .clicked(train) =>
                {
                    job.stop()
                }
                None if Button::new("Let it learn", "It plays itself at full speed")
                    .accented(true)
                    .clicked(train) =>
                {
                    self.train(services)
                }
                _ => {}
            }
            if Button::new("Play against it", "A new game, which it learns from too").clicked(play)
            {
                self.training.iter().for_each(|job| job.stop());
                let seats = [
                    Seat::Human,
                    Seat::Ai(PlayerSpec::learner_called(&self.learner.name)),
                ];
                services.requests.extend([
                    Request::Play(Game::default(), seats.into()),
                    Request::RefreshPlayers,
                ]);
            }
        });
    }
}
