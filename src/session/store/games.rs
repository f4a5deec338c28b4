//! The `games` folder.

use std::path::{Path, PathBuf};

use super::Store;
use super::files::{self, StoreError};
use crate::chess::MoveTree;
use crate::chess::pgn::{self, Record};

impl Store {
    /// The files of the archived games, newest first.
    pub fn games_files(&self) -> Vec<PathBuf> {
        let mut files = self.files_in("games", "pgn");
        files.sort_by_cached_key(|path| {
            (
                path.metadata().and_then(|about| about.modified()).ok(),
                path.clone(),
            )
        });
        files.reverse();
        files
    }

    /// Saves a game in the `games` folder, named for its start time, unless it is there already. If
    /// that fails, the game is saved beside `current.pgn`, and a sentence that says so is returned.
    pub fn archive(&self, record: &Record) -> Result<Option<String>, StoreError> {
        if record.tree.children(MoveTree::ROOT).next().is_none() {
            return Ok(None);
        }
        let Err(error) = file_in(&self.data.join("games"), record) else {
            return Ok(None);
        };
        match file_in(&self.data, record) {
            Ok(()) => Ok(Some(format!(
                "{error}, so the game was saved in {:?}",
                self.data
            ))),
            Err(_) => Err(error),
        }
    }
}

fn file_in(folder: &Path, record: &Record) -> Result<(), StoreError> {
    let digits = |tag| -> String {
        record
            .tag(tag)
            .unwrap_or_default()
            .chars()
            .filter(char::is_ascii_digit)
            .take(8)
            .collect()
    };
    let name = match (digits("Date"), digits("Time")) {
        (date, time) if date.len() == 8 && !time.is_empty() => format!("{date}-{time}.pgn"),
        _ => "game.pgn".into(),
    };
    let is_same_game = |path: &Path| {
        let filed = files::read_text(path)
            .ok()
            .and_then(|text| pgn::read_first(&text).ok());
        filed.is_some_and(|filed| {
            filed.tree == record.tree && filed.stated_outcome() == record.stated_outcome()
        })
    };
    for path in files::numbered(folder.join(name)) {
        let filed = if path.exists() {
            is_same_game(&path)
        } else {
            files::create(&path, &record.to_string())?
        };
        if filed {
            break;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::chess::samples::{self, START};

    fn record(moves: &str) -> Record {
        let mut record = Record::new(&samples::game(START, moves));
        record.set_tag("Date", "2026.01.02");
        record.set_tag("Time", "../03:04:05");
        record
    }

    fn names(folder: &Path) -> Vec<String> {
        let mut names: Vec<String> = fs::read_dir(folder)
            .unwrap()
            .map(|file| file.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }

    #[test]
    fn a_game_is_filed_once_and_never_over_another() {
        let home = tempfile::tempdir().unwrap();
        for moves in ["e4", "d4", "e4", "d4"] {
            Store::at(home.path().into())
                .archive(&record(moves))
                .unwrap();
        }
        assert_eq!(
            names(&home.path().join("games")),
            ["20260102-030405-2.pgn", "20260102-030405.pgn"]
        );
    }

    #[test]
    fn a_game_that_cannot_be_filed_is_reported_and_still_kept() {
        let home = tempfile::tempdir().unwrap();
        fs::write(home.path().join("games"), "in the way").unwrap();
        assert!(
            Store::at(home.path().into())
                .archive(&record("e4"))
                .unwrap()
                .is_some()
        );
        assert_eq!(names(home.path()), ["20260102-030405.pgn", "games"]);
    }

    #[test]
    fn each_damaged_file_is_set_aside_with_its_cause() {
        let home = tempfile::tempdir().unwrap();
        for (text, cause) in [("1. e5", "e5 is not legal"), ("e4 * d4 *", "2 games")] {
            fs::write(home.path().join("current.pgn"), text).unwrap();
            let error = Store::at(home.path().into())
                .claim_slot()
                .read(Ok)
                .unwrap_err();
            assert!(error.to_string().contains(cause), "{error}");
        }
        assert_eq!(
            names(home.path()),
            [
                "current.damaged-2.pgn",
                "current.damaged.pgn",
                "current.lock"
            ]
        );
        assert_eq!(
            fs::read_to_string(home.path().join("current.damaged.pgn")).unwrap(),
            "1. e5"
        );
    }
}
