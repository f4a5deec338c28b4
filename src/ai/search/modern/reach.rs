//! How deep each move is searched: extensions for forcing moves, reductions for unlikely ones.

use super::margins::{
    self, HISTORY_PER_PLY, PLY, REDUCTION_DEPTH, SINGULAR_DEPTH, SINGULAR_ENTRY_SLACK,
    UNGUIDED_DEPTH, singular_margin,
};
use super::picker::Choice;
use super::pvs::Visit;
use super::value::{Value, is_mate, null_window};
use super::worker::{Node, Worker};
use crate::ai::eval::Evaluator;
use crate::ai::search::context::Stopped;
use crate::ai::search::tree::Bound;
use crate::chess::{Move, rules};

pub enum Singularity {
    /// By so many half-moves; fewer than none if other moves will do as well.
    Extend(i32),
    /// Another move refutes the opponent's too, so one of the two surely holds.
    MultiCut(Value),
}

impl Visit {
    /// Internal iterative reduction: with no remembered move to lead, the search would be slow and
    /// the position is probably unimportant. A shallower one finds that move for next time.
    pub fn unguided_reduction(&self) -> i32 {
        let is_unguided = self.entry.is_none_or(|entry| entry.best.is_none());
        i32::from(
            is_unguided && self.depth >= UNGUIDED_DEPTH && (self.is_principal || self.expects_cut),
        )
    }
}

impl<E: Evaluator> Worker<'_, E> {
    /// Extensions stop at twice the depth asked for, or endless checks would never end.
    fn may_extend(&self, node: &Node) -> bool {
        (node.ply as i32) < 2 * self.root_depth
    }

    /// A check has few answers, so looking one half-move further costs little and finds mates.
    #[inline]
    pub fn check_extension(&self, child: &Node, depth: i32) -> i32 {
        i32::from(
            rules::in_check(&child.board) && depth < SINGULAR_DEPTH - 1 && self.may_extend(child),
        )
    }

    /// Singular extension: if every other move falls well short of the remembered one, everything
    /// hangs on that move, and it is searched deeper.
    #[inline]
    pub fn singularity(
        &mut self,
        node: &Node,
        visit: &Visit,
        mv: Move,
    ) -> Result<Singularity, Stopped> {
        let trusted = visit.entry.filter(|entry| {
            visit.depth >= SINGULAR_DEPTH
                && entry.best == Some(mv)
                && entry.bound != Bound::Upper
                && entry.depth >= visit.depth - SINGULAR_ENTRY_SLACK
                && !is_mate(entry.value)
        });
        let Some(entry) = trusted.filter(|_| self.may_extend(node)) else {
            return Ok(Singularity::Extend(0));
        };
        let bar = entry.value - singular_margin(visit.depth);
        let others = Visit {
            depth: (visit.depth - 1) / 2,
            window: null_window(bar - 1),
            is_principal: false,
            ..*visit
        };
        let rival = self
            .aside(|worker| worker.try_moves(node, &others, Some(mv)))?
            .value;
        Ok(if rival < bar {
            Singularity::Extend(1)
        } else if bar >= visit.window.beta && !visit.is_principal {
            Singularity::MultiCut(bar)
        } else {
            Singularity::Extend(-i32::from(entry.value >= visit.window.beta))
        })
    }

    /// Late-move reduction: the further down the list, and the worse its history, the less deep a
    /// move's first search. If it then surprises, it gets its full depth after all.
    #[inline]
    pub fn late_move_reduction(
        &self,
        node: &Node,
        visit: &Visit,
        choice: Choice,
        count: i32,
        child: &Node,
    ) -> i32 {
        let is_spared = self.is_wary() && (!choice.is_quiet() || rules::in_check(&child.board));
        if is_spared || visit.depth < REDUCTION_DEPTH || count <= 1 + i32::from(visit.is_principal)
        {
            return 0;
        }
        let mut reduction = margins::late_move_reduction(visit.depth, count);
        if choice.is_quiet() {
            reduction -=
                self.notes.histories.of_quiets(node.context())(choice) * PLY / HISTORY_PER_PLY;
        } else {
            reduction -= PLY;
        }
        reduction += PLY
            * (i32::from(visit.expects_cut)
                - i32::from(visit.is_principal)
                - i32::from(rules::in_check(&child.board)));
        reduction += PLY / 2 * i32::from(!visit.improving);
        reduction / PLY
    }
}
