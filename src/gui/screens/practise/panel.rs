//! The panel beside an exercise, and the card that names it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::{MessageWriter, Res, ResMut};
use bevy_egui::egui::Ui;

use super::categories::{self, Category, Surroundings};
use super::{ExerciseAction, PracticeScreen};
use crate::chess::rule_hints;
use crate::gui::panels::{move_box, task_card};
use crate::gui::requests::{AnalyseGame, StartGame};
use crate::gui::shell::{Alarm, Surface, UserGame, UserSettings};
use crate::gui::widgets;
use crate::model::practice::Course;
use crate::model::practice::puzzles::collection;
use crate::model::practice::task::{Remark, Scene, Task, TaskPhase, Tone};

#[derive(SystemParam)]
pub struct ExercisePanel<'w> {
    practise: ResMut<'w, PracticeScreen>,
    user_game: Res<'w, UserGame>,
    settings: ResMut<'w, UserSettings>,
    alarm: Res<'w, Alarm>,
    analyses: MessageWriter<'w, AnalyseGame>,
    games: MessageWriter<'w, StartGame>,
}

pub fn show(surface: Surface, mut panel: ExercisePanel) {
    let ui = &mut surface.side_panel();
    widgets::side_panel(
        ui,
        &mut panel,
        |ui, panel, _| panel.body(ui),
        |ui, panel| panel.footer(ui),
    );
    task_card::repaint_after_input(ui);
}

impl ExercisePanel<'_> {
    fn body(&mut self, ui: &mut Ui) {
        if self.heading(ui) {
            return self.practise.exercise = None;
        }
        let has_next = self.practise.has_next();
        let PracticeScreen {
            practice, refusal, ..
        } = &mut *self.practise;
        let refusal = refusal
            .clone()
            .and_then(|text| Remark::new(Tone::Wrong, text));
        let Some(task) = practice.exercise.as_deref_mut() else {
            return;
        };
        let around = Surroundings {
            refusal,
            progress: &practice.progress,
            today: practice.today,
            has_next,
            user_game: self.user_game.stage,
        };
        let action = category_of(task).and_then(|category| category.panel(ui, task, around));
        match action {
            Some(ExerciseAction::Next) => practice.go_on(),

            Some(ExerciseAction::Analyse(analysis)) => _ = self.analyses.write(analysis),
            Some(ExerciseAction::Play(game)) => _ = self.games.write(game),
            Some(ExerciseAction::FirstGame(game)) => {
                self.games.write(game);
                practice.exercise = None;
                self.settings.play.shows_thinking = false;
                self.settings.play.coach = true;
            }
            None => return,
        }
        self.practise.clear_hand();
    }

    /// Returns whether the exercise was closed.
    fn heading(&self, ui: &mut Ui) -> bool {
        let title = match self.practise.course {
            Course::Today { left, all } => {
                let is_closed = widgets::closable_heading(
                    ui,
                    tr!(practise_today_heading),
                    &tr!(practise_place, number = all - left.len(), all),
                );
                let is_done = self
                    .practise
                    .exercise
                    .as_ref()
                    .is_some_and(|own| own.phase() == TaskPhase::Done);
                widgets::progress_bar(
                    ui,
                    (all - left.len() - usize::from(!is_done)) as f32 / all as f32,
                );
                return is_closed;
            }

            Course::Puzzles(theme) if let Some(theme) = theme.and_then(collection::theme_name) => {
                return widgets::closable_heading(ui, &tr!(puzzles_theme_heading, theme), "");
            }
            _ => self
                .practise
                .exercise
                .as_deref()
                .and_then(category_of)
                .map_or("", Category::heading),
        };
        widgets::closable_heading(ui, title, "")
    }

    fn footer(&mut self, ui: &mut Ui) {
        let PracticeScreen {
            practice,
            typed,
            refusal,
            ..
        } = &mut *self.practise;
        let Some(task) = practice
            .exercise
            .as_mut()
            .filter(|task| !task.is_for_beginners())
        else {
            return;
        };
        let Some(text) = move_box::show(ui, typed) else {
            return;
        };
        if task.phase() == TaskPhase::Wrong {
            task.try_again();
        }
        if let (TaskPhase::Asking, Scene::Game(game)) = (task.phase(), task.scene()) {
            match rule_hints::read_typed(game.board(), &text) {
                Ok(mv) => {
                    task.play(mv, self.alarm.waker());
                    self.practise.clear_hand();
                }
                Err(reason) => *refusal = Some(reason),
            }
        }
    }
}

fn category_of(task: &dyn Task) -> Option<&'static dyn Category> {
    categories::ALL
        .iter()
        .copied()
        .find(|category| category.holds(task))
}
