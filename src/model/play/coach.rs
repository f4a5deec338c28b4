//! Help with the position on the board: a hint, the threat, a blunder warning, the coach's own word, and the answer to a draw offer.

use std::time::Instant;

use crate::chess::{Board, Color, Game, Move, PlacedPiece};
use crate::game::LiveGame;
use crate::jobs::{Pending, Waker};
use crate::language::Phrase;
use crate::review::coach::{self, Advice, Hint, Refusal};
use crate::review::tutor::{self, Word};
use crate::review::{Label, Verdict, located, two_sentences};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintStep {
    Idea,
    Piece,
    Move,
}

impl HintStep {
    pub fn next(self) -> Self {
        if self == Self::Idea {
            Self::Piece
        } else {
            Self::Move
        }
    }

    /// What the hint says at this step.
    pub fn text(self, hint: &Hint, board: &Board) -> String {
        let piece = hint
            .advice
            .mv
            .and_then(|mv| PlacedPiece::on(board, mv.from));
        match (self, piece) {
            (Self::Idea, _) => hint.idea.to_string(),
            (Self::Piece, Some(placed)) => tr!(coach_look_at, target = located(placed)),
            _ => hint.advice.text.to_string(),
        }
    }
}

pub enum CoachAnswer {
    /// A hint, and how much of it has been given.
    Hint(Hint, HintStep),
    Threat(Advice),
    /// The held move is a blunder, and the advice has its refutation.
    Warning(Advice),
    NoWarning,
    /// What it says unasked.
    Word(Word),
    DrawAccepted,
    Remark(Phrase),
}

/// The help that was asked for in one position. Its owner replaces it whenever the board changes.
#[derive(Default)]
pub struct Coach {
    asking: Pending<CoachAnswer>,
    answer: Option<CoachAnswer>,
    held: Option<Move>,
    /// The search for something to say unasked, once that has been started.
    watching: Option<Pending<Option<Word>>>,
}

fn warning(verdict: &Verdict, is_pupil: bool) -> Option<Advice> {
    let (label, reason) = verdict.fault.as_ref()?;
    let text = match is_pupil {
        true => tutor::objection(verdict)?,
        false if *label == Label::Blunder => two_sentences(
            phrase!(coach_careful),
            reason.objection(&verdict.first_moves),
        ),
        false => return None,
    };
    let refutation = verdict.played.get(1).copied();
    Some(Advice {
        mv: if reason.is_shown_by_reply() {
            refutation
        } else {
            None
        },
        text,
    })
}

impl Coach {
    pub fn answer(&self) -> Option<&CoachAnswer> {
        self.answer.as_ref()
    }

    /// A move that is shown on the board, but is not in the game until it has been checked.
    pub fn held(&self) -> Option<Move> {
        self.held
    }

    pub fn is_searching(&self) -> bool {
        self.asking.is_running()
    }

    pub fn is_checking_move(&self) -> bool {
        self.held.is_some() && self.is_searching()
    }

    /// Asks for a hint, or for its next step.
    pub fn hint(&mut self, game: Game, waker: &Waker) {
        if let Some(CoachAnswer::Hint(_, step)) = &mut self.answer {
            *step = step.next();
        } else {
            self.asking =
                Pending::start("hint", waker, move |stop| match coach::hint(&game, stop) {
                    Some(hint) => CoachAnswer::Hint(hint, HintStep::Idea),
                    None => CoachAnswer::Remark(phrase!(coach_no_move)),
                });
        }
    }

    pub fn threat(&mut self, game: Game, waker: &Waker) {
        self.asking = Pending::start("threat", waker, move |stop| {
            CoachAnswer::Threat(coach::threat(&game, stop))
        });
    }

    /// Offers a draw to the AI that plays `side`.
    pub fn offer_draw(&mut self, live: &LiveGame, side: Color, waker: &Waker) {
        let game = live.game().clone();
        let name = live.side_name(side);
        self.asking = Pending::start("draw", waker, move |stop| {
            match coach::consider_draw(&game, side, stop) {
                Ok(()) => CoachAnswer::DrawAccepted,
                Err(Refusal::TooEarly) => {
                    CoachAnswer::Remark(phrase!(coach_declines_too_early, name))
                }
                Err(Refusal::StandsBetter) => {
                    CoachAnswer::Remark(phrase!(coach_declines_stands_better, name))
                }
            }
        });
    }

    /// Looks once for something to say about this position.
    pub fn watch(&mut self, game: &Game, waker: &Waker) {
        self.watching.get_or_insert_with(|| {
            let game = game.clone();
            Pending::start("coach", waker, move |stop| tutor::word(&game, stop))
        });
    }

    /// Holds a move back until it is known not to be a blunder. A pupil is warned of any plain loss.
    pub fn check_move(&mut self, game: Game, mv: Move, is_pupil: bool, waker: &Waker) {
        self.held = Some(mv);
        self.answer = None;
        self.watching = Some(Pending::default());
        self.asking = Pending::start("warning", waker, move |stop| {
            let warning =
                coach::judge(&game, mv, stop).and_then(|verdict| warning(&verdict, is_pupil));
            warning.map_or(CoachAnswer::NoWarning, CoachAnswer::Warning)
        });
    }

    pub fn poll(&mut self, live: &mut LiveGame, now: Instant) {
        if let Some(Ok(Some(word))) = self.watching.as_mut().and_then(Pending::take)
            && self.answer.is_none()
        {
            self.answer = Some(CoachAnswer::Word(word));
        }
        match self.asking.take() {
            Some(Ok(CoachAnswer::NoWarning)) => self.play_held_move(live, now),
            Some(Ok(CoachAnswer::DrawAccepted)) => live.agree_draw(),
            Some(Ok(answer)) => self.answer = Some(answer),
            Some(Err(crash)) => {
                self.answer = Some(CoachAnswer::Remark(phrase!(
                    coach_failed,
                    cause = crash.to_string()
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
