//! The `tables` folder, where painted tables are kept.

use std::path::{Path, PathBuf};

use super::files::{self, StoreError};
use super::{Store, WithNews, document};
use crate::ai::eval::{Tables, TablesFile, parse_tables};

use crate::text::words;

const FIRST_NAME: &str = "my-tables.toml";

/// A file in the folder that this window paints in. Other windows may paint in it too.
pub struct PaintedFile {
    pub path: PathBuf,
    /// Whether it has yet to be made. Another window may take its name first.
    pub is_new: bool,
}

impl PaintedFile {
    /// Saves the changes from `before` to `after`, and returns what the file then holds.
    ///
    /// Only a file that is just as this program wrote it is replaced. If anyone else has had a hand in it, it is
    /// left alone, and the changes go to a copy.
    pub fn save(
        &mut self,
        store: &Store,
        before: &Tables,
        after: &Tables,
    ) -> Result<WithNews<Tables>, StoreError> {
        if store.original.is_some() {
            let name = self.path.file_name().unwrap_or_default();
            files::replace(&store.data.join("tables").join(name), after.to_string())?;
            return Ok((after.clone(), None));
        }
        if self.is_new {
            self.create(&self.path.with_file_name(FIRST_NAME), after)?;
            return Ok((after.clone(), None));
        }
        let original = self.path.clone();
        let _lock = files::lock(&original.with_extension("lock"))?;
        let text = match document::text(&original) {
            Err(StoreError::Corrupt { .. }) => Some(String::new()),
            text => text?,
        };
        let saved = text.as_deref().and_then(|text| parse_tables(text).ok());
        let merged = saved
            .as_ref()
            .map_or_else(|| after.clone(), |saved| saved.with_changes(before, after));
        if text == saved.map(|saved| saved.to_string()) {
            files::replace(&original, merged.to_string())?;
            return Ok((merged, None));
        }
        self.create(&original, &merged)?;
        let [original, copy] = [&original, &self.path]
            .map(|path| path.file_name().unwrap_or_default().to_string_lossy());
        Ok((merged, Some(tr!(store_written_by_hand, original, copy))))
    }

    /// Makes the file under its own name or, if that is taken, under one like `pattern`.
    fn create(&mut self, pattern: &Path, tables: &Tables) -> Result<(), StoreError> {
        let mut path = self.path.clone();
        while !files::create(&path, &tables.to_string())? {
            path = files::unused_name(pattern.into());
        }
        self.path = path;
        self.is_new = false;
        Ok(())
    }
}

impl Store {
    /// The tables files in the folder, sorted by the length of the name and then alphabetically.
    pub fn tables_files(&self) -> Vec<PathBuf> {
        let mut paths = super::files_in(&self.data.join("tables"), "toml");
        paths.sort_by_key(|path| (path.as_os_str().len(), path.clone()));
        paths
    }

    /// The tables that were painted last, unless their file cannot be read.
    pub fn latest_tables(&self) -> Option<TablesFile> {
        self.latest_tables_named("")
    }

    /// The newest of the sets that were given this name, or one that starts with it.
    pub fn latest_tables_named(&self, name: &str) -> Option<TablesFile> {
        let stem = words::identifier(name).replace('_', "-");
        let is_named = |path: &PathBuf| {
            name.is_empty()
                || path
                    .file_name()
                    .is_some_and(|own| own.to_string_lossy().starts_with(&stem))
        };
        let changed_at = |path: &PathBuf| path.metadata().and_then(|about| about.modified()).ok();
        TablesFile::read(
            &self
                .tables_files()
                .into_iter()
                .filter(is_named)
                .max_by_key(changed_at)?,
        )
        .ok()
    }

    /// Whether `path` is in the folder.
    pub fn keeps_tables_at(&self, path: &Path) -> bool {
        std::path::absolute(self.data.join("tables"))
            .is_ok_and(|folder| path.parent() == Some(&folder))
    }

    /// Returns an unused path in the folder, for a set with this name if it has one.
    pub fn new_tables_path(&self, name: Option<&str>) -> PathBuf {
        let name = name
            .map(|name| words::identifier(name).replace('_', "-"))
            .filter(|name| !name.is_empty() && !files::is_reserved(name));
        files::unused_name(
            self.data
                .join("tables")
                .join(name.map_or(FIRST_NAME.into(), |name| name + ".toml")),
        )
    }
}
