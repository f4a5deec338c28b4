//! Tables fitted to our own games. `papermachine tune --out assets/tuned.toml` makes the file.

use std::sync::LazyLock;

use super::phased::PHASED;
use super::{Tables, tables_file};

pub static TUNED: LazyLock<Tables> =
    LazyLock::new(|| tables_file::parse(FILE).unwrap_or_else(|_| PHASED.clone()));

const FILE: &str = include_str!("../../../assets/tuned.toml");

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::eval::Endings;

    #[test]
    fn the_shipped_file_reads_and_knows_its_endings() {
        assert_eq!(
            tables_file::parse(FILE).map(|tables| tables.endings),
            Ok(Endings::All)
        );
    }
}
