//! What is due today: about ten minutes of practice.

use crate::text::words;

/// This many mistakes and puzzles take about ten minutes, and so do this many lessons.
pub const EXERCISES: usize = 9;
const LESSONS: usize = 3;
const MINUTES: usize = 10;
/// There is always room for a puzzle or two.
const MOST_MISTAKES_AND_LINES: usize = 7;
const MOST_LINES: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct DayPlan {
    pub lessons: usize,
    pub mistakes: usize,
    pub lines: usize,
    pub puzzles: usize,
}

impl DayPlan {
    /// What is left, after what has been `done` today.
    pub fn of_exercises(mistakes_due: usize, lines_due: usize, done: Self) -> Self {
        let room = EXERCISES.saturating_sub(done.weight());
        let lines = lines_due
            .min(MOST_LINES.saturating_sub(done.lines))
            .min(room);
        let mistakes = mistakes_due
            .min(MOST_MISTAKES_AND_LINES.saturating_sub(done.mistakes + done.lines + lines))
            .min(room - lines);
        Self {
            lessons: 0,
            mistakes,
            lines,
            puzzles: room - mistakes - lines,
        }
    }

    /// Two mistakes take the place of a lesson.
    pub fn of_lessons(lessons_left: usize, mistakes_due: usize, done: Self) -> Self {
        let lessons = LESSONS - usize::from(mistakes_due + done.mistakes > 0);
        Self {
            lessons: lessons_left.min(lessons.saturating_sub(done.lessons)),
            mistakes: mistakes_due.min(2usize.saturating_sub(done.mistakes)),
            ..Self::default()
        }
    }

    pub fn len(self) -> usize {
        self.lessons + self.mistakes + self.lines + self.puzzles
    }

    /// How many puzzles would take as long.
    fn weight(self) -> usize {
        self.lessons * EXERCISES / LESSONS + self.mistakes + self.lines + self.puzzles
    }

    pub fn minutes(self) -> usize {
        (MINUTES * self.weight()).div_ceil(EXERCISES)
    }

    pub fn headline(self, mistakes_due: usize) -> String {
        let puzzles = words::counted(self.puzzles as u64, "puzzle");
        let lines = words::counted(self.lines as u64, "opening line");
        match self {
            Self {
                lines: 1..,
                mistakes: 0,
                puzzles: 0,
                ..
            } => lines,
            Self {
                lines: 1..,
                mistakes: 0,
                ..
            } => format!("{lines}, then {puzzles}"),
            Self {
                lines: 1..,
                puzzles: 0,
                mistakes,
                ..
            } => format!("{mistakes} of your mistakes, then {lines}"),
            Self {
                lines: 1..,
                mistakes,
                ..
            } => format!(
                "{}, {lines} and {puzzles}",
                words::counted(mistakes as u64, "mistake")
            ),
            Self {
                lessons: lessons @ 1..,
                mistakes: mistakes @ 1..,
                ..
            } => format!(
                "{}, then {mistakes} of your mistakes",
                words::counted(lessons as u64, "lesson")
            ),
            Self {
                lessons: 0,
                puzzles: 0,
                mistakes,
                ..
            } => format!("{mistakes} of your mistakes"),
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
    fn what_has_been_done_today_is_not_planned_again() {
        let plan = |lessons, mistakes, puzzles| DayPlan {
            lessons,
            mistakes,
            lines: 0,
            puzzles,
        };
        assert_eq!(DayPlan::of_lessons(10, 0, plan(3, 0, 0)).len(), 0);
        assert_eq!(DayPlan::of_lessons(10, 1, plan(3, 0, 0)), plan(0, 1, 0));
        assert_eq!(DayPlan::of_exercises(20, 0, plan(0, 0, 0)), plan(0, 7, 2));
        assert_eq!(DayPlan::of_exercises(20, 0, plan(0, 7, 1)), plan(0, 0, 1));
        assert_eq!(DayPlan::of_exercises(20, 0, plan(0, 0, 12)).len(), 0);
        let with_lines = |lines, plan| DayPlan { lines, ..plan };
        assert_eq!(
            DayPlan::of_exercises(20, 20, plan(0, 0, 0)),
            with_lines(3, plan(0, 4, 2))
        );
        assert_eq!(
            DayPlan::of_exercises(0, 20, with_lines(3, plan(0, 0, 0))),
            plan(0, 0, 6)
        );
    }
}
