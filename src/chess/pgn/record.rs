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

    /// Sets `Result`, `Ending` to the reason in words, and `Fault` to the cause of a forfeit.
    pub fn set_outcome(&mut self, outcome: Option<&Outcome>) {
        self.set_tag("Result", outcome.map_or("*", Outcome::result));
        let ending = outcome
            .map(|outcome| outcome.ending)
            .filter(|&ending| ending != Ending::Recorded);
        let fault = outcome.and_then(|outcome| outcome.fault.as_deref());
        for (name, value) in [("Ending", ending.map(Ending::label)), ("Fault", fault)] {
            match value {
                Some(value) => self.set_tag(name, value),
                None => self.remove_tag(name),
            }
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
        let declared = Ending::DECLARED
            .into_iter()
            .find(|ending| self.tag("Ending") == Some(ending.label()));
        Some(Outcome {
            winner,
            ending: declared.unwrap_or(Ending::Recorded),
            fault: self.tag("Fault").map(String::from),
        })
    }
}
