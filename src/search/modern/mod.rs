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

use super::observer::Observer;
use super::registry::Task;
use super::sight::BlindSpots;
use super::tree::Recorder;
use super::walk::{Stopped, Walk};
use super::{Algorithm, Effort, Knob, Limits, Report, Settings};
use crate::eval::{EvalChoice, Evaluator, WithEvaluator};
use crate::job;
use timing::Budget;
use worker::{Team, Worker};

pub const MODERN: Algorithm = Algorithm {
    name: "modern",
    label: "Modern",
    phrase: "modern search",
    about: "Looks deep into the promising lines, and only glances at the rest.",
    judges: true,
    knobs: &[Knob::Eval, Knob::Effort, Knob::Threads, Knob::Hash],
    defaults: Settings {
        eval: EvalChoice::Nnue,
        ..Settings::BASE
    },
    run,
    record: run,
};

fn run(task: &Task, walk: &mut Walk<impl Observer>) -> Result<(), Stopped> {
    walk.report = task.settings.eval.apply(Search::new(task, walk));
    Ok(())
}

pub(super) struct Search<'a> {
    pub task: &'a Task<'a>,
    pub limits: &'a Limits,
    pub blind_spots: Option<BlindSpots>,
    /// Asked for at run time, unlike the classic searches' observer: one test a move costs nothing
    /// here, and the search is compiled half as often.
    pub recorder: Option<&'a mut Recorder>,
    pub on_progress: &'a mut dyn FnMut(&Report),
}

impl<'a> Search<'a> {
    pub fn new(task: &'a Task<'a>, walk: &'a mut Walk<impl Observer>) -> Self {
        Self {
            task,
            limits: walk.limits,
            blind_spots: None,
            recorder: walk.observer.recorder(),
            on_progress: walk.on_progress,
        }
    }
}

impl WithEvaluator for Search<'_> {
    type Output = Report;

    /// Every thread searches the same position. They share only the table, and so finish one
    /// another's work; the first thread keeps the time and gives the answer.
    fn run<E: Evaluator>(self, evaluator: &E) -> Report {
        let Task {
            game,
            moves,
            settings,
            memory,
            ..
        } = *self.task;
        let limits = Effort::narrow(settings.effort, self.limits);
        let budget = Budget::new(&limits, game.mover(), settings.wary);
        let mut memory = memory.lock();
        let (table, first, others) = memory.begin_search(settings);
        let team = &Team::new(table, &limits, budget);
        thread::scope(|scope| {
            for notes in others {
                let help = move || Worker::new(team, evaluator, notes, game).help(game, moves);
                // A thread that the system refuses only slows the search.
                _ = job::thread("search").spawn_scoped(scope, help);
            }
            let _dismissal = team.dismiss_on_drop();
            let mut leader = Worker::new(team, evaluator, first, game);
            (leader.recorder, leader.blind_spots) = (self.recorder, self.blind_spots);
            leader.lead(game, moves, self.on_progress)
        })
    }
}
