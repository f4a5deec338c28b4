//! The time that the side to move has used on this move.

use std::time::{Duration, Instant};

use crate::ai::stopwatch::Stopwatch;
use crate::chess::move_tree::NodeId;

#[derive(Default)]
pub struct MoveClock {
    /// The position in which the time is being used.
    node: NodeId,
    spent: Duration,
    run: Option<Run>,
    /// Whether the program is causing a wait that the player should not pay for.
    pub is_held: bool,
}

/// A stretch for which the clock has run without a pause.
struct Run {
    since: Instant,
    spent_before: Duration,
    stopwatch: Stopwatch,
}

impl MoveClock {
    /// Goes back to zero, unless the game is still at the same position.
    pub fn start_move(&mut self, node: NodeId) {
        if self.node != node {
            *self = Self {
                node,
                ..Self::default()
            };
        }
    }

    pub fn spent(&self) -> Duration {
        self.spent
    }

    pub fn is_running(&self) -> bool {
        self.run.is_some()
    }

    /// Brings [`Self::spent`] up to date. Time for which the computer was suspended is left out.
    pub fn count_until(&mut self, until: Instant) {
        if let Some(run) = &self.run {
            let elapsed = until.saturating_duration_since(run.since);
            self.spent = run.spent_before + elapsed.saturating_sub(run.stopwatch.suspended());
        }
    }

    pub fn set_running(&mut self, runs: bool, now: Instant) {
        if !runs {
            self.run = None;
        } else if self.run.is_none() {
            self.run = Some(Run {
                since: now,
                spent_before: self.spent,
                stopwatch: Stopwatch::start(),
            });
        }
    }
}
