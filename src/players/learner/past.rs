//! Snapshots of a learner's earlier stages, for its timeline and its ratings.

use serde::{Deserialize, Serialize};

use super::Learner;
use crate::ai::eval::{Tables, parse_tables};

/// A new stage is kept once the number of games has grown by more than one part in this many.
const GROWTH: u64 = 6;
/// The first stage is rated, then the first with this many games, and then one whenever the games double.
const FIRST_RATED: u64 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct LearnerRating {
    pub elo: i32,
    /// Half the width of its 95% interval.
    pub error: i32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LearnerStage {
    pub games: u64,
    /// The text of a tables file, parsed only when it is needed.
    tables: String,
    pub rating: Option<LearnerRating>,
}

impl LearnerStage {
    pub(super) fn new(games: u64, tables: &Tables) -> Self {
        Self {
            games,
            tables: tables.to_string(),
            rating: None,
        }
    }

    pub fn tables(&self) -> Result<Tables, String> {
        parse_tables(&self.tables)
    }
}

impl Learner {
    pub(super) fn keep_past(&mut self) {
        let last = self.past.last().map_or(0, |stage| stage.games);
        if self.games.saturating_sub(last) > last / GROWTH {
            self.past
                .push(LearnerStage::new(self.games, &self.tables()));
        }
    }

    /// The last figure on its graph.
    pub fn latest_rating(&self) -> Option<LearnerRating> {
        self.past.iter().rev().find_map(|stage| stage.rating)
    }

    /// The earliest stage that is due a rating and has none.
    pub fn unrated_stage(&self) -> Option<&LearnerStage> {
        let mut due = 0;
        let mut milestones = self.past.iter().filter(|stage| {
            let is_due = stage.games >= due;
            if is_due {
                due = stage.games.saturating_mul(2).max(FIRST_RATED);
            }
            is_due
        });
        milestones.find(|stage| stage.rating.is_none())
    }

    /// Records a stage's rating. It does nothing if the learner no longer has that stage.
    pub fn rate(&mut self, rated: &LearnerStage, rating: LearnerRating) {
        for stage in self.past.iter_mut().filter(|stage| *stage == rated) {
            stage.rating = Some(rating);
        }
    }
}
