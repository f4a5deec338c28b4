//! The book-keeping of the classic searches: node counts, limits, the principal variation and progress.

use std::time::Duration;

use arrayvec::ArrayVec;

use super::observer::Observer;
use super::{Limits, Report, Score, SearchTask};
use crate::ai::stopwatch::Stopwatch;
use crate::chess::Move;

/// How many half-moves of captures are followed once the budget has run out.
pub const FEW_CAPTURES: usize = 4;

/// No line is longer than this.
pub const MAX_PLY: usize = 128;

/// This is few enough for any evaluator but a script to notice a stop within a few milliseconds.
const NODES_BETWEEN_CHECKS: u64 = 256;
const TIME_BETWEEN_REPORTS: Duration = Duration::from_millis(200);

/// A limit was reached, so the values of the unfinished lines mean nothing.
#[derive(Debug)]
pub struct Stopped;

/// A search that is compiled twice: once with the tree's recorder, and once with no observer at all.
pub trait ObservedSearch: Copy {
    /// Searches, and leaves the best move in `context`.
    fn run(self, task: SearchTask, context: &mut Context<impl Observer>) -> Result<(), Stopped>;

    /// Whether it is meant to answer within seconds, so that it must keep to a budget of nodes.
    fn has_budget(self) -> bool;
}

pub struct Context<'a, O> {
    pub observer: &'a mut O,
    limits: &'a Limits,
    on_progress: &'a mut dyn FnMut(&Report),
    report: Report,
    started: Stopwatch,
    allowance: Option<Duration>,
    node_limit: u64,
    /// The ply at which even a line of captures ends.
    pub last_ply: usize,
    next_check: u64,
    /// The triangular PV table: the best line found from each ply of the line being searched.
    pv_table: Vec<ArrayVec<Move, MAX_PLY>>,
}

impl<'a, O: Observer> Context<'a, O> {
    pub fn new(
        task: SearchTask<'a>,
        budget: u64,
        observer: &'a mut O,
        on_progress: &'a mut dyn FnMut(&Report),
    ) -> Self {
        Self {
            observer,
            limits: task.limits,
            on_progress,
            // This is the answer if the search is stopped before it has scored a move.
            report: Report::unscored(task.moves[0]),
            started: Stopwatch::start(),
            allowance: task.limits.allowance(task.game.mover()),
            node_limit: task.limits.nodes.map_or(budget, |nodes| nodes.min(budget)),
            last_ply: MAX_PLY,
            next_check: 0,
            pv_table: vec![ArrayVec::new(); MAX_PLY + 1],
        }
    }

    /// Prepares for a pass that tries every move to this depth.
    pub fn begin_pass(&mut self, depth: u8) {
        if self.limits.few_captures {
            self.last_ply = usize::from(depth) + FEW_CAPTURES;
        }
    }

    pub(super) fn complete(mut self, search: impl ObservedSearch, task: SearchTask) -> Report {
        // Whether it was stopped or finished, the report holds the best move so far.
        let (Ok(()) | Err(Stopped)) = search.run(task, &mut self);
        Report {
            elapsed: self.started.elapsed(),
            ..self.report
        }
    }

    /// Counts a move played from `ply`, unless it is time to stop.
    #[inline]
    pub fn enter_node(&mut self, ply: usize) -> Result<(), Stopped> {
        if self.report.nodes >= self.next_check {
            self.check_limits()?;
        }
        self.report.nodes += 1;
        self.pv_table[ply + 1].clear();
        Ok(())
    }

    #[cold]
    fn check_limits(&mut self) -> Result<(), Stopped> {
        let nodes = self.report.nodes;
        let node_limit = self.node_limit;
        let elapsed = self.started.elapsed();
        let out_of_time = self.allowance.is_some_and(|allowance| elapsed >= allowance);
        // A move that is still wanted gets a first look, however soon it is stopped.
        let is_stopped =
            self.limits.stop.is_raised() && (nodes > 0 || !self.limits.wanted_if_stopped);
        if is_stopped || nodes >= node_limit || out_of_time {
            return Err(Stopped);
        }
        self.next_check =
            (nodes + self.limits.nodes_between_checks(NODES_BETWEEN_CHECKS)).min(node_limit);
        if elapsed >= self.report.elapsed + TIME_BETWEEN_REPORTS {
            self.tell_progress();
        }
        Ok(())
    }

    pub fn tell_progress(&mut self) {
        self.report.elapsed = self.started.elapsed();
        (self.on_progress)(&self.report);
    }

    /// Counts a position where a line ends, and returns the value that it was given.
    #[inline]
    pub fn leaf<V>(&mut self, value: V) -> V {
        self.report.leaves += 1;
        value
    }

    /// Notes that `mv`, which has just been searched, is the best so far at `ply`.
    #[inline]
    pub fn update_pv(&mut self, ply: usize, mv: Move) {
        let (above, below) = self.pv_table.split_at_mut(ply + 1);
        above[ply].clear();
        above[ply].push(mv);
        above[ply].extend(below[0].iter().copied());
    }

    /// Makes the root's principal variation the search's result.
    pub fn set_result(&mut self, score: impl Into<Score>, depth: u8) {
        if let Some(&best) = self.pv_table[0].first() {
            self.report.best = best;
            self.report.pv = self.pv_table[0].to_vec();
            self.report.score = Some(score.into());
            self.report.depth = depth;
        }
    }
}
