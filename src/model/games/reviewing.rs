//! Reviewing many games one after another, and comparing each with the user's peers.

use std::time::{Duration, Instant};

use super::{Summary, index};
use crate::ai::stop_flag::StopFlag;
use crate::ai::threads;
use crate::chess::pgn::Record;
use crate::game::ownership;
use crate::jobs::{Job, Waker};
use crate::review::Review;
use crate::review::peers::Comparison;
use crate::store::Store;

/// The processor time that a half-move takes to review and to compare, until the work has shown its own pace.
const TO_REVIEW: Duration = Duration::from_millis(35);
const TO_COMPARE: Duration = Duration::from_millis(12);
/// The pace is trusted after this many games.
const GAMES_FOR_A_PACE: usize = 3;

/// Reviews a game of the user's unless it has been, and compares it with players of its own rating, or else of `level`.
/// Returns `None` if it was stopped.
pub fn study(record: &Record, level: u16, stop: &StopFlag) -> Option<Summary> {
    let (reviewed, review) = reviewed(record, stop)?;
    compared(&reviewed, &review, level, stop)
}

/// The game with its review kept in it, and that review.
fn reviewed(record: &Record, stop: &StopFlag) -> Option<(Record, Review)> {
    let review = Review::kept_or_made(record, stop)?;
    let mut reviewed = record.clone();
    review.keep_in(&mut reviewed);
    Some((reviewed, review))
}

/// Reviews a game unless it has been, and keeps the review in its file. Returns `None` if it was stopped, or if the
/// game has gone from its file.
pub fn review_filed(game: &Summary, store: &Store, stop: &StopFlag) -> Option<(Record, Review)> {
    let record = game
        .record()
        .ok()
        .filter(|record| record.tree.main_line().checksum() == game.checksum())?;
    let (reviewed, review) = reviewed(&record, stop)?;
    if reviewed.tree != record.tree {
        // If this fails, the game is only searched again when it is opened.
        _ = store.keep_review(&game.path, &record, &reviewed);
    }
    Some((reviewed, review))
}

fn compared(record: &Record, review: &Review, level: u16, stop: &StopFlag) -> Option<Summary> {
    let side = ownership::user_side(record)?;
    let summary = Summary::of(record);
    let comparison = Comparison::of(record, review, side, summary.level.unwrap_or(level), stop)?;
    Some(Summary {
        comparison: Some(comparison.into()),
        ..summary
    })
}

/// The processor time that a game should take.
fn work(game: &Summary) -> Duration {
    (TO_COMPARE + TO_REVIEW * u32::from(!game.is_reviewed)) * game.plies() as u32
}

/// How long these games should take.
pub fn estimate<'a>(games: impl Iterator<Item = &'a Summary>) -> Duration {
    games.map(work).sum::<Duration>() / threads::cores() as u32
}

pub struct Reviewing {
    job: Job<Option<Summary>>,
    /// What each game was expected to take.
    estimates: Vec<Duration>,
    pub done: usize,
    /// Whether every game has its review already.
    pub only_compares: bool,
    began: Instant,
    /// The time that the finished games have taken.
    spent: Duration,
}

impl Reviewing {
    pub fn start(games: Vec<Summary>, level: u16, store: Store, waker: Waker) -> Self {
        let cores = threads::cores() as u32;
        let estimates = games.iter().map(|game| work(game) / cores).collect();
        let only_compares = games.iter().all(|game| game.is_reviewed);
        let job = Job::spawn("review of games", waker, move |outbox| {
            for game in games.iter().take_while(|_| !outbox.stop.is_raised()) {
                outbox.send_progress(study_filed(game, level, &store, &outbox.stop));
            }
        });
        Self {
            job,
            estimates,
            done: 0,
            only_compares,
            began: Instant::now(),
            spent: Duration::ZERO,
        }
    }

    pub fn total(&self) -> usize {
        self.estimates.len()
    }

    pub fn time_left(&self) -> Duration {
        let (done, left) = self.estimates.split_at(self.done);
        let [done, left] = [done, left].map(|games| games.iter().sum::<Duration>());
        if self.done < GAMES_FOR_A_PACE || done.is_zero() {
            return left;
        }
        left.mul_f64(self.spent.div_duration_f64(done))
    }

    /// Returns the games that have just been done.
    pub fn poll(&mut self) -> Vec<Summary> {
        let mut studied = Vec::new();
        for message in self.job.messages() {
            self.done = if message.is_ok() {
                self.done + 1
            } else {
                self.estimates.len()
            };
            self.spent = self.began.elapsed();
            studied.extend(message.ok().flatten());
        }
        studied
    }
}

/// Returns `None` if it was stopped, or if the game has gone from its file.
fn study_filed(game: &Summary, level: u16, store: &Store, stop: &StopFlag) -> Option<Summary> {
    let (record, review) = review_filed(game, store, stop)?;
    let summary = compared(&record, &review, level, stop)?;
    index::comparisons(store).add([&(summary.id, Comparison::clone(summary.comparison.as_ref()?))]);
    Some(Summary {
        path: game.path.clone(),
        bookmark: game.bookmark,
        ..summary
    })
}
