//! Extensions: checks and singular moves are searched deeper.

use super::node::{NodeState, SearchNode};
use super::parameters::{
    CHECK_EXTENSION_DEPTH, DOUBLE_EXTENSION_MARGIN, SINGULAR_DEPTH, SINGULAR_ENTRY_SLACK,
    singular_margin,
};
use super::value::{Value, is_mate, null_window};
use super::worker::Worker;
use crate::ai::eval::Evaluator;
use crate::ai::search::context::Stopped;
use crate::ai::search::techniques::Technique;
use crate::ai::search::tree::Bound;
use crate::chess::{Move, rules};

pub enum SingularResult {
    /// The plies to extend by. It is negative if another move is likely to cause a cutoff as well.
    Extend(i32),
    /// Multi-cut: a second move also reaches beta, so the node is cut off with this score.
    MultiCut(Value),
}

impl<E: Evaluator> Worker<'_, E> {
    /// Extensions stop at twice the root depth, or a long series of checks could extend the search without
    /// end.
    pub fn may_extend(&self, node: &SearchNode) -> bool {
        (node.ply as i32) < 2 * self.root_depth
    }

    /// Check extension: a check has few replies, so one more ply costs little and finds mates.
    #[inline]
    pub fn check_extension(&self, child: &SearchNode, depth: i32) -> i32 {
        i32::from(
            rules::in_check(&child.board)
                && depth < CHECK_EXTENSION_DEPTH
                && self.may_extend(child)
                && self.techniques.has(Technique::CheckExtension),
        )
    }

    /// Singular extension: if every other move scores well below the transposition table move, the node's
    /// score depends on that move alone, so it is searched deeper.
    #[inline]
    pub fn singular_extension(
        &mut self,
        node: &SearchNode,
        state: &NodeState,
        mv: Move,
    ) -> Result<SingularResult, Stopped> {
        let usable_entry = state.entry.filter(|entry| {
            state.depth >= SINGULAR_DEPTH
                && entry.best == Some(mv)
                && entry.bound != Bound::Upper
                && entry.depth >= state.depth - SINGULAR_ENTRY_SLACK
                && !is_mate(entry.value)
        });
        if !self.may_extend(node) || !self.techniques.has(Technique::Singular) {
            return Ok(SingularResult::Extend(0));
        }
        let Some(entry) = usable_entry else {
            return Ok(SingularResult::Extend(0));
        };
        let singular_beta = entry.value - singular_margin(self.tuning, state.depth);
        let singular_search = NodeState {
            depth: (state.depth - 1) / 2,
            window: null_window(singular_beta - 1),
            is_pv: false,
            ..*state
        };
        let best_other = self
            .unrecorded(|worker| worker.move_loop(node, &singular_search, Some(mv)))?
            .value;
        Ok(if best_other < singular_beta {
            let is_by_far = !state.is_pv && best_other < singular_beta - DOUBLE_EXTENSION_MARGIN;
            SingularResult::Extend(1 + i32::from(is_by_far))
        } else if singular_beta >= state.window.beta
            && state.may_be_pruned()
            && self.techniques.has(Technique::MultiCut)
        {
            SingularResult::MultiCut(singular_beta)
        } else {
            SingularResult::Extend(
                -i32::from(entry.value >= state.window.beta) - i32::from(state.cut_node),
            )
        })
    }
}
