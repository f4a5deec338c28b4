//! What is due today: about ten minutes of practice.

use crate::text::words;

/// This many mistakes and puzzles take about ten minutes, and so do this many lessons.
pub const EXERCISES: usize = 9;
const LESSONS: usize = 3;
const MINUTES: usize = 10;
/// There is always room for a puzzle or two.
const MOST_MISTAKES: usize = 7;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DayPlan {
    pub lessons: usize,
    pub mistakes: usize,
    pub puzzles: usize,
}

impl DayPlan {
    pub fn of_exercises(mistakes_due: usize) -> Self {
        let mistakes = mistakes_due.min(MOST_MISTAKES);
        Self {
            lessons: 0,
            mistakes,
            puzzles: EXERCISES - mistakes,
        }
    }

    /// Two mistakes take the place of a lesson.
    pub fn of_lessons(lessons_left: usize, mistakes_due: usize) -> Self {
        let lessons = LESSONS - usize::from(mistakes_due > 0);
        Self {
            lessons: lessons_left.min(lessons),
            mistakes: mistakes_due.min(2),
            puzzles: 0,
        }
    }

    pub fn len(self) -> usize {
        self.lessons + self.mistakes + self.puzzles
    }

    /// A plan of lessons is short, and is not done while it still holds a mistake.
    pub fn is_done_after(self, tried: usize) -> bool {
        tried >= EXERCISES || (tried >= self.len() && self.mistakes == 0)
    }

    pub fn minutes(self) -> usize {
        if self.lessons > 0 {
            MINUTES * self.lessons / LESSONS + self.mistakes
        } else {
            MINUTES
        }
    }

    pub fn headline(self, mistakes_due: usize) -> String {
        let puzzles = words::counted(self.puzzles as u64, "puzzle");
        match self {
            Self {
                lessons: lessons @ 1..,
                mistakes: mistakes @ 1..,
                ..
            } => format!(
                "{}, then {mistakes} of your mistakes",
                words::counted(lessons as u64, "lesson")
            ),
            Self { lessons: 1, .. } => "One more lesson of First steps".into(),
            Self {
                lessons: lessons @ 2..,
                ..
            } => format!("Your next {lessons} lessons of First steps"),
            Self { mistakes: 0, .. } => format!("{puzzles}, chosen for your level"),
            Self { mistakes, .. } if mistakes < mistakes_due => {
                format!("{mistakes} of your mistakes, then {puzzles}")
            }
            Self { mistakes: 1, .. } => format!("1 of your mistakes is due, then {puzzles}"),
            Self { mistakes, .. } => format!("{mistakes} of your mistakes are due, then {puzzles}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_lessons_do_not_finish_a_day_on_which_a_mistake_is_due() {
        assert!(DayPlan::of_lessons(10, 0).is_done_after(3));
        assert!(!DayPlan::of_lessons(10, 1).is_done_after(3));
        assert!(!DayPlan::of_exercises(20).is_done_after(8));
        assert!(DayPlan::of_exercises(20).is_done_after(9));
    }
}
