//! Things that have gone wrong in the background, waiting for the user to read them.

use crate::text::words;

/// The oldest comes first.
#[derive(Debug, Default)]
pub struct Problems(Vec<Problem>);

#[derive(Debug, PartialEq)]
struct Problem {
    cause: String,
    advice: &'static str,
    /// Whether it is a delay in saving or reading, which ends by itself.
    is_delay: bool,
}

impl Problems {
    /// Adds a problem. If the same one is already waiting, it becomes the newest.
    pub fn add(&mut self, cause: impl ToString, advice: &'static str) {
        self.push(Problem {
            cause: cause.to_string(),
            advice,
            is_delay: false,
        });
    }

    /// Adds a problem that lasts until [`Self::end_delays`].
    pub fn add_delay(&mut self, cause: String, advice: &'static str) {
        self.push(Problem {
            cause,
            advice,
            is_delay: true,
        });
    }

    fn push(&mut self, problem: Problem) {
        self.0.retain(|waiting| *waiting != problem);
        self.0.push(problem);
    }

    pub fn end_delays(&mut self) {
        self.0.retain(|problem| !problem.is_delay);
    }

    /// Returns the value, or adds the error as a problem.
    pub fn check<T>(
        &mut self,
        result: Result<T, impl ToString>,
        advice: &'static str,
    ) -> Option<T> {
        result.map_err(|cause| self.add(cause, advice)).ok()
    }

    /// Each is a sentence on the cause, and then one on what to do.
    pub fn all(&self) -> Vec<String> {
        let text = |problem: &Problem| match problem.advice {
            "" => words::sentence(&problem.cause),
            advice => format!("{} {advice}", words::sentence(&problem.cause)),
        };
        self.0.iter().map(text).collect()
    }

    pub fn dismiss_newest(&mut self) {
        self.0.pop();
    }
}
