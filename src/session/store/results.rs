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

impl Store {
    /// Reads the results, oldest first.
    pub fn read_results(&self) -> Result<Vec<GameResult>, StoreError> {
        let parse = |text: &str| match toml::from_str::<File>(text)
            .map_err(|error| error.message().to_owned())?
        {
            File { version, .. } if version > FORMAT_VERSION => {
                Err("a later version of Paper Machine wrote it".into())
            }
            File { game, .. }
                if game
                    .iter()
                    .all(|result| (0.0..=1.0).contains(&result.points)) =>
            {
                Ok(game)
            }
            _ => Err("a game's points must be from 0 to 1".into()),
        };
        Ok(files::load(&self.data.join("results.toml"), parse)?.unwrap_or_default())
    }

    /// Saves a result. Returns all the results, including any that another window has added.
    pub fn add_result(&self, result: GameResult) -> Result<Vec<GameResult>, StoreError> {
        let path = self.data.join("results.toml");
        let _lock = files::lock(&path.with_extension("lock"))?;
        let file = File {
            version: FORMAT_VERSION,
            game: [self.read_results()?, vec![result]].concat(),
        };
        let text = toml::to_string(&file)
            .map_err(std::io::Error::other)
            .map_err(files::write_error(&path))?;
        files::replace(&path, text).map(|()| file.game)
    }
}
