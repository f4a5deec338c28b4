//! A match between the tables under test and another opponent.

use std::time::Duration;

use crate::ai::algorithms::fixed_depth::AlphaBeta;
use crate::ai::eval::EvalChoice;
use crate::arena::{MatchPool, Plan, Tally};
use crate::jobs::{Problems, Waker};
use crate::players::PlayerSpec;

pub const GAMES: u32 = 400;

/// The Table reader's search, with these tables.
pub fn player(eval: &EvalChoice) -> PlayerSpec {
    PlayerSpec::of(AlphaBeta {
        eval: eval.clone(),
        ..AlphaBeta::default()
    })
}

pub struct TestMatch {
    tournament: MatchPool,
    /// The opponent, as it is called within a sentence.
    pub opponent: String,
}

impl TestMatch {
    pub fn start(eval: &EvalChoice, opponent: (String, PlayerSpec), waker: &Waker) -> Self {
        Self {
            opponent: opponent.0.clone(),
            tournament: MatchPool::start(
                Plan::new([(eval.label().into(), player(eval)), opponent], GAMES),
                None,
                waker.clone(),
            ),
        }
    }

    pub fn is_running(&self) -> bool {
        !self.tournament.is_over()
    }

    pub fn stop(&self) {
        self.tournament.stop();
    }

    /// The results so far, from the view of the tables that are being tested.
    pub fn tally(&self) -> Tally {
        self.tournament.state().standings.between(0, 1)
    }

    pub fn poll(&mut self, spare_a_core: bool, problems: &mut Problems) {
        self.tournament.poll(Duration::ZERO);
        self.tournament.spare_a_core(spare_a_core);
        if let Some(problem) = self.tournament.state().problem.take() {
            problems.add(problem, "Try the match again.");
        }
    }
}
