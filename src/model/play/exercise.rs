//! The "Try again" exercise: the user looks for a better move in the position before a mistake.

use super::coach::HintStep;
use crate::chess::{Game, Move, notation};
use crate::game::{LiveGame, Seat};
use crate::jobs::{Pending, Waker};
use crate::review::coach::{self, Hint};
use crate::review::{Reason, Review, Verdict, Voice};

pub struct Exercise {
    /// The ply at which the mistake was made.
    pub ply: usize,
    /// The user's tries are played here, so that the real game is left alone.
    pub board: LiveGame,
    pub before: Game,
    pub best: Option<Move>,
    /// The move that was played in the game, and the review's reason that it is bad.
    original: Option<(Move, Reason)>,
    judging: Option<Pending<Option<Verdict>>>,
    pub hint: Option<Hint>,
    /// How much of the hint has been given.
    pub hint_step: Option<HintStep>,
    /// The feedback on the user's last try.
    pub feedback: Option<String>,
    pub tries: u32,
    pub is_solved: bool,
}

/// Objects to a try, without giving away the move that it misses.
fn objection(reason: &Reason) -> String {
    match reason {
        Reason::Misses(_) | Reason::Flaw(_) | Reason::Unnamed => {
            "There is something better.".into()
        }
        _ => reason.sentence(Voice::You),
    }
}

impl Exercise {
    pub fn new(review: &Review, ply: usize) -> Self {
        let (before, verdict) = (review.game.up_to(ply), review.verdict(ply));
        let fault = verdict.and_then(|verdict| verdict.fault.clone());
        Self {
            ply,
            board: LiveGame::new(before.clone(), [Seat::Human, Seat::Human]),
            before,
            best: verdict.and_then(|verdict| verdict.best.first().copied()),
            original: fault.map(|(_, reason)| (review.game.moves()[ply], reason)),
            judging: None,
            hint: review.hint(ply),
            hint_step: None,
            feedback: None,
            tries: 0,
            is_solved: false,
        }
    }

    pub fn allows_move(&self) -> bool {
        self.board.game().len() == self.ply && !self.board.is_viewing_past()
    }

    pub fn give_hint(&mut self) {
        (self.hint_step, self.feedback) = (
            Some(self.hint_step.map_or(HintStep::Idea, HintStep::next)),
            None,
        );
    }

    /// Judges the user's try. A poor one is taken back at once, with the reason.
    pub fn poll(&mut self, waker: &Waker) {
        let Some(&tried) = self
            .board
            .game()
            .moves()
            .get(self.ply)
            .filter(|_| !self.is_solved)
        else {
            return;
        };
        let is_best = Some(tried) == self.best;
        let objection = match &self.original {
            _ if is_best => None,
            Some((original, reason)) if tried == *original => Some(objection(reason)),
            _ => match Pending::take(&mut self.judging) {
                Some(Ok(verdict)) => verdict
                    .and_then(|verdict| verdict.fault)
                    .map(|(_, reason)| objection(&reason)),
                Some(Err(crash)) => Some(format!("It could not be judged: {crash}.")),
                None if self.judging.is_some() => return,
                None => {
                    let game = self.before.clone();
                    self.judging = Pending::start("exercise", waker, move |stop| {
                        coach::judge(&game, tried, stop)
                    });
                    return;
                }
            },
        };
        let san = notation::san(self.before.board(), tried);
        (self.is_solved, self.tries) = (objection.is_none(), self.tries + 1);
        self.feedback = Some(match objection {
            None if is_best => format!("Yes: {san} is the best move."),
            None => format!("Yes: {san} is good enough, though it is not the best."),
            Some(why) => {
                self.board.take_back();
                format!("Not {san}. {why} Try another.")
            }
        });
    }
}
