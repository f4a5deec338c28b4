//! What each rating means. `scripts/bench levels` measures how well it holds.

use std::ops::RangeInclusive;

pub const RATINGS: RangeInclusive<u16> = 400..=2400;
const SPACING: u16 = 400;
/// People have good days and bad: a whole game is played up to this far above or below the rating.
const FORM: f64 = 180.0;

/// A player's limits, between those of the two named levels around its rating.
#[derive(Clone, Copy)]
pub struct Level {
    /// It begins no deeper search once it has seen this many positions.
    pub nodes: f64,
    /// The odds of overlooking a plain capture at the root.
    pub blindness: f64,
    /// The most that it misjudges a piece on a square, in centipawns.
    pub error: f64,
}

const fn level(nodes: f64, blindness: f64, error: f64) -> Level {
    Level {
        nodes,
        blindness,
        error,
    }
}

const NAMED: [(&str, Level); 6] = [
    ("Beginner", level(10.0, 1.7, 175.0)),
    ("Novice", level(26.0, 0.37, 98.0)),
    ("Hobbyist", level(220.0, 0.07, 60.0)),
    ("Club", level(3200.0, 0.016, 28.0)),
    ("Strong", level(21_000.0, 0.004, 18.0)),
    ("Expert", level(85_000.0, 0.0016, 13.0)),
];

/// "Novice" for 800, and for all short of the next name.
pub fn name(rating: u16) -> &'static str {
    NAMED[usize::from((rating.clamp(*RATINGS.start(), *RATINGS.end()) - RATINGS.start()) / SPACING)]
        .0
}

/// The ratings that the names start at.
pub fn named_ratings() -> impl Iterator<Item = u16> {
    RATINGS.step_by(SPACING.into())
}

impl Level {
    /// Its limits in one game, which the seed decides. Each limit changes by a constant factor from
    /// one rating to the next.
    pub fn of(rating: u16, seed: u64) -> Self {
        let form =
            FORM * (2.0 * fastrand::Rng::with_seed(seed.wrapping_mul(rating.into())).f64() - 1.0);
        let place = (f64::from(rating) + form - f64::from(*RATINGS.start())) / f64::from(SPACING);
        let index = (place as usize).min(NAMED.len() - 2);
        let (share, low, high) = (place - index as f64, NAMED[index].1, NAMED[index + 1].1);
        let between = |low: f64, high: f64| low * (high / low).powf(share);
        level(
            between(low.nodes, high.nodes),
            between(low.blindness, high.blindness),
            between(low.error, high.error),
        )
    }
}
