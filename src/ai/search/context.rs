//! The book-keeping of the classic searches: node counts, limits, the principal variation and progress.

use std::time::{Duration, Instant};

use arrayvec::ArrayVec;

use super::observer::Observer;
use super::{Limits, Listeners, Report, Score, Task};
use crate::chess::Move;

/// No line is longer than this.
pub const MAX_PLY: usize = 128;

/// This is few enough for the slowest evaluator to notice a stop within a few milliseconds.
const NODES_BETWEEN_CHECKS: u64 = 256;
const TIME_BETWEEN_REPORTS: Duration = Duration::from_millis(200);

/// A limit was reached, so the values of the unfinished lines mean nothing.
#[derive(Debug)]
pub struct Stopped;

/// A search that is compiled twice: once with the tree's recorder, and once with no observer at all.
pub trait ObservedSearch: Sized {
    /// Searches, and leaves the best move in `context`.
    fn run(self, task: Task, context: &mut Context<impl Observer>) -> Result<(), Stopped>;

    fn search(
        self,
        task: Task,
        Listeners {
            recorder,
            on_progress,
        }: Listeners,
    ) -> Report {
        match recorder {
            Some(recorder) => Context::new(task, recorder, on_progress).complete(self, task),
            None => Context::new(task, &mut (), on_progress).complete(self, task),
        }
    }
}

pub struct Context<'a, O> {
    pub observer: &'a mut O,
    limits: &'a Limits,
    on_progress: &'a mut dyn FnMut(&Report),
    report: Report,
    started: Instant,
    deadline: Option<Instant>,
    next_check: u64,
    /// The triangular PV table: the best line found from each ply of the line being searched.
    pv_table: Vec<ArrayVec<Move, MAX_PLY>>,
}

impl<'a, O: Observer> Context<'a, O> {
    pub fn new(
        task: Task<'a>,
        observer: &'a mut O,
        on_progress: &'a mut dyn FnMut(&Report),
    ) -> Self {
        Self {
            observer,
            limits: task.limits,
            on_progress,
            // This is the answer if the search is stopped before it has scored a move.
            report: Report::unscored(task.moves[0]),
            started: Instant::now(),
            deadline: task.limits.deadline(task.game.mover()),
            next_check: 0,
            pv_table: vec![ArrayVec::new(); MAX_PLY + 1],
        }
    }

    fn complete(mut self, search: impl ObservedSearch, task: Task) -> Report {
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
        let node_limit = self.limits.nodes.unwrap_or(u64::MAX);
        let out_of_time = self
            .deadline
            .is_some_and(|deadline| Instant::now() >= deadline);
        if self.limits.stop.is_raised() || nodes >= node_limit || out_of_time {
            return Err(Stopped);
        }
        self.next_check = (nodes + NODES_BETWEEN_CHECKS).min(node_limit);
        if self.started.elapsed() >= self.report.elapsed + TIME_BETWEEN_REPORTS {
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
