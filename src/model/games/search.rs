//! What the list shows of each game in the user's language, so that a search finds that too.

use std::collections::HashMap;

use super::Summary;
use crate::ai::people::site_rating::Speed;
use crate::chess::names;
use crate::language::Speech;
use crate::text::words;

#[derive(Default)]
pub struct ShownWords {
    /// The speech, and the revision of the games, that `texts` were made for.
    made_for: Option<(Speech, u64)>,
    texts: Vec<String>,
}

/// A text as a search compares it.
pub fn folded(text: &str) -> String {
    text.to_lowercase().replace('’', "'")
}

impl ShownWords {
    /// `revision` must change whenever `games` do.
    pub fn follow(&mut self, games: &[Summary], revision: u64) {
        let wanted = Some((Speech::current(), revision));
        if self.made_for == wanted {
            return;
        }
        self.made_for = wanted;
        // Many games share each of these, and putting them into words is the slow part.
        let mut openings = HashMap::new();
        let mut dates = HashMap::new();
        self.texts.clear();
        for game in games {
            let opening = openings
                .entry(game.opening_name())
                .or_insert_with(|| words::opening(game.opening_name()));
            let date = dates
                .entry(&game.date)
                .or_insert_with(|| words::date(&game.date));
            self.texts.push(folded(&format!(
                " {} {} {} {} {opening} {date} ",
                game.fate.name(),
                game.side.map_or("", names::side_label),
                game.speed.map_or("", Speed::name),
                game.shown_opponent(),
            )));
        }
    }

    /// Those of the game with this index.
    pub fn of(&self, index: usize) -> &str {
        self.texts.get(index).map_or("", String::as_str)
    }
}
