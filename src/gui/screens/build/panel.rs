//! The panel beside the editor: the step, its check, its match, and what a script can use.

use bevy::ecs::system::SystemParam;
use bevy::prelude::{Commands, Res, ResMut};
use bevy_egui::egui::{Context, ScrollArea, Ui, UiBuilder};

use super::{Build, hand_in};
use crate::ai::script::{self, PlayerScript};
use crate::chess::Game;
use crate::game::Seat;
use crate::gui::panels::code_editor;
use crate::gui::panels::why::PastSearch;
use crate::gui::requests::{CompareTrees, OpenSmallTree, OpenTree, StartGame};
use crate::gui::shell::{Alarm, FileDialog, Surface};
use crate::gui::theme::{Face, GAP, MENU_WIDTH, Palette};
use crate::gui::widgets::{self, Button};
use crate::model::build::MATCH_GAMES;
use crate::model::build::steps::{BuildStep, STEPS};
use crate::players::{PlayerSpec, check};
use crate::text::words;

#[derive(SystemParam)]
pub struct BuildPanel<'w, 's> {
    build: ResMut<'w, Build>,
    alarm: Res<'w, Alarm>,
    dialog: ResMut<'w, FileDialog>,
    commands: Commands<'w, 's>,
}

pub fn show(surface: Surface, mut panel: BuildPanel) {
    let whole = &mut surface.side_panel();
    if !panel.build.workshop.is_ready() {
        return;
    }
    let ui = &mut whole.new_child(
        UiBuilder::new()
            .id_salt(panel.build.workshop.index())
            .max_rect(whole.max_rect()),
    );
    widgets::side_panel(
        ui,
        &mut panel,
        |ui, panel, _| panel.body(ui),
        |ui, panel| panel.footer(ui),
    );
    let step = panel.build.workshop.step();
    panel.build.shows_answer = panel.build.shows_answer && our_answer(ui.ctx(), step);
}

/// Returns whether it stays open.
fn our_answer(ctx: &Context, step: &BuildStep) -> bool {
    let source = PlayerScript::example(&step.example)
        .map(|ours| ours.source)
        .unwrap_or_default();
    let window = ctx.content_rect();
    let modal = widgets::dialog(
        ctx,
        "our answer",
        (window.width() - 10.0 * GAP).min(104.0 * GAP),
        |ui| {
            widgets::label(ui, step.title.text(), Face::Title, Palette::of(ui).text);
            let height = window.height() - 24.0 * GAP;
            ScrollArea::vertical()
                .auto_shrink([false, true])
                .max_height(height)
                .min_scrolled_height(height)
                .show(ui, |ui| code_editor::listing(ui, &source));
            let mut is_done = false;
            widgets::columns(ui, |[copy, done]| {
                if Button::new(tr!(build_copy), tr!(build_copy_tip)).clicked(copy) {
                    ctx.copy_text(source.clone());
                }
                is_done = Button::new(tr!(common_done), tr!(build_close_tip))
                    .accented(true)
                    .clicked(done);
            });
            is_done
        },
    );
    !modal.inner && !modal.should_close()
}

fn search_of(player: &PlayerSpec, game: &Game) -> Option<PastSearch> {
    Some(PastSearch {
        game: game.clone(),
        player: check::seeded(player).built_in()?.clone(),
        played: None,
    })
}

impl BuildPanel<'_, '_> {
    fn body(&mut self, ui: &mut Ui) {
        let palette = Palette::of(ui);
        let workshop = &self.build.workshop;
        let step = workshop.step();
        let index = workshop.index();
        let number = index + 1;
        let count = STEPS.len();
        let heading = match workshop.work.passed.contains(&index) {
            true => tr!(build_step_number_passed, number, count),
            false => tr!(build_step_number, number, count),
        };
        widgets::heading_with(ui, &heading, |ui| self.more_menu(ui));
        widgets::label(ui, step.title.text(), Face::Display, palette.text);
        for paragraph in step.text.paragraphs() {
            widgets::paragraph(ui, paragraph);
        }
        widgets::card(ui, |ui| code_editor::listing(ui, step.shape.trim_end()));
        if ["minimax", "alphabeta"].contains(&step.example.as_str())
            && Button::new(tr!(build_small_tree), tr!(build_small_tree_tip))
                .bare()
                .accented(true)
                .clicked(ui)
        {
            self.commands.write_message(OpenSmallTree {
                prunes: step.example == "alphabeta",
            });
        }
        widgets::heading(ui, tr!(build_help));
        code_editor::help(ui, &script::help());
    }

    fn more_menu(&mut self, ui: &mut Ui) {
        let button = Button::new(tr!(build_more), tr!(build_more_tip))
            .bare()
            .accented(true)
            .show(ui);
        widgets::menu(&button, MENU_WIDTH, |ui| {
            let player = || self.build.workshop.player();
            if widgets::menu_item(
                ui,
                false,
                tr!(build_play_against),
                tr!(build_play_against_about),
            ) {
                self.commands.write_message(StartGame::between(
                    Game::default(),
                    [Seat::Human, Seat::Ai(player())],
                ));
            }
            if widgets::menu_item(ui, false, tr!(build_show_tree), tr!(build_show_tree_about))
                && let Some(search) = search_of(&player(), &Game::default())
            {
                self.commands.write_message(OpenTree(search));
            }
            if widgets::menu_item(ui, false, tr!(build_hand_in), tr!(build_hand_in_about)) {
                self.dialog.open(hand_in());
            }
            self.build.shows_answer |= widgets::menu_item(
                ui,
                false,
                tr!(build_show_answer),
                tr!(build_show_answer_about),
            );
        });
    }

    fn verdict(&mut self, ui: &mut Ui) {
        let palette = Palette::of(ui);
        let workshop = &self.build.workshop;
        let Some(verdict) = &workshop.verdict else {
            return;
        };
        let (fill, heading) = match verdict.has_passed {
            _ if workshop.has_changed_since_check() => (
                palette.card,
                tr!(build_before_last_change, verdict = verdict.headline),
            ),
            true => (palette.success_card, verdict.headline.to_string()),
            false => (palette.warning_card, verdict.headline.to_string()),
        };
        widgets::tinted_card(ui, fill, |ui| {
            widgets::announce(&widgets::label(ui, heading, Face::Strong, palette.text));
            let details = verdict.details();
            if !details.is_empty() {
                widgets::label(ui, details.join(" "), Face::Small, palette.text);
            }
            if let Some(first) = &verdict.disagreement
                && Button::new(tr!(build_both_trees), tr!(build_both_trees_tip)).clicked(ui)
                && let Some(own) = search_of(&workshop.checked_player(), &first.game)
                && let Some(right) = workshop
                    .step()
                    .reference()
                    .and_then(|right| search_of(&right, &first.game))
            {
                self.commands.write_message(CompareTrees {
                    searches: [own, right],
                    line: first.line().into(),
                    note: first.diagnosis(),
                });
            }
        });
    }

    /// The match against the step's opponent, which is offered once the check has passed.
    fn trial(&mut self, ui: &mut Ui) {
        let workshop = &mut self.build.workshop;
        let step = workshop.step();
        let opponent = words::player(&step.opponent().name());
        let goal = match step.expects_a_win {
            Some(false) => tr!(build_should_be_level, opponent),
            _ => tr!(build_should_win, opponent),
        };
        let has_passed = workshop.work.passed.contains(&workshop.index());
        if !has_passed && workshop.trial.is_none() {
            widgets::muted(ui, tr!(build_match_after_check, opponent));
            return;
        }
        widgets::card(ui, |ui| {
            widgets::label(ui, goal, Face::Button, Palette::of(ui).text);
            if let Some(trial) = &workshop.trial {
                let tally = trial.tally();
                widgets::score_bar(
                    ui,
                    &tally,
                    &tr!(
                        build_games_played,
                        played = tally.games(),
                        games = MATCH_GAMES
                    ),
                );
            }
            if workshop
                .trial
                .as_ref()
                .is_none_or(|trial| !trial.is_running())
                && Button::new(
                    &tr!(build_play_match, games = MATCH_GAMES),
                    tr!(build_play_match_tip),
                )
                .clicked(ui)
            {
                workshop.play_match(self.alarm.waker());
            }
        });
    }

    fn footer(&mut self, ui: &mut Ui) {
        self.verdict(ui);
        self.trial(ui);
        let workshop = &mut self.build.workshop;
        let index = workshop.index();
        let has_passed = workshop.work.passed.contains(&index);
        widgets::columns(ui, |[back, middle, next]| {
            if Button::new(tr!(build_back), tr!(build_back_tip))
                .enabled(index > 0)
                .clicked(back)
            {
                workshop.go_to(index - 1);
            }
            if workshop.is_checking() {
                if Button::new(tr!(build_checking), tr!(build_checking_tip)).clicked(middle) {
                    workshop.stop_checking();
                }
            } else if Button::new(tr!(build_check), tr!(build_check_tip))
                .accented(!has_passed)
                .clicked(middle)
            {
                workshop.check(self.alarm.waker());
            }
            let is_last = index + 1 == STEPS.len();
            if Button::new(tr!(build_next), tr!(build_next_tip))
                .enabled(!is_last)
                .accented(has_passed && !is_last)
                .clicked(next)
            {
                workshop.go_to(index + 1);
            }
        });
    }
}
