//! The `learners` folder.

use std::fs::File;
use std::path::PathBuf;

use super::Store;
use super::files::{self, StoreError};

/// What reading does with a file that cannot be read.
#[derive(Clone, Copy)]
pub enum IfDamaged {
    Leave,
    SetAside,
}

impl Store {
    fn learner_path(&self, name: &str) -> PathBuf {
        self.data.join("learners").join(format!("{name}.json"))
    }

    /// The names of the saved learners, in alphabetical order.
    pub fn learner_names(&self) -> Vec<String> {
        let name = |path: &PathBuf| Some(path.file_stem()?.to_str()?.to_owned());
        let mut names: Vec<String> = super::files_in(&self.data.join("learners"), "json")
            .iter()
            .filter_map(name)
            .filter(|name| !name.contains('.'))
            .collect();
        names.sort();
        names
    }

    /// The name under which this learner is saved, if it is. Windows and macOS give "Ann" and "ann" one file,
    /// so they are one learner everywhere, unless both already have a file.
    pub fn saved_learner_name(&self, name: &str) -> Option<String> {
        let mut names = self.learner_names();
        names.retain(|saved| caseless::canonical_caseless_match_str(saved, name));
        names.into_iter().min_by_key(|saved| saved != name)
    }

    pub fn read_learner<T>(
        &self,
        name: &str,
        if_damaged: IfDamaged,
        parse: impl FnOnce(&str) -> Result<T, String>,
    ) -> Result<Option<T>, StoreError> {
        match if_damaged {
            IfDamaged::Leave => files::peek(&self.learner_path(name), parse),
            IfDamaged::SetAside => files::load(&self.learner_path(name), parse),
        }
    }

    pub fn write_learner(&self, name: &str, text: &str) -> Result<(), StoreError> {
        files::replace(&self.learner_path(name), text)
    }

    pub fn lock_learners(&self) -> Result<File, StoreError> {
        files::lock(&self.data.join("learners").join("learners.lock"))
    }
}
