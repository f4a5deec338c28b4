//! `results.toml`: the user's games against rated opponents.

use serde::{Deserialize, Serialize};

use super::Store;
use super::files::{self, StoreError};

const FORMAT_VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameResult {
    pub date: String,
    pub opponent: String,
    pub rating: u16,
    /// The user's points: 1, 0.5 or 0.
    pub points: f64,
}

#[derive(Serialize, Deserialize)]
struct File {
    version: u32,
    #[serde(default)]
    game: Vec<GameResult>,
}

fn parse(text: &str) -> Result<Vec<GameResult>, String> {
    let File { version, game } =
        toml::from_str(text).map_err(|error| error.message().to_owned())?;
    if version > FORMAT_VERSION {
        Err("a later version of Paper Machine wrote it".into())
    } else if game
        .iter()
        .all(|result| (0.0..=1.0).contains(&result.points))
    {
        Ok(game)
    } else {
        Err("a game's points must be from 0 to 1".into())
    }
}

impl Store {
    /// Reads the results, oldest first.
    pub fn read_results(&self) -> Result<Vec<GameResult>, StoreError> {
        let path = self.own.join("results.toml");
        Ok(files::load(&path, parse)?.unwrap_or_default())
    }

    /// Saves a result. Returns all the results, including any that another window has added, and the news of
    /// a damaged file that was set aside.
    pub fn add_result(
        &self,
        result: GameResult,
    ) -> Result<(Vec<GameResult>, Option<String>), StoreError> {
        files::update(
            &self.own.join("results.toml"),
            parse,
            |earlier| [earlier.unwrap_or_default(), vec![result]].concat(),
            |game| {
                toml::to_string(&File {
                    version: FORMAT_VERSION,
                    game: game.clone(),
                })
            },
        )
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
        let result = GameResult {
            date: "2026.01.02".into(),
            opponent: "random".into(),
            rating: 0,
            points: 1.0,
        };
        let (_, news) = store.add_result(result.clone()).unwrap();
        assert!(news.unwrap().contains("results.damaged.toml"));
        assert_eq!(store.read_results().unwrap(), [result]);
    }
}
