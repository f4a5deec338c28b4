//! The Tables panel.

use bevy::ecs::system::SystemParam;
use bevy::prelude::{Commands, Res, ResMut};
use bevy_egui::egui::{Align, Layout, Ui, vec2};

use super::training::TrainingPanel;
use super::{Part, TablesScreen, miniatures, open_request, save_request, terms, trial};
use crate::ai::algorithms::learner::DEFAULT_NAME;
use crate::ai::eval::as_code::Format;
use crate::chess::{Color, Game, Piece, names};
use crate::game::Seat;
use crate::gui::panels::picker;
use crate::gui::requests::StartGame;
use crate::gui::shell::{
    Alarm, FileDialog, PlayersChanged, Roster, Surface, UserFiles, UserProfiles, UserSettings,
};
use crate::gui::theme::{CONTROL, Face, GAP, Palette};
use crate::gui::widgets::{self, Button, Dropdown, menu_item};
use crate::jobs::Waker;
use crate::model::tables::{LearnerTraining, average};
use crate::model::test_match;
use crate::picture::sheets;
use crate::players::learner::Learner;
use crate::players::{PlayerSpec, PlayerTables};
use crate::store::Store;
use crate::text::words;

#[derive(SystemParam)]
pub struct TablesPanel<'w, 's> {
    tables: ResMut<'w, TablesScreen>,
    file_dialog: ResMut<'w, FileDialog>,
    files: Res<'w, UserFiles>,
    settings: Res<'w, UserSettings>,
    alarm: Res<'w, Alarm>,
    profiles: Res<'w, UserProfiles>,
    roster: Roster<'w, 's>,
    commands: Commands<'w, 's>,
}

pub fn show(surface: Surface, mut panel: TablesPanel) {
    let ui = &mut surface.side_panel();
    panel.tables.keys(ui);
    panel.tables.editing_in_panel = false;
    widgets::side_panel(
        ui,
        &mut panel,
        |ui, panel, _| panel.body(ui),
        |ui, panel| panel.footer(ui),
    );
    // What has changed here reaches the board only in another frame.
    if ui.input(|input| !input.events.is_empty()) {
        ui.ctx().request_repaint();
    }
}

impl TablesPanel<'_, '_> {
    fn open_learner(&mut self, name: &str) {
        let learner = self.files.learner(name, tr!(tables_unread_learner_advice));
        let learner = learner.unwrap_or_else(|| Learner::blank(name));
        let training = LearnerTraining::open(learner, self.files.learners(), self.alarm.waker());
        self.tables.learning = Some(TrainingPanel::new(training));
    }

    fn go_to(&mut self, part: Part) {
        if part == Part::Learner && self.tables.learning.is_none() {
            self.open_learner(DEFAULT_NAME);
        } else if self.tables.part == Part::Learner {
            self.tables.wants_endgame = false;
            self.commands.write_message(PlayersChanged);
        }
        self.tables.part = part;
    }

    fn body(&mut self, ui: &mut Ui) {
        ui.add_space(2.0 * GAP);
        let parts = [
            (
                Part::Squares,
                tr!(tables_part_squares),
                tr!(tables_part_squares_tip),
            ),
            (
                Part::Terms,
                tr!(tables_part_terms),
                tr!(tables_part_terms_tip),
            ),
            (
                Part::Network,
                tr!(tables_part_network),
                tr!(tables_part_network_tip),
            ),
            (
                Part::Learner,
                tr!(tables_part_learner),
                tr!(tables_part_learner_tip),
            ),
        ];
        if let Some(part) = widgets::segmented(ui, self.tables.part, &parts) {
            self.go_to(part);
        }
        let tables = &mut *self.tables;
        let store = &self.files.store;
        match tables.part {
            Part::Squares => {
                widgets::columns(ui, |[source, rival]| {
                    tables.choose_set(source, &mut self.roster, &mut self.file_dialog, store);
                    tables.choose_rival(rival, &mut self.roster);
                });
                ui.horizontal(|ui| {
                    ui.spacing_mut().item_spacing.x = 0.0;
                    tables.imitation_menu(
                        ui,
                        self.profiles.profiles.name(),
                        &mut self.roster,
                        store,
                        self.alarm.waker(),
                    );
                    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                        tables.choose_view(ui)
                    });
                });
                tables.imitation_cards(ui, store);
                picker::guesses(ui, Some(&tables.editor.source));
                picker::guesses(ui, tables.rival.as_ref());
                tables.side_heading(ui, tr!(tables_for_side), tr!(tables_for_side_tip));
                miniatures::show(ui, tables);
                tables.phase(ui);
                tables.tools(ui, self.alarm.waker());
            }
            Part::Terms => {
                ui.horizontal(|ui| {
                    ui.spacing_mut().item_spacing.x = GAP / 2.0;
                    ui.allocate_ui_with_layout(
                        vec2(ui.available_width() - 12.5 * GAP, CONTROL),
                        Layout::top_down(Align::Min),
                        |ui| tables.choose_set(ui, &mut self.roster, &mut self.file_dialog, store),
                    );
                    tables.add_term_button(ui);
                });
                tables.terms_body(ui);
            }
            Part::Network => tables.network_body(ui, self.settings.board),
            Part::Learner => self.learner(ui),
        }
    }

    fn learner(&mut self, ui: &mut Ui) {
        if let Some(name) = self
            .tables
            .learning
            .as_mut()
            .and_then(|learning| learning.choose_learner(ui, &mut self.roster))
        {
            self.open_learner(&name);
            self.commands.write_message(PlayersChanged);
        }
        miniatures::show(ui, &mut self.tables);
        self.tables.phase(ui);
        if let Some(learning) = &mut self.tables.learning {
            learning.replay(ui, self.settings.board);
            learning.past(ui);
        }
    }

    /// Returns the evaluator's player, if the user wants a game against it.
    fn evaluator_footer(&mut self, ui: &mut Ui) -> Option<PlayerSpec> {
        let mut opponent = None;
        let mut wants_learner = false;
        if let Some(trial) = &self.tables.trial {
            trial::result(ui, trial);
        }
        if let Some(tables) = self.tables.editor.source.tables()
            && self.tables.part == Part::Terms
        {
            match &self.tables.terms.fitting {
                Some(fitting) => terms::fitting_card(ui, fitting),
                None => terms::score_card(
                    ui,
                    &tables,
                    &self.tables.terms.findings,
                    &self.tables.sandbox.preview().0,
                ),
            }
        }
        widgets::columns(ui, |[improve, copy, save]| {
            match self.tables.part {
                Part::Terms => self.tables.fit_button(improve, self.alarm.waker()),
                _ => {
                    wants_learner = Button::new(tr!(tables_let_learn), tr!(tables_let_learn_tip))
                        .enabled(self.tables.editor.can_edit())
                        .clicked(improve)
                }
            }
            self.tables.sharing(copy, save, &mut self.file_dialog);
        });
        let TablesScreen { editor, trial, .. } = &mut *self.tables;
        widgets::columns(ui, |[play, test]| {
            if Button::new(tr!(tables_play_against), tr!(tables_play_against_tip))
                .accented(true)
                .clicked(play)
            {
                opponent = Some(test_match::player(&editor.source));
            }
            trial::button(test, trial, editor, &mut self.roster, self.alarm.waker());
        });
        if wants_learner {
            let start = editor.source.clone();
            self.go_to(Part::Learner);
            if let Some(learning) = &mut self.tables.learning {
                learning.offer_new(start.clone());
            }
        }
        opponent
    }

    fn footer(&mut self, ui: &mut Ui) {
        let opponent = match (self.tables.part, &mut self.tables.learning) {
            (Part::Learner, Some(learning)) => learning.footer(ui, &mut self.file_dialog),
            (Part::Network, _) => None,
            _ => self.evaluator_footer(ui),
        };
        if let Some(opponent) = opponent {
            self.commands.write_message(StartGame::between(
                Game::default(),
                [Seat::Human, Seat::Ai(opponent)],
            ));
        }
    }
}

impl TablesScreen {
    /// Draws a heading with a choice of White or Black.
    pub(super) fn side_heading(&mut self, ui: &mut Ui, text: &str, tip: &str) {
        widgets::heading_with(ui, text, |ui| {
            for side in [Color::Black, Color::White] {
                if Button::new(names::side_label(side), tip)
                    .bare()
                    .accented(side == self.color)
                    .clicked(ui)
                {
                    self.color = side;
                }
            }
        });
    }

    fn choose_set(
        &mut self,
        ui: &mut Ui,
        roster: &mut Roster,
        files: &mut FileDialog,
        store: &Store,
    ) {
        let current = self.editor.source.clone();
        Dropdown::new(&current.label(), tr!(tables_choose_tip)).show(ui, |ui| {
            if let Some(chosen) = picker::evaluator_items(ui, Some(&current), roster) {
                self.choose(chosen, store);
            }
            let about = tr!(tables_open_file_about);
            if menu_item(ui, false, tr!(tables_open_file), about) {
                files.open(open_request());
            }
        });
    }

    fn phase(&mut self, ui: &mut Ui) {
        if !self.has_own_phases() && self.editor.can_edit() {
            widgets::checkbox(
                ui,
                &mut self.wants_endgame,
                tr!(tables_own_endgame),
                tr!(tables_own_endgame_tip),
            );
        }
        if !self.has_phases() {
            return;
        }
        // Stages that have been painted alike again are still painted separately.
        self.wants_endgame = self.has_own_phases();
        miniatures::both_phases(ui, self, |ui, screen| {
            ui.spacing_mut().item_spacing.y = 0.0;
            screen.phase =
                widgets::slider(ui, screen.phase, tr!(tables_phase_tip)).unwrap_or(screen.phase);
            let muted = Palette::of(ui).muted;
            widgets::ends(
                ui,
                (tr!(tables_opening), Face::Small, muted),
                (tr!(tables_endgame), Face::Small, muted),
            );
        });
    }

    fn tools(&mut self, ui: &mut Ui, waker: &Waker) {
        let editor = &mut self.editor;
        if !editor.can_edit() {
            widgets::muted(
                ui,
                if PlayerTables::of_evaluator(&editor.source).is_some() {
                    tr!(tables_shown_are_average)
                } else {
                    tr!(tables_shown_are_derived)
                },
            );
            let text = if self.averaging.is_running() {
                tr!(tables_averaging)
            } else {
                tr!(tables_make_average)
            };
            if Button::new(text, tr!(tables_make_average_tip))
                .enabled(!self.averaging.is_running())
                .clicked(ui)
            {
                self.averaging = average::in_background(editor.source.clone(), waker);
            }
            return;
        }
        widgets::heading(ui, tr!(tables_paint));
        widgets::columns(ui, |[mirror, undo, reset]| {
            let text = if self.mirror {
                tr!(tables_mirror_on)
            } else {
                tr!(tables_mirror_off)
            };
            self.mirror ^= Button::new(text, tr!(tables_mirror_tip))
                .accented(self.mirror)
                .clicked(mirror);
            if Button::new(tr!(common_undo), &words::for_keyboard(tr!(tables_undo_tip)))
                .enabled(editor.can_undo())
                .clicked(undo)
            {
                editor.undo();
            }
            if Button::new(tr!(tables_reset), tr!(tables_reset_tip))
                .enabled(editor.is_changed())
                .clicked(reset)
            {
                editor.reset();
            }
        });
    }

    fn sharing(&self, copy: &mut Ui, save: &mut Ui, files: &mut FileDialog) {
        let editor = &self.editor;
        let copied = copy.id().with("copied");
        let now = copy.input(|input| input.time);
        let is_fresh = copy
            .data(|data| data.get_temp(copied))
            .is_some_and(|at: f64| now < at + 2.0);
        if is_fresh {
            copy.ctx().request_repaint_after_secs(1.0);
        }
        let button = Button::new(
            if is_fresh {
                tr!(tables_copied)
            } else {
                tr!(tables_copy_code)
            },
            tr!(tables_copy_code_tip),
        )
        .enabled(editor.can_edit())
        .show(copy);
        widgets::menu(&button, 24.0 * GAP, |ui| {
            for format in Format::ALL {
                let about = if format == Format::Toml {
                    tr!(tables_copy_with_terms)
                } else {
                    tr!(tables_copy_without_terms)
                };
                if let Some(tables) = menu_item(ui, false, format.name(), about)
                    .then(|| editor.source.tables())
                    .flatten()
                {
                    ui.ctx().copy_text(format.write(&tables));
                    ui.data_mut(|data| data.insert_temp(copied, now));
                }
            }
        });
        let tip = tr!(tables_save_file_about);
        widgets::menu(
            &Button::new(tr!(tables_save_as), tr!(tables_save_as_tip)).show(save),
            32.0 * GAP,
            |ui| {
                if editor.can_edit() && menu_item(ui, false, tr!(tables_save_file), tip) {
                    files.open(save_request());
                }
                if menu_item(
                    ui,
                    false,
                    tr!(tables_save_picture),
                    tr!(tables_save_picture_about),
                ) {
                    widgets::save_picture(
                        ui,
                        sheets::tables(
                            &self.set_title(),
                            &Piece::ALL.map(|piece| self.map(piece)),
                            self.scale(),
                        ),
                    );
                }
            },
        );
    }
}
