//! What each rating means. `scripts/bench levels` measures how well it holds.

use std::ops::RangeInclusive;

pub const RATINGS: RangeInclusive<u16> = 400..=2400;
const SPACING: u16 = 400;

/// A player's limits, between those of the two named levels around its rating.
#[derive(Clone, Copy)]
pub struct Level {
    /// It begins no deeper search once it has seen this many positions.
    pub nodes: f64,
    /// The odds of overlooking a plain capture at the root.
    pub blindness: f64,
    /// The most that it misjudges a man on a square, in centipawns.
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
    ("Beginner", level(10.0, 1.2, 150.0)),
    ("Novice", level(30.0, 0.25, 90.0)),
    ("Hobbyist", level(200.0, 0.06, 60.0)),
    ("Club", level(1500.0, 0.015, 35.0)),
    ("Strong", level(10000.0, 0.003, 20.0)),
    ("Expert", level(60000.0, 0.0005, 10.0)),
];

/// The named level at or below a rating, and how far it is from there to the next.
fn place(rating: u16) -> (usize, f64) {
    let above = rating.clamp(*RATINGS.start(), *RATINGS.end()) - RATINGS.start();
    (
        usize::from(above / SPACING),
        f64::from(above % SPACING) / f64::from(SPACING),
    )
}

/// "Novice" for 800, and for all short of the next name.
pub fn name(rating: u16) -> &'static str {
    NAMED[place(rating).0].0
}

/// The ratings that the names start at.
pub fn named_ratings() -> impl Iterator<Item = u16> {
    RATINGS.step_by(SPACING.into())
}

impl Level {
    /// Each limit changes by a constant factor from one rating to the next.
    pub fn of(rating: u16) -> Self {
        let (index, share) = place(rating);
        let [low, high] = [index, (index + 1).min(NAMED.len() - 1)].map(|index| NAMED[index].1);
        //CAL
        let [low, high] = match std::env::var("CAL") {
            Ok(t) => {
                let v: Vec<f64> = t.split_whitespace().map(|x| x.parse().unwrap()).collect();
                [index, (index + 1).min(5)].map(|i| level(v[3 * i], v[3 * i + 1], v[3 * i + 2]))
            }
            _ => [low, high],
        };
        //ENDCAL
        let between = |low: f64, high: f64| low * (high / low).powf(share);
        level(
            between(low.nodes, high.nodes),
            between(low.blindness, high.blindness),
            between(low.error, high.error),
        )
    }
}
