//! *Try again* in a review. It is the quiz that Practise sets for a mistake, on the review's board.

use std::time::{Duration, Instant};

use crate::game::GameCursor;
use crate::jobs::Waker;
use crate::model::practice::mistakes::Mistake;
use crate::model::practice::quiz::{Question, Quiz};
use crate::model::practice::task::Task;
use crate::review::Review;

pub struct Retry {
    /// The ply at which the mistake was made.
    pub ply: usize,
    pub quiz: Quiz,
    /// It follows the quiz's game.
    pub board: GameCursor,
}

impl Retry {
    /// Returns `None` if that move has not been reviewed.
    pub fn new(review: &Review, ply: usize) -> Option<Self> {
        let quiz = Quiz::new(Question::Mistake(Mistake::at(review, ply)?.into()));
        Some(Self {
            ply,
            board: GameCursor::new(quiz.game().clone()),
            quiz,
        })
    }

    /// Returns how soon it needs to be polled again.
    pub fn poll(&mut self, now: Instant, waker: &Waker) -> Option<Duration> {
        let wait = self.quiz.poll(now, waker);
        if self.board.game() != self.quiz.game() {
            self.board = GameCursor::new(self.quiz.game().clone());
        }
        wait
    }
}
