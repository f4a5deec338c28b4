//! The book-keeping of any search: counts, limits, the best line and word of progress.

use std::time::{Duration, Instant};

use arrayvec::ArrayVec;

use super::{Limits, Opinion, Report};
use crate::chess::{Color, Move};

/// No line is longer than this.
pub const MAX_PLY: usize = 128;

/// Few enough for the slowest evaluator to notice a stop within a few milliseconds.
const NODES_BETWEEN_CHECKS: u64 = 256;
const TIME_BETWEEN_REPORTS: Duration = Duration::from_millis(200);

/// A limit was reached; scores from below this point mean nothing.
#[derive(Debug)]
pub struct Stopped;

pub struct Walk<'a, O> {
    pub observer: O,
    pub limits: &'a Limits,
    pub on_progress: &'a mut dyn FnMut(&Report),
    pub report: Report,
    started: Instant,
    deadline: Option<Instant>,
    next_check: u64,
    /// The best line found from each ply of the line being searched.
    lines: Vec<ArrayVec<Move, MAX_PLY>>,
}

impl<'a, O> Walk<'a, O> {
    /// `fallback` is the answer if the search stops before it has scored a move.
    pub fn new(
        fallback: Move,
        mover: Color,
        observer: O,
        limits: &'a Limits,
        on_progress: &'a mut dyn FnMut(&Report),
    ) -> Self {
        Self {
            observer,
            limits,
            on_progress,
            report: Report::unscored(fallback),
            started: Instant::now(),
            deadline: limits.deadline(mover),
            next_check: 0,
            lines: vec![ArrayVec::new(); MAX_PLY + 1],
        }
    }

    /// Counts a move played from `ply`, unless it is time to stop.
    #[inline]
    pub fn descend(&mut self, ply: usize) -> Result<(), Stopped> {
        if self.report.nodes >= self.next_check {
            self.check_limits()?;
        }
        self.report.nodes += 1;
        self.lines[ply + 1].clear();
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

    /// Counts a position where a line ends, and hands its score on.
    #[inline]
    pub fn leaf<S>(&mut self, score: S) -> S {
        self.report.leaves += 1;
        score
    }

    /// `mv`, just searched, is the best so far at `ply`.
    #[inline]
    pub fn keep(&mut self, ply: usize, mv: Move) {
        let (above, below) = self.lines.split_at_mut(ply + 1);
        above[ply].clear();
        above[ply].push(mv);
        above[ply].extend(below[0].iter().copied());
    }

    /// Makes the line kept at the root the answer.
    pub fn answer(&mut self, score: impl Into<Opinion>, depth: u8) {
        if let Some(&best) = self.lines[0].first() {
            self.report.best = best;
            self.report.line = self.lines[0].to_vec();
            self.report.score = Some(score.into());
            self.report.depth = depth;
        }
    }

    pub fn finish(mut self) -> (Report, O) {
        self.report.elapsed = self.started.elapsed();
        (self.report, self.observer)
    }
}
