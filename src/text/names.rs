//! Built-in players' names, which files keep in English, as the user reads them.

use crate::language;

pub fn player(name: &str) -> String {
    language::from_english("stored_player_", name).unwrap_or(name).into()
}
