//! A position in the search, and what is known about it.

use super::history::{HistoryContext, PieceTo, pawn_hash};
use super::threats::Threats;
use super::transposition::TableEntry;
use super::tuning::Tuning;
use super::value::Value;
use crate::ai::search::value::Window;
use crate::chess::Board;

/// A position in the tree.
pub struct SearchNode {
    pub board: Board,
    pub key: u64,
    /// Half-moves from the root.
    pub ply: usize,
    /// Plies since the last capture, pawn move or null move. No position before that can be repeated.
    pub reversible_plies: usize,
    /// The opponent's last move, and then the move of the side to move before that.
    pub previous_moves: [PieceTo; 2],
}

impl SearchNode {
    #[inline]
    pub fn context(&self, tuning: &Tuning, threats: &Threats) -> HistoryContext {
        HistoryContext {
            attacked: threats.all,
            pawns: tuning.has_pawn_history.then(|| pawn_hash(&self.board)),
            side: self.board.side_to_move(),
            previous_moves: self.previous_moves,
        }
    }
}

/// A node's search arguments, and what is known about it before its moves are searched.
#[derive(Clone, Copy)]
pub struct NodeState<'a> {
    pub depth: i32,
    pub window: Window<Value>,
    /// Whether it is a PV node, which may lie on the principal variation and so needs an exact score.
    pub is_pv: bool,
    /// Whether it is a PV node or has ever been one.
    pub was_pv: bool,
    /// Whether it is an expected cut node, where some move should cause a beta cutoff.
    pub cut_node: bool,
    /// The static evaluation, or `None` in check.
    pub eval: Option<Value>,
    /// Whether the static evaluation is higher than it was two plies ago.
    pub improving: bool,
    pub entry: Option<TableEntry>,
    pub threats: &'a Threats,
    pub tuning: &'a Tuning,
}
