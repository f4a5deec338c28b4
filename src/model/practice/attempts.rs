//! `practice.toml`: everything that a profile has tried, in order. All progress is worked out from this.

use std::collections::HashSet;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::chess::Position;
use crate::review::Motif;
use crate::store::{Entries, PracticeFile, prepend};

/// The reward for a lesson with no slip.
pub const MOST_STARS: u8 = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Solved {
    #[default]
    FirstTry,
    WithHelp,
    Failed,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Attempt {
    Mistake {
        position: String,
        solved: Solved,
    },
    Puzzle {
        position: String,
        rating: u16,
        themes: Vec<Motif>,
        solved: Solved,
    },
    Endgame {
        name: String,
        moves: u16,
        par: u16,
        solved: Solved,
    },
    /// A line of a repertoire.
    Line {
        name: String,
        solved: Solved,
    },
    /// A lesson has been taken this many steps, which is not yet all.
    Step {
        name: String,
        done: usize,
    },
    Lesson {
        name: String,
        stars: u8,
    },
}

impl Attempt {
    pub fn is_first_try(&self) -> bool {
        match *self {
            Self::Mistake { solved, .. }
            | Self::Line { solved, .. }
            | Self::Puzzle { solved, .. }
            | Self::Endgame { solved, .. } => solved == Solved::FirstTry,
            Self::Step { .. } => false,
            Self::Lesson { stars, .. } => stars >= MOST_STARS,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dated {
    pub date: Date,
    #[serde(flatten)]
    pub attempt: Attempt,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Attempts {
    /// Whether the offer of First steps has been taken or turned down.
    pub has_answered_offer: bool,
    /// The user's rating in games, as it was before any puzzle.
    pub first_rating: Option<u16>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub attempt: Vec<Dated>,
}

impl Entries for Attempts {
    const VERSION: u32 = 2;
    const PREPEND: Option<fn(&mut Self, Self)> = Some(|later, earlier| {
        later.has_answered_offer |= earlier.has_answered_offer;
        later.first_rating = earlier.first_rating.or(later.first_rating);
        prepend(&mut later.attempt, earlier.attempt);
    });
}

impl PracticeFile for Attempts {
    const NAME: &str = "practice.toml";
}

/// What a position is known by in an attempt: the pieces and the side to move, as in FEN.
pub fn position_name(position: &Position) -> String {
    position
        .to_string()
        .split(' ')
        .take(2)
        .collect::<Vec<_>>()
        .join(" ")
}

/// A set of [`position_name`]s. It keeps only a hash of each, since there may be hundreds of thousands.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Positions(HashSet<u64>);

impl Positions {
    /// This is FNV-1a. The hashes are cached, and the standard library's may change.
    fn hash(name: &str) -> u64 {
        let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        name.bytes().fold(0xcbf2_9ce4_8422_2325, step)
    }

    /// Returns whether it is new.
    pub fn insert(&mut self, name: &str) -> bool {
        self.0.insert(Self::hash(name))
    }

    pub fn contains(&self, name: &str) -> bool {
        self.0.contains(&Self::hash(name))
    }
}

/// How a task is going. It gives one result: at the first failure, so that leaving cannot hide that, or else at the end.
#[derive(Default)]
pub struct Scorecard {
    pub solved: Solved,
    is_settled: bool,
    is_taken: bool,
}

impl Scorecard {
    pub fn help(&mut self) {
        if !self.is_settled {
            self.solved = Solved::WithHelp;
        }
    }

    pub fn fail(&mut self) {
        if !self.is_settled {
            self.solved = Solved::Failed;
            self.is_settled = true;
        }
    }

    pub fn finish(&mut self) {
        self.is_settled = true;
    }

    /// Returns the result once, when it is settled.
    pub fn take(&mut self) -> Option<Solved> {
        (self.is_settled && !std::mem::replace(&mut self.is_taken, true)).then_some(self.solved)
    }
}
