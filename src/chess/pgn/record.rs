//! A game with what a PGN file says about it.

use crate::chess::{Color, Ending, Game, MoveTree, Outcome};

/// One game of a PGN file. `Display` writes it in export format.
#[derive(Clone, Debug, Default)]
pub struct Record {
    tags: Vec<(String, String)>,
    pub tree: MoveTree,
}

impl Record {
    pub fn new(game: &Game) -> Self {
        Self {
            tags: Vec::new(),
            tree: MoveTree::of(game),
        }
    }

    pub fn tags(&self) -> &[(String, String)] {
        &self.tags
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

    pub fn set_or_remove_tag(&mut self, name: &str, value: Option<&str>) {
        match value {
            Some(value) => self.set_tag(name, value),
            None => self.tags.retain(|(tag, _)| tag != name),
        }
    }

    /// Sets `Date` and `Time` from the local clock.
    pub fn stamp_now(&mut self) {
        let now = jiff::ZonedDateTime::now();
        self.set_tag("Date", now.strftime("%Y.%m.%d").to_string());
        self.set_tag("Time", now.strftime("%H:%M:%S").to_string());
    }

    /// Sets three tags: `Result`, `Ending` (the reason in words) and `Fault` (the cause of a forfeit).
    pub fn set_outcome(&mut self, outcome: Option<&Outcome>) {
        self.set_tag("Result", outcome.map_or("*", Outcome::result));
        let ending = outcome
            .map(|outcome| outcome.ending)
            .filter(|&ending| ending != Ending::Recorded);
        let fault = outcome.and_then(|outcome| outcome.fault.as_deref());
        self.set_or_remove_tag("Ending", ending.map(Ending::label));
        self.set_or_remove_tag("Fault", fault);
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
