//! What ends a search from outside.

use std::time::{Duration, Instant};

use crate::chess::{Clocks, Color, Move};
use crate::stop_flag::StopFlag;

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
    /// The moves to choose among; all of them if none of these is legal.
    pub only_moves: Vec<Move>,
}

impl Limits {
    /// Whether the search may be cut short and its move still played. It then goes one half-move
    /// deeper at a time, so that it always has a finished answer.
    pub(super) fn need_deepening(&self) -> bool {
        self.wanted_if_stopped
            || self.nodes.is_some()
            || self.move_time.is_some()
            || self.clocks.is_some()
    }

    /// When `mover`, starting now, should stop thinking.
    pub(super) fn deadline(&self, mover: Color) -> Option<Instant> {
        let allowance = self.clocks.map(|clocks| share_of_clock(&clocks, mover));
        Instant::now().checked_add(allowance.into_iter().chain(self.move_time).min()?)
    }
}

fn share_of_clock(clocks: &Clocks, mover: Color) -> Duration {
    const MOVES_AHEAD: u32 = 25;
    /// For the move to reach whoever keeps the clock.
    const RESERVE: Duration = Duration::from_millis(20);
    let usable = clocks.remaining[mover as usize].saturating_sub(RESERVE);
    let moves = clocks
        .moves_to_go
        .map_or(MOVES_AHEAD, |moves| moves.clamp(1, MOVES_AHEAD));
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
