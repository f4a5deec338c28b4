//! The `games` folder.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::{Duration, SystemTime};

use super::files::{self, StoreError};
use super::{SavedGame, Store, document};
use crate::chess::MoveTree;
use crate::chess::pgn::{self, Record, comment_commands};

const FOLDER: &str = "games";
const DELETED: &str = "deleted";
const IMPORTED: &str = "imported-";

/// It is held from reading a game's file until that is replaced or moved, since several threads change the folder.
static CHANGING: Mutex<()> = Mutex::new(());

/// What a game's file is known again by, for as long as it does not change.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
pub struct Stamp {
    changed_at: Option<SystemTime>,
    name: OsString,
    bytes: u64,
}

impl Store {
    /// The tag that names the file of an imported game.
    pub const IMPORT_TAG: &str = "PaperMachineImport";

    fn games_folder(&self) -> PathBuf {
        self.own.join(FOLDER)
    }

    pub fn has_games(&self) -> bool {
        self.games_folder().exists()
    }

    /// When a game's file was last added, replaced or removed.
    pub fn games_changed_at(&self) -> Option<SystemTime> {
        self.games_folder()
            .metadata()
            .and_then(|about| about.modified())
            .ok()
    }

    /// The files of the archived games, newest first.
    pub fn games_files(&self) -> Vec<PathBuf> {
        self.games_stamps()
            .iter()
            .map(|stamp| self.path_of_game(stamp))
            .collect()
    }

    /// The same, by their stamps.
    pub fn games_stamps(&self) -> Vec<Stamp> {
        let stamp = |entry: fs::DirEntry| {
            let name = entry.file_name();
            Path::new(&name).extension().filter(|&end| end == "pgn")?;
            let about = entry.metadata().ok().filter(|about| !about.is_symlink());
            let about = about.or_else(|| entry.path().metadata().ok());
            Some(Stamp {
                changed_at: about.as_ref().and_then(|about| about.modified().ok()),
                name,
                bytes: about.map_or(0, |about| about.len()),
            })
        };
        let entries = self
            .games_folder()
            .read_dir()
            .into_iter()
            .flatten()
            .flatten();
        let mut stamps: Vec<_> = entries.filter_map(stamp).collect();
        stamps.sort_unstable_by(|a, b| b.cmp(a));
        stamps
    }

    pub fn path_of_game(&self, stamp: &Stamp) -> PathBuf {
        [&*self.own, FOLDER.as_ref(), stamp.name.as_ref()]
            .iter()
            .collect()
    }

    /// Saves a game in the `games` folder, named for its start time, unless it is there already or was deleted.
    /// It replaces a file that holds less of the same game, or that holds its `earlier` version. If that fails,
    /// the game is saved beside `current.pgn`, and a sentence that says so is returned.
    pub fn archive(
        &self,
        record: &Record,
        earlier: Option<&Record>,
    ) -> Result<Option<String>, StoreError> {
        let folder = self.games_folder();
        let name = file_name(record);
        let mut deleted =
            files::numbered(folder.join(DELETED).join(&name)).map_while(|path| read(&path));
        if record.tree.children(MoveTree::ROOT).next().is_none()
            || deleted.any(|gone| is_filed_as(&gone, record))
        {
            return Ok(None);
        }
        let Err(error) = file_as(folder.join(&name), record, earlier) else {
            return Ok(None);
        };
        match file_as(self.own.join(name), record, earlier) {
            Ok(()) => Ok(Some(tr!(
                store_saved_in_own_folder,
                cause = error.to_string(),
                path = crate::text::words::quoted(&self.own)
            ))),
            Err(_) => Err(error),
        }
    }

    /// Replaces a game's file with its reviewed version, unless the file holds anything else by now.
    pub fn keep_review(
        &self,
        path: &Path,
        plain: &Record,
        reviewed: &Record,
    ) -> Result<(), StoreError> {
        let _changing = CHANGING.lock();
        match read(path) {
            Some(filed) if is_same(&filed, plain) => replace_in_order(path, reviewed),
            _ => Ok(()),
        }
    }

    /// Adds games that have an [`Self::IMPORT_TAG`]. Returns false for each that was there already.
    pub fn import_games(&self, records: &[Record]) -> Result<Vec<bool>, StoreError> {
        let folder = self.games_folder();
        let file = |record: &Record| (folder.join(file_name(record)), record.to_string());
        files::create_all(&folder, &Vec::from_iter(records.iter().map(file)))
    }

    /// Changes the file of a game that was imported before, if `change` says that it has changed the game.
    pub fn change_imported_game(
        &self,
        record: &Record,
        change: impl FnOnce(&mut Record) -> bool,
    ) -> Result<bool, StoreError> {
        let path = self.games_folder().join(file_name(record));
        let _changing = CHANGING.lock();
        let Some(mut filed) = read(&path) else {
            return Ok(false);
        };
        let is_changed = change(&mut filed);
        if is_changed {
            replace_in_order(&path, &filed)?;
        }
        Ok(is_changed)
    }

    /// The games that were not imported, with those that are on a board.
    pub fn games_played_here(&self) -> impl Iterator<Item = Record> {
        let is_imported = |path: &PathBuf| {
            path.file_name()
                .is_some_and(|name| name.to_string_lossy().starts_with(IMPORTED))
        };
        let filed = super::files_in(&self.games_folder(), "pgn")
            .into_iter()
            .filter(move |path| !is_imported(path));
        filed
            .chain(self.slot_paths())
            .filter_map(|path| read(&path))
    }

    /// Moves a game's file to the folder of deleted games, and returns its new path.
    pub fn delete_game(&self, path: &Path) -> Result<PathBuf, StoreError> {
        move_into(&self.games_folder().join(DELETED), path)
    }

    pub fn restore_game(&self, deleted: &Path) -> Result<PathBuf, StoreError> {
        move_into(&self.games_folder(), deleted)
    }
}

fn move_into(folder: &Path, path: &Path) -> Result<PathBuf, StoreError> {
    let _changing = CHANGING.lock();
    let target = files::unused_name(folder.join(path.file_name().unwrap_or_default()));
    let moved = fs::create_dir_all(folder).and_then(|()| fs::rename(path, &target));
    moved.map_err(files::write_error(path)).map(|()| target)
}

fn file_name(record: &Record) -> String {
    let digits = |tag, most| -> String {
        record
            .tag(tag)
            .unwrap_or_default()
            .chars()
            .filter(char::is_ascii_digit)
            .take(most)
            .collect()
    };
    match (
        digits("Date", 8),
        digits("Time", 8),
        digits(Store::IMPORT_TAG, 20),
    ) {
        (_, _, id) if !id.is_empty() => format!("{IMPORTED}{id}.pgn"),
        (date, time, _) if date.len() == 8 && !time.is_empty() => format!("{date}-{time}.pgn"),
        _ => "game.pgn".into(),
    }
}

/// Reads a file that holds just one game, unless a later version wrote it.
fn read(path: &Path) -> Option<Record> {
    let SavedGame(record) = document::read(path).ok()?.contents?;
    Some(record)
}

/// Replaces a game's file but all but keeps its time, which orders the games whose tags give none. It changes just
/// enough for the index of games to notice.
fn replace_in_order(path: &Path, record: &Record) -> Result<(), StoreError> {
    let filed_at = path.metadata().and_then(|about| about.modified());
    files::replace(path, record.to_string())?;
    // If this fails, only the order suffers.
    _ = filed_at.and_then(|time| {
        fs::File::options()
            .write(true)
            .open(path)?
            .set_modified(time + Duration::from_micros(1))
    });
    Ok(())
}

fn is_same(one: &Record, other: &Record) -> bool {
    one.tree == other.tree && one.stated_outcome() == other.stated_outcome()
}

/// A filed game as it was before it was reviewed in the background.
fn unreviewed(filed: &Record) -> Record {
    let mut record = filed.clone();
    for id in filed.tree.main_nodes() {
        comment_commands::set_command(
            &mut record.tree.node_mut(id).comment,
            comment_commands::REVIEW,
            None,
        );
    }
    record
}

fn is_filed_as(filed: &Record, record: &Record) -> bool {
    is_same(filed, record) || is_same(&unreviewed(filed), record)
}

fn file_as(wanted: PathBuf, record: &Record, earlier: Option<&Record>) -> Result<(), StoreError> {
    // Writing changes a few things, such as braces in a comment, so the games are compared as they are written.
    let as_written =
        |record: &Record| pgn::read_first(&record.to_string()).unwrap_or_else(|_| record.clone());
    let record = &as_written(record);
    let earlier = earlier.map(as_written);
    let supersedes = |filed: &Record| {
        filed
            .stated_outcome()
            .is_none_or(|outcome| Some(outcome) == record.stated_outcome())
            && (record.includes(&unreviewed(filed))
                || earlier
                    .as_ref()
                    .is_some_and(|earlier| is_filed_as(filed, earlier)))
    };
    let _changing = CHANGING.lock();
    for path in files::numbered(wanted) {
        match read(&path) {
            Some(filed) if is_filed_as(&filed, record) => break,
            Some(filed) if supersedes(&filed) => return files::replace(&path, record.to_string()),
            None if !path.exists() && files::create(&path, &record.to_string())? => break,
            _ => {}
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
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
                .archive(&record(moves), None)
                .unwrap();
        }
        assert_eq!(
            names(&home.path().join("games")),
            ["20260102-030405-2.pgn", "20260102-030405.pgn"]
        );
    }

    #[test]
    fn a_later_version_replaces_a_game_unless_another_window_has_added_to_it() {
        let home = tempfile::tempdir().unwrap();
        let store = Store::at(home.path().into());
        let noted = |comment: &str| {
            let mut game = record("e4 e5");
            game.tree.node_mut(1).comment = comment.into();
            game
        };
        store.archive(&record("e4"), None).unwrap();
        store.archive(&noted("{one}"), None).unwrap();
        store.archive(&noted("two"), Some(&noted("{one}"))).unwrap();
        assert!(
            matches!(&store.games_files()[..], [only] if read(only).unwrap().tree == noted("two").tree)
        );
        store
            .archive(&noted("three"), Some(&noted("{one}")))
            .unwrap();
        assert_eq!(store.games_files().len(), 2);
    }

    #[test]
    fn a_game_that_was_reviewed_in_its_file_is_still_the_same_game() {
        let home = tempfile::tempdir().unwrap();
        let store = Store::at(home.path().into());
        let plain = record("e4 e5");
        let noted = |comment: &str| {
            let mut game = plain.clone();
            game.tree.node_mut(1).comment = comment.into();
            game
        };
        let filed = || -> Vec<_> {
            store
                .games_files()
                .iter()
                .map(|path| read(path).unwrap().tree)
                .collect()
        };
        let reviewed = noted("[%review 20 e7e5]");
        store.archive(&plain, None).unwrap();
        store
            .keep_review(&store.games_files()[0], &plain, &reviewed)
            .unwrap();
        store.archive(&plain, None).unwrap();
        assert!(filed() == [reviewed.tree.clone()]);
        store.archive(&noted("mine"), Some(&plain)).unwrap();
        store
            .keep_review(&store.games_files()[0], &plain, &reviewed)
            .unwrap();
        assert!(filed() == [noted("mine").tree]);
    }

    #[test]
    fn a_deleted_game_stays_deleted_until_it_is_restored() {
        let home = tempfile::tempdir().unwrap();
        let store = Store::at(home.path().into());
        store.archive(&record("e4"), None).unwrap();
        let filed = store.games_files();
        let deleted = store.delete_game(&filed[0]).unwrap();
        store.archive(&record("e4"), None).unwrap();
        assert!(store.games_files().is_empty());
        store.restore_game(&deleted).unwrap();
        assert_eq!(store.games_files(), filed);
    }

    #[test]
    fn a_game_that_cannot_be_filed_is_reported_and_still_kept() {
        let home = tempfile::tempdir().unwrap();
        fs::write(home.path().join("games"), "in the way").unwrap();
        assert!(
            Store::at(home.path().into())
                .archive(&record("e4"), None)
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
            let store = Store::at(home.path().into());
            let error = store.claim_slot().0.read().unwrap_err();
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
