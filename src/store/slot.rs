//! The file that one window saves its game in. Each open window holds a lock on its own.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use super::files::{self, StoreError};
use super::{Document, LaunchMark, SavedGame, Store, document};
use crate::chess::pgn::Record;
use crate::text::version;
use crate::text::words::quoted;

/// Any windows beyond this many share `current-last.pgn`.
const MAX_WINDOWS: usize = 32;

pub struct Slot {
    path: PathBuf,
    /// The lock, or `None` if the folder cannot be written. Play then goes on without a lock.
    _lock: Option<File>,
}

/// Locks the slot at `path`. Returns `None` if another window holds it.
fn claim(path: &Path) -> Option<Slot> {
    let lock = path
        .parent()
        .map_or(Ok(()), fs::create_dir_all)
        .and_then(|()| File::create(path.with_extension("lock")))
        .ok();
    let is_taken = lock
        .as_ref()
        .is_some_and(|lock| matches!(lock.try_lock(), Err(TryLockError::WouldBlock)));
    (!is_taken).then(|| Slot {
        path: path.into(),
        _lock: lock,
    })
}

impl Store {
    pub(super) fn slot_paths(&self) -> impl Iterator<Item = PathBuf> + use<> {
        files::numbered(self.own.join("current.pgn")).take(MAX_WINDOWS)
    }

    /// Claims `current.pgn` for the first window, `current-2.pgn` for a second one, and so on. A slot whose game
    /// cannot be opened now is passed over, so that it is not written to, and the error says why.
    pub fn claim_slot(&self) -> (Slot, Result<(), StoreError>) {
        let mut passed_over = Ok(());
        for slot in self.slot_paths().filter_map(|path| claim(&path)) {
            match slot.check() {
                Ok(()) => return (slot, passed_over),
                Err(error) => passed_over = passed_over.and(Err(error)),
            }
        }
        let last = Slot {
            path: self.own.join("current-last.pgn"),
            _lock: None,
        };
        (last, passed_over)
    }

    /// Marks the launch that will open the slot's game. If that game has stopped a launch before, it is moved
    /// unread to the user's games, and the error says so.
    pub fn mark_launch(&self, slot: &Slot) -> Result<LaunchMark, String> {
        LaunchMark::set(&slot.path).ok_or_else(|| {
            let folder = self.own.join("games");
            let kept = files::unused_name(folder.join("not-resumed.pgn"));
            let moved = fs::create_dir_all(folder).and_then(|()| fs::rename(&slot.path, kept));
            if moved.is_ok() {
                return tr!(store_launch_failed).into();
            }
            let kept = files::unused_name_beside(&slot.path, "damaged");
            _ = fs::rename(&slot.path, &kept);
            tr!(store_launch_failed_in, kept = quoted(&kept))
        })
    }

    /// Archives the games that extra windows left behind, since only the first window's game is resumed.
    /// Returns the news of a game that had to be saved elsewhere.
    pub fn archive_spare_games(&self) -> Result<Option<String>, StoreError> {
        let mut news = None;
        for slot in self
            .slot_paths()
            .skip(1)
            .filter(|path| path.exists())
            .filter_map(|path| claim(&path))
            .filter(|slot| slot.check().is_ok())
        {
            match slot.read() {
                Ok(None) => {}
                Ok(Some(record)) => {
                    news = self.archive(&record, None)?.or(news);
                    fs::remove_file(&slot.path).map_err(files::write_error(&slot.path))?;
                }
                Err(set_aside) => news = Some(set_aside),
            }
        }
        Ok(news)
    }
}

impl Slot {
    /// Fails if its file is unreadable or newer. Only the tags are read, since the moves may have stopped a launch.
    fn check(&self) -> Result<(), StoreError> {
        match document::text(&self.path) {
            Ok(Some(text)) => version::check(SavedGame::version_of(&text), SavedGame::VERSION)
                .map_err(|_| StoreError::Newer(self.path.clone())),
            Ok(None) | Err(StoreError::Corrupt { .. }) => Ok(()),
            Err(error) => Err(error),
        }
    }

    /// Reads the saved game. If it is corrupt it is set aside, and the error says so.
    pub fn read(&self) -> Result<Option<Record>, String> {
        match document::read(&self.path) {
            Ok(reading) => Ok(reading.contents.map(|SavedGame(record)| record)),
            Err(StoreError::Corrupt { cause, .. }) => {
                Err(document::set_aside(&self.path, &cause)
                    .unwrap_or_else(|error| error.to_string()))
            }
            Err(error) => Err(error.to_string()),
        }
    }

    pub fn write(&self, store: &Store, record: &Record) -> Result<(), StoreError> {
        let name = self.path.file_name().unwrap_or_default();
        files::replace(&store.own.join(name), record.to_string())
    }
}
