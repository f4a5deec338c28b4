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

use crate::review::tutor::{Occasion, Word};

/// Against an opponent rated below this, the coach writes in the lessons' large type.
const PAST_BEGINNER: u16 = 800;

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
            Some(&CoachAnswer::Word(Word {
                occasion,
                advice: Advice { mv: Some(mv), .. },
            })) => arrow(
                mv,
                if occasion == Occasion::Danger {
                    DANGER
                } else {
                    ARROWS[0]
                },
            ),
            _ => {}
        }
    }

    pub fn show_advice(&mut self, ui: &mut Ui, has_coach: bool) {
        let palette = Palette::of(ui);
        let is_holding = self.coach.held().is_some();
        let text = match self.coach.answer() {
            Some(CoachAnswer::Hint(hint, step)) => {
                step.text(hint, self.live.viewed_position().board())
            }
            Some(CoachAnswer::Threat(advice) | CoachAnswer::Warning(advice)) => {
                advice.text.to_string()
            }
            Some(CoachAnswer::Word(word)) => word.advice.text.to_string(),
            Some(CoachAnswer::Remark(text)) => text.to_string(),
            _ if self.coach.is_searching() && !is_holding => tr!(play_analysing).into(),
            _ => return,
        };
        let fill = match self.coach.answer() {
            Some(CoachAnswer::Word(word)) => match word.occasion {
                Occasion::Praise => palette.success_card,
                Occasion::Danger => palette.warning_card,
                Occasion::Guidance => palette.selection,
            },
            _ if is_holding => palette.warning_card,
            _ => palette.selection,
        };
        let is_beginner = self
            .opponents_rating()
            .is_some_and(|rating| rating < PAST_BEGINNER);
        let face = if has_coach && is_beginner {
            Face::Display
        } else {
            Face::Button
        };
        widgets::tinted_card(ui, fill, |ui| {
            widgets::announce(&widgets::label(ui, text, face, palette.text));
            if is_holding {
                widgets::columns(ui, |[back, anyway]| {
                    if Button::new(tr!(play_choose_another), tr!(play_choose_another_tip))
                        .accented(true)
                        .clicked(back)
                    {
                        self.coach = Coach::default();
                    }
                    if Button::new(tr!(play_anyway), tr!(play_anyway_tip)).clicked(anyway) {
                        self.coach.play_held_move(&mut self.live, Instant::now());
                    }
                });
            }
        });
    }
}
