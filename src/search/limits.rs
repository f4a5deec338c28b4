//! What ends a search from outside.

use std::time::Instant;

use crate::stop_flag::StopFlag;

/// The first limit reached, among these and the player's own depth, ends the search.
#[derive(Clone, Debug, Default)]
pub struct Limits {
    pub stop: StopFlag,
    pub nodes: Option<u64>,
    pub deadline: Option<Instant>,
}

impl Limits {
    /// Whether the search may be cut short and its move still wanted. It then goes one half-move
    /// deeper at a time, so that it always has a finished answer.
    pub(super) fn need_deepening(&self) -> bool {
        self.nodes.is_some() || self.deadline.is_some()
    }

    pub(super) fn reached(&self, nodes: u64) -> bool {
        self.stop.is_raised()
            || self.nodes.is_some_and(|limit| nodes >= limit)
            || self
                .deadline
                .is_some_and(|deadline| Instant::now() >= deadline)
    }
}
