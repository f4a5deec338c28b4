//! How long to think.

use std::time::{Duration, Instant};

use super::margins::{LONGEST_OVERRUN, MOVES_AHEAD, WARY_NODES, WARY_TIME, time_factor};
use crate::ai::search::Limits;
use crate::chess::{Clocks, Color};

/// For the move to reach whoever keeps the clock, on a busy computer.
const RESERVE: Duration = Duration::from_millis(60);

pub struct Budget {
    pub started: Instant,
    /// On a clock: the time after which no deeper search is usually begun.
    usual: Option<Duration>,
    /// The time at which a search is broken off.
    most: Option<Duration>,
    /// The nodes after which the search doubts its guesses about attacks.
    pub wary_from: u64,
}

impl Budget {
    pub fn new(limits: &Limits, mover: Color, wary: bool) -> Self {
        let (usual, most) = limits.clocks.map(|clocks| shares(&clocks, mover)).unzip();
        // A search that turns wary part of the way is by then too deep to finish another pass, so one
        // that is known to be long is wary from the start.
        let time = usual.into_iter().chain(limits.move_time).min();
        let is_long = (time.is_some() || limits.nodes.is_some() || limits.endless)
            && limits.enough_nodes.is_none()
            && time.is_none_or(|time| time >= WARY_TIME)
            && limits.nodes.is_none_or(|nodes| nodes >= WARY_NODES);
        Self {
            started: Instant::now(),
            usual,
            most: most.into_iter().chain(limits.move_time).min(),
            wary_from: if wary || is_long { 0 } else { WARY_NODES },
        }
    }

    pub fn is_spent(&self) -> bool {
        self.most.is_some_and(|most| self.started.elapsed() >= most)
    }

    pub fn is_on_a_clock(&self) -> bool {
        self.usual.is_some()
    }

    /// A move that took nearly all the work had no serious rival, and needs less time.
    pub fn is_enough(&self, share_of_best: f64) -> bool {
        self.usual.is_some_and(|usual| {
            self.started.elapsed().as_secs_f64() >= usual.as_secs_f64() * time_factor(share_of_best)
        })
    }
}

fn shares(clocks: &Clocks, mover: Color) -> (Duration, Duration) {
    let remaining = clocks.remaining[mover as usize];
    let usable = remaining.saturating_sub(RESERVE).max(remaining / 16);
    let moves = clocks
        .moves_to_go
        .map_or(MOVES_AHEAD, |moves| moves.clamp(1, MOVES_AHEAD));
    let usual = (usable / moves)
        .saturating_add(clocks.increment[mover as usize] / 2)
        .min(usable / 3);
    (usual, usual.saturating_mul(LONGEST_OVERRUN).min(usable / 2))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_move_takes_half_the_clock_whatever_the_increment() {
        for control in ["0.001+0", "0.05+10", "1+0.01", "300+2"] {
            let clocks = Clocks::new(control.parse().unwrap());
            let (usual, most) = shares(&clocks, Color::White);
            assert!(
                Duration::ZERO < usual && usual <= most && most < clocks.remaining[0] / 2,
                "{control}"
            );
        }
    }
}
