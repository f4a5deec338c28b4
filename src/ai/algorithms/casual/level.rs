//! The named levels, and how each rating corrects the model's chances. `scripts/bench people levels` measures
//! the result.

use std::ops::RangeInclusive;

pub const RATINGS: RangeInclusive<u16> = 400..=2400;
const SPACING: u16 = 400;

/// A rating's corrections, interpolated between the two named levels around it.
#[derive(Clone, Copy)]
pub struct Level {
    /// The soft node limit of the search that checks the likeliest moves.
    pub nodes: f32,
    /// The power that each chance is raised to. Above 1 it favours the likelier moves.
    pub sharpness: f32,
    /// A move's chance falls by a factor of e for each 1 / `care` of a game that the search says it loses.
    /// Below zero, such moves become likelier instead.
    pub care: f32,
}

const fn level(nodes: f32, sharpness: f32, care: f32) -> Level {
    Level {
        nodes,
        sharpness,
        care,
    }
}

const NAMED: [(&str, &str, Level); 6] = [
    (
        "Beginner",
        "Has just learned the moves, and leaves pieces to be taken.",
        level(1000.0, 1.05, -2.5),
    ),
    (
        "Novice",
        "Brings the queen out early, and often misses your threats.",
        level(1000.0, 1.05, -0.9),
    ),
    (
        "Hobbyist",
        "Knows the openings a little, and sometimes misses a fork.",
        level(2000.0, 1.1, 0.1),
    ),
    (
        "Club",
        "Plays soundly, but slips when the game gets sharp.",
        level(5000.0, 1.1, 1.2),
    ),
    (
        "Strong",
        "Seldom gives anything away, and punishes loose pieces.",
        level(12_000.0, 1.15, 2.8),
    ),
    (
        "Expert",
        "Sees most tactics, and presses until you crack.",
        level(30_000.0, 1.15, 7.5),
    ),
];

/// Which named level a rating falls in, from 0. The Novice's, for one, is 800 to 1199.
pub fn index(rating: u16) -> usize {
    usize::from((rating.clamp(*RATINGS.start(), *RATINGS.end()) - RATINGS.start()) / SPACING)
}

pub fn name(rating: u16) -> &'static str {
    NAMED[index(rating)].0
}

/// One line on how the level plays.
pub fn character(rating: u16) -> &'static str {
    NAMED[index(rating)].1
}

/// Returns the rating at which each named level starts.
pub fn named_ratings() -> impl Iterator<Item = u16> {
    RATINGS.step_by(SPACING.into())
}

impl Level {
    pub fn of(rating: u16) -> Self {
        let below = index(rating).min(NAMED.len() - 2);
        let share =
            (f32::from(rating) - f32::from(*RATINGS.start())) / f32::from(SPACING) - below as f32;
        let between = |part: fn(Self) -> f32| {
            part(NAMED[below].2) * (1.0 - share) + part(NAMED[below + 1].2) * share
        };
        level(
            between(|level| level.nodes),
            between(|level| level.sharpness),
            between(|level| level.care),
        )
    }
}
