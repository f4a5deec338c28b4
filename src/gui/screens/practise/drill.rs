//! The panel of an endgame.

use bevy_egui::egui::Ui;

use super::ExerciseAction;
use crate::gui::panels::task_card;
use crate::gui::theme::{Face, Palette};
use crate::gui::widgets::{self, Button};
use crate::model::practice::endgames::{Drill, DrillGoal};
use crate::model::practice::task::{Remark, Task, TaskPhase};

pub fn show(ui: &mut Ui, drill: &mut Drill, refusal: Option<Remark>) -> Option<ExerciseAction> {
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
