//! A file that holds one game of the user's own.

use super::Document;
use crate::chess::pgn::{Games, Record};

/// The tag that holds the version of our additions to PGN.
pub const FORMAT_TAG: &str = "PaperMachineFormat";

pub struct SavedGame(pub Record);

impl Document for SavedGame {
    const VERSION: u32 = 1;

    fn version_of(text: &str) -> Option<u32> {
        let [version] = Games::new(text.as_bytes())
            .next_tags([FORMAT_TAG])?
            .ok()?
            .tags;
        // One that is not a whole number cannot be ours.
        (!version.is_empty()).then(|| version.parse().unwrap_or(u32::MAX))
    }

    fn parse(text: &str) -> Result<Self, String> {
        let games: Result<Vec<Record>, _> = Games::new(text.as_bytes()).collect();
        match <[Record; 1]>::try_from(games.map_err(|error| error.to_string())?) {
            Ok([record]) => Ok(Self(record)),
            Err(games) => Err(tr!(file_not_one_game, games = games.len())),
        }
    }

    fn write(&self) -> Result<String, String> {
        Ok(self.0.to_string())
    }
}
