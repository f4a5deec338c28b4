//! `results.toml`: the user's games against rated opponents.

use std::path::PathBuf;

use serde::{Deserialize, Deserializer, Serialize, de};

use super::{Entries, Store, StoreError, WithNews, prepend};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RatedResult {
    pub date: String,
    pub opponent: String,
    pub rating: u16,
    /// The user's points: 1, 0.5 or 0.
    #[serde(deserialize_with = "points")]
    pub points: f64,
}

fn points<'de, D: Deserializer<'de>>(deserializer: D) -> Result<f64, D::Error> {
    match f64::deserialize(deserializer)? {
        points @ 0.0..=1.0 => Ok(points),
        _ => Err(de::Error::custom(tr!(file_bad_points))),
    }
}

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Results {
    /// Whether the user has answered or closed the question of how well they play.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub has_answered_offer: bool,
    /// The rating that they then gave themselves.
    pub first_rating: Option<u16>,
    pub game: Vec<RatedResult>,
}

impl Entries for Results {
    const VERSION: u32 = 1;
    const PREPEND: Option<fn(&mut Self, Self)> = Some(|later, earlier| {
        later.has_answered_offer |= earlier.has_answered_offer;
        later.first_rating = earlier.first_rating.or(later.first_rating);
        prepend(&mut later.game, earlier.game);
    });
}

impl Store {
    fn results_path(&self) -> PathBuf {
        self.own.join("results.toml")
    }

    /// Reads the results, oldest first, and changes nothing on disk.
    pub fn read_results(&self) -> Result<Results, StoreError> {
        let reading = super::document::read::<Results>(&self.results_path())?;
        Ok(reading.contents.unwrap_or_default())
    }

    /// Like [`Self::read_results`], but it also tidies their file.
    pub fn open_results(&self) -> Result<WithNews<Results>, StoreError> {
        let (results, news) = self.open::<Results>(&self.results_path())?;
        Ok((results.unwrap_or_default(), news))
    }

    /// Saves a result. Returns all the results, including any that another window has added.
    pub fn add_result(&self, result: RatedResult) -> Result<WithNews<Results>, StoreError> {
        let add = |saved: Option<Results>| {
            let mut results = saved.unwrap_or_default();
            results.game.push(result);
            results
        };
        self.update(&self.results_path(), add)
    }

    /// Saves the answer to how well the user plays. It counts only before their first rated game.
    pub fn start_rating(&self, rating: Option<u16>) -> Result<Option<String>, StoreError> {
        let start = |saved: Option<Results>| {
            let mut results = saved.unwrap_or_default();
            results.has_answered_offer = true;
            if results.game.is_empty() {
                results.first_rating = rating;
            }
            results
        };
        Ok(self.update(&self.results_path(), start)?.1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_damaged_file_does_not_cost_the_new_result() {
        let home = tempfile::tempdir().unwrap();
        let store = Store::at(home.path().into());
        std::fs::write(home.path().join("results.toml"), "[[game").unwrap();
        let result = RatedResult {
            date: "2026.01.02".into(),
            opponent: "random".into(),
            rating: 0,
            points: 1.0,
        };
        let (_, news) = store.add_result(result.clone()).unwrap();
        assert!(news.unwrap().contains("results.damaged.toml"));
        assert_eq!(store.read_results().unwrap().game, [result]);
    }
}
