//! A learner playing itself in the background, while matches measure its rating.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use crate::ai::eval::EvalChoice;
use crate::ai::threads;
use crate::arena::exam;
use crate::chess::Board;
use crate::jobs::{Job, Outbox, Pending, Problems, Waker};
use crate::players::learner::{self, Learner, LearnerError, LearnerSample, LearnerStore};

const TIME_BETWEEN_REPORTS: Duration = Duration::from_millis(150);

const REPLAY_PACE: Duration = Duration::from_millis(150);
const PLIES_OF_REST: usize = 10;

/// A job's message: the learner's latest state, and whether there is nothing more to do.
type Update = (Result<Learner, LearnerError>, bool);

pub struct LearnerTraining {
    pub learner: Learner,
    /// The displayed tables, which may be from the learner's past.
    pub shown: EvalChoice,
    /// The index of the displayed stage in the learner's past, or `None` for its current tables.
    stage: Option<usize>,
    self_play: Option<Job<Update>>,
    exam: Option<Job<Update>>,
    reset: Option<Job<Update>>,
    /// The latest game that self-play has finished, until it is taken to be shown.
    latest: Arc<Mutex<Option<LearnerSample>>>,
    /// The game that is being shown, and when that began.
    replay: Option<(LearnerSample, Instant)>,
    learners: LearnerStore,
    waker: Waker,
}

impl LearnerTraining {
    pub fn open(learner: Learner, learners: LearnerStore, waker: &Waker) -> Self {
        let mut training = Self {
            shown: learner.evaluator(learner.tables()),
            learner,
            stage: None,
            self_play: None,
            exam: None,
            reset: None,
            latest: Arc::default(),
            replay: None,
            learners,
            waker: waker.clone(),
        };
        training.measure_rating();
        training
    }

    /// Saves a new learner in the background. The answer is its name, or why it was refused.
    pub fn create(&self, learner: Learner) -> Pending<Result<String, String>> {
        let learners = self.learners.clone();
        Pending::start("new learner", &self.waker, move |_| {
            learners
                .add(learner)
                .map(|learner| learner.name)
                .map_err(|error| error.to_string())
        })
    }

    /// Reads the learner again, since it may have learned from a game elsewhere. A damaged file
    /// is left for whatever next opens or saves the learner, which sets it aside and says so.
    pub fn refresh(&mut self) {
        if !self.is_playing()
            && let Ok(learner) = self.learners.peek(&self.learner.name)
        {
            self.learner = learner;
            self.look_at(self.stage);
        }
    }

    pub fn is_playing(&self) -> bool {
        self.self_play.is_some()
    }

    pub fn is_measuring(&self) -> bool {
        self.exam.is_some()
    }

    pub fn look_at(&mut self, stage: Option<usize>) {
        let past = stage.and_then(|stage| self.learner.past.get(stage)?.tables().ok());
        self.stage = past.as_ref().and(stage);
        self.shown = self
            .learner
            .evaluator(past.unwrap_or_else(|| self.learner.tables()));
    }

    /// How many games the learner had played at the displayed stage.
    pub fn games_shown(&self) -> u64 {
        self.stage
            .map_or(self.learner.games, |stage| self.learner.past[stage].games)
    }

    fn spawn(
        &self,
        job: &str,
        work: impl FnOnce(&LearnerStore, &str, &Outbox<Update>) + Send + 'static,
    ) -> Option<Job<Update>> {
        let learners = self.learners.clone();
        let name = self.learner.name.clone();
        Some(Job::spawn(job, self.waker.clone(), move |outbox| {
            work(&learners, &name, outbox)
        }))
    }

    pub fn start(&mut self) {
        let latest = self.latest.clone();
        self.self_play = self.spawn("training", move |learners, name, outbox| {
            let mut told = Instant::now();
            let tell = &mut |learner: &Learner, sample| {
                *latest.lock().unwrap_or_else(PoisonError::into_inner) = sample;
                if told.elapsed() >= TIME_BETWEEN_REPORTS {
                    told = Instant::now();
                    outbox.send_progress((Ok(learner.clone()), false));
                }
            };
            let trained = learner::train(
                learners,
                name,
                u64::MAX,
                fastrand::u64(..),
                &outbox.stop,
                tell,
            );
            outbox.send((trained, true));
        });
        self.look_at(None);
    }

    /// The game on show and its position now. It plays far more games than can be watched, so each is replayed at a
    /// pace that the eye can follow, and then the latest takes its place. It rests at the end once training stops.
    pub fn replay(&mut self, now: Instant) -> Option<(&LearnerSample, &Board)> {
        let ply = |began: Instant| now.duration_since(began).div_duration_f32(REPLAY_PACE) as usize;
        if self
            .replay
            .as_ref()
            .is_none_or(|(sample, began)| ply(*began) > sample.boards.len() + PLIES_OF_REST)
            && let Some(latest) = self
                .latest
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .take()
        {
            self.replay = Some((latest, now));
        }
        let (sample, began) = self.replay.as_ref()?;
        Some((
            sample,
            sample
                .boards
                .get(ply(*began))
                .filter(|_| self.is_playing())
                .or(sample.boards.last())?,
        ))
    }

    pub fn stop(&self) {
        if let Some(running) = &self.self_play {
            running.stop();
        }
    }

    /// Makes the learner forget all that it has learned.
    pub fn reset(&mut self) {
        (self.exam, self.stage, self.replay, self.latest) = Default::default();
        self.reset = self.spawn("reset", |learners, name, outbox| {
            outbox.send((
                learners.update(name, |learner| *learner = learner.untrained()),
                true,
            ));
        });
    }

    /// Rates the next stage that is due. While the learner is playing, this takes only one core.
    fn measure_rating(&mut self) {
        if self.exam.is_some() || self.learner.games == 0 || self.learner.unrated_stage().is_none()
        {
            return;
        }
        let cores = if self.is_playing() {
            1
        } else {
            threads::cores()
        };
        self.exam = self.spawn("exam", move |learners, name, outbox| {
            let rated = exam::rate_next(learners, name, cores, &outbox.stop);
            outbox.send((
                rated.clone().and_then(|_| learners.read(name)),
                rated != Ok(true),
            ));
        });
    }

    /// Handles the jobs' messages. Returns whether players that use this learner should reload it.
    pub fn poll(&mut self, problems: &mut Problems) -> bool {
        let last = |job: &Option<Job<Update>>| {
            let message = job.as_ref()?.messages().last()?;
            Some(
                message.unwrap_or_else(|crash| (Err(LearnerError::Store(crash.to_string())), true)),
            )
        };
        let mut has_changed = false;
        if let Some((learner, is_done)) = last(&self.self_play) {
            if is_done {
                self.self_play = None;
            }
            has_changed = is_done;
            if self.adopt(learner, problems) {
                self.measure_rating();
            }
        }
        if let Some((learner, is_done)) = last(&self.exam) {
            self.exam = None;
            // Running self-play has newer tables than the file, and will read the rating when it next saves.
            if (!self.is_playing() || learner.is_err()) && self.adopt(learner, problems) && !is_done
            {
                self.measure_rating();
            }
        }
        if let Some((learner, _)) = last(&self.reset) {
            self.reset = None;
            has_changed |= self.adopt(learner, problems);
        }
        has_changed
    }

    /// Replaces the learner with this one, or reports the error. Returns whether it was replaced.
    fn adopt(&mut self, learner: Result<Learner, LearnerError>, problems: &mut Problems) -> bool {
        let Some(learner) = problems.check(learner, tr!(training_advice)) else {
            return false;
        };
        self.learner = learner;
        self.look_at(self.stage);
        true
    }
}
