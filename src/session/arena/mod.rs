//! Matches and round robins on all cores, and the statistics of their results.

mod adjudication;
pub mod exam;
pub mod openings;
mod referee;
mod schedule;
mod sprt;
mod standings;
mod tally;
mod tournament;

pub use sprt::{Sprt, Verdict};
pub use standings::Standings;
pub use tally::Tally;
pub use tournament::{MatchGame, Tournament};

use crate::ai::threads::cores;
use crate::chess::{Game, TimeControl};
use crate::session::learner::LearnerStore;
use crate::session::player::PlayerSpec;

#[derive(Clone, Debug)]
pub struct Entrant {
    pub name: String,
    pub spec: PlayerSpec,
}

/// Everything that decides which games are played.
#[derive(Clone, Debug)]
pub struct Plan {
    pub entrants: Vec<Entrant>,
    pub games_per_pair: u32,
    /// The openings to play. If this is empty, they are generated.
    pub openings: Vec<Game>,
    pub time_control: Option<TimeControl>,
    pub adjudicate: bool,
    /// The test that ends a two-player match as soon as it accepts a hypothesis.
    pub sprt: Option<Sprt>,
    pub seed: u64,
    pub concurrency: usize,
    /// Where the learners among the entrants are kept, if they are to learn from these games.
    pub learning: Option<LearnerStore>,
}

impl Plan {
    /// Returns a plan that uses all cores and a random seed. A duplicate name gets a number after it.
    pub fn new(
        players: impl IntoIterator<Item = (String, PlayerSpec)>,
        games_per_pair: u32,
    ) -> Self {
        let mut entrants: Vec<Entrant> = Vec::new();
        for (wanted, spec) in players {
            let mut names = (1..).map(|number| {
                if number == 1 {
                    wanted.clone()
                } else {
                    format!("{wanted} ({number})")
                }
            });
            let name = names
                .find(|name| entrants.iter().all(|entrant| entrant.name != *name))
                .unwrap_or_default();
            entrants.push(Entrant { name, spec });
        }
        Self {
            entrants,
            games_per_pair,
            openings: Vec::new(),
            time_control: None,
            adjudicate: false,
            sprt: None,
            seed: fastrand::u32(..).into(),
            concurrency: cores(),
            learning: None,
        }
    }

    /// Returns every pair of entrants, as indices into `entrants`.
    pub fn pairs(&self) -> Vec<[usize; 2]> {
        let count = self.entrants.len();
        (0..count)
            .flat_map(|first| (first + 1..count).map(move |second| [first, second]))
            .collect()
    }

    pub fn total_games(&self) -> u64 {
        self.pairs().len() as u64 * u64::from(self.games_per_pair)
    }
}
