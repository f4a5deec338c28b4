//! The games that Turochamp played as White, built into the program.

use super::pgn::{self, Record};

const FILES: [&str; 3] = [
    include_str!("../../assets/games/glennie_1953_printed.pgn"),
    include_str!("../../assets/games/glennie_typescript.pgn"),
    include_str!("../../assets/games/kasparov_2012.pgn"),
];

/// Each game's title and a short description, in the order of [`games`].
pub const DESCRIPTIONS: [(&str, &str); 3] = [
    (
        "Glennie 1952, as printed",
        "Turing worked each move out on paper against his colleague Alick Glennie. This is the game as it was printed in 1953.",
    ),
    (
        "Glennie 1952, the typescript",
        "The same game as Turing’s own typescript gives it. It differs from move 21.",
    ),
    (
        "Kasparov 2012",
        "For Turing’s centenary, ChessBase’s reconstruction of the machine played Garry Kasparov.",
    ),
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
            .map(|record| record.tree.main_line().len())
            .collect();
        assert_eq!(lengths, [58, 58, 32]);
    }
}
