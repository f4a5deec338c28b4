//! Words that a file in `assets` gives by their key in the catalogues.

use serde::Deserialize;

use super::lookup;

#[derive(Debug, Deserialize, PartialEq, Eq)]
#[serde(transparent)]
pub struct MessageKey(String);

impl From<String> for MessageKey {
    fn from(key: String) -> Self {
        Self(key)
    }
}

impl MessageKey {
    /// Its words in the user's language.
    pub fn text(&self) -> &str {
        lookup(&self.0).unwrap_or(&self.0)
    }

    pub fn paragraphs(&self) -> impl Iterator<Item = &str> {
        self.text().split("\n\n")
    }

    #[cfg(test)]
    pub fn exists(&self) -> bool {
        lookup(&self.0).is_some()
    }
}
