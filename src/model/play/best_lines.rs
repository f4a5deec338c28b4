//! Multi-PV analysis of the displayed position, by iterative deepening. Dropping it stops the search.

use std::sync::Arc;
use std::time::Duration;

use crate::ai::algorithms::AlgorithmExt;
use crate::ai::algorithms::modern::Modern;
use crate::ai::eval::EvalChoice;
use crate::ai::search::{Limits, Memory, Report};
use crate::chess::Game;
use crate::jobs::{Query, Waker};

const LINES: usize = 3;
/// The search stops after this long, so that a window left open does not keep a core busy.
const LONGEST: Duration = Duration::from_secs(60);
/// Shallower answers change too fast to read.
const FIRST_DEPTH_SHOWN: u8 = 8;

#[derive(Default)]
pub struct BestLines {
    memory: Arc<Memory>,
    search: Query<Game, Option<Report>>,
}

impl BestLines {
    /// Analyses this game's last position, restarting if it has changed, and collects the newest report.
    pub fn follow(&mut self, game: Game, waker: &Waker) {
        if game.outcome().is_some() {
            return self.search.clear();
        }
        let memory = self.memory.clone();
        self.search
            .ask_with_drafts("analysis", &game, waker, move |game, stop, draft| {
                let limits = Limits {
                    stop: stop.clone(),
                    move_time: Some(LONGEST),
                    multi_pv: LINES,
                    ..Limits::default()
                };
                let tell = &mut |report: &Report| {
                    if report.depth >= FIRST_DEPTH_SHOWN {
                        draft(Some(report.clone()));
                    }
                };
                Modern::new(EvalChoice::Nnue, 32)
                    .search_with_memory(&memory, &game, 0, &limits, tell)
            });
    }

    /// Stops searching until the next call to [`Self::follow`].
    pub fn suspend(&mut self) {
        if self.search.is_running() {
            self.search.clear();
        }
    }

    pub fn is_searching(&self) -> bool {
        self.search.is_running()
    }

    pub fn result(&self) -> Option<(&Game, &Report)> {
        Some((self.search.question()?, self.search.answer()?.as_ref()?))
    }
}
