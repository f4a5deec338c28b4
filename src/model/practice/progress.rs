//! What a profile's attempts add up to.

use std::collections::{BTreeMap, HashMap};

use jiff::ToSpan;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{self, Glicko2Config, Glicko2Rating};

use super::attempts::{Attempt, Attempts, Dated, Positions, Solved, position_name};
use super::mistakes::RepeatSchedule;
use super::plan::DayPlan;
use crate::chess::Position;
use crate::review::Motif;
use crate::store::Journal;

const NEWCOMER: Glicko2Rating = Glicko2Rating {
    rating: 900.0,
    deviation: 160.0,
    volatility: 0.06,
};
const PUZZLES_TO_MOVE_ON: u32 = 5;
/// How uncertain a puzzle's rating is.
const PUZZLES_DEVIATION: f64 = 200.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Count {
    pub first_tries: u32,
    pub tried: u32,
}

impl Count {
    fn add(&mut self, attempt: &Attempt) {
        self.first_tries += u32::from(attempt.is_first_try());
        self.tried += 1;
    }
}

/// What was practised on one day.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Day {
    pub count: Count,
    pub done: DayPlan,
    /// The mistakes and the lines that were met for the first time.
    pub new_mistakes: usize,
    pub new_lines: usize,
}

/// The best that an endgame has been played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Mastery {
    Untried,
    Tried,
    OverPar,
    WithinPar,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Progress {
    /// Whether anything has been tried, or the offer of First steps answered.
    pub has_begun: bool,
    first_rating: u16,
    days: BTreeMap<Date, Day>,
    rating: Glicko2Rating,
    /// The puzzle rating at the end of each day on which it changed.
    ratings: BTreeMap<Date, u16>,
    /// The last puzzle that changed the rating, and by how much.
    last_change: Option<(String, i32)>,
    pub puzzles_seen: Positions,
    /// The puzzles of each theme, and under `None` all of them.
    themes: BTreeMap<Option<Motif>, Count>,
    schedules: HashMap<String, RepeatSchedule>,
    endgames: HashMap<String, Mastery>,
    stars: HashMap<String, u8>,
    /// The steps done of each lesson that was left unfinished.
    steps: HashMap<String, usize>,
    puzzles_since_lesson: Option<u32>,
}

impl Default for Progress {
    fn default() -> Self {
        Self {
            has_begun: false,
            first_rating: NEWCOMER.rating as u16,
            days: BTreeMap::new(),
            rating: NEWCOMER,
            ratings: BTreeMap::new(),
            last_change: None,
            puzzles_seen: Positions::default(),
            themes: BTreeMap::new(),
            schedules: HashMap::new(),
            endgames: HashMap::new(),
            stars: HashMap::new(),
            steps: HashMap::new(),
            puzzles_since_lesson: None,
        }
    }
}

impl Journal for Attempts {
    type Digest = Progress;
    const DIGEST: &str = "progress-1.bin";

    fn add_to(self, progress: &mut Progress) {
        progress.has_begun |= self.has_answered_offer;
        if let Some(rating) = self.first_rating {
            progress.start_at(rating);
        }
        for dated in &self.attempt {
            progress.add(dated);
        }
    }
}

impl Progress {
    /// Sets the puzzle rating, unless a puzzle has counted already. Returns whether that changed it.
    pub fn start_at(&mut self, rating: u16) -> bool {
        let changes = self.ratings.is_empty() && self.first_rating != rating;
        if changes {
            self.first_rating = rating;
            self.rating.rating = rating.into();
        }
        changes
    }

    pub fn add(&mut self, &Dated { date, ref attempt }: &Dated) {
        self.has_begun = true;
        if !matches!(attempt, Attempt::Step { .. }) {
            self.count(date, attempt);
        }
        match attempt {
            Attempt::Step { name, done } => {
                self.steps.insert(name.clone(), *done);
                self.puzzles_since_lesson = Some(0);
            }
            Attempt::Mistake {
                position: name,
                solved,
            }
            | Attempt::Line { name, solved } => self
                .schedules
                .entry(name.clone())
                .or_default()
                .note(*solved, date),
            Attempt::Puzzle {
                position,
                rating,
                themes,
                solved,
            } => {
                self.puzzles_since_lesson = self.puzzles_since_lesson.map(|count| count + 1);
                for theme in themes.iter().copied().map(Some).chain([None]) {
                    self.themes.entry(theme).or_default().add(attempt);
                }
                if self.puzzles_seen.insert(position) {
                    let before = i32::from(self.puzzle_rating());
                    self.rate(*rating, *solved, date);
                    self.last_change =
                        Some((position.clone(), i32::from(self.puzzle_rating()) - before));
                }
            }
            Attempt::Endgame {
                name,
                moves,
                par,
                solved,
            } => {
                let mastery = match solved {
                    Solved::FirstTry if moves <= par => Mastery::WithinPar,
                    Solved::FirstTry => Mastery::OverPar,
                    _ => Mastery::Tried,
                };
                self.endgames
                    .insert(name.clone(), mastery.max(self.mastery(name)));
            }
            Attempt::Lesson { name, stars } => {
                self.steps.remove(name);
                let stars = (*stars).min(super::attempts::MOST_STARS);
                self.stars.insert(name.clone(), stars.max(self.stars(name)));
            }
        }
    }

    fn count(&mut self, date: Date, attempt: &Attempt) {
        let day = self.days.entry(date).or_default();
        day.count.add(attempt);
        match attempt {
            Attempt::Mistake { position, .. } => {
                day.done.mistakes += 1;
                day.new_mistakes += usize::from(!self.schedules.contains_key(position));
            }
            Attempt::Line { name, .. } => {
                day.done.lines += 1;
                day.new_lines += usize::from(!self.schedules.contains_key(name));
            }
            Attempt::Lesson { .. } => day.done.lessons += 1,
            _ => day.done.puzzles += 1,
        }
    }

    fn rate(&mut self, rating: u16, solved: Solved, date: Date) {
        let outcome = match solved {
            Solved::FirstTry => Outcomes::WIN,
            Solved::WithHelp => return,
            Solved::Failed => Outcomes::LOSS,
        };
        let puzzle = Glicko2Rating {
            rating: rating.into(),
            deviation: PUZZLES_DEVIATION,
            ..NEWCOMER
        };
        self.rating = glicko2::glicko2(&self.rating, &puzzle, &outcome, &Glicko2Config::new()).0;
        self.rating.rating = self.rating.rating.max(0.0);
        self.ratings.insert(date, self.puzzle_rating());
    }

    /// What that puzzle has just changed the rating by.
    pub fn last_change(&self, puzzle: &Position) -> Option<i32> {
        let (name, change) = self.last_change.as_ref()?;
        (*change != 0 && *name == position_name(puzzle)).then_some(*change)
    }

    pub fn puzzle_rating(&self) -> u16 {
        self.rating.rating.round() as u16
    }

    /// How the puzzle rating has changed since the start of that day, if any puzzle has counted since then.
    pub fn rating_change_since(&self, date: Date) -> Option<i32> {
        self.ratings.range(date..).next()?;
        let before = self.ratings.range(..date).next_back();
        Some(
            i32::from(self.puzzle_rating())
                - i32::from(before.map_or(self.first_rating, |(_, &rating)| rating)),
        )
    }

    pub fn on_day(&self, date: Date) -> Day {
        self.days.get(&date).copied().unwrap_or_default()
    }

    /// The days in a row with any practice. A streak that ended yesterday can still go on.
    pub fn streak(&self, today: Date) -> usize {
        let has_practice = |date: &Date| self.days.contains_key(date);
        let days = today
            .series((-1).day())
            .skip(usize::from(!has_practice(&today)));
        days.take_while(has_practice).count()
    }

    pub fn of_theme(&self, theme: Option<Motif>) -> Count {
        self.themes.get(&theme).copied().unwrap_or_default()
    }

    pub fn schedule(&self, position: &str) -> RepeatSchedule {
        self.schedules.get(position).copied().unwrap_or_default()
    }

    pub fn mastery(&self, ending: &str) -> Mastery {
        self.endgames
            .get(ending)
            .copied()
            .unwrap_or(Mastery::Untried)
    }

    /// Whether the user has begun First steps, and has not since moved on to puzzles.
    pub fn is_taking_lessons(&self) -> bool {
        self.puzzles_since_lesson
            .is_some_and(|count| count < PUZZLES_TO_MOVE_ON)
    }

    pub fn steps_done(&self, lesson: &str) -> usize {
        self.steps.get(lesson).copied().unwrap_or(0)
    }

    /// The most stars won in a lesson. It is 0 until the lesson has been finished.
    pub fn stars(&self, lesson: &str) -> u8 {
        self.stars.get(lesson).copied().unwrap_or(0)
    }
}

/// The days of the week that holds `date`, from Monday.
pub fn week_of(date: Date) -> [Date; 7] {
    let since_monday = i64::from(date.weekday().to_monday_zero_offset());
    std::array::from_fn(|day| date.saturating_add((day as i64 - since_monday).days()))
}
