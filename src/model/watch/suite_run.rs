//! A player's run through a test suite, in the background.

use std::path::PathBuf;
use std::sync::Arc;

use crate::arena::suite::{self, Answer, Case};
use crate::jobs::{Job, Pending, Waker};
use crate::players::PlayerSpec;

#[derive(Clone)]
pub struct Suite {
    /// The name of its file.
    pub name: String,
    pub cases: Arc<[Case]>,
}

impl Suite {
    pub fn load(path: PathBuf, waker: &Waker) -> Pending<Result<Self, String>> {
        Pending::start("suite", waker, move |_| {
            Ok(Self {
                cases: suite::read(&path)?.into(),
                name: path
                    .file_name()
                    .unwrap_or_default()
                    .to_string_lossy()
                    .into(),
            })
        })
    }
}

pub struct SuiteRun {
    pub suite: Suite,
    /// It has the seed that it was run with, so that its searches can be run again.
    pub player: PlayerSpec,
    pub solved: usize,
    /// Each wrong answer with its case's index, in the file's order.
    pub failures: Vec<(usize, Answer)>,
    job: Option<Job<(usize, Answer)>>,
}

impl SuiteRun {
    pub fn start(suite: Suite, player: &PlayerSpec, waker: &Waker) -> Self {
        let cases = suite.cases.clone();
        let own = player.clone();
        let job = Job::spawn("suite", waker.clone(), move |outbox| {
            outbox.give_way();
            suite::run(&own, &cases, &outbox.stop, |index, answer| {
                outbox.send_progress((index, answer.clone()))
            });
        });
        Self {
            suite,
            player: suite::seeded(player),
            solved: 0,
            failures: Vec::new(),
            job: Some(job),
        }
    }

    pub fn tried(&self) -> usize {
        self.solved + self.failures.len()
    }

    pub fn is_running(&self) -> bool {
        self.job.is_some()
    }

    pub fn stop(&mut self) {
        self.job = None;
    }

    pub fn poll(&mut self) {
        let messages: Vec<_> = self.job.iter().flat_map(Job::messages).collect();
        for message in messages {
            match message {
                Ok((_, answer)) if answer.is_right => self.solved += 1,
                Ok((index, answer)) => {
                    let place = self
                        .failures
                        .partition_point(|&(earlier, _)| earlier < index);
                    self.failures.insert(place, (index, answer));
                }
                Err(_) => self.stop(),
            }
        }
        if self.tried() == self.suite.cases.len() {
            self.stop();
        }
    }
}
