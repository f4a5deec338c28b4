//! The historic games that are built into the program: those that Turochamp played as White, and later landmarks.

use super::pgn::{self, Record};

const FILES: [&str; 3] = [
    include_str!("../../assets/games/glennie_1953_printed.pgn"),
    include_str!("../../assets/games/glennie_typescript.pgn"),
    include_str!("../../assets/games/kasparov_2012.pgn"),
];

/// Each game's title and a short description, in the order of [`games`].
pub fn descriptions() -> [(&'static str, &'static str); 3] {
    [
        (
            tr!(history_glennie_printed),
            tr!(history_glennie_printed_about),
        ),
        (
            tr!(history_glennie_typescript),
            tr!(history_glennie_typescript_about),
        ),
        (tr!(history_kasparov), tr!(history_kasparov_about)),
    ]
}

pub fn games() -> Vec<Record> {
    FILES
        .into_iter()
        .filter_map(|text| pgn::read_first(text).ok())
        .collect()
}

/// The first landmark game whose year, round and players hold all of these words, as in "1997 6 Deep".
pub fn landmark(words: &str) -> Option<Record> {
    let is_wanted = |record: &Record| {
        let tags = ["Date", "Round", "White", "Black"]
            .map(|tag| record.tag(tag).unwrap_or_default())
            .join(" ");
        words
            .split(' ')
            .all(|word| tags.split([' ', '.', ',']).any(|own| own == word))
    };
    pgn::Games::new(include_str!("../../assets/games/landmarks.pgn").as_bytes())
        .flatten()
        .find(is_wanted)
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
