//! What is due today: about ten minutes of practice.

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
        let mistakes = self.mistakes;
        let puzzles = phrase!(practise_some_puzzles, count = self.puzzles);
        let lines = phrase!(practise_some_lines, count = self.lines);
        let lessons = phrase!(practise_some_lessons, count = self.lessons);
        match (self.lessons, self.mistakes, self.lines, self.puzzles) {
            (_, 0, 1.., 0) => lines.to_string(),
            (_, 0, 1.., _) => tr!(practise_plan_lines_and_puzzles, lines, puzzles),
            (_, _, 1.., 0) => tr!(practise_plan_mistakes_and_lines, mistakes, lines),
            (_, _, 1.., _) => tr!(practise_plan_everything, mistakes, lines, puzzles),
            (1.., 1.., _, _) => tr!(practise_plan_lessons_and_mistakes, lessons, mistakes),
            (0, _, _, 0) => tr!(practise_plan_mistakes, mistakes),
            (count @ 1.., _, _, _) => tr!(practise_plan_lessons, count),
            (_, 0, _, _) => tr!(practise_plan_puzzles, puzzles),
            _ if mistakes < mistakes_due => {
                tr!(practise_plan_mistakes_and_puzzles, mistakes, puzzles)
            }
            _ => tr!(practise_plan_due_mistakes_and_puzzles, mistakes, puzzles),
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
