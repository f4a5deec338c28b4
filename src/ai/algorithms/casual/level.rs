//! The named levels, and how each rating corrects the model's chances. `scripts/bench people levels` measures
//! the result.

use std::ops::RangeInclusive;

use crate::ai::people::model::{Model, Networks};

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

/// The name and the character of the level that a rating falls in.
fn described(rating: u16) -> (&'static str, &'static str) {
    match index(rating) {
        0 => (
            tr!(stored_player_level_beginner),
            tr!(players_level_beginner),
        ),
        1 => (tr!(stored_player_level_novice), tr!(players_level_novice)),
        2 => (
            tr!(stored_player_level_hobbyist),
            tr!(players_level_hobbyist),
        ),
        3 => (tr!(stored_player_level_club), tr!(players_level_club)),
        4 => (tr!(stored_player_level_strong), tr!(players_level_strong)),
        _ => (tr!(stored_player_level_expert), tr!(players_level_expert)),
    }
}

const CORRECTIONS: [Level; 6] = [
    level(1000.0, 1.0, -2.1),
    level(1000.0, 1.15, -1.5),
    level(2000.0, 1.25, -0.75),
    level(6000.0, 1.25, 1.3),
    level(18_000.0, 1.25, 6.5),
    level(40_000.0, 1.25, 18.0),
];

/// These go with a model of version 1, and never change.
const ONE_LOOK_CORRECTIONS: [Level; 6] = [
    level(1000.0, 1.05, -2.5),
    level(1000.0, 1.05, -0.9),
    level(2000.0, 1.1, 0.1),
    level(5000.0, 1.1, 1.2),
    level(12_000.0, 1.15, 2.8),
    level(30_000.0, 1.15, 7.5),
];

/// Which named level a rating falls in, from 0. The Novice's, for one, is 800 to 1199.
pub fn index(rating: u16) -> usize {
    usize::from((rating.clamp(*RATINGS.start(), *RATINGS.end()) - RATINGS.start()) / SPACING)
}

/// The level that is nearest to a rating, among the hundreds.
pub fn nearest(rating: u16) -> u16 {
    (rating.clamp(*RATINGS.start(), *RATINGS.end()) + 50) / 100 * 100
}

pub fn name(rating: u16) -> &'static str {
    described(rating).0
}

/// One line on how the level plays.
pub fn character(rating: u16) -> &'static str {
    described(rating).1
}

/// Returns the rating at which each named level starts.
pub fn named_ratings() -> impl Iterator<Item = u16> {
    RATINGS.step_by(SPACING.into())
}

impl Level {
    pub fn of(rating: u16, model: &Model) -> Self {
        let named = match model.networks {
            Networks::OneLook(_) => &ONE_LOOK_CORRECTIONS,
            Networks::TwoLooks(_) => &CORRECTIONS,
        };
        let below = index(rating).min(named.len() - 2);
        let share =
            (f32::from(rating) - f32::from(*RATINGS.start())) / f32::from(SPACING) - below as f32;
        let between = |part: fn(Self) -> f32| {
            part(named[below]) * (1.0 - share) + part(named[below + 1]) * share
        };
        level(
            between(|level| level.nodes),
            between(|level| level.sharpness),
            between(|level| level.care),
        )
    }
}
