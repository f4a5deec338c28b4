//! The columns of the list of games, and sorting by them.

use std::cmp::Ordering;
use std::collections::HashMap;

use super::Summary;
use crate::text::words;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Result,
    Side,
    Rating,
    Opponent,
    OpponentsRating,
    Opening,
    Speed,
    Moves,
    Accuracy,
    Date,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order {
    pub column: Column,
    pub is_descending: bool,
}

impl Default for Order {
    fn default() -> Self {
        Self {
            column: Column::Date,
            is_descending: true,
        }
    }
}

impl Order {
    /// The order after a click on a heading. Words start from A, and numbers from the greatest.
    pub fn then_by(self, column: Column) -> Self {
        let has_words = matches!(
            column,
            Column::Side | Column::Opponent | Column::Opening | Column::Speed
        );
        Self {
            column,
            is_descending: if column == self.column {
                !self.is_descending
            } else {
                !has_words
            },
        }
    }

    /// Sorts indices into `games`. A game with nothing in the column comes last either way.
    pub fn sort(self, indices: &mut [usize], games: &[Summary]) {
        fn by<'a, T: PartialOrd>(
            order: Order,
            indices: &mut [usize],
            games: &'a [Summary],
            key: impl Fn(&'a Summary) -> Option<T>,
        ) {
            let mut keyed =
                Vec::from_iter(indices.iter().map(|&index| (key(&games[index]), index)));
            keyed.sort_by(|(a, _), (b, _)| match (a, b) {
                (Some(a), Some(b)) if order.is_descending => {
                    b.partial_cmp(a).unwrap_or(Ordering::Equal)
                }
                (Some(a), Some(b)) => a.partial_cmp(b).unwrap_or(Ordering::Equal),
                _ => a.is_none().cmp(&b.is_none()),
            });
            for (place, (_, index)) in indices.iter_mut().zip(keyed) {
                *place = index;
            }
        }
        match self.column {
            Column::Result => by(self, indices, games, Summary::points),
            Column::Side => by(self, indices, games, |game| {
                game.side.map(|side| side as u8)
            }),
            Column::Rating => by(self, indices, games, |game| game.ratings[0]),
            Column::Opponent => by(self, indices, games, |game| {
                Some(game.opponent.to_lowercase())
            }),
            Column::OpponentsRating => by(self, indices, games, |game| game.ratings[1]),
            Column::Opening => {
                let mut shown = HashMap::new();
                for name in indices.iter().map(|&index| games[index].opening_name()) {
                    shown.entry(name).or_insert_with(|| words::opening(name));
                }
                by(self, indices, games, |game| {
                    shown
                        .get(game.opening_name())
                        .filter(|name| !name.is_empty())
                })
            }
            Column::Speed => by(self, indices, games, |game| game.speed),
            Column::Moves => by(self, indices, games, |game| Some(game.moves())),
            Column::Accuracy => by(self, indices, games, |game| game.accuracy),
            Column::Date => by(self, indices, games, |game| Some(game.played_at)),
        }
    }
}
