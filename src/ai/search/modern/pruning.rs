//! Leaving out what is very unlikely to matter. Each guess is sometimes wrong, and the depth that it
//! buys more than makes up for that.

use cozy_chess::get_king_moves;

use super::margins::{
    DANGEROUS_ATTACKERS, EXCHANGE_PRUNING_DEPTH, FUTILITY_DEPTH, NULL_MOVE_CHECK_DEPTH,
    NULL_MOVE_DEPTH, PLY, REVERSE_FUTILITY_DEPTH, affordable_loss, futility_margin,
    late_move_count, late_move_reduction, null_move_reduction, reverse_futility_margin,
};
use super::picker::Choice;
use super::pvs::Visit;
use super::value::{Value, is_mate, null_window};
use super::worker::{Node, Worker};
use crate::ai::eval::Evaluator;
use crate::ai::search::context::Stopped;
use crate::ai::search::exchange;
use crate::ai::search::tree::Shortcut;
use crate::chess::{Board, Piece, Square, piece_at, rules};

pub enum Verdict {
    Search,
    Skip,
    SkipAllQuiets,
}

/// With only its king and pawns a side is often in zugzwang, where having the move is no advantage.
fn has_a_piece(board: &Board) -> bool {
    !board
        .colors(board.side_to_move())
        .is_subset(board.pieces(Piece::King) | board.pieces(Piece::Pawn))
}

/// A lead in material says little then.
fn king_is_in_danger(board: &Board) -> bool {
    let side = board.side_to_move();
    let (neighbourhood, pieces) = (
        get_king_moves(board.king(side)),
        board.colors(!side) - board.pieces(Piece::Pawn) - board.pieces(Piece::King),
    );
    let bears_on_it = |&from: &Square| {
        !rules::attacks(piece_at(board, from), !side, from, board.occupied())
            .is_disjoint(neighbourhood)
    };
    pieces.into_iter().filter(bears_on_it).count() >= DANGEROUS_ATTACKERS
}

impl<E: Evaluator> Worker<'_, E> {
    /// Combinations hide behind the moves that are pruned and reduced: sacrifices, checks, and quiet
    /// threats to a king. In a long search, they get more of the time.
    #[inline]
    pub fn is_wary(&self) -> bool {
        self.nodes > self.team.budget.wary_from
    }

    /// A value that makes trying the moves needless, if the side to move is far enough ahead.
    #[inline]
    pub fn prune_position(&mut self, node: &Node, visit: &Visit) -> Result<Option<Value>, Stopped> {
        let Some(eval) = visit
            .eval
            .filter(|_| !visit.is_principal && !is_mate(visit.window.beta))
        else {
            return Ok(None);
        };
        if self.is_wary() && king_is_in_danger(&node.board) {
            return Ok(None);
        }
        // A search's value, however shallow, is a better guess than none.
        let searched = visit
            .entry
            .filter(|entry| entry.settles(null_window(eval)) && !is_mate(entry.value));
        let guess = searched.map_or(eval, |entry| entry.value);
        if let Some(value) = visit.reverse_futility(guess) {
            return Ok(Some(self.took(Shortcut::ReverseFutility, value)));
        }
        Ok(self
            .null_move(node, visit, guess)?
            .map(|value| self.took(Shortcut::NullMove, value)))
    }

    /// Null-move pruning: if the position is good enough even after passing, some move will surely do.
    fn null_move(
        &mut self,
        node: &Node,
        visit: &Visit,
        guess: Value,
    ) -> Result<Option<Value>, Stopped> {
        let beta = visit.window.beta;
        let may_pass = !node.earlier[0].is_none()
            && node.ply >= self.first_ply_to_pass
            && has_a_piece(&node.board);
        if visit.depth < NULL_MOVE_DEPTH || guess < beta || !may_pass {
            return Ok(None);
        }
        let Some(passed) = self.pass(node)? else {
            return Ok(None);
        };
        let depth = visit.depth - null_move_reduction(visit.depth, guess - beta);
        let value = -self
            .aside(|worker| worker.search(&passed, depth, -visit.window, !visit.expects_cut))?;
        let holds = value >= beta
            && (visit.depth < NULL_MOVE_CHECK_DEPTH
                || self.holds_without_passing(node, visit, depth)?);
        // A mate that needs a pass is no mate.
        Ok(holds.then_some(if is_mate(value) { beta } else { value }))
    }

    /// Guards the deep searches, where a wrong cut costs the most, against zugzwang.
    fn holds_without_passing(
        &mut self,
        node: &Node,
        visit: &Visit,
        depth: i32,
    ) -> Result<bool, Stopped> {
        let before = std::mem::replace(
            &mut self.first_ply_to_pass,
            node.ply + 1 + depth.max(0) as usize * 3 / 4,
        );
        let value = self.aside(|worker| worker.search(node, depth, visit.window, false));
        self.first_ply_to_pass = before;
        Ok(value? >= visit.window.beta)
    }
}

impl Visit {
    /// Reverse futility: a lead this large is not lost in the few half-moves that are left.
    fn reverse_futility(&self, guess: Value) -> Option<Value> {
        let is_safe = self.depth <= REVERSE_FUTILITY_DEPTH
            && guess - reverse_futility_margin(self.depth, self.improving) >= self.window.beta;
        is_safe.then_some(guess.midpoint(self.window.beta))
    }

    /// Whether the position's `count`th move deserves a search.
    #[inline]
    pub fn judge_move(&self, board: &Board, choice: Choice, count: i32, alpha: Value) -> Verdict {
        if !has_a_piece(board) {
            Verdict::Search
        } else if choice.is_quiet() && self.is_too_late(count) {
            Verdict::SkipAllQuiets
        } else if rules::checks_directly(board, choice.piece, choice.mv) && self.depth > 1 {
            // Combinations begin with checks that look senseless.
            Verdict::Search
        } else if choice.is_quiet() && self.is_futile(count, alpha) {
            Verdict::SkipAllQuiets
        } else if self.loses_too_much(board, choice) {
            Verdict::Skip
        } else {
            Verdict::Search
        }
    }

    /// Late-move pruning: with good ordering, a quiet move this far down the list is hardly ever best.
    fn is_too_late(&self, count: i32) -> bool {
        self.eval.is_some() && count > late_move_count(self.depth, self.improving)
    }

    /// Futility pruning: no quiet move makes up so large a deficit in the depth that it would get.
    fn is_futile(&self, count: i32, alpha: Value) -> bool {
        let depth = (self.depth - late_move_reduction(self.depth, count) / PLY).max(0);
        depth <= FUTILITY_DEPTH
            && !is_mate(alpha)
            && self
                .eval
                .is_some_and(|eval| eval + futility_margin(depth) <= alpha)
    }

    /// Exchange pruning: near the leaves there is no time for a sacrifice to pay.
    fn loses_too_much(&self, board: &Board, choice: Choice) -> bool {
        self.depth <= EXCHANGE_PRUNING_DEPTH
            && !exchange::gains_at_least(
                board,
                choice.mv,
                -affordable_loss(self.depth, choice.is_quiet()),
            )
    }
}
