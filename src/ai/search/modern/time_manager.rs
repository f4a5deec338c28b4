//! Time management: the soft and hard time limits for one move.

use std::time::Duration;

use super::Options;
use super::parameters::{HARD_LIMIT_FACTOR, MOVES_TO_GO, soft_limit_scale};
use crate::ai::search::Limits;
use crate::ai::search::techniques::Technique;
use crate::ai::stopwatch::Stopwatch;
use crate::chess::{Clocks, Color};

/// Time kept in reserve. With a small increment the clock settles at this, and on a busy computer a thread may wait
/// some 25 ms for a core, several moves running.
const MOVE_OVERHEAD: Duration = Duration::from_millis(200);

pub struct TimeManager {
    pub started: Stopwatch,
    /// With a clock, no new iteration starts after this time, scaled by `soft_limit_scale`.
    soft_limit: Option<Duration>,
    scales: bool,
    /// The search stops at this time, even in the middle of an iteration.
    hard_limit: Option<Duration>,
}

impl TimeManager {
    pub fn new(limits: &Limits, mover: Color, options: Options) -> Self {
        let (soft_limit, hard_limit) = limits
            .clocks
            .map(|clocks| time_limits(&clocks, mover))
            .unzip();
        Self {
            started: Stopwatch::start(),
            soft_limit,
            hard_limit: hard_limit.into_iter().chain(limits.move_time).min(),
            scales: options.techniques.has(Technique::TimeScaling),
        }
    }

    pub fn hard_limit_reached(&self) -> bool {
        self.hard_limit
            .is_some_and(|hard_limit| self.started.elapsed() >= hard_limit)
    }

    pub fn has_clock(&self) -> bool {
        self.soft_limit.is_some()
    }

    /// A best move that took nearly all the nodes has no serious rival, so the limit is scaled down.
    pub fn soft_limit_reached(&self, best_move_share: f64) -> bool {
        let scale = if self.scales {
            soft_limit_scale(best_move_share)
        } else {
            1.0
        };
        self.soft_limit.is_some_and(|soft_limit| {
            self.started.elapsed().as_secs_f64() >= soft_limit.as_secs_f64() * scale
        })
    }
}

fn time_limits(clocks: &Clocks, mover: Color) -> (Duration, Duration) {
    let remaining = clocks.remaining[mover as usize];
    let usable = remaining.saturating_sub(MOVE_OVERHEAD).max(remaining / 16);
    let moves = clocks
        .moves_to_go
        .map_or(MOVES_TO_GO, |moves| moves.clamp(1, MOVES_TO_GO));
    let soft_limit = (usable / moves)
        .saturating_add(clocks.increment[mover as usize] / 2)
        .min(usable / 3);
    (
        soft_limit,
        soft_limit.saturating_mul(HARD_LIMIT_FACTOR).min(usable / 2),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_move_takes_half_the_clock_whatever_the_increment() {
        for control in ["0.001+0", "0.05+10", "1+0.01", "300+2"] {
            let clocks = Clocks::new(control.parse().unwrap());
            let (soft_limit, hard_limit) = time_limits(&clocks, Color::White);
            assert!(
                Duration::ZERO < soft_limit
                    && soft_limit <= hard_limit
                    && hard_limit < clocks.remaining[0] / 2,
                "{control}"
            );
        }
    }
}
