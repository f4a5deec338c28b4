//! The line being played, within the tree of every move that has been tried.

use super::LiveGame;
use crate::chess::move_tree::NodeId;
use crate::chess::{Move, MoveTree};
use crate::review::kept;

impl LiveGame {
    /// See [`GameCursor::branch`].
    pub(super) fn branch(&mut self, ply: usize, mv: Move) -> bool {
        let before = self.cursor.line.clone();
        if !self.cursor.branch(ply, mv) {
            return false;
        }
        if !self.cursor.line.starts_with(&before) || self.cursor.line.len() > before.len() + 1 {
            self.thoughts = self.recall_thoughts();
        }
        self.changed();
        true
    }

    pub(super) fn follow_line(&mut self, line: Vec<NodeId>) {
        self.cursor.follow_line(line);
        self.thoughts = self.recall_thoughts();
    }

    pub fn return_to_main_line(&mut self) {
        let main: Vec<NodeId> = self.cursor.record.tree.line_after(MoveTree::ROOT).collect();
        let shared = main
            .iter()
            .zip(&self.cursor.line)
            .take_while(|(a, b)| a == b)
            .count();
        self.follow_line(main);
        self.view(shared + 1);
        self.changed();
    }

    /// Makes this line the game itself, and the old main line a variation.
    pub(super) fn promote_line(&mut self) {
        if !self.is_on_main_line() {
            self.declared = None;
            kept::forget_summary(&mut self.cursor.record);
            for &node in &self.cursor.line {
                self.cursor.record.tree.promote(node);
            }
        }
    }

    /// Shortens the line. Its last moves are removed from the tree, unless another line goes through them.
    pub(super) fn shorten(&mut self, length: usize) {
        for node in self.cursor.line.drain(length..).rev() {
            if self.cursor.record.tree.children(node).next().is_none() {
                self.cursor.record.tree.remove(node);
            }
        }
        self.cursor.game.truncate(length);
        self.thoughts.retain(|&ply, _| ply < length);
    }
}
