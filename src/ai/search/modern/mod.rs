//! The modern search: principal variation search with a transposition table, move ordering, pruning,
//! reductions and extensions. `docs/reference/modern.md` describes each technique, and `parameters` and `tuning`
//! hold the tunable numbers.

mod correction_history;
mod endgames;
mod extensions;
mod generator;
mod history;
mod iterative_deepening;
mod memory;
mod move_info;
mod move_picker;
mod node;
mod parameters;
mod pruning;
mod pvs;
mod quiescence;
mod reductions;
mod scored_moves;
#[cfg(test)]
mod tests;
mod threats;
mod time_manager;
mod transposition;
mod tuning;
mod value;
mod worker;

use std::thread;

use super::techniques::{Technique, Techniques};
pub use memory::Memory;
use tuning::Tuning;

use super::{Effort, Limits, Listeners, Report, SearchTask};
use crate::ai::eval::{Evaluator, WithEvaluator};
use crate::ai::threads;
use time_manager::TimeManager;
use worker::{SharedState, Worker};

/// The search's own limit, and the threads and memory that it may use.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Options {
    /// The player's own limit on each move. Without one, the clock decides how long it searches.
    pub effort: Option<Effort>,
    pub threads: u32,
    /// The size of the transposition table, in megabytes.
    pub hash: u32,
    pub techniques: Techniques,
    pub tuning: &'static Tuning,
}

impl Options {
    pub const DEFAULT: Self = Self {
        effort: None,
        threads: 1,
        hash: 16,
        techniques: Techniques::ALL,
        tuning: &Tuning::STRONGEST,
    };
    /// For the levels, the learners and self-play. Their scores are learnt from, and they must find their own way in an
    /// ending.
    pub const FOR_LEARNING: Self = Self {
        tuning: &Tuning::STEADY,
        techniques: Techniques::ALL.with(Technique::Endgames, false),
        ..Self::DEFAULT
    };
    pub const MAX_THREADS: u32 = 128;
    pub const MAX_HASH: u32 = 8192;
}

/// One run of the modern search.
///
/// The classic searches are compiled once with the recorder and once without. This one checks for the
/// recorder at run time: one branch a move is negligible here, and it halves the code to compile.
pub struct ModernSearch<'a, 'l> {
    pub task: SearchTask<'a>,
    pub listeners: Listeners<'l>,
    pub options: Options,
}

impl<'a, 'l> ModernSearch<'a, 'l> {
    pub fn new(task: SearchTask<'a>, listeners: Listeners<'l>, options: Options) -> Self {
        Self {
            task,
            listeners,
            options,
        }
    }
}

impl WithEvaluator for ModernSearch<'_, '_> {
    type Output = Report;

    /// This is Lazy SMP. Every thread searches the same position, and they share only the transposition
    /// table. The main thread manages the time and reports the result.
    fn run<E: Evaluator>(self, evaluator: &E) -> Report {
        let SearchTask {
            game,
            moves,
            memory,
            limits,
            ..
        } = self.task;
        let limits = Effort::narrow(self.options.effort, limits);
        let techniques = self.options.techniques;
        let time_manager = TimeManager::new(&limits, game.mover(), self.options);
        let plan = &endgames::TableUse::new(
            techniques.has(Technique::Endgames),
            game.board(),
            moves,
            &limits,
        );
        let moves = &plan.moves;
        let limits = &match plan.needs_no_depth() {
            true => Limits {
                depth: Some(1),
                mate: None,
                ..limits.clone()
            },
            false => limits.clone(),
        };
        let mut memory = memory.lock();
        let (table, main_data, helper_data) = memory.begin_search(self.options);
        let shared = &SharedState::new(table, limits, time_manager, self.options, plan.wait);
        thread::scope(|scope| {
            for thread_data in helper_data {
                let run_helper = move || {
                    Worker::new(shared, evaluator, thread_data, game).run_helper(game, moves)
                };
                // If a helper thread cannot be spawned, the search goes on without it.
                _ = threads::builder("search").spawn_scoped(scope, run_helper);
            }
            let _stop_guard = shared.stop_helpers_on_drop();
            let mut main_worker = Worker::new(shared, evaluator, main_data, game);
            main_worker.recorder = self.listeners.recorder;
            let complete = |report| plan.complete(game.board(), report);
            let on_progress =
                &mut |report: &Report| (self.listeners.on_progress)(&complete(report.clone()));
            complete(main_worker.run_main(game, moves, on_progress))
        })
    }
}
