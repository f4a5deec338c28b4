//! The "Try again" exercise: the user looks for a better move in the position before a mistake.

use crate::chess::{Game, Move, notation};
use crate::session::game::{LiveGame, Seat};
use crate::session::job::{Pending, Waker};
use crate::session::review::{Review, Verdict, coach};

pub struct Exercise {
    /// The ply at which the mistake was made.
    pub ply: usize,
    /// The user's tries are played here, so that the real game is left alone.
    pub board: LiveGame,
    pub before: Game,
    pub best: Option<Move>,
    /// The move that was played in the game, and the review's reason that it is bad.
    original: Option<(Move, String)>,
    judging: Option<Pending<Option<Verdict>>>,
    /// The feedback on the user's last try.
    pub feedback: Option<String>,
    pub is_solved: bool,
    pub shows_answer: bool,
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
            original: fault.map(|(_, why)| (review.game.moves()[ply], why)),
            judging: None,
            feedback: None,
            is_solved: false,
            shows_answer: false,
        }
    }

    pub fn allows_move(&self) -> bool {
        self.board.game().len() == self.ply && !self.board.is_viewing_past()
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
            Some((original, why)) if tried == *original => Some(why.clone()),
            _ => match Pending::take(&mut self.judging) {
                Some(Ok(verdict)) => verdict
                    .and_then(|verdict| verdict.fault)
                    .map(|(_, why)| why),
                Some(Err(crash)) => Some(format!("could not be judged: {crash}")),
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
        self.is_solved = objection.is_none();
        self.feedback = Some(match objection {
            None if is_best => format!("Yes: {san} is the best move."),
            None => format!("Yes: {san} is a good move."),
            Some(why) => {
                self.board.take_back();
                format!("{san} {why}. Try another.")
            }
        });
    }
}
