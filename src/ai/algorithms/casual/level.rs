//! The search limits and error rates for each rating. `scripts/bench levels` measures how accurate the
//! ratings are.

use std::ops::RangeInclusive;

pub const RATINGS: RangeInclusive<u16> = 400..=2400;
const SPACING: u16 = 400;
/// People's form varies, so each game is played up to this many Elo points above or below the rating.
const FORM: f64 = 180.0;

/// A player's weaknesses, interpolated between the two named levels around its rating.
#[derive(Clone, Copy)]
pub struct Level {
    /// The soft node limit: no new iteration starts after this many nodes.
    pub nodes: f64,
    /// The odds of overlooking a short, forward capture at the root.
    pub blindness: f64,
    /// The largest error in its value for a piece on a square, in centipawns.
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

/// Returns the name of the level that a rating falls in, such as "Novice" for 800 to 1199.
pub fn name(rating: u16) -> &'static str {
    NAMED[usize::from((rating.clamp(*RATINGS.start(), *RATINGS.end()) - RATINGS.start()) / SPACING)]
        .0
}

/// Returns the rating at which each named level starts.
pub fn named_ratings() -> impl Iterator<Item = u16> {
    RATINGS.step_by(SPACING.into())
}

impl Level {
    /// Returns the level for one game, whose form the seed decides. Each field is interpolated geometrically
    /// between the named levels.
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
