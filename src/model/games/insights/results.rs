//! Wins, draws and losses.

use crate::model::games::Fate;
use crate::text::words;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GameResults {
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
}

impl GameResults {
    /// A game that is unfinished, or was not the user's, counts for nothing.
    pub fn add(&mut self, fate: Fate) {
        match fate {
            Fate::Won => self.won += 1,
            Fate::Drawn => self.drawn += 1,
            Fate::Lost => self.lost += 1,
            _ => {}
        }
    }

    /// What is left without some of the games.
    pub fn without(self, some: Self) -> Self {
        Self {
            won: self.won - some.won,
            drawn: self.drawn - some.drawn,
            lost: self.lost - some.lost,
        }
    }

    pub fn games(self) -> usize {
        self.won + self.drawn + self.lost
    }

    pub fn points(self) -> f64 {
        self.won as f64 + self.drawn as f64 / 2.0
    }

    /// The points in per cent of the games.
    pub fn percent(self) -> f64 {
        100.0 * self.points() / self.games().max(1) as f64
    }

    /// The same as a whole number, for a message that has the per cent sign.
    pub fn score(self) -> String {
        words::decimal(self.percent(), 0)
    }
}

impl FromIterator<Fate> for GameResults {
    fn from_iter<T: IntoIterator<Item = Fate>>(fates: T) -> Self {
        let mut results = Self::default();
        for fate in fates {
            results.add(fate);
        }
        results
    }
}
