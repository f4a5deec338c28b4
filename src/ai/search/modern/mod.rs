//! The modern search: alpha-beta that remembers, guesses well, and spends its time on the moves that
//! matter. `docs/modern.md` describes each technique, and `margins` holds every number.

mod correction;
mod deepening;
mod history;
mod margins;
mod memory;
mod picker;
mod pruning;
mod pvs;
mod quiescence;
mod reach;
mod table;

#[cfg(test)]
mod tests;
mod timing;
mod value;
mod worker;

use std::thread;

pub use margins::WARY_NODES;
pub use memory::Memory;

use super::blind_spots::BlindSpots;
use super::{Effort, Listeners, Report, Task};
use crate::ai::eval::{Evaluator, WithEvaluator};
use crate::ai::threads;
use timing::Budget;
use worker::{Team, Worker};

/// How long the search runs, and on how much of the machine.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Options {
    /// The player's own limit on each move. Without one it goes by the clock.
    pub effort: Option<Effort>,
    /// Whether to prune warily whatever the limits, so as to repeat a search that did.
    pub wary: bool,
    pub threads: u32,
    /// The size of the transposition table, in megabytes.
    pub hash: u32,
}

impl Options {
    pub const DEFAULT: Self = Self {
        effort: None,
        wary: false,
        threads: 1,
        hash: 16,
    };
    pub const MOST_THREADS: u32 = 128;
    pub const MOST_HASH: u32 = 8192;
}

/// It tests for the recorder at run time, unlike the classic searches. One test a move costs
/// nothing here, and the search is compiled half as often.
pub struct Search<'a, 'l> {
    pub task: Task<'a>,
    pub listeners: Listeners<'l>,
    pub options: Options,
    pub blind_spots: Option<BlindSpots>,
}

impl<'a, 'l> Search<'a, 'l> {
    pub fn new(task: Task<'a>, listeners: Listeners<'l>, options: Options) -> Self {
        Self {
            task,
            listeners,
            options,
            blind_spots: None,
        }
    }
}

impl WithEvaluator for Search<'_, '_> {
    type Output = Report;

    /// This is Lazy SMP. Every thread searches the same position, and they share only the
    /// transposition table. The main thread keeps the time and gives the answer.
    fn run<E: Evaluator>(self, evaluator: &E) -> Report {
        let Task {
            game,
            moves,
            memory,
            limits,
            ..
        } = self.task;
        let limits = Effort::narrow(self.options.effort, limits);
        let budget = Budget::new(&limits, game.mover(), self.options.wary);
        let mut memory = memory.lock();
        let (table, first, others) = memory.begin_search(self.options);
        let team = &Team::new(table, &limits, budget);
        thread::scope(|scope| {
            for notes in others {
                let help = move || Worker::new(team, evaluator, notes, game).help(game, moves);
                // A thread that the system refuses only slows the search.
                _ = threads::builder("search").spawn_scoped(scope, help);
            }
            let _dismissal = team.dismiss_on_drop();
            let mut leader = Worker::new(team, evaluator, first, game);
            (leader.recorder, leader.blind_spots) = (self.listeners.recorder, self.blind_spots);
            leader.lead(game, moves, self.listeners.on_progress)
        })
    }
}
