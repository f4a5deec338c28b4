//! A game with what a PGN file says about it.

use std::collections::BTreeMap;

use crate::chess::{Color, Ending, Game, Outcome};

/// One game of a PGN file. `Display` writes it in export format.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub(super) tags: Vec<(String, String)>,
    pub game: Game,
    /// The comment that follows each number of half-moves; 0 comes before the first move.
    pub comments: BTreeMap<usize, String>,
}

impl Record {
    pub fn new(game: Game) -> Self {
        Self {
            game,
            ..Self::default()
        }
    }

    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags
            .iter()
            .find(|(tag, _)| tag == name)
            .map(|(_, value)| value.as_str())
    }

    pub fn set_tag(&mut self, name: &str, value: impl Into<String>) {
        match self.tags.iter_mut().find(|(tag, _)| tag == name) {
            Some((_, old)) => *old = value.into(),
            None => self.tags.push((name.into(), value.into())),
        }
    }

    pub fn remove_tag(&mut self, name: &str) {
        self.tags.retain(|(tag, _)| tag != name);
    }

    /// Sets `Date` and `Time` from the local clock.
    pub fn stamp_now(&mut self) {
        let now = jiff::ZonedDateTime::now();
        self.set_tag("Date", now.strftime("%Y.%m.%d").to_string());
        self.set_tag("Time", now.strftime("%H:%M:%S").to_string());
    }

    /// Sets `Result`, and `Ending` to the reason in words.
    pub fn set_outcome(&mut self, outcome: Option<&Outcome>) {
        self.set_tag("Result", outcome.map_or("*", Outcome::result));
        match outcome.filter(|outcome| outcome.ending != Ending::Recorded) {
            Some(outcome) => self.set_tag("Ending", outcome.ending.label()),
            None => self.remove_tag("Ending"),
        }
    }

    /// The result that the file states, whatever the position.
    pub fn stated_outcome(&self) -> Option<Outcome> {
        let winner = match self.tag("Result")? {
            "1-0" => Some(Color::White),
            "0-1" => Some(Color::Black),
            "1/2-1/2" => None,
            _ => return None,
        };
        let resigned = winner.is_some() && self.tag("Ending") == Some(Ending::Resignation.label());
        Some(Outcome {
            winner,
            ending: if resigned {
                Ending::Resignation
            } else {
                Ending::Recorded
            },
        })
    }
}
