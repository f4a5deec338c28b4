//! The ratings of the named opponents and the levels, which `scripts/rate-players` measures in one fit.

use std::fmt;
use std::sync::LazyLock;

use serde::Deserialize;

use super::{Opponent, PlayerSpec};
use crate::ai::algorithms::casual::level;

/// Beyond these a rating is too far from the levels' to be worth a figure.
const LOWEST_SHOWN: i32 = 100;
const HIGHEST_SHOWN: i32 = 3000;

#[derive(Deserialize)]
struct Row {
    name: String,
    rating: i32,
    deviation: f64,
}

static ROWS: LazyLock<Vec<Row>> = LazyLock::new(|| {
    let file = include_str!("../../assets/ratings.csv");
    let rows = csv::Reader::from_reader(file.as_bytes()).into_deserialize();
    rows.collect::<Result<_, _>>()
        .expect("a test reads the built-in ratings")
});

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MeasuredRating {
    /// It is rounded to as much as is known. The weakest are below zero.
    pub elo: i32,
    /// The standard deviation of its error.
    pub deviation: f64,
}

impl MeasuredRating {
    fn named(name: &str) -> Option<Self> {
        let row = ROWS.iter().find(|row| row.name == name)?;
        let step = if row.deviation <= 50.0 { 50 } else { 100 };
        Some(Self {
            elo: (row.rating + step / 2).div_euclid(step) * step,
            deviation: row.deviation,
        })
    }

    /// As in "about 1400" and "over 3000".
    pub fn in_words(self) -> String {
        match self.elo {
            LOWEST_SHOWN..=HIGHEST_SHOWN => tr!(players_rating_about, rating = self.elo),
            _ => self.to_string(),
        }
    }
}

impl fmt::Display for MeasuredRating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.elo {
            ..LOWEST_SHOWN => f.write_str(&tr!(players_rating_under, rating = LOWEST_SHOWN)),
            LOWEST_SHOWN..=HIGHEST_SHOWN => write!(f, "{}", self.elo),
            _ => f.write_str(&tr!(players_rating_over, rating = HIGHEST_SHOWN)),
        }
    }
}

impl PlayerSpec {
    /// Only the levels and the named opponents have one.
    pub fn measured_rating(&self) -> Option<MeasuredRating> {
        let Some(rating) = self.as_level() else {
            return MeasuredRating::named(Opponent::matching(self)?.name);
        };
        let named = level::named_ratings().nth(level::index(rating))?;
        let measured = MeasuredRating::named(&Self::level(named).name())?;
        Some(MeasuredRating {
            elo: rating.into(),
            ..measured
        })
    }

    /// Its measured rating as a person's would be given, and so never below zero.
    pub fn rating(&self) -> Option<u16> {
        Some(self.measured_rating()?.elo.try_into().unwrap_or(0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::players::opponents::listed_players;

    #[test]
    fn everyone_but_the_learner_is_rated_and_no_more_exactly_than_is_known() {
        for (name, player) in listed_players() {
            let rating = player.measured_rating();
            assert_eq!(rating.is_none(), name == "Learner", "{name}");
            assert!(rating.is_none_or(|rating| rating.elo % 50 == 0 && rating.deviation > 10.0));
        }
        let master = Opponent::strongest().measured_rating().unwrap();
        assert_eq!(master.in_words(), "over 3000");
        let level = PlayerSpec::level(1234).measured_rating().unwrap();
        assert_eq!(level.in_words(), "about 1234");
    }
}
