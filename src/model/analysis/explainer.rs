//! Keeping an explanation ready for the last AI move before the displayed position.

use std::time::{Duration, Instant};

use crate::ai::explain::Explanation;
use crate::chess::Game;
use crate::game::{LiveGame, Thought};
use crate::jobs::{Query, Waker};

/// An AI's move, with its explanation or the reason that it has none yet.
#[derive(Clone)]
pub struct Explained {
    /// The game before the move.
    pub game: Game,
    pub thought: Thought,
    pub explanation: Result<Explanation, String>,
}

#[derive(Default)]
pub struct Explainer {
    shown: Option<Explained>,
    /// The question is the game before the move, and the move.
    query: Query<(Game, Thought), Option<Explanation>>,
    asked_at: Option<Instant>,
}

impl Explainer {
    /// A message that would be up for less time than this would only flicker, so it is not shown.
    pub const WORTH_SHOWING: Duration = Duration::from_millis(150);

    pub fn shown(&self) -> Option<&Explained> {
        self.shown.as_ref()
    }

    /// Starts or collects the explanation of the last AI move displayed. Returns how soon to call
    /// again, if a call is needed even when the waker does not fire.
    pub fn poll(&mut self, live: &mut LiveGame, now: Instant, waker: &Waker) -> Option<Duration> {
        // When two AIs are playing at speed, explaining would only slow them.
        let (false, Some((ply, thought))) = (live.is_racing(), live.last_thought()) else {
            *self = Self::default();
            return None;
        };
        let is_shown = self.shown.as_ref().is_some_and(|shown| {
            shown.thought == *thought && shown.game.position() == live.game().position_at(ply)
        });
        if is_shown && self.asked_at.is_none() {
            return None;
        }
        let question = (live.game().up_to(ply), thought.clone());
        if self.query.question() != Some(&question) {
            self.asked_at = Some(now);
        }
        self.query
            .ask("why", &question, waker, |(game, thought), stop| {
                thought.player.explain(&game, &thought.report, stop)
            });
        let (game, mut thought) = question;
        let explanation = match self.query.take() {
            Some(Ok(explanation)) => explanation.ok_or("It could not be explained.".into()),
            Some(Err(crash)) => Err(format!("It could not be explained: {crash}.")),
            None => match Self::WORTH_SHOWING.checked_sub(now - self.asked_at?) {
                Some(wait) => return Some(wait),
                None => Err("Scoring every move to see why…".into()),
            },
        };
        if !self.query.is_running() {
            self.query.clear();
            self.asked_at = None;
        }
        if let Some(rivals) = explanation.as_ref().ok().and_then(Explanation::best_rivals)
            && thought.report.others.is_empty()
        {
            live.keep_rivals(ply, rivals);
            thought.report.others = rivals.into();
        }
        self.shown = Some(Explained {
            game,
            thought,
            explanation,
        });
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::pgn::read_first;
    use crate::chess::samples;
    use crate::deadline::Deadline;
    use crate::game::Seat;

    fn explained(live: &mut LiveGame) -> Explanation {
        let mut explainer = Explainer::default();
        let deadline = Deadline::start();
        loop {
            live.tick(Instant::now());
            explainer.poll(live, Instant::now(), &Waker::default());
            if let Some(Ok(explanation)) = explainer.shown().map(|shown| &shown.explanation) {
                return explanation.clone();
            }
            deadline.pause();
        }
    }

    #[test]
    fn a_past_move_has_the_same_alternatives_after_a_restart() {
        let game = samples::game(samples::START, "e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5");
        let mut live = LiveGame::new(
            game,
            [Seat::Human, "modern:depth=5,threads=2".parse().unwrap()],
        );
        let before = explained(&mut live);
        // With another evaluator, a new search would be sure to give other figures.
        let saved = live
            .to_record()
            .to_string()
            .replace("eval=nnue", "eval=material");
        let after = explained(&mut LiveGame::resumed(read_first(&saved).unwrap()));
        assert_eq!(before.candidates.len(), 5);
        assert_eq!(before.candidates, after.candidates);
    }
}
