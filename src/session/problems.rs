//! Things that have gone wrong in the background, waiting for the user to read them.

use crate::chess::pgn::Record;
use crate::text::words;

/// Each problem is a sentence on the cause and then one on what to do. The oldest comes first.
#[derive(Debug, Default)]
pub struct Problems(Vec<String>);

impl Problems {
    /// Adds a problem, unless the same one is already waiting.
    pub fn add(&mut self, cause: impl ToString, advice: &str) {
        let problem = format!("{}. {advice}", words::capitalised(&cause.to_string()))
            .trim_end()
            .to_owned();
        if !self.0.contains(&problem) {
            self.0.push(problem);
        }
    }

    /// Adds what the user should know about how an opened game was read.
    pub fn add_reading_notes(&mut self, record: &Record) {
        for note in &record.reading_notes {
            self.add(format!("about this game: {note}"), "");
        }
    }

    /// Returns the value, or adds the error as a problem.
    pub fn check<T>(&mut self, result: Result<T, impl ToString>, advice: &str) -> Option<T> {
        result.map_err(|cause| self.add(cause, advice)).ok()
    }

    pub fn all(&self) -> &[String] {
        &self.0
    }

    pub fn dismiss_oldest(&mut self) {
        self.0.drain(..self.0.len().min(1));
    }
}
