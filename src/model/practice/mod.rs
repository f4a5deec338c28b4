//! Practice between games: the user's own mistakes and openings, puzzles, endgames and first steps.

pub mod attempts;
mod course;
pub mod endgames;
#[cfg(test)]
mod journal_tests;
pub mod lessons;
pub mod lines;
pub mod mistakes;
mod plan;
mod playback;
pub mod progress;
pub mod puzzles;
pub mod quiz;
pub mod task;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use jiff::civil::Date;

pub use course::Course;
pub use task::Exercise;

use crate::chess::pgn::Record;
use crate::jobs::{Pending, Problems, Waker};
use crate::review::Motif;
use crate::store::{Awaited, PracticeFile, Saver, Store};
use crate::text::words;
use attempts::{Attempts, Dated};
use lessons::Lesson;
use lines::PreparedLine;
use mistakes::{BackgroundReview, Mistake, Mistakes};
use progress::Progress;
use puzzles::importer::Importer;

const NEW_MISTAKES_A_DAY: usize = 5;

/// One profile's practice.
pub struct Practice {
    store: Store,
    waker: Waker,
    pub today: Date,
    pub progress: Progress,
    mistakes: Mistakes,
    /// The files that could not be read whole at first. With the attempts are those that have been made since.
    awaited_attempts: Option<(Awaited<Progress>, Vec<Dated>)>,
    awaited_mistakes: Option<Awaited<Mistakes>>,
    pub review: BackgroundReview,
    lines: Vec<PreparedLine>,
    pub importer: Importer,
    own_lessons: Vec<Arc<Lesson>>,
    reading_lessons: Pending<Vec<Result<Lesson, String>>>,
    /// Whether First steps is offered unasked, as it is until a new profile answers or does anything else.
    pub offers_first_steps: bool,
    pub course: Course,
    pub exercise: Option<Exercise>,
    /// The mistakes and lines that this course has been through, even if they were skipped.
    passed: Vec<String>,
    /// The main themes of the last few puzzles.
    recent_themes: Vec<Option<Motif>>,
    /// The last day whose plan was gone through to its end.
    finished_on: Option<Date>,
}

impl Practice {
    pub fn open(store: Store, saver: &Saver, waker: Waker, today: Date) -> Self {
        let read = store.read_journal::<Attempts>();
        let open = || saver.read(Attempts::NAME, &store, Store::open_journal::<Attempts>);
        let awaited_attempts = read.is_none().then(|| (open(), Vec::new()));
        let (progress, is_cache_old) = read.unwrap_or_default();
        if is_cache_old {
            open();
        }
        let (mistakes, are_mistakes_whole) = store.read_practice();
        Self {
            today,
            offers_first_steps: !progress.has_begun
                && awaited_attempts.is_none()
                && !store.has_games(),
            progress,
            mistakes,
            awaited_attempts,
            awaited_mistakes: (!are_mistakes_whole)
                .then(|| saver.read(Mistakes::NAME, &store, Store::open_practice)),
            review: BackgroundReview::default(),
            lines: Vec::new(),
            importer: Importer::default(),
            own_lessons: Vec::new(),
            reading_lessons: Pending::default(),
            course: Course::Lessons,
            exercise: None,
            passed: Vec::new(),
            recent_themes: Vec::new(),
            finished_on: None,
            store,
            waker,
        }
    }

    /// Looks for new games, lessons and imported puzzles.
    pub fn refresh(&mut self, now: Instant, problems: &mut Problems) {
        self.review.hurry(now);
        self.importer.open(&self.store, problems);
        self.reading_lessons = lessons::read_own(&self.store, &self.waker);
    }

    pub fn answer_offer(&mut self, saver: &Saver) {
        self.offers_first_steps = false;
        self.save(saver, |attempts: &mut Attempts| {
            attempts.has_answered_offer = true
        });
    }

    pub fn start_rating(&mut self, rating: u16, saver: &Saver) {
        if self.awaited_attempts.is_none() && self.progress.start_at(rating) {
            self.save(saver, move |attempts: &mut Attempts| {
                attempts.first_rating = Some(rating)
            });
        }
    }

    fn save<T: PracticeFile>(&self, saver: &Saver, change: impl Fn(&mut T) + Send + 'static) {
        saver.keep(T::NAME, &self.store, move |store| {
            store.change_practice(&change)
        });
    }

    /// See [`Mistakes::forget`].
    pub fn forget_games(&mut self, games: Vec<Record>, saver: &Saver) {
        self.mistakes.forget(&games);
        self.review.give_way();
        self.save(saver, move |mistakes: &mut Mistakes| {
            mistakes.forget(&games)
        });
    }

    fn take_awaited_files(&mut self) {
        if let Some((awaited, since)) = &mut self.awaited_attempts
            && let Some(progress) = awaited.take()
        {
            self.progress = progress;
            for dated in since {
                self.progress.add(dated);
            }
            self.awaited_attempts = None;
        }
        if let Some(earlier) = self.awaited_mistakes.as_ref().and_then(Awaited::take) {
            self.mistakes.prepend(earlier);
        }
    }

    /// The mistakes in the order that they come: those that are due again, the new ones with one from each game in turn, the latest
    /// first, those that are waiting, and the learnt ones.
    pub fn mistakes(&self) -> Vec<&Mistake> {
        let mut mistakes: Vec<&Mistake> = self.mistakes.mistake.iter().rev().collect();
        let mut of_game = HashMap::<_, usize>::new();
        mistakes.sort_by_cached_key(|&mistake| {
            let turn = of_game
                .entry((&mistake.opponent, &mistake.date))
                .or_default();
            *turn += 1;
            let schedule = self.progress.schedule(&mistake.name);
            (
                schedule.days_left(self.today).unwrap_or(i32::MAX),
                schedule.is_new(),
                *turn,
                Reverse(&mistake.date),
            )
        });
        mistakes
    }

    /// The mistakes that may be tried now, which include all the new ones.
    fn mistakes_open(&self) -> impl Iterator<Item = &Mistake> {
        self.mistakes()
            .into_iter()
            .take_while(|mistake| self.progress.schedule(&mistake.name).is_due(self.today))
    }

    /// Only a few new ones fall due each day, however many games have been imported.
    pub fn mistakes_due(&self) -> impl Iterator<Item = &Mistake> {
        let met = self.progress.on_day(self.today).new_mistakes;
        let (new, again): (Vec<_>, Vec<_>) = self
            .mistakes_open()
            .partition(|mistake| self.progress.schedule(&mistake.name).is_new());
        again
            .into_iter()
            .chain(new.into_iter().take(NEW_MISTAKES_A_DAY.saturating_sub(met)))
    }

    pub fn lessons(&self) -> impl Iterator<Item = &Arc<Lesson>> {
        lessons::BUILT_IN.iter().chain(&self.own_lessons)
    }

    pub fn lessons_left(&self) -> impl Iterator<Item = &Arc<Lesson>> {
        self.lessons()
            .filter(|lesson| self.progress.stars(&lesson.name) == 0)
    }

    /// Whether today's plan has been gone through, even if some of it was skipped.
    pub fn is_done_for_today(&self) -> bool {
        self.finished_on == Some(self.today) || self.plan().len() == 0
    }

    /// What today's practice came to.
    pub fn summary(&self) -> String {
        let count = self.progress.on_day(self.today).count;
        let solved = match count.tried {
            0 => return tr!(practise_all_skipped).into(),
            tried => tr!(practise_right_today, right = count.first_tries, tried),
        };
        let ending = match self.progress.rating_change_since(self.today) {
            Some(change) => tr!(
                practise_rating_today,
                rating = self.progress.puzzle_rating(),
                change = words::signed(change)
            ),
            None => tr!(practise_see_you).into(),
        };
        format!("{solved} {ending}")
    }

    /// Advances the exercise and the work in the background. Returns how soon it needs to be polled again.
    pub fn poll(
        &mut self,
        now: Instant,
        are_cores_free: bool,
        saver: &Saver,
        problems: &mut Problems,
    ) -> Option<Duration> {
        self.take_awaited_files();
        self.importer.poll(&self.store, problems);
        if let Some(Ok(read)) = self.reading_lessons.take() {
            let checked = read
                .into_iter()
                .filter_map(|lesson| problems.check(lesson, tr!(practise_lesson_left_out)));
            self.own_lessons = checked.map(Arc::new).collect();
        }
        let review_wait = self.poll_review(now, are_cores_free, saver, problems);
        review_wait
            .into_iter()
            .chain(self.poll_exercise(now, saver))
            .min()
    }

    fn poll_exercise(&mut self, now: Instant, saver: &Saver) -> Option<Duration> {
        let task = self.exercise.as_mut()?;
        let wait = task.poll(now, &self.waker);
        if let Some(attempt) = task.take_attempt() {
            let dated = Dated {
                date: self.today,
                attempt,
            };
            self.progress.add(&dated);
            if let Some((_, since)) = &mut self.awaited_attempts {
                since.push(dated.clone());
            }
            self.offers_first_steps = false;
            saver.keep(Attempts::NAME, &self.store, move |store| {
                store.add_to_journal(|attempts: &mut Attempts| attempts.attempt.push(dated.clone()))
            });
        }
        wait
    }

    fn poll_review(
        &mut self,
        now: Instant,
        are_cores_free: bool,
        saver: &Saver,
        problems: &mut Problems,
    ) -> Option<Duration> {
        for found in self.review.poll(problems) {
            self.mistakes.add(&found);
            self.save(saver, move |mistakes: &mut Mistakes| mistakes.add(&found));
        }
        if !are_cores_free {
            self.review.give_way();
            return None;
        }
        let wait = self.review.wait(now)?;
        if wait.is_zero() {
            let is_new = |mistake: &&Mistake| self.progress.schedule(&mistake.name).is_new();
            let untried = self.mistakes.mistake.iter().filter(is_new).count();
            self.review
                .start(&self.store, &self.mistakes, untried, &self.waker);
        }
        Some(wait).filter(|wait| !wait.is_zero())
    }
}
