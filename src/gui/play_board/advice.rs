//! The coach's answers, as a card and as arrows on the board.

use std::time::Instant;

use bevy_egui::egui::Ui;

use super::PlayBoard;
use crate::chess::Board;
use crate::gui::board::{BoardFrame, arrows};
use crate::gui::theme::board::{ARROWS, DANGER};
use crate::gui::theme::{Face, Palette};
use crate::gui::widgets::{self, Button};
use crate::model::play::Coach;
use crate::model::play::coach::{CoachAnswer, HintStep};
use crate::review::coach::{Advice, Hint};

fn hint_over_board(ui: &Ui, frame: BoardFrame, board: &Board, hint: &Hint, step: HintStep) {
    match (step, hint.advice.mv) {
        (HintStep::Piece, Some(mv)) => arrows::mark(ui, frame, [mv.from; 2], ARROWS[0]),
        (HintStep::Move, Some(mv)) => arrows::of_move(ui, frame, board, mv, ARROWS[0]),
        _ => {}
    }
}

impl PlayBoard {
    pub fn advice_over_board(&self, ui: &Ui, frame: BoardFrame) {
        let arrow =
            |mv, color| arrows::of_move(ui, frame, self.displayed_position().board(), mv, color);
        match self.coach.answer() {
            Some(CoachAnswer::Hint(hint, step)) => {
                hint_over_board(ui, frame, self.displayed_position().board(), hint, *step)
            }
            Some(
                &(CoachAnswer::Threat(Advice { mv: Some(mv), .. })
                | CoachAnswer::Warning(Advice { mv: Some(mv), .. })),
            ) => arrow(mv, DANGER),
            _ => {}
        }
    }

    pub fn show_advice(&mut self, ui: &mut Ui) {
        let palette = Palette::of(ui);
        let is_holding = self.coach.held().is_some();
        let text = match self.coach.answer() {
            Some(CoachAnswer::Hint(hint, step)) => {
                step.text(hint, self.live.viewed_position().board())
            }
            Some(CoachAnswer::Threat(advice) | CoachAnswer::Warning(advice)) => advice.text.clone(),
            Some(CoachAnswer::Remark(text)) => text.clone(),
            _ if self.coach.is_searching() && !is_holding => "Analysing…".into(),
            _ => return,
        };
        widgets::tinted_card(
            ui,
            if is_holding {
                palette.warning_card
            } else {
                palette.selection
            },
            |ui| {
                widgets::announce(&widgets::label(ui, text, Face::Button, palette.text));
                if is_holding {
                    widgets::columns(ui, |[back, anyway]| {
                        if Button::new("Choose another", "Put the piece back")
                            .accented(true)
                            .clicked(back)
                        {
                            self.coach = Coach::default();
                        }
                        if Button::new("Play it anyway", "Make the move").clicked(anyway) {
                            self.coach.play_held_move(&mut self.live, Instant::now());
                        }
                    });
                }
            },
        );
    }
}
