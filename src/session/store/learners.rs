//! The `learners` folder.

use std::fs::File;
use std::path::PathBuf;

use super::Store;
use super::files::{self, StoreError};

impl Store {
    fn learner_path(&self, name: &str) -> PathBuf {
        self.data.join("learners").join(format!("{name}.json"))
    }

    /// The names of the saved learners, in alphabetical order.
    pub fn learner_names(&self) -> Vec<String> {
        let name = |path: &PathBuf| Some(path.file_stem()?.to_str()?.to_owned());
        let mut names: Vec<String> = self
            .files_in("learners", "json")
            .iter()
            .filter_map(name)
            .filter(|name| !name.contains('.'))
            .collect();
        names.sort();
        names
    }

    pub fn read_learner<T>(
        &self,
        name: &str,
        parse: impl FnOnce(&str) -> Result<T, String>,
    ) -> Result<Option<T>, StoreError> {
        files::load(&self.learner_path(name), parse)
    }

    pub fn peek_learner<T>(
        &self,
        name: &str,
        parse: impl FnOnce(&str) -> Result<T, String>,
    ) -> Result<Option<T>, StoreError> {
        files::peek(&self.learner_path(name), parse)
    }

    pub fn write_learner(&self, name: &str, text: &str) -> Result<(), StoreError> {
        files::replace(&self.learner_path(name), text)
    }

    pub fn lock_learners(&self) -> Result<File, StoreError> {
        files::lock(&self.data.join("learners").join("learners.lock"))
    }
}
