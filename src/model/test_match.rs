//! A match between a player under test and an opponent.

use std::time::Duration;

use crate::ai::algorithms::fixed_depth::AlphaBeta;
use crate::ai::eval::EvalChoice;
use crate::arena::{MatchPool, Plan, Tally};
use crate::jobs::{Problems, Waker};
use crate::players::PlayerSpec;

/// The games in a test of tables.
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
}

impl TestMatch {
    /// The player under test comes first. Each has its name.
    pub fn start(players: [(String, PlayerSpec); 2], games: u32, waker: &Waker) -> Self {
        Self {
            tournament: MatchPool::start(Plan::new(players, games), None, waker.clone()),
        }
    }

    pub fn is_running(&self) -> bool {
        !self.tournament.is_over()
    }

    pub fn stop(&self) {
        self.tournament.stop();
    }

    /// The results so far, from the view of the player under test.
    pub fn tally(&self) -> Tally {
        self.tournament.state().standings.between(0, 1)
    }

    pub fn poll(&mut self, spare_a_core: bool, problems: &mut Problems) {
        self.tournament.poll(Duration::ZERO);
        self.tournament.spare_a_core(spare_a_core);
        if let Some(problem) = self.tournament.state().problem.take() {
            problems.add(problem, tr!(tables_test_advice));
        }
    }
}
