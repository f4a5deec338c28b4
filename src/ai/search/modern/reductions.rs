//! Reductions: late move reductions (LMR) and internal iterative reductions (IIR).

use super::move_info::MoveInfo;
use super::node::{NodeState, SearchNode};
use super::parameters::{self, HINDSIGHT_MARGIN, IIR_DEPTH, LMR_DEPTH, REDUCTION_SCALE};
use super::value::{Value, is_mate};
use super::worker::Worker;
use crate::ai::eval::Evaluator;
use crate::ai::search::techniques::Technique;
use crate::chess::rules;

impl NodeState<'_> {
    /// Internal iterative reduction: a node with no transposition table move is slow to search and probably
    /// unimportant. A shallower search stores such a move for next time.
    pub fn internal_iterative_reduction(&self) -> i32 {
        let lacks_tt_move = self.entry.is_none_or(|entry| entry.best.is_none());
        i32::from(lacks_tt_move && self.depth >= IIR_DEPTH && (self.is_pv || self.cut_node))
    }
}

impl<E: Evaluator> Worker<'_, E> {
    /// How much the move that led here raised the static evaluation, for the side that made it.
    #[inline(always)]
    pub fn gain_of_last_move(&self, node: &SearchNode) -> Option<Value> {
        Some(-self.stack[node.ply].eval? - self.stack[node.ply - 1].eval?)
    }

    /// Returns the plies to add to a reduced move's search, now that its static evaluation is known.
    #[inline(always)]
    pub fn hindsight(&self, node: &SearchNode, depth: i32) -> i32 {
        match (
            self.stack[node.ply - 1].reduction,
            self.gain_of_last_move(node),
        ) {
            (3.., Some(gain)) if gain > 0 => 1,
            (1.., Some(gain)) if gain < -HINDSIGHT_MARGIN && depth > 1 => -1,
            _ => 0,
        }
    }

    /// Returns the plies by which a move's first search is reduced. The later the move and the worse its
    /// history, the larger the reduction. A move that still beats alpha is searched again at full depth.
    #[inline(always)]
    pub fn late_move_reduction(
        &self,
        state: &NodeState,
        move_info: MoveInfo,
        move_count: i32,
        history: i32,
        child: &SearchNode,
    ) -> i32 {
        if state.depth < LMR_DEPTH
            || move_count <= 1 + i32::from(state.is_pv)
            || !self.techniques.has(Technique::Lmr)
        {
            return 0;
        }
        // Once a mate is known, only a shorter one can do better, and that is likeliest to begin with a check.
        let gives_check = rules::in_check(&child.board);
        if gives_check && state.window.alpha > 0 && is_mate(state.window.alpha) {
            return 0;
        }
        let tt_move = state.entry.and_then(|entry| entry.best);
        let tt_move_captures = tt_move.is_some_and(|mv| {
            mv != move_info.mv && child.board.colors(child.board.side_to_move()).has(mv.to)
        });
        // Each adjustment is in `REDUCTION_SCALE` units to a ply.
        let adjustments = [
            (!move_info.is_quiet(), -self.tuning.capture_reduction),
            (gives_check, -900),
            (state.is_pv, -600),
            (state.was_pv, -700),
            (state.cut_node, 1300),
            (!state.improving, 500),
            (tt_move_captures, 700),
            (self.stack[child.ply].cutoffs > 2, 600),
        ];
        let adjustment: i32 = adjustments
            .iter()
            .map(|&(applies, change)| i32::from(applies) * change)
            .sum();
        (parameters::late_move_reduction(state.depth, move_count) + adjustment
            - history * 110 / 1024)
            / REDUCTION_SCALE
    }
}
