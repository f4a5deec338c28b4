//! The line being played, within the tree of every move that has been tried.

use super::LiveGame;
use crate::chess::move_tree::{Node, NodeId};
use crate::chess::{Move, MoveTree};
use crate::review::kept;

impl LiveGame {
    /// The node of the position after `ply` half-moves.
    pub(super) fn node_at(&self, ply: usize) -> NodeId {
        ply.checked_sub(1)
            .map_or(MoveTree::ROOT, |index| self.line[index])
    }

    /// The node that holds the comment and glyphs of the move that led to the position after `ply` half-moves.
    pub fn notes(&self, ply: usize) -> &Node {
        self.record.tree.node(self.node_at(ply))
    }

    /// Every move that has been played after `ply` half-moves, the main one first.
    pub fn choices(&self, ply: usize) -> Vec<Move> {
        let tree = &self.record.tree;
        tree.children(self.node_at(ply))
            .map(|child| tree.node(child).mv)
            .collect()
    }

    pub fn is_on_main_line(&self) -> bool {
        self.record
            .tree
            .line_after(MoveTree::ROOT)
            .eq(self.line.iter().copied())
    }

    /// Plays `mv` after `ply` half-moves, which starts a variation if it is new there. If it is not
    /// new, the line keeps its known continuation. Returns whether the move was legal.
    pub(super) fn branch(&mut self, ply: usize, mv: Move) -> bool {
        if self.game.position_at(ply).after(mv).is_none() {
            return false;
        }
        let (parent, tree) = (self.node_at(ply), &mut self.record.tree);
        let known = tree.child_with(parent, mv);
        let node = known.unwrap_or_else(|| tree.add(parent, mv));
        if ply == self.line.len() && tree.children(node).next().is_none() {
            self.line.push(node);
            _ = self.game.play(mv);
        } else if self.line.get(ply) != Some(&node) {
            let line = self.line[..ply]
                .iter()
                .copied()
                .chain([node])
                .chain(tree.line_after(node))
                .collect();
            self.follow_line(line);
        }
        if known.is_none() && self.is_main_lines_end(node) {
            kept::forget_summary(&mut self.record);
        }
        self.viewing = Some(ply + 1).filter(|&ply| ply < self.game.len());
        self.changed();
        true
    }

    pub(super) fn follow_line(&mut self, line: Vec<NodeId>) {
        (self.game, self.line) = (self.record.tree.game_along(line.iter().copied()), line);
        self.thoughts = self.recall_thoughts();
    }

    /// Shows another of the moves that have been played after `ply` half-moves.
    pub fn choose(&mut self, ply: usize, mv: Move) {
        if self.choices(ply).contains(&mv) {
            self.branch(ply, mv);
            self.paused |= self.is_between_ais();
        }
    }

    pub fn return_to_main_line(&mut self) {
        let main: Vec<NodeId> = self.record.tree.line_after(MoveTree::ROOT).collect();
        let shared = main
            .iter()
            .zip(&self.line)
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
            kept::forget_summary(&mut self.record);
            self.line
                .iter()
                .for_each(|&node| self.record.tree.promote(node));
        }
    }

    /// Shortens the line. Its last moves are removed from the tree, unless another line goes through them.
    pub(super) fn shorten(&mut self, length: usize) {
        for node in self.line.drain(length..).rev() {
            if self.record.tree.children(node).next().is_none() {
                self.record.tree.remove(node);
            }
        }
        self.game.truncate(length);
        self.thoughts.retain(|&ply, _| ply < length);
    }
}
