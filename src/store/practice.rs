//! The files of the Practise tab.

use std::fs::{self, File};
use std::io;
use std::path::PathBuf;

use super::files::{self, StoreError};
use super::{Entries, Store, WithNews, document};

/// The contents of one of a profile's files of practice.
pub trait PracticeFile: Default + Entries {
    const NAME: &str;
}

impl Store {
    /// Reads as much of the file as can be had, and changes nothing on disk. It also says whether all is well with
    /// the file. If not, [`Self::open_practice`] puts it right or says what is wrong.
    pub fn read_practice<T: PracticeFile>(&self) -> (T, bool) {
        document::read_or_default(&self.own.join(T::NAME))
    }

    pub fn open_practice<T: PracticeFile>(&self) -> Result<WithNews<T>, StoreError> {
        let (contents, news) = self.open(&self.own.join(T::NAME))?;
        Ok((contents.unwrap_or_default(), news))
    }

    /// Changes what the file holds now. Returns any news of it.
    pub fn change_practice<T: PracticeFile>(
        &self,
        change: impl FnOnce(&mut T),
    ) -> Result<Option<String>, StoreError> {
        let changed = |saved: Option<T>| {
            let mut contents = saved.unwrap_or_default();
            change(&mut contents);
            contents
        };
        Ok(self.update(&self.own.join(T::NAME), changed)?.1)
    }

    /// The files of the user's own lessons, in the order of their names.
    pub fn lessons_files(&self) -> Vec<PathBuf> {
        let mut files = super::files_in(&self.lessons_folder(), "toml");
        files.sort();
        files
    }

    pub fn lessons_folder(&self) -> PathBuf {
        self.data.join("lessons")
    }

    pub fn imported_puzzles_path(&self) -> PathBuf {
        self.data.join("puzzles.zip")
    }

    /// Replaces the imported puzzles with what `write` puts in a new file, unless it fails.
    pub fn replace_imported_puzzles<T>(
        &self,
        write: impl FnOnce(&File) -> io::Result<T>,
    ) -> io::Result<T> {
        let path = self.imported_puzzles_path();
        let _lock = files::lock(&path.with_extension("lock")).map_err(io::Error::other)?;
        // The draft has a fixed name, so that an import that is killed leaves at most one behind.
        let draft = tempfile::TempPath::try_from_path(path.with_added_extension("part"))?;
        let file = File::create(&draft)?;
        let written = write(&file)?;
        file.sync_all()?;
        files::put_in_place(draft, &path)?;
        Ok(written)
    }

    pub fn remove_imported_puzzles(&self) -> Result<(), StoreError> {
        let path = self.imported_puzzles_path();
        fs::remove_file(&path).map_err(files::write_error(&path))
    }
}
