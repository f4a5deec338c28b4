//! Reductions: late move reductions (LMR) and internal iterative reductions (IIR).

use super::move_picker::MoveInfo;
use super::parameters::{self, HISTORY_PER_PLY, IIR_DEPTH, LMR_DEPTH, REDUCTION_SCALE};
use super::pvs::NodeState;
use super::techniques::Technique;
use super::worker::{Node, Worker};
use crate::ai::eval::Evaluator;
use crate::chess::rules;

impl NodeState {
    /// Internal iterative reduction: a node with no transposition table move is slow to search and probably
    /// unimportant. A shallower search stores such a move for next time.
    pub fn internal_iterative_reduction(&self) -> i32 {
        let lacks_tt_move = self.entry.is_none_or(|entry| entry.best.is_none());
        i32::from(lacks_tt_move && self.depth >= IIR_DEPTH && (self.is_pv || self.cut_node))
    }
}

impl<E: Evaluator> Worker<'_, E> {
    /// Returns the plies by which a move's first search is reduced. The later the move and the worse its
    /// history, the larger the reduction. A move that still beats alpha is searched again at full depth.
    #[inline(always)]
    pub fn late_move_reduction(
        &self,
        node: &Node,
        state: &NodeState,
        move_info: MoveInfo,
        move_count: i32,
        child: &Node,
    ) -> i32 {
        if state.depth < LMR_DEPTH
            || move_count <= 1 + i32::from(state.is_pv)
            || !self.techniques.has(Technique::Lmr)
        {
            return 0;
        }
        let mut reduction = parameters::late_move_reduction(state.depth, move_count);
        if move_info.is_quiet() {
            reduction -= self.thread_data.histories.quiet_scorer(node.context())(move_info)
                * REDUCTION_SCALE
                / HISTORY_PER_PLY;
        } else {
            reduction -= REDUCTION_SCALE;
        }
        reduction += REDUCTION_SCALE
            * (i32::from(state.cut_node)
                - i32::from(state.is_pv)
                - i32::from(rules::in_check(&child.board)));
        reduction += REDUCTION_SCALE / 2 * i32::from(!state.improving);
        reduction / REDUCTION_SCALE
    }
}
