//! Endgames, played against perfect defence.

use std::sync::Arc;

use bevy_egui::egui::Ui;

use super::{Category, CategoryItem, Surroundings};
use crate::chess::Position;
use crate::gui::panels::task_card;
use crate::gui::panels::thumbnail::Thumbnail;
use crate::gui::screens::practise::ExerciseAction;
use crate::gui::screens::practise::tile::{Tile, UNTRIED};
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
        "Endgames"
    }

    fn subtitle(&self, _: &Practice) -> String {
        "Play them against perfect defence".into()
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
        format!("{finished} of {all} mastered")
    }

    fn footer(&self, ui: &mut Ui, _: &mut Practice, _: &UserFiles, _: &mut FileDialog) {
        widgets::muted(
            ui,
            "An endgame is mastered once you have played it within par, with no help and no move taken back.",
        );
    }
}

impl CategoryItem for &'static EndgameTopic {
    fn tile(&self, practice: &Practice) -> Tile {
        let mastery = practice.progress.mastery(self.name);
        let (share, status) = match (mastery, self.goal) {
            (Mastery::Untried, _) => (0.0, UNTRIED),
            (Mastery::Tried, _) => (0.25, "Keep trying"),
            (Mastery::OverPar, _) => (0.65, "Won, over par"),
            (Mastery::WithinPar, DrillGoal::Hold) => (1.0, "Held"),
            (Mastery::WithinPar, _) => (1.0, "Won within par"),
        };
        let example: Position = self.example.parse().unwrap_or_default();
        Tile {
            thumbnail: Thumbnail::of(example.board()),
            title: self.title.into(),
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
    task_card::title_card(ui, ending.title, |ui| {
        widgets::paragraph(ui, ending.idea);
        let moves = drill.moves_made();
        let (_, par) = drill.targets.unwrap_or_default();
        let meaning = match ending.goal {
            _ if par == 0 => String::new(),
            DrillGoal::Hold => format!("Par: hold out for {par} moves"),
            _ => format!("Par: finish within {par} moves"),
        };
        widgets::progress_bar(ui, f32::from(moves.min(par)) / f32::from(par.max(1)));
        widgets::ends(
            ui,
            (&format!("Your moves: {moves}"), Face::Small, palette.text),
            (&meaning, Face::Small, palette.muted),
        );
    });
    let task = format!("You are White. {}", ending.goal.task());
    task_card::words(
        ui,
        refusal.as_ref().or(drill.remark()),
        &task,
        Face::Body,
        task_card::THREE_LINES,
    );
    match drill.phase() {
        TaskPhase::Done => {
            is_over =
                task_card::main_button(ui, "New position", "The same ending, from another position")
        }
        TaskPhase::Wrong => {
            task_card::try_again_button(ui, drill);
            if Button::new(
                "Show why",
                "Take it back, and see the result of each move of that piece",
            )
            .clicked(ui)
            {
                drill.show_why();
            }
        }
        TaskPhase::Asking | TaskPhase::Waiting => {
            widgets::columns(ui, |[hint, new]| {
                task_card::hint_button(hint, drill, "Hint", "First the piece, and then the move");
                is_over = Button::new("New position", "The same ending, from another position")
                    .clicked(new);
            });
            widgets::switch(
                ui,
                &mut drill.shows_heatmap,
                "Show the heatmap",
                "Pick up a piece to see the result of each of its moves. It counts as help",
            );
        }
    }
    is_over.then_some(ExerciseAction::Next)
}
