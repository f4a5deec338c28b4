//! What the user's games add up to: the record against each opponent, accuracy, and the commonest mistakes.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{Fate, Summary};
use crate::review::Motif;

/// Accuracy is averaged over this many reviewed games.
pub const RECENT_GAMES: usize = 10;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct GamesProgress {
    /// The wins, draws and losses against each opponent, the one played most first.
    pub records: Vec<(String, [usize; 3])>,
    pub reviewed_games: usize,
    /// The average accuracy in the latest reviewed games, and in those before them.
    pub accuracy: [Option<f64>; 2],
    /// How often each kind of mistake was made, the commonest first.
    pub mistakes: Vec<(Motif, usize)>,
}

impl GamesProgress {
    /// The games come newest first.
    pub fn of(games: &[Summary]) -> Self {
        let mut records = BTreeMap::<&str, [usize; 3]>::new();
        let mut mistakes = BTreeMap::new();
        for game in games.iter().filter(|game| game.side.is_some()) {
            if let Some(column) = [Fate::Won, Fate::Drawn, Fate::Lost]
                .iter()
                .position(|&fate| fate == game.fate)
            {
                records.entry(&game.opponent).or_default()[column] += 1;
            }
            for &motif in game.mistakes.iter() {
                *mistakes.entry(motif).or_default() += 1;
            }
        }
        let accuracies: Vec<f64> = games.iter().filter_map(|game| game.accuracy).collect();
        let mean = |index| {
            accuracies
                .chunks(RECENT_GAMES)
                .nth(index)
                .map(|some| some.iter().sum::<f64>() / some.len() as f64)
        };
        let mut progress = Self {
            records: records
                .into_iter()
                .map(|(name, record)| (name.into(), record))
                .collect(),
            reviewed_games: accuracies.len(),
            accuracy: [0, 1].map(mean),
            mistakes: mistakes.into_iter().collect(),
        };
        progress
            .records
            .sort_by_key(|(_, record)| Reverse(record.iter().sum::<usize>()));
        progress.mistakes.sort_by_key(|&(_, count)| Reverse(count));
        progress
    }
}
