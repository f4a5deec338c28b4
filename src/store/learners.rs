//! The `learners` folder.

use std::path::PathBuf;

use super::{Document, Store, StoreError, WithNews, document};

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

    /// Reads a learner's file, and changes nothing on disk.
    pub fn read_learner<D: Document>(&self, name: &str) -> Result<Option<D>, StoreError> {
        Ok(document::read(&self.learner_path(name))?.contents)
    }

    pub fn open_learner<D: Document>(&self, name: &str) -> Result<WithNews<Option<D>>, StoreError> {
        self.open(&self.learner_path(name))
    }

    pub fn change_learner<D: Document>(
        &self,
        name: &str,
        change: impl FnOnce(Option<D>) -> D,
    ) -> Result<WithNews<D>, StoreError> {
        self.update(&self.learner_path(name), change)
    }
}
