//! The Learner part, which shows a learner playing itself.

mod naming;
mod plot;

use std::time::Instant;

use bevy_egui::egui::{Rect, Ui, Vec2};

use super::save_request;
use crate::ai::algorithms::learner::{DEFAULT_NAME, title};
use crate::ai::eval::EvalChoice;
use crate::chess::Color;
use crate::gui::board::Placement;
use crate::gui::panels::thumbnail::Thumbnail;
use crate::gui::shell::{FileDialog, Roster};
use crate::gui::theme::{Face, GAP, Palette, is_roomy};
use crate::gui::widgets::{self, Button, Dropdown, menu_item};
use crate::model::tables::LearnerTraining;
use crate::players::PlayerSpec;
use crate::players::learner::WorkedUpdate;
use crate::store::BoardColours;
use crate::text::words;
use naming::NamingDialog;

pub struct TrainingPanel {
    pub training: LearnerTraining,
    naming: Option<NamingDialog>,
    /// Reset has been clicked once, and asks whether the user is sure.
    is_confirming_reset: bool,
}

impl TrainingPanel {
    pub fn new(training: LearnerTraining) -> Self {
        Self {
            training,
            naming: None,
            is_confirming_reset: false,
        }
    }

    /// Opens the dialog for a new learner that starts from these tables.
    pub fn offer_new(&mut self, start: EvalChoice) {
        self.naming = Some(NamingDialog::starting_from(start));
    }

    /// Returns the name of another learner, once one has been chosen or made.
    pub fn choose_learner(&mut self, ui: &mut Ui, roster: &mut Roster) -> Option<String> {
        let current = &self.training.learner.name;
        let mut chosen = None;
        Dropdown::new(&shown_name(current), tr!(training_choose_tip)).show(ui, |ui| {
            for name in [DEFAULT_NAME.into()]
                .into_iter()
                .chain(roster.learner_names())
            {
                if menu_item(ui, name == *current, &shown_name(&name), "") && name != *current {
                    chosen = Some(name);
                }
            }
            if menu_item(ui, false, tr!(training_new), tr!(training_new_about)) {
                self.naming = Some(NamingDialog::default());
            }
        });
        if let Some(made) = self
            .naming
            .as_mut()
            .and_then(|naming| naming.show(ui.ctx(), &self.training, roster))
        {
            self.naming = None;
            chosen = made;
        }
        chosen
    }

    /// Draws one of its latest games, and what that game changed.
    pub fn replay(&mut self, ui: &mut Ui, colours: BoardColours) {
        let Some((sample, board)) = self.training.replay(Instant::now()) else {
            return;
        };
        ui.horizontal_top(|ui| {
            let (_, room) = ui.allocate_space(Vec2::splat(14.0 * GAP));
            let thumbnail = Thumbnail::Board {
                pieces: Placement::of(board),
                stars: Default::default(),
                orientation: Color::White,
            };
            thumbnail.paint(
                ui,
                Rect::from_min_size(room.min.round(), room.size()),
                colours,
            );
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = GAP / 2.0;
                let heading = match sample.winner {
                    Some(side) => tr!(training_game_won, side),
                    None => tr!(training_game_drawn).into(),
                };
                widgets::label(ui, heading, Face::Strong, Palette::of(ui).text);
                match sample.change.example {
                    Some(update) => worked_update(ui, update),
                    None => _ = widgets::muted(ui, sample.change.sentence.to_string()),
                }
            });
        });
    }

    pub fn past(&mut self, ui: &mut Ui) {
        let learner = &self.training.learner;
        let games = self.training.games_shown();
        widgets::heading_with(ui, tr!(training_rating_heading), |ui| {
            widgets::aside(ui, &tr!(training_after_games, games))
        });
        let height = if is_roomy(ui) { 15.0 * GAP } else { 12.0 * GAP };
        plot::show(ui, learner, games, self.training.is_measuring(), height);
        ui.add_space(-GAP / 2.0);
        if let Some(share) =
            widgets::slider(ui, plot::place(learner, games), tr!(training_past_tip))
        {
            let distance = |&index: &usize| {
                (1000.0 * (plot::place(learner, learner.past[index].games) - share).abs()) as u32
            };
            // The right end of the slider selects the current tables.
            let stage = if share < 0.995 {
                (0..learner.past.len()).min_by_key(distance)
            } else {
                None
            };
            self.training.look_at(stage);
        }
    }

    /// Returns the learner as a player, if the user wants a game against it.
    pub fn footer(&mut self, ui: &mut Ui, files: &mut FileDialog) -> Option<PlayerSpec> {
        let training = &mut self.training;
        let mut opponent = None;
        widgets::columns(ui, |[copy, export, reset]| {
            if Button::new(tr!(training_copy), tr!(training_copy_tip)).clicked(copy) {
                self.naming = Some(NamingDialog::copy_of(training.learner.clone()));
            }
            if Button::new(tr!(training_export), tr!(training_export_tip)).clicked(export) {
                files.open(save_request());
            }
            let text = if self.is_confirming_reset {
                tr!(training_reset_sure)
            } else {
                tr!(tables_reset)
            };
            let button = Button::new(text, tr!(training_reset_tip))
                .accented(self.is_confirming_reset)
                .enabled(!training.is_playing() && training.learner.games > 0)
                .show(reset);
            if button.clicked() && self.is_confirming_reset {
                training.reset();
            }
            self.is_confirming_reset =
                (self.is_confirming_reset ^ button.clicked()) && !button.clicked_elsewhere();
        });
        widgets::columns(ui, |[train, play]| {
            if training.is_playing() {
                if Button::new(tr!(common_stop), tr!(training_stop_tip))
                    .accented(true)
                    .clicked(train)
                {
                    training.stop();
                }
            } else if Button::new(tr!(training_start), tr!(training_start_tip))
                .accented(true)
                .clicked(train)
            {
                training.start();
            }
            if Button::new(tr!(tables_play_against), tr!(training_play_against_tip)).clicked(play) {
                training.stop();
                opponent = Some(PlayerSpec::of(training.learner.algorithm()));
            }
        });
        opponent
    }
}

fn shown_name(learner: &str) -> String {
    words::player(&title(learner))
}

fn worked_update(
    ui: &mut Ui,
    WorkedUpdate {
        placed,
        prediction,
        outcome,
        change,
    }: WorkedUpdate,
) {
    let palette = Palette::of(ui);
    let side = placed.color;
    ui.spacing_mut().item_spacing.y = GAP / 4.0;
    widgets::muted(
        ui,
        tr!(
            training_example,
            side,
            piece = placed.piece,
            square = placed.square
        ),
    );
    let [predicted, found] = [prediction, outcome].map(|share| (100.0 * share).round() as i32);
    for (name, figure, tip) in [
        (
            tr!(training_prediction, side),
            tr!(per_cent, figure = predicted),
            tr!(training_prediction_tip),
        ),
        (
            tr!(training_outcome).into(),
            tr!(per_cent, figure = found),
            tr!(training_outcome_tip),
        ),
        (
            tr!(training_error).into(),
            tr!(per_cent, figure = words::signed(found - predicted)),
            tr!(training_error_tip),
        ),
        (
            tr!(training_change).into(),
            words::typeset(&format!("{change:+.1}")),
            tr!(training_change_tip),
        ),
    ] {
        widgets::ends(
            ui,
            (&name, Face::Small, palette.muted),
            (&figure, Face::Small, palette.text),
        )
        .on_hover_text(tip);
    }
}
