//! The `tables` folder, where painted tables are kept.

use std::path::{Path, PathBuf};

use super::Store;
use super::files::numbered;

impl Store {
    /// The tables files in the folder, sorted by the length of the name and then alphabetically.
    pub fn tables_files(&self) -> Vec<PathBuf> {
        let mut paths = self.files_in("tables", "toml");
        paths.sort_by_key(|path| (path.as_os_str().len(), path.clone()));
        paths
    }

    /// Whether `path` is in the folder.
    pub fn keeps_tables_at(&self, path: &Path) -> bool {
        std::path::absolute(self.data.join("tables"))
            .is_ok_and(|folder| path.parent() == Some(&folder))
    }

    /// Returns an unused path in the folder.
    pub fn new_tables_path(&self) -> PathBuf {
        numbered(self.data.join("tables").join("my-tables.toml"))
            .find(|path| !path.exists())
            .unwrap_or_default()
    }
}
