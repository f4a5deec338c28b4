//! Training a learner by self-play, at full speed.

use std::time::{Duration, Instant};

use super::{Change, Learner, LearnerError, LearnerStore, TrainingBatch};
use crate::ai::stop_flag::StopFlag;
use crate::ai::threads;
use crate::chess::{Board, Color};

/// The number of games played in parallel with the same tables. It is fixed, so that the result does
/// not depend on the number of cores.
const BATCH: u64 = 8;
const TIME_BETWEEN_SAVES: Duration = Duration::from_secs(2);

/// One of the games of training, and what it changed.
pub struct LearnerSample {
    pub boards: Vec<Board>,
    pub winner: Option<Color>,
    pub change: Change,
}

/// Plays `games` games, or fewer if it is stopped, and returns the learner as saved.
pub fn train(
    learners: &LearnerStore,
    name: &str,
    games: u64,
    seed: u64,
    stop: &StopFlag,
    on_progress: &mut dyn FnMut(&Learner, Option<LearnerSample>),
) -> Result<Learner, LearnerError> {
    // Saving first detects a folder that cannot be written before any work is done.
    let mut learner = learners.update(name, |_| ())?;
    let mut left = games;
    let mut unsaved = Vec::new();
    let mut saved_at = Instant::now();
    let seed = fastrand::Rng::with_seed(seed).u64(..);
    loop {
        let eval = learner.evaluator(learner.tables());
        let first = seed.wrapping_add(learner.games);
        let lessons = threads::on_all_cores(0..left.min(BATCH), stop, |number| {
            TrainingBatch::from_self_play(&eval, first.wrapping_add(number))
        });
        let mut sample = None;
        if let Some((last, others)) = lessons.split_last() {
            for lesson in others.iter() {
                learner.learn(lesson);
            }
            let before = learner.clone();
            learner.learn(last);
            sample = Some(LearnerSample {
                boards: last.boards.clone(),
                winner: last.winner,
                change: Change::between(&before, &learner, last, Color::White),
            });
        }
        left -= lessons.len() as u64;
        unsaved.extend(lessons);
        let is_over = left == 0 || stop.is_raised();
        if is_over || saved_at.elapsed() >= TIME_BETWEEN_SAVES {
            learner = learners.update(name, |saved| {
                unsaved.drain(..).for_each(|lesson| saved.learn(&lesson))
            })?;
            saved_at = Instant::now();
        }
        on_progress(&learner, sample);
        if is_over {
            return Ok(learner);
        }
    }
}
