//! Something that a lesson says.

use std::fmt;

use crate::language::MessageKey;

pub enum LessonText {
    /// A teacher's own words, which are shown as they are.
    Own(String),
    /// The key of a message in `lessons.ftl`.
    Key(MessageKey),
}

impl LessonText {
    pub fn text(&self) -> &str {
        match self {
            Self::Own(words) => words,
            Self::Key(key) => key.text(),
        }
    }
}

impl fmt::Display for LessonText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.text())
    }
}
