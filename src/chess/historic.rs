//! The games that Turochamp played as White, built into the program.

use super::pgn::{self, Record};

const FILES: [&str; 3] = [
    include_str!("../../assets/games/glennie_1953_printed.pgn"),
    include_str!("../../assets/games/glennie_typescript.pgn"),
    include_str!("../../assets/games/kasparov_2012.pgn"),
];

pub fn games() -> Vec<Record> {
    FILES
        .into_iter()
        .filter_map(|text| pgn::read_first(text).ok())
        .collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn all_three_games_open() {
        let lengths: Vec<usize> = super::games()
            .iter()
            .map(|record| record.game.len())
            .collect();
        assert_eq!(lengths, [58, 58, 32]);
    }
}
