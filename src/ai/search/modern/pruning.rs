//! Forward pruning: skipping nodes and moves that are very unlikely to change the result. Each rule is
//! sometimes wrong, but the extra depth more than makes up for that.

use super::move_info::MoveInfo;
use super::node::{NodeState, SearchNode};
use super::parameters::{
    FUTILITY_DEPTH, NULL_MOVE_DEPTH, NULL_MOVE_MARGIN, NULL_MOVE_VERIFICATION_DEPTH,
    REDUCTION_SCALE, REVERSE_FUTILITY_DEPTH, SEE_PRUNING_DEPTH, futility_margin,
    history_pruning_threshold, late_move_pruning_threshold, late_move_reduction,
    null_move_reduction, reverse_futility_margin,
};
use super::value::{Value, is_mate, null_window};
use super::worker::Worker;
use crate::ai::eval::Evaluator;
use crate::ai::search::context::Stopped;
use crate::ai::search::exchange;
use crate::ai::search::techniques::{Technique, Techniques};
use crate::ai::search::tree::Shortcut;
use crate::chess::{Board, Piece, rules};

pub enum MovePruning {
    Search,
    Skip(Technique),
    SkipAllQuiets(Technique),
}

/// With only its king and pawns a side is often in zugzwang, where having the move is no advantage.
fn has_non_pawn_material(board: &Board) -> bool {
    !board
        .colors(board.side_to_move())
        .is_subset(board.pieces(Piece::King) | board.pieces(Piece::Pawn))
}

impl<E: Evaluator> Worker<'_, E> {
    /// Tries reverse futility pruning and null move pruning. Returns the node's score if either gives a
    /// cutoff.
    #[inline(always)]
    pub fn prune_node(
        &mut self,
        node: &SearchNode,
        state: &NodeState,
    ) -> Result<Option<Value>, Stopped> {
        if !state.may_be_pruned() {
            return Ok(None);
        }
        let Some(eval) = state.eval else {
            return Ok(None);
        };
        // A score from the transposition table, however shallow, is a better estimate than the static
        // evaluation.
        let usable_entry = state
            .entry
            .filter(|entry| entry.allows_cutoff(null_window(eval)) && !is_mate(entry.value));
        let estimate = usable_entry.map_or(eval, |entry| entry.value);
        if let Some(value) = state.reverse_futility(&node.board, estimate)
            && self.techniques.has(Technique::ReverseFutility)
        {
            return Ok(Some(self.record_shortcut(Shortcut::ReverseFutility, value)));
        }
        Ok(self
            .null_move(node, state, estimate)?
            .map(|value| self.record_shortcut(Shortcut::NullMove, value)))
    }

    /// Null move pruning: if the score reaches beta even after passing, some real move almost surely does
    /// too.
    #[inline(always)]
    fn null_move(
        &mut self,
        node: &SearchNode,
        state: &NodeState,
        estimate: Value,
    ) -> Result<Option<Value>, Stopped> {
        let beta = state.window.beta;
        let may_null_move = !node.previous_moves[0].is_none()
            && node.ply >= self.null_move_min_ply
            && has_non_pawn_material(&node.board)
            && self.techniques.has(Technique::NullMove);
        if state.depth < NULL_MOVE_DEPTH || estimate < beta + NULL_MOVE_MARGIN || !may_null_move {
            return Ok(None);
        }
        let Some(child) = self.make_null_move(node)? else {
            return Ok(None);
        };
        let depth = state.depth - null_move_reduction(self.tuning, state.depth, estimate - beta);
        let value = -self
            .unrecorded(|worker| worker.search(&child, depth, -state.window, !state.cut_node))?;
        let fails_high = value >= beta
            && (state.depth < NULL_MOVE_VERIFICATION_DEPTH
                || self.verify_null_move(node, state, depth)?);
        // A mate found after a null move is unproven, so only beta is returned.
        Ok(fails_high.then_some(if is_mate(value) { beta } else { value }))
    }

    /// The verification search: it searches the node again without null moves, in case of zugzwang. Only deep
    /// nodes get one, because a wrong cutoff costs the most there.
    fn verify_null_move(
        &mut self,
        node: &SearchNode,
        state: &NodeState,
        depth: i32,
    ) -> Result<bool, Stopped> {
        let before = std::mem::replace(
            &mut self.null_move_min_ply,
            node.ply + 1 + depth.max(0) as usize * 3 / 4,
        );
        let value = self.unrecorded(|worker| worker.search(node, depth, state.window, false));
        self.null_move_min_ply = before;
        Ok(value? >= state.window.beta)
    }
}

impl NodeState<'_> {
    /// Whether the node may be cut off on an estimate. A PV node needs an exact score, and an estimate says
    /// little about whether a mate can be avoided.
    #[inline(always)]
    pub fn may_be_pruned(&self) -> bool {
        !self.is_pv && !is_mate(self.window.beta)
    }

    /// Reverse futility pruning: a score this far above beta is unlikely to be lost in the few plies left.
    #[inline(always)]
    fn reverse_futility(&self, board: &Board, estimate: Value) -> Option<Value> {
        let margin =
            reverse_futility_margin(self.depth, self.improving, self.threats.win_material(board));
        let is_safe = self.depth <= REVERSE_FUTILITY_DEPTH && estimate - margin >= self.window.beta;
        is_safe.then_some(estimate.midpoint(self.window.beta))
    }

    /// The technique, if any, that would prune every quiet move from the `move_count`th on, so that none need be generated.
    #[inline(always)]
    pub fn prunes_all_quiets(
        &self,
        techniques: Techniques,
        board: &Board,
        move_count: i32,
        alpha: Value,
    ) -> Option<Technique> {
        let is_late = self.is_late_move(move_count) && techniques.has(Technique::LateMovePruning);
        let is_futile = || {
            self.depth <= 1
                && self.is_futile(self.reduced_depth(move_count), alpha)
                && techniques.has(Technique::Futility)
        };
        let technique = if is_late {
            Technique::LateMovePruning
        } else {
            Technique::Futility
        };
        ((is_late || is_futile()) && has_non_pawn_material(board)).then_some(technique)
    }

    /// Decides whether to prune the node's `move_count`th move.
    #[inline(always)]
    pub fn prune_move(
        &self,
        techniques: Techniques,
        board: &Board,
        move_info: MoveInfo,
        move_count: i32,
        history: i32,
        alpha: Value,
    ) -> MovePruning {
        if !has_non_pawn_material(board) {
            return MovePruning::Search;
        }
        let is_quiet = move_info.is_quiet();
        if is_quiet && self.is_late_move(move_count) && techniques.has(Technique::LateMovePruning) {
            return MovePruning::SkipAllQuiets(Technique::LateMovePruning);
        }
        let depth = self.reduced_depth(move_count);
        let pruning = if is_quiet
            && self.is_futile(depth, alpha - history * self.tuning.futility_history / 1024)
            && techniques.has(Technique::Futility)
        {
            MovePruning::SkipAllQuiets(Technique::Futility)
        } else if is_quiet
            && self.has_bad_history(history)
            && techniques.has(Technique::LateMovePruning)
        {
            MovePruning::Skip(Technique::LateMovePruning)
        } else if self.fails_see(board, move_info, depth) && techniques.has(Technique::SeePruning) {
            MovePruning::Skip(Technique::SeePruning)
        } else {
            return MovePruning::Search;
        };
        // Checks are kept, because combinations often begin with one that looks bad.
        match self.depth > 1 && rules::checks_directly(board, move_info.piece, move_info.mv) {
            true => MovePruning::Search,
            false => pruning,
        }
    }

    /// Late move pruning: with good move ordering, a quiet move this far down the list is rarely the best.
    #[inline(always)]
    fn is_late_move(&self, move_count: i32) -> bool {
        self.eval.is_some()
            && !self.is_pv
            && move_count > late_move_pruning_threshold(self.tuning, self.depth, self.improving)
    }

    /// History pruning: near the leaves, a move that has kept failing is not worth another try.
    #[inline(always)]
    fn has_bad_history(&self, history: i32) -> bool {
        self.eval.is_some() && !self.is_pv && history < history_pruning_threshold(self.depth)
    }

    /// About how deeply the `move_count`th move would be searched.
    #[inline(always)]
    fn reduced_depth(&self, move_count: i32) -> i32 {
        (self.depth - late_move_reduction(self.depth, move_count) / REDUCTION_SCALE).max(0)
    }

    /// Futility pruning: this far below alpha, a quiet move is unlikely to catch up within its reduced depth.
    #[inline(always)]
    fn is_futile(&self, depth: i32, alpha: Value) -> bool {
        depth <= FUTILITY_DEPTH
            && !is_mate(alpha)
            && self
                .eval
                .is_some_and(|eval| eval + futility_margin(depth) <= alpha)
    }

    /// SEE pruning: near the leaves, a move that loses material by static exchange evaluation has too little
    /// depth left to win it back.
    #[inline(always)]
    fn fails_see(&self, board: &Board, move_info: MoveInfo, reduced_depth: i32) -> bool {
        let margin = match move_info.is_quiet() {
            true => self.tuning.quiet_see_margin * reduced_depth,
            false => self.tuning.capture_see_margin * self.depth,
        };
        let is_exposed =
            self.threats.all.has(move_info.mv.from) | self.threats.all.has(move_info.mv.to);
        self.depth <= SEE_PRUNING_DEPTH
            && is_exposed
            && !exchange::gains_at_least(board, move_info.mv, -margin)
    }
}
