//! Things that have gone wrong in the background, waiting for the user to read them.

use crate::text::words;

/// Each problem is a sentence on the cause and then one on what to do. The oldest comes first.
#[derive(Debug, Default)]
pub struct Problems(Vec<String>);

impl Problems {
    /// Adds a problem. If the same one is already waiting, it becomes the newest.
    pub fn add(&mut self, cause: impl ToString, advice: &str) {
        let problem = format!("{} {advice}", words::sentence(&cause.to_string()));
        self.0.retain(|waiting| waiting != problem.trim_end());
        self.0.push(problem.trim_end().into());
    }

    /// Drops the problems that were added with this advice, since they are over.
    pub fn withdraw(&mut self, advice: &str) {
        self.0.retain(|problem| !problem.ends_with(advice));
    }

    /// Returns the value, or adds the error as a problem.
    pub fn check<T>(&mut self, result: Result<T, impl ToString>, advice: &str) -> Option<T> {
        result.map_err(|cause| self.add(cause, advice)).ok()
    }

    pub fn all(&self) -> &[String] {
        &self.0
    }

    pub fn dismiss_newest(&mut self) {
        self.0.pop();
    }
}
