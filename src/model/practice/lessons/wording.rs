//! Something that a lesson says.

use std::fmt;

use crate::language;

pub enum LessonText {
    /// A teacher's own words, which are shown as they are.
    Own(String),
    /// The key of a message in `lessons.ftl`.
    Key(String),
}

impl LessonText {
    pub fn text(&self) -> &str {
        match self {
            Self::Own(words) => words,
            Self::Key(key) => language::lookup(key).unwrap_or(key.as_str()),
        }
    }
}

impl fmt::Display for LessonText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.text())
    }
}
