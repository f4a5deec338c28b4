//! The limits that end a search: depth, nodes, time and the stop flag.

use std::fmt;
use std::time::Duration;

use crate::ai::stop_flag::StopFlag;
use crate::chess::{Clocks, Color, Move};

/// The first limit reached, among these and the player's own, ends the search.
#[derive(Clone, Debug, Default)]
pub struct Limits {
    pub stop: StopFlag,
    /// Whether the move is still wanted once the stop flag has been raised.
    pub wanted_if_stopped: bool,
    pub depth: Option<u8>,
    pub nodes: Option<u64>,
    pub move_time: Option<Duration>,
    pub clocks: Option<Clocks>,
    /// The root moves to choose among (UCI's `searchmoves`). If none of them is legal, every move is
    /// searched.
    pub only_moves: Vec<Move>,
    /// A soft node limit: no new iteration starts after this many nodes.
    pub soft_nodes: Option<u64>,
    /// Search only for a mate in this many moves. A search that prunes may go past `depth` to find it.
    pub mate: Option<u8>,
    /// Whether to search until stopped, when there is no other limit.
    pub infinite: bool,
    /// Whether a classic search follows only a few captures, as it did when it ran over its budget.
    pub few_captures: bool,
    /// MultiPV: how many of the best moves need exact scores, if the search supports several.
    pub multi_pv: usize,
    /// Whether a position may take milliseconds to score, so that the limits must be checked at every one.
    pub has_slow_evaluator: bool,
    /// Whether to leave alone the endgame tables of four pieces, which take a while to make.
    pub small_tables_only: bool,
}

/// A player's own limit on each move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Effort {
    Depth(u8),
    Nodes(u64),
    Millis(u64),
}

impl Effort {
    /// The limit that applies when there is no other limit and no clock.
    pub const DEFAULT: Self = Self::Millis(500);
    /// The key of each kind of limit in a player spec.
    pub const KEYS: [&str; 3] = ["depth", "nodes", "ms"];
    pub const MAX_MILLIS: u64 = 86_400_000;

    /// Returns the given limits, tightened by the player's own.
    pub fn narrow(own: Option<Self>, given: &Limits) -> Limits {
        fn least<T: Ord>(limit: &mut Option<T>, own: T) {
            *limit = limit.take().into_iter().chain([own]).min();
        }
        let mut limits = given.clone();
        let is_limited = given.clocks.is_some()
            || given.move_time.is_some()
            || given.depth.is_some()
            || given.nodes.or(given.soft_nodes).is_some();
        match own.or((!is_limited && !given.infinite).then_some(Self::DEFAULT)) {
            Some(Self::Depth(depth)) => least(&mut limits.depth, depth),
            Some(Self::Nodes(nodes)) => least(&mut limits.nodes, nodes),
            Some(Self::Millis(ms)) => least(&mut limits.move_time, Duration::from_millis(ms)),
            None => {}
        }
        limits
    }
}

impl fmt::Display for Effort {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::Depth(depth) => tr!(stored_player_depth, depth),
            Self::Nodes(nodes) => tr!(stored_player_nodes, nodes),
            Self::Millis(ms) => tr!(stored_player_millis, ms),
        })
    }
}

impl Limits {
    /// Whether the search may be cut short and its move still played. If so it uses iterative deepening, so
    /// that it always has a completed result.
    pub(super) fn need_deepening(&self) -> bool {
        self.wanted_if_stopped
            || self.nodes.is_some()
            || self.move_time.is_some()
            || self.clocks.is_some()
    }

    /// How many nodes may pass between two checks of the limits, if that is `usual` for a quick evaluator.
    pub(super) fn nodes_between_checks(&self, usual: u64) -> u64 {
        if self.has_slow_evaluator { 1 } else { usual }
    }

    /// The part of `mover`'s clock that one move may take.
    pub fn share_of_clock(&self, mover: Color) -> Option<Duration> {
        self.clocks.map(|clocks| share_of_clock(&clocks, mover))
    }

    /// How long `mover` may think.
    pub fn allowance(&self, mover: Color) -> Option<Duration> {
        self.share_of_clock(mover)
            .into_iter()
            .chain(self.move_time)
            .min()
    }
}

fn share_of_clock(clocks: &Clocks, mover: Color) -> Duration {
    const MOVES_TO_GO: u32 = 25;
    /// Time kept in reserve for the move to reach the GUI or match runner.
    const MOVE_OVERHEAD: Duration = Duration::from_millis(20);
    let usable = clocks.remaining[mover as usize].saturating_sub(MOVE_OVERHEAD);
    let moves = clocks
        .moves_to_go
        .map_or(MOVES_TO_GO, |moves| moves.clamp(1, MOVES_TO_GO));
    (usable / moves + clocks.increment[mover as usize] / 4 * 3).min(usable / 2)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_large_increment_is_not_spent_before_it_arrives() {
        let share = |control: &str| {
            share_of_clock(&Clocks::new(control.parse().unwrap()), Color::White).as_millis()
        };
        assert_eq!(["10.02+0.1", "0.12+5", "0.01+1"].map(share), [475, 50, 0]);
    }
}
