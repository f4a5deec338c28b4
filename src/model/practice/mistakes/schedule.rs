//! Spaced repetition: when a mistake comes back.

use jiff::ToSpan;
use jiff::civil::Date;

use crate::model::practice::attempts::Solved;

/// The days until a mistake is due again, after each success in a row. One more success and it is learnt.
const INTERVALS: [i64; 4] = [1, 3, 7, 21];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct RepeatSchedule {
    successes: usize,
    /// It is `None` until the first attempt.
    due: Option<Date>,
}

impl RepeatSchedule {
    pub fn note(&mut self, solved: Solved, date: Date) {
        let days = match solved {
            // Solving it again before it is due shows nothing about remembering it.
            Solved::FirstTry | Solved::WithHelp if !self.is_due(date) => return,
            Solved::FirstTry => {
                self.successes += 1;
                INTERVALS.get(self.successes - 1).copied().unwrap_or(0)
            }
            Solved::WithHelp => 1,
            Solved::Failed => {
                self.successes = 0;
                1
            }
        };
        self.due = Some(date.saturating_add(days.days()));
    }

    pub fn is_new(self) -> bool {
        self.due.is_none()
    }

    pub fn is_learnt(self) -> bool {
        self.successes > INTERVALS.len()
    }

    /// How far it is on the way to being learnt, from 0 to 1.
    pub fn share(self) -> f32 {
        self.successes as f32 / (INTERVALS.len() + 1) as f32
    }

    /// The days until it is due, unless it is learnt.
    pub fn days_left(self, today: Date) -> Option<i32> {
        (!self.is_learnt()).then(|| self.due.map_or(0, |due| (due - today).get_days().max(0)))
    }

    pub fn is_due(self, today: Date) -> bool {
        self.days_left(today) == Some(0)
    }
}
