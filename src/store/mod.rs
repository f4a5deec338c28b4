//! The user's files on disk. `docs/reference/files.md` describes them.

mod cache;
mod document;
pub mod entries;
mod files;
mod games;
mod journal;
mod launch_mark;
mod learners;
mod match_file;
mod output;
mod practice;
mod preferences;
pub mod profile_book;
mod profiles;
mod repertoires;
mod results;
mod saved_game;
mod saver;
mod scripts;
mod slot;
mod tables;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use etcetera::BaseStrategy;

pub use cache::Cache;
pub use document::{Document, WithNews, prepend};
pub use entries::Entries;
#[cfg(test)]
pub use files::forbid_writes_on_this_thread;
pub use files::{StoreError, is_reserved, replace};
pub use games::Stamp;
pub use journal::Journal;
pub use launch_mark::LaunchMark;

pub use match_file::MatchFile;
pub use output::{FileKind, Output};
pub use practice::PracticeFile;
pub use preferences::{BoardColours, HeatMode, Preferences, ThemeChoice};
pub use profiles::Profiles;
pub use results::{RatedResult, Results};
pub use saved_game::{FORMAT_TAG, SavedGame};
pub use saver::{Awaited, Failure, Saver};
pub use slot::Slot;
pub use tables::PaintedFile;

const FOLDER: &str = "papermachine";

#[derive(Clone, Debug)]
pub struct Store {
    data: PathBuf,
    config: PathBuf,
    cache: PathBuf,
    /// The folder of the profile in use, which has its games and results.
    own: PathBuf,
    /// The store that this one stands in for, if work is being saved elsewhere.
    original: Option<Arc<Store>>,
}

impl Store {
    /// The platform's folders, or `PAPERMACHINE_HOME` in place of them all.
    pub fn locate() -> Result<Self, StoreError> {
        if let Some(home) = std::env::var_os("PAPERMACHINE_HOME").filter(|home| !home.is_empty()) {
            return Ok(Self::at(home.into()));
        }
        let platform = etcetera::choose_base_strategy().map_err(|_| StoreError::NoHome)?;
        Ok(Self {
            data: platform.data_dir().join(FOLDER),
            config: platform.config_dir().join(FOLDER),
            cache: platform.cache_dir().join(FOLDER),
            own: platform.data_dir().join(FOLDER),
            original: None,
        })
    }

    /// The file that the window's warnings and panics are written to.
    pub fn log_path(&self) -> PathBuf {
        self.data.join("papermachine.log")
    }

    /// The folder of the endgame tables, which can always be made again.
    pub fn endgames_folder(&self) -> PathBuf {
        self.cache.join("endgames")
    }

    pub fn at(home: PathBuf) -> Self {
        Self {
            data: home.clone(),
            own: home.clone(),
            cache: home.join("cache"),
            config: home,
            original: None,
        }
    }

    /// A store in `home` that stands in for this one. A file that is changed there starts as a copy of this one's.
    fn stand_in(&self, home: &Path) -> Self {
        let own = self.own.strip_prefix(&self.data).unwrap_or("".as_ref());
        Self {
            own: home.join(own),
            original: Some(self.clone().into()),
            ..Self::at(home.into())
        }
    }

    fn original_of(&self, path: &Path) -> Option<PathBuf> {
        Some(
            self.original
                .as_ref()?
                .data
                .join(path.strip_prefix(&self.data).ok()?),
        )
    }

    /// The name of a [`Saver`]'s queue that is this profile's alone.
    fn queue(&self, name: &str) -> String {
        self.own.join(name).to_string_lossy().into()
    }
}

/// The files of one kind in a folder, in no order.
fn files_in(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let paths = folder
        .read_dir()
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path());
    paths
        .filter(|path| path.extension().is_some_and(|end| end == extension))
        .collect()
}
