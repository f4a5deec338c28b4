//! What a classic search does when a position has too many lines, as one with eighteen queens has. It first
//! searches in full, up to a budget of nodes. If that runs out, it deepens step by step within a smaller
//! budget, and follows only a few captures at the end of each line.

use super::context::{Context, ObservedSearch};
use super::{Limits, Listeners, Report, SearchTask};
use crate::chess::{Board, Piece};

/// The budget is about two seconds' work. Each queen beyond the usual two makes a node slower.
fn budget(board: &Board) -> u64 {
    const NODES: u64 = 6_000_000;
    let extra_queens = board.pieces(Piece::Queen).len().saturating_sub(2);
    NODES * 4 / (4 + u64::from(extra_queens))
}

/// The way to run any classic search.
pub trait Budgeted: ObservedSearch {
    fn search(self, task: SearchTask, listeners: Listeners) -> Report {
        search(self, task, listeners)
    }
}

impl<S: ObservedSearch> Budgeted for S {}

fn search(search: impl ObservedSearch, task: SearchTask, mut listeners: Listeners) -> Report {
    if !search.has_budget() {
        return once(search, task, u64::MAX, &mut listeners);
    }
    let budget = budget(task.game.board());
    let full = once(search, task, budget, &mut listeners);
    let has_answer = task.limits.need_deepening() && full.depth > 2;
    if full.nodes < budget || has_answer || task.limits.few_captures {
        return full;
    }
    let within = |depth, nodes, listeners: &mut Listeners| {
        let limits = &Limits {
            few_captures: true,
            depth,
            nodes,
            ..task.limits.clone()
        };
        once(search, SearchTask { limits, ..task }, budget / 4, listeners)
    };
    let recorder = listeners.recorder.take();
    let nodes_left = task
        .limits
        .nodes
        .map_or(budget, |nodes| nodes.saturating_sub(full.nodes));
    let mut report = within(task.limits.depth, Some(nodes_left), &mut listeners);
    // A tree shows one pass, so the last one that was completed is searched again.
    if let Some(recorder) = recorder {
        *recorder = Default::default();
        listeners.recorder = Some(recorder);
        report = within(Some(report.depth), None, &mut listeners);
    } else {
        report.nodes += full.nodes;
        report.leaves += full.leaves;
    }
    Report {
        elapsed: full.elapsed + report.elapsed,
        over_budget: true,
        ..report
    }
}

fn once(
    search: impl ObservedSearch,
    task: SearchTask,
    budget: u64,
    listeners: &mut Listeners,
) -> Report {
    let Listeners {
        recorder,
        on_progress,
    } = listeners;
    match recorder {
        Some(recorder) => Context::new(task, budget, *recorder, on_progress).complete(search, task),
        None => Context::new(task, budget, &mut (), on_progress).complete(search, task),
    }
}
