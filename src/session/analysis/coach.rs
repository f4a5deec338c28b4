//! Help with the position on the board: a hint, the threat, a blunder warning, and the answer to a draw offer.

use std::time::Instant;

use crate::chess::{Color, Game, Move, notation};
use crate::session::game::LiveGame;
use crate::session::job::{Pending, Waker};
use crate::session::review::Label;
use crate::session::review::coach::{self, Advice};

pub enum Answer {
    /// The first step of a hint, which gives away only the piece to move.
    PieceHint(Advice),
    MoveHint(Advice),
    Threat(Advice),
    /// The held move is a blunder, and the advice has its refutation.
    Warning(Advice),
    NoWarning,
    DrawAccepted,
    Remark(String),
}

/// The help that was asked for in one position. Its owner replaces it whenever the board changes.
#[derive(Default)]
pub struct Coach {
    asking: Option<Pending<Answer>>,
    answer: Option<Answer>,
    held: Option<Move>,
}

impl Coach {
    pub fn answer(&self) -> Option<&Answer> {
        self.answer.as_ref()
    }

    /// A move that is shown on the board, but is not in the game until it has been checked.
    pub fn held(&self) -> Option<Move> {
        self.held
    }

    pub fn is_searching(&self) -> bool {
        self.asking.is_some()
    }

    pub fn is_checking_move(&self) -> bool {
        self.held.is_some() && self.is_searching()
    }

    /// Asks for a hint. The first call reveals the piece to move, and the second the whole move.
    pub fn hint(&mut self, game: Game, waker: &Waker) {
        if let Some(Answer::PieceHint(advice) | Answer::MoveHint(advice)) = &self.answer {
            self.answer = Some(Answer::MoveHint(advice.clone()));
        } else {
            self.asking = Pending::start("hint", waker, move |stop| {
                Answer::PieceHint(coach::hint(&game, stop))
            });
        }
    }

    pub fn threat(&mut self, game: Game, waker: &Waker) {
        self.asking = Pending::start("threat", waker, move |stop| {
            Answer::Threat(coach::threat(&game, stop))
        });
    }

    /// Offers a draw to the AI that plays `side`.
    pub fn offer_draw(&mut self, live: &LiveGame, side: Color, waker: &Waker) {
        let (game, name) = (live.game().clone(), live.side_name(side));
        self.asking = Pending::start("draw", waker, move |stop| {
            match coach::consider_draw(&game, side, stop) {
                Ok(()) => Answer::DrawAccepted,
                Err(reason) => Answer::Remark(format!("{name} declines the draw: {reason}.")),
            }
        });
    }

    /// Holds a move back until it is known not to be a blunder.
    pub fn check_move(&mut self, game: Game, mv: Move, waker: &Waker) {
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

    pub fn poll(&mut self, live: &mut LiveGame, now: Instant) {
        match Pending::take(&mut self.asking) {
            Some(Ok(Answer::NoWarning)) => self.play_held_move(live, now),
            Some(Ok(Answer::DrawAccepted)) => live.agree_draw(),
            Some(Ok(answer)) => self.answer = Some(answer),
            Some(Err(crash)) => {
                self.answer = Some(Answer::Remark(format!(
                    "That could not be worked out: {crash}."
                )));
                self.held = None;
            }
            None => {}
        }
    }

    pub fn play_held_move(&mut self, live: &mut LiveGame, now: Instant) {
        self.answer = None;
        live.set_paused(false);
        if let Some(mv) = self.held.take() {
            live.play(mv, now);
        }
    }
}
