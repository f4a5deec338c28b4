//! A match between the tables under test and the classic ones, both with the same search.

use std::time::Duration;

use crate::ai::algorithms::fixed_depth::AlphaBeta;
use crate::ai::eval::EvalChoice;
use crate::session::arena::{Plan, Tally, Tournament};
use crate::session::job::Waker;
use crate::session::player::PlayerSpec;
use crate::session::problems::Problems;

pub const GAMES: u32 = 400;

/// The Table reader's search, with these tables.
pub fn player(eval: &EvalChoice) -> PlayerSpec {
    PlayerSpec::of(AlphaBeta {
        eval: eval.clone(),
        ..AlphaBeta::default()
    })
}

pub struct Trial(Tournament);

impl Trial {
    pub fn start(eval: &EvalChoice, waker: &Waker) -> Self {
        let players = [eval, &EvalChoice::Pst].map(|eval| (eval.label().into(), player(eval)));
        Self(Tournament::start(
            Plan::new(players, GAMES),
            None,
            waker.clone(),
        ))
    }

    pub fn is_running(&self) -> bool {
        !self.0.is_over()
    }

    pub fn stop(&self) {
        self.0.stop();
    }

    /// The results so far, from the view of the tables that are being tested.
    pub fn tally(&self) -> Tally {
        self.0.state().standings.between(0, 1)
    }

    pub fn poll(&mut self, spare_a_core: bool, problems: &mut Problems) {
        self.0.poll(Duration::ZERO);
        self.0.spare_a_core(spare_a_core);
        if let Some(problem) = self.0.state().problem.take() {
            problems.add(problem, "Try the match again.");
        }
    }
}
