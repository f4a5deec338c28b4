//! The panel of a puzzle, or of one of the user's mistakes.

use bevy_egui::egui::Ui;

use super::Surroundings;
use crate::ai::algorithms::casual::level;
use crate::chess::pgn::Record;
use crate::game::Seat;
use crate::gui::panels::task_card;
use crate::gui::play_board::tools;
use crate::gui::requests::{AnalyseGame, StartGame};
use crate::gui::screens::practise::ExerciseAction;
use crate::gui::shell::GameStage;
use crate::gui::theme::{Face, Palette};
use crate::gui::widgets::{self, Button};
use crate::model::practice::quiz::Quiz;
use crate::model::practice::task::Task;

pub fn show(
    ui: &mut Ui,
    quiz: &mut Quiz,
    question: &str,
    around: Surroundings,
) -> Option<ExerciseAction> {
    let (onward, tip) = around.onward();
    let Surroundings {
        refusal, progress, ..
    } = around;
    let mut action = None;
    task_card::words(
        ui,
        refusal.as_ref().or(quiz.remark()),
        question,
        Face::Body,
        task_card::THREE_LINES,
    );
    if task_card::quiz_buttons(ui, quiz, onward, tip) {
        action = Some(ExerciseAction::Next);
    }
    ui.horizontal(|ui| {
        if Button::new(tr!(practise_analyse), tr!(practise_analyse_tip))
            .bare()
            .clicked(ui)
        {
            let (game, ply) = quiz.for_analysis();
            action = Some(ExerciseAction::Analyse(AnalyseGame {
                record: Record::new(&game),
                ply,
                tool: tools::best_lines::TOOL,
            }));
        }
        if Button::new(tr!(practise_play_it_on), tr!(practise_play_it_on_tip))
            .bare()
            .clicked(ui)
        {
            let seats = Seat::against_level(quiz.side(), level::nearest(progress.puzzle_rating()));
            action = Some(ExerciseAction::Play(StartGame::between(
                quiz.for_playing_on(),
                seats,
            )));
        }
    });
    match around.user_game {
        GameStage::Idle => {}
        GameStage::Rated => _ = widgets::muted(ui, tr!(practise_would_resign)),
        _ => _ = widgets::muted(ui, tr!(practise_game_will_wait)),
    }
    action
}

pub fn row(ui: &mut Ui, name: &str, value: &str) {
    let palette = Palette::of(ui);
    widgets::ends(
        ui,
        (name, Face::Small, palette.muted),
        (value, Face::Small, palette.text),
    );
}
