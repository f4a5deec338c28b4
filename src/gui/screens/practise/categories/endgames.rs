//! Endgames, played against perfect defence.

use std::sync::Arc;

use bevy_egui::egui::Ui;

use super::{Category, CategoryItem, Surroundings};
use crate::chess::Position;
use crate::gui::panels::task_card;
use crate::gui::panels::thumbnail::Thumbnail;
use crate::gui::screens::practise::ExerciseAction;
use crate::gui::screens::practise::tile::Tile;
use crate::gui::shell::{FileDialog, UserFiles};
use crate::gui::theme::{Face, Palette};
use crate::gui::widgets::{self, Button};
use crate::model::practice::endgames::{Drill, DrillGoal, ENDINGS, EndgameTopic};
use crate::model::practice::progress::Mastery;
use crate::model::practice::task::{Remark, Task, TaskPhase};
use crate::model::practice::{Course, Exercise, Practice};

pub struct Endgames;

impl Category for Endgames {
    fn title(&self) -> &'static str {
        tr!(drills_title)
    }

    fn heading(&self) -> &'static str {
        tr!(drills_heading)
    }

    fn subtitle(&self, _: &Practice) -> String {
        tr!(drills_about).into()
    }

    fn items<'a>(&self, _: &'a Practice) -> Vec<Box<dyn CategoryItem + 'a>> {
        ENDINGS.iter().map(|item| Box::new(item) as _).collect()
    }

    fn holds(&self, task: &dyn Task) -> bool {
        task.as_a::<Drill>().is_some()
    }

    fn panel(
        &self,
        ui: &mut Ui,
        task: &mut dyn Task,
        around: Surroundings,
    ) -> Option<ExerciseAction> {
        show(ui, task.as_a_mut()?, around.refusal)
    }

    fn tally(&self, finished: usize, all: usize) -> String {
        tr!(drills_mastered_of_all, finished, all)
    }

    fn footer(&self, ui: &mut Ui, _: &mut Practice, _: &UserFiles, _: &mut FileDialog) {
        widgets::muted(ui, tr!(drills_note));
    }
}

impl CategoryItem for &'static EndgameTopic {
    fn tile(&self, practice: &Practice) -> Tile {
        let mastery = practice.progress.mastery(self.name);
        let (share, status) = match (mastery, self.goal) {
            (Mastery::Untried, _) => (0.0, tr!(practise_untried)),
            (Mastery::Tried, _) => (0.25, tr!(drills_keep_trying)),
            (Mastery::OverPar, _) => (0.65, tr!(drills_won_over_par)),
            (Mastery::WithinPar, DrillGoal::Hold) => (1.0, tr!(drills_held)),
            (Mastery::WithinPar, _) => (1.0, tr!(drills_won_within_par)),
        };
        let example: Position = self.example.parse().unwrap_or_default();
        Tile {
            thumbnail: Thumbnail::of(example.board()),
            title: (self.title)().into(),
            share,
            status: status.into(),
            is_due: false,
        }
    }

    fn is_finished(&self, practice: &Practice) -> bool {
        practice.progress.mastery(self.name) == Mastery::WithinPar
    }

    fn beginning(&self, _: &Practice) -> (Course, Option<Exercise>) {
        let ending = *self;
        (
            Course::Endless(Arc::new(move |waker| Box::new(Drill::new(ending, waker)))),
            None,
        )
    }
}

fn show(ui: &mut Ui, drill: &mut Drill, refusal: Option<Remark>) -> Option<ExerciseAction> {
    let ending = drill.ending;
    let palette = Palette::of(ui);
    let mut is_over = false;
    task_card::title_card(ui, (ending.title)(), |ui| {
        widgets::paragraph(ui, (ending.idea)());
        let moves = drill.moves_made();
        let (_, par) = drill.targets.unwrap_or_default();
        let meaning = match ending.goal {
            _ if par == 0 => String::new(),
            DrillGoal::Hold => tr!(drills_par_to_hold, par),
            _ => tr!(drills_par_to_win, par),
        };
        widgets::progress_bar(ui, f32::from(moves.min(par)) / f32::from(par.max(1)));
        widgets::ends(
            ui,
            (&tr!(drills_your_moves, moves), Face::Small, palette.text),
            (&meaning, Face::Small, palette.muted),
        );
    });
    task_card::words(
        ui,
        refusal.as_ref().or(drill.remark()),
        ending.goal.task(),
        Face::Body,
        task_card::THREE_LINES,
    );
    match drill.phase() {
        TaskPhase::Done => {
            is_over =
                task_card::main_button(ui, tr!(drills_new_position), tr!(drills_new_position_tip))
        }
        TaskPhase::Wrong => {
            task_card::try_again_button(ui, drill);
            if Button::new(tr!(drills_show_why), tr!(drills_show_why_tip)).clicked(ui) {
                drill.show_why();
            }
        }
        TaskPhase::Asking | TaskPhase::Waiting => {
            widgets::columns(ui, |[hint, new]| {
                task_card::hint_button(hint, drill, tr!(common_hint), tr!(drills_hint_tip));
                is_over = Button::new(tr!(drills_new_position), tr!(drills_new_position_tip))
                    .clicked(new);
            });
            widgets::switch(
                ui,
                &mut drill.shows_heatmap,
                tr!(drills_heatmap),
                tr!(drills_heatmap_tip),
            );
        }
    }
    is_over.then_some(ExerciseAction::Next)
}
