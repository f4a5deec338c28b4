//! Let them learn: a learner playing itself, while its tables are on show.

mod naming;
mod panel;
mod plot;

use std::time::{Duration, Instant};

use crate::session::arena::exam;
use crate::ai::eval::EvalChoice;
use crate::gui::services::{Request, Services};
use crate::session::job::{self, Job, Outbox};
use crate::session::learner::{self, Learner, LearnerError};
use naming::Naming;

const TIME_BETWEEN_NEWS: Duration = Duration::from_millis(150);

/// The learner as it now is, and whether the job has ended.
type News = (Result<Learner, LearnerError>, bool);

pub struct School {
    learner: Learner,
    /// The place in its past that is on show; `None` for the present.
    stage: Option<usize>,
    pub shown: EvalChoice,
    training: Option<Job<News>>,
    exam: Option<Job<News>>,
    naming: Option<Naming>,
    /// Reset has been clicked once.
    resetting: bool,
}

impl School {
    pub fn open(name: &str, services: &mut Services) -> Self {
        let learner = services.shelf().read(name).unwrap_or_else(|error| {
            services.complain(error, "It starts from blank tables.");
            Learner::blank(name)
        });
        let shown = learner.evaluator(learner.tables());
        let mut school = Self {
            learner,
            stage: None,
            shown,
            training: None,
            exam: None,
            naming: None,
            resetting: false,
        };
        school.examine(services);
        school
    }

    /// Takes in what it has learned elsewhere.
    pub fn refresh(&mut self, services: &mut Services) {
        if !self.is_training() {
            self.adopt(services.shelf().read(&self.learner.name), false, services);
        }
    }

    pub fn is_busy(&self) -> bool {
        self.is_training() || self.exam.is_some()
    }

    fn is_training(&self) -> bool {
        self.training.is_some()
    }

    fn look_at(&mut self, stage: Option<usize>) {
        let past = stage.and_then(|stage| self.learner.past.get(stage)?.tables().ok());
        self.stage = stage.filter(|_| past.is_some());
        self.shown = self
            .learner
            .evaluator(past.unwrap_or_else(|| self.learner.tables()));
    }

    /// The games that it had played at the time on show.
    fn games_shown(&self) -> u64 {
        self.stage
            .map_or(self.learner.games, |stage| self.learner.past[stage].games)
    }

    fn train(&mut self, services: &Services) {
        let (shelf, name) = (services.shelf(), self.learner.name.clone());
        self.training = Some(Job::spawn(
            "training",
            services.waker.clone(),
            move |outbox: &Outbox<News>| {
                let mut told = Instant::now();
                let trained = learner::train(
                    &shelf,
                    &name,
                    u64::MAX,
                    fastrand::u64(..),
                    &outbox.stop,
                    &mut |learner| {
                        if told.elapsed() >= TIME_BETWEEN_NEWS {
                            told = Instant::now();
                            outbox.send((Ok(learner.clone()), false));
                        }
                    },
                );
                outbox.send((trained, true));
            },
        ));
        self.look_at(None);
    }

    /// Rates the stages that are due. Beside the training it takes one core.
    fn examine(&mut self, services: &Services) {
        if self.exam.is_some() || self.learner.games == 0 || self.learner.unrated_stage().is_none()
        {
            return;
        }
        let (shelf, name, cores) = (
            services.shelf(),
            self.learner.name.clone(),
            if self.is_training() { 1 } else { job::cores() },
        );
        self.exam = Some(Job::spawn(
            "exam",
            services.waker.clone(),
            move |outbox: &Outbox<News>| {
                let rated = exam::rate_next(&shelf, &name, cores, &outbox.stop);
                outbox.send((
                    rated.clone().and_then(|_| shelf.read(&name)),
                    rated != Ok(true),
                ));
            },
        ));
    }

    pub fn take_news(&mut self, services: &mut Services) {
        let last = |job: &Option<Job<News>>| {
            Some(
                job.as_ref()?
                    .messages()
                    .last()?
                    .unwrap_or_else(|crash| (Err(LearnerError::Store(crash.to_string())), true)),
            )
        };
        if let Some((news, is_over)) = last(&self.training) {
            self.training.take_if(|_| is_over);
            services
                .requests
                .extend(is_over.then_some(Request::RefreshPlayers));
            self.adopt(news, true, services);
        }
        if let Some((news, is_over)) = last(&self.exam) {
            self.exam = None;
            // The training has later tables than the file, and reads the rating at its next save.
            if !self.is_training() || news.is_err() {
                self.adopt(news, !is_over, services);
            }
        }
    }

    fn adopt(
        &mut self,
        news: Result<Learner, LearnerError>,
        may_examine: bool,
        services: &mut Services,
    ) {
        match news {
            Ok(learner) => {
                self.learner = learner;
                self.look_at(self.stage);
                if may_examine {
                    self.examine(services);
                }
            }
            Err(error) => services.complain(error, "What it had saved is kept."),
        }
    }
}
