//! Openings' names, which files keep in English, as the user reads them.

use crate::language;

pub fn opening(name: &str) -> String {
    language::from_english("stored_opening_", name).unwrap_or(name).into()
}
