//! Help with the position on the board: a hint, the threat, a warning, and the answer to a draw offer.

use std::time::Instant;

use bevy_egui::egui::Ui;

use crate::chess::{Board, Color, Game, Move, names, notation};
use crate::gui::board::arrows;
use crate::gui::layout::BoardFrame;
use crate::gui::theme::board::{ARROWS, DANGER};
use crate::gui::theme::{Face, Palette};
use crate::gui::widgets::{self, Button};
use crate::session::job::{Pending, Waker};
use crate::session::game::LiveGame;
use crate::session::review::Label;
use crate::session::review::coach::{self, Advice};

enum Answer {
    /// With whether the move has been given away, or only its piece.
    Hint(Advice, bool),
    Threat(Advice),
    /// Against the held move, with its refutation.
    Warning(Advice),
    NoWarning,
    Draw,
    Remark(String),
}

/// It is replaced whenever the board changes.
#[derive(Default)]
pub struct Coach {
    asking: Option<Pending<Answer>>,
    answer: Option<Answer>,
    /// A move that is on the board, but not yet in the game.
    held: Option<Move>,
}

impl Coach {
    pub fn held(&self) -> Option<Move> {
        self.held
    }

    pub fn is_vetting(&self) -> bool {
        self.held.is_some() && self.asking.is_some()
    }

    pub fn has_half_a_hint(&self) -> bool {
        matches!(self.answer, Some(Answer::Hint(_, false)))
    }

    pub fn hint(&mut self, game: Game, waker: &Waker) {
        match &mut self.answer {
            Some(Answer::Hint(_, whole)) => *whole = true,
            _ => {
                self.asking = Pending::start("hint", waker, move |stop| {
                    Answer::Hint(coach::hint(&game, stop), false)
                })
            }
        }
    }

    pub fn threat(&mut self, game: Game, waker: &Waker) {
        self.asking = Pending::start("threat", waker, move |stop| {
            Answer::Threat(coach::threat(&game, stop))
        });
    }

    pub fn offer_draw(&mut self, game: Game, side: Color, name: String, waker: &Waker) {
        self.asking = Pending::start("draw", waker, move |stop| {
            match coach::consider_draw(&game, side, stop) {
                Ok(()) => Answer::Draw,
                Err(reason) => Answer::Remark(format!("{name} declines the draw: {reason}.")),
            }
        });
    }

    /// Holds a move back until it is known not to be a blunder.
    pub fn vet(&mut self, game: Game, mv: Move, waker: &Waker) {
        (self.held, self.answer) = (Some(mv), None);
        self.asking = Pending::start("warning", waker, move |stop| {
            match coach::judge(&game, mv, stop).map(|verdict| (verdict.fault, verdict.refutation)) {
                Some((Some((Label::Blunder, why)), refutation)) => Answer::Warning(Advice {
                    mv: refutation.first().copied(),
                    text: format!("Careful: {} {why}.", notation::san(game.board(), mv)),
                }),
                _ => Answer::NoWarning,
            }
        });
    }

    pub fn take_news(&mut self, live: &mut LiveGame, now: Instant) {
        match Pending::take(&mut self.asking) {
            Some(Ok(Answer::NoWarning)) => self.release(live, now),
            Some(Ok(Answer::Draw)) => live.agree_draw(),
            Some(Ok(answer)) => self.answer = Some(answer),
            Some(Err(crash)) => {
                (self.answer, self.held) = (
                    Some(Answer::Remark(format!(
                        "That could not be worked out: {crash}."
                    ))),
                    None,
                )
            }
            None => {}
        }
    }

    fn release(&mut self, live: &mut LiveGame, now: Instant) {
        self.answer = None;
        live.set_paused(false);
        self.held
            .take()
            .into_iter()
            .for_each(|mv| _ = live.play(mv, now));
    }

    pub fn over_board(&self, ui: &Ui, frame: BoardFrame, board: &Board) {
        match self.answer {
            Some(Answer::Hint(Advice { mv: Some(mv), .. }, false)) => {
                arrows::mark(ui, frame, [mv.from; 2], ARROWS[0])
            }
            Some(Answer::Hint(Advice { mv: Some(mv), .. }, true)) => {
                arrows::of_move(ui, frame, board, mv, ARROWS[0])
            }
            Some(
                Answer::Threat(Advice { mv: Some(mv), .. })
                | Answer::Warning(Advice { mv: Some(mv), .. }),
            ) => arrows::of_move(ui, frame, board, mv, DANGER),
            _ => {}
        }
    }

    pub fn show(&mut self, ui: &mut Ui, live: &mut LiveGame) {
        let (palette, board) = (Palette::of(ui), live.viewed_position().board());
        let text = match &self.answer {
            Some(Answer::Hint(Advice { mv: Some(mv), .. }, false)) => {
                format!(
                    "Look at your {} on {}.",
                    board.piece_on(mv.from).map_or("", names::piece),
                    mv.from
                )
            }
            Some(
                Answer::Hint(Advice { text, .. }, _)
                | Answer::Threat(Advice { text, .. })
                | Answer::Warning(Advice { text, .. })
                | Answer::Remark(text),
            ) => text.clone(),
            _ if self.asking.is_some() && self.held.is_none() => "Looking…".into(),
            _ => return,
        };
        widgets::tinted_card(
            ui,
            if self.held.is_some() {
                palette.warning_card
            } else {
                palette.selection
            },
            |ui| {
                widgets::announce(&widgets::label(ui, text, Face::Button, palette.text));
                if self.held.is_some() {
                    widgets::columns(ui, |[back, anyway]| {
                        if Button::new("Choose another", "Put the piece back")
                            .accented(true)
                            .clicked(back)
                        {
                            *self = Self::default();
                        }
                        if Button::new("Play it anyway", "Make the move").clicked(anyway) {
                            self.release(live, Instant::now());
                        }
                    });
                }
            },
        );
    }
}
