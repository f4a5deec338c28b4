//! Multi-PV analysis of the displayed position, by iterative deepening. Dropping it stops the search.

use std::sync::Arc;
use std::time::Duration;

use crate::ai::algorithms::AlgorithmExt;
use crate::ai::algorithms::modern::Modern;
use crate::ai::eval::EvalChoice;
use crate::ai::search::{Limits, Memory, Report};
use crate::chess::Game;
use crate::jobs::{Job, Outbox, Waker};

const LINES: usize = 3;
/// The search stops after this long, so that a window left open does not keep a core busy.
const LONGEST: Duration = Duration::from_secs(60);
/// Shallower answers change too fast to read.
const FIRST_DEPTH_SHOWN: u8 = 8;

#[derive(Default)]
pub struct BestLines {
    memory: Arc<Memory>,
    game: Option<Game>,
    /// The search. It sends each report with a flag that is true for the final one.
    job: Option<Job<(Report, bool)>>,
    report: Option<Report>,
}

impl BestLines {
    /// Analyses this game's last position, restarting if it has changed, and collects the newest report.
    pub fn follow(&mut self, game: Game, waker: &Waker) {
        if self.game.as_ref() != Some(&game) {
            let own = game.clone();
            let memory = self.memory.clone();
            let search = move |outbox: &Outbox<_>| {
                let limits = Limits {
                    stop: outbox.stop.clone(),
                    move_time: Some(LONGEST),
                    multi_pv: LINES,
                    ..Limits::default()
                };
                let tell = &mut |report: &Report| {
                    if report.depth >= FIRST_DEPTH_SHOWN {
                        outbox.send((report.clone(), false));
                    }
                };
                if let Some(report) = Modern::new(EvalChoice::Nnue, 32)
                    .search_with_memory(&memory, &own, 0, &limits, tell)
                {
                    outbox.send((report, true));
                }
            };
            self.job = game
                .outcome()
                .is_none()
                .then(|| Job::spawn("analysis", waker.clone(), search));
            self.game = Some(game);
            self.report = None;
        }
        match self.job.as_ref().and_then(|job| job.messages().last()) {
            Some(Ok((report, is_last))) => {
                self.report = Some(report);
                if is_last {
                    self.job = None;
                }
            }
            Some(Err(_)) => self.job = None,
            None => {}
        }
    }

    /// Stops searching until the next call to [`Self::follow`].
    pub fn suspend(&mut self) {
        if self.job.take().is_some() {
            self.game = None;
        }
    }

    pub fn is_searching(&self) -> bool {
        self.job.is_some()
    }

    pub fn result(&self) -> Option<(&Game, &Report)> {
        self.game.as_ref().zip(self.report.as_ref())
    }
}
