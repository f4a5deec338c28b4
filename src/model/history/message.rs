//! Words that a file in `assets` gives by their key in the catalogues.

use serde::Deserialize;

use crate::language;

#[derive(Debug, Deserialize, PartialEq, Eq)]
#[serde(transparent)]
pub struct Message(String);

impl Message {
    /// Its words in the user's language.
    pub fn text(&self) -> &str {
        language::lookup(&self.0).unwrap_or(&self.0)
    }

    pub fn paragraphs(&self) -> impl Iterator<Item = &str> {
        self.text().split("\n\n")
    }

    #[cfg(test)]
    pub fn exists(&self) -> bool {
        language::lookup(&self.0).is_some()
    }
}
