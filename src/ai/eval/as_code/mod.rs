//! Tables as code: finding them in an engine's source or a spreadsheet, and writing them for one. Nothing that is read
//! is ever run. `docs/using/tables.md` says what is understood.

mod assemble;
mod label;
mod layout;
mod places;
mod sense;
mod source;
mod spreadsheet;
#[cfg(test)]
mod tests;
mod tokens;
mod writer;

pub use writer::{Format, is_only_ours};

use super::Tables;
use crate::chess::Piece;
use label::TableLabel;

/// A longer text is a collection of games.
const LONGEST_PASTE: usize = 1 << 20;

/// Which rank a table's first eight numbers are for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FirstRank {
    Eighth,
    First,
}

/// What the user has said of the tables, in place of what would be guessed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Overrides {
    pub first_rank: Option<FirstRank>,
    /// Whether the numbers are hundredths of a pawn as they stand, however unlikely that makes them.
    pub keeps_numbers: bool,
}

impl Overrides {
    const AS_WRITTEN: Self = Self {
        first_rank: Some(FirstRank::Eighth),
        keeps_numbers: true,
    };
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TablesReading {
    pub tables: Tables,
    /// What was missing or had to be guessed, a sentence each.
    pub notes: Vec<String>,
    pub first_rank: FirstRank,
    pub is_scaled: bool,
    /// Whether some piece has no table in the text, and keeps the one that it had.
    pub is_partial: bool,
}

/// Where a text is being pasted.
#[derive(Clone, Copy)]
pub struct Onto<'a> {
    /// The piece that a lone table with no name is for.
    pub piece: Piece,
    /// The tables that stay, for the pieces that the text has none for.
    pub tables: Option<&'a Tables>,
}

/// A table or a piece's value, as it was found.
#[derive(Debug)]
struct Find {
    label: TableLabel,
    line: usize,
    /// One number for a value. A table has 64, unless it was mistyped.
    numbers: Vec<f64>,
}

impl Find {
    fn is_value(&self) -> bool {
        self.numbers.len() == 1
    }
}

fn finds(text: &str) -> Vec<Find> {
    let text = text.replace(['−', '–', '—', '‐', '‑'], "-");
    let in_source = source::finds(tokens::of(&text));
    if in_source.iter().all(Find::is_value) {
        spreadsheet::finds(&text)
    } else {
        in_source
    }
}

/// Finds the tables in a text.
pub fn read(text: &str, overrides: Overrides, onto: Option<Onto>) -> Result<TablesReading, String> {
    // Whatever was painted here was meant, so nothing need be guessed of the code that we wrote for it.
    let overrides = match is_only_ours(text) {
        true => Overrides {
            first_rank: overrides.first_rank.or(Some(FirstRank::Eighth)),
            ..Overrides::AS_WRITTEN
        },
        false => overrides,
    };
    assemble::tables(finds(text), overrides, onto)
}

/// Whether a text has anything like a table in it, even one with a mistake.
pub fn has_tables(text: &str) -> bool {
    text.len() <= LONGEST_PASTE && !finds(text).iter().all(Find::is_value)
}

/// Whether a file's name is that of a kind in which tables are written.
pub fn may_hold_tables(path: &std::path::Path) -> bool {
    let ending = path
        .extension()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase();
    [
        "toml", "c", "h", "cc", "cpp", "hpp", "rs", "java", "js", "ts", "py", "json", "csv", "go",
        "cs", "kt", "swift", "zig", "cxx", "hh",
    ]
    .contains(&ending.as_str())
}
