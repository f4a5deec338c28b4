//! The Watch panel: the line-up before the start, and the game or the results after it.

use bevy_egui::egui::Ui;

use super::{Contest, Mode, Single, Watch, footer, scoreboard};
use crate::chess::Color;
use crate::gui::game::{self, move_list, opinions};
use crate::gui::services::Services;
use crate::gui::theme::{GAP, is_roomy};
use crate::gui::widgets;

impl Watch {
    pub fn panel(&mut self, ui: &mut Ui, services: &mut Services) {
        self.heat_controls
            .keys(ui, &mut services.preferences.heatmap);
        let mut orientation = self.orientation;
        self.live()
            .into_iter()
            .for_each(|live| game::keys(ui, live, &mut orientation));
        self.orientation = orientation;
        let body = |ui: &mut Ui, (watch, services): &mut (&mut Self, &mut Services), bottom| {
            watch.body(ui, services, bottom)
        };
        widgets::side_panel(ui, &mut (self, services), body, |ui, (watch, services)| {
            footer::show(ui, watch, services)
        });
    }

    fn body(&mut self, ui: &mut Ui, services: &mut Services, bottom: f32) {
        ui.add_space(2.0 * GAP);
        let modes = [
            (
                Mode::OneGame,
                "One game",
                "Follow two AIs’ thinking, move by move",
            ),
            (
                Mode::Match,
                "Match",
                "Many games, to find out which of two is better and by how much",
            ),
            (Mode::Tournament, "Tournament", "Everyone plays everyone"),
        ];
        self.mode = widgets::segmented(ui, self.mode, &modes).unwrap_or(self.mode);
        let graph_height = if is_roomy(ui) { 16.0 * GAP } else { 12.0 * GAP };
        match (self.mode, self.has_started()) {
            (Mode::Tournament, false) => self.line_up.show_field(ui, services),
            (Mode::OneGame, _) | (Mode::Match, false) => self.line_up.show_pair(ui, services),
            (_, true) => self
                .contest()
                .into_iter()
                .for_each(|contest| scoreboard::results(ui, &contest.tournament)),
        }
        if !self.has_started() {
            let players = if self.mode == Mode::Tournament {
                &self.line_up.field[..]
            } else {
                &self.line_up.pair
            };
            self.terms.show(
                ui,
                self.mode,
                players.iter().any(|player| player.learner().is_some()),
                services,
            );
            if self.mode != Mode::Tournament {
                self.line_up.show_pairings(ui);
            }
            return;
        }

        let first = self
            .contest()
            .and_then(Contest::first_side)
            .unwrap_or(Color::White);
        if let Some(live) = self.live() {
            opinions::graph(ui, live, first, graph_height)
                .into_iter()
                .for_each(|ply| live.view(ply));
        }
        match (self.mode, &mut self.single) {
            (
                Mode::OneGame,
                Some(Single {
                    live, post_game, ..
                }),
            ) => {
                post_game.show_lessons(ui);
                if !live.is_running() {
                    self.why.show(ui, live, services);
                }
                move_list::show(ui, live, bottom - 10.0 * GAP)
                    .into_iter()
                    .for_each(|ply| live.view(ply));
                self.heat_controls
                    .show_modes(ui, &mut services.preferences.heatmap);
            }
            _ => self
                .contest_slot()
                .iter_mut()
                .for_each(|contest| scoreboard::games(ui, contest, bottom)),
        }
    }
}
