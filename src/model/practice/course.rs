//! Which exercise comes next.

use std::sync::Arc;

use super::Practice;
use super::endgames::{Drill, EndgameTopic};
use super::lessons::{Lesson, LessonRun};
use super::mistakes::Mistake;
use super::plan::DayPlan;
use super::progress::Progress;
use super::puzzles::collection;
use super::quiz::{Question, Quiz};
use super::task::Task;
use crate::review::Motif;

/// A run of exercises.
#[derive(Clone, Copy)]
pub enum Course {
    /// What is left of today's plan, and the length of all of it.
    Today {
        left: DayPlan,
        all: usize,
    },
    Mistakes,
    Puzzles(Option<Motif>),
    Ending(&'static EndgameTopic),
    Lessons,
}

pub enum Exercise {
    Quiz(Box<Quiz>),
    Drill(Box<Drill>),
    Lesson(Box<LessonRun>),
}

impl Exercise {
    pub fn of_mistake(mistake: &Mistake) -> Self {
        Self::Quiz(Quiz::new(Question::Mistake(mistake.clone().into())).into())
    }

    /// It goes on from where it was left.
    pub fn of_lesson(lesson: &Arc<Lesson>, progress: &Progress) -> Self {
        Self::Lesson(LessonRun::new(lesson.clone(), progress.steps_done(&lesson.name)).into())
    }

    pub fn task(&self) -> &dyn Task {
        match self {
            Self::Quiz(quiz) => &**quiz,
            Self::Drill(drill) => &**drill,
            Self::Lesson(run) => &**run,
        }
    }

    pub fn task_mut(&mut self) -> &mut dyn Task {
        match self {
            Self::Quiz(quiz) => &mut **quiz,
            Self::Drill(drill) => &mut **drill,
            Self::Lesson(run) => &mut **run,
        }
    }
}

impl Practice {
    /// A pupil who is part of the way through First steps goes on with those.
    pub fn plan(&self) -> DayPlan {
        match (self.lessons_left().count(), self.mistakes_due().count()) {
            (left @ 1.., due) if self.progress.is_taking_lessons() => {
                DayPlan::of_lessons(left, due)
            }
            (_, due) => DayPlan::of_exercises(due),
        }
    }

    pub fn begin_today(&mut self) {
        let left = self.plan();
        self.begin(
            Course::Today {
                left,
                all: left.len(),
            },
            None,
        );
    }

    /// Begins a course with that exercise, or else with its own first one.
    pub fn begin(&mut self, course: Course, first: Option<Exercise>) {
        self.course = course;
        self.exercise = first;
        self.passed.clear();
        if self.exercise.is_none() {
            self.go_on();
        }
    }

    /// Leaves this exercise for the course's next, if it has one.
    pub fn go_on(&mut self) {
        let left = self.exercise.take();
        if let Some(Exercise::Quiz(quiz)) = &left
            && let Question::Mistake(mistake) = &quiz.question
        {
            self.passed.push(mistake.name.clone());
        }
        self.exercise = match (self.course, left) {
            (Course::Today { mut left, all }, _) => {
                let next = self.take_from(&mut left);
                self.course = Course::Today { left, all };
                next
            }
            (Course::Mistakes, _) => self.next_mistake().map(Exercise::of_mistake),
            (Course::Puzzles(theme), _) => self.next_puzzle(theme),
            (Course::Ending(ending), _) => {
                Some(Exercise::Drill(Drill::new(ending, &self.waker).into()))
            }
            (Course::Lessons, Some(Exercise::Lesson(run))) => self
                .lesson_after(&run.lesson)
                .map(|lesson| Exercise::of_lesson(lesson, &self.progress)),
            (Course::Lessons, _) => self
                .lessons_left()
                .next()
                .map(|lesson| Exercise::of_lesson(lesson, &self.progress)),
        };
    }

    /// Starts the lesson on the board again.
    pub fn begin_again(&mut self) {
        if let Some(Exercise::Lesson(run)) = &self.exercise {
            self.exercise = Some(Exercise::Lesson(
                LessonRun::new(run.lesson.clone(), 0).into(),
            ));
        }
    }

    /// Whether [`Self::go_on`] will find another exercise.
    pub fn has_next(&self) -> bool {
        match (self.course, &self.exercise) {
            (Course::Today { left, .. }, _) => left.len() > 0,
            (Course::Mistakes, _) => self.next_mistake().is_some(),
            (Course::Lessons, Some(Exercise::Lesson(run))) => {
                self.lesson_after(&run.lesson).is_some()
            }
            _ => true,
        }
    }

    fn take_from(&mut self, plan: &mut DayPlan) -> Option<Exercise> {
        let take = |count: &mut usize| count.checked_sub(1).map(|rest| *count = rest);
        take(&mut plan.lessons)
            .and_then(|()| {
                self.lessons_left()
                    .next()
                    .map(|lesson| Exercise::of_lesson(lesson, &self.progress))
            })
            .or_else(|| {
                take(&mut plan.mistakes)
                    .and_then(|()| self.next_mistake().map(Exercise::of_mistake))
            })
            .or_else(|| take(&mut plan.puzzles).and_then(|()| self.next_puzzle(None)))
    }

    fn next_mistake(&self) -> Option<&Mistake> {
        let is_on_the_board = |mistake: &Mistake| matches!(&self.exercise, Some(Exercise::Quiz(quiz)) if matches!(&quiz.question, Question::Mistake(own) if own.name == mistake.name));
        self.mistakes_due()
            .find(|mistake| !self.passed.contains(&mistake.name) && !is_on_the_board(mistake))
    }

    fn next_puzzle(&mut self, theme: Option<Motif>) -> Option<Exercise> {
        let rating = self.progress.puzzle_rating();
        let seen = &self.progress.puzzles_seen;
        let puzzle = collection::choose(self.importer.imported.as_mut(), theme, rating, seen)?;
        Some(Exercise::Quiz(
            Quiz::new(Question::Puzzle(puzzle))
                .explained(&self.waker)
                .into(),
        ))
    }

    fn lesson_after(&self, lesson: &Lesson) -> Option<&Arc<Lesson>> {
        self.lessons()
            .skip_while(|known| known.name != lesson.name)
            .nth(1)
    }
}
