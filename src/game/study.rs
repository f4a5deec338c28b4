//! What the user adds to a game: comments, marks, drawings, a review, and the order of its variations.

use super::{LiveGame, new_revision};
use crate::ai::search::Candidate;
use crate::chess::MoveTree;
use crate::chess::move_tree::{Node, NodeId};
use crate::chess::pgn::drawings::{self, Drawing};
use crate::chess::pgn::{Record, comment_commands, glyphs};
use crate::players::annotation;
use crate::review::{Review, kept};

impl LiveGame {
    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn viewed_node(&self) -> NodeId {
        self.node_at(self.viewed_ply())
    }

    /// Changes the notes on the displayed move. A search that is under way goes on.
    fn edit_notes(&mut self, edit: impl FnOnce(&mut Node)) {
        let node = self.viewed_node();
        edit(self.record.tree.node_mut(node));
        self.notes_revision = new_revision();
    }

    /// Replaces the words of the displayed move's comment, and keeps its commands.
    pub fn write_comment(&mut self, words: &str) {
        self.edit_notes(|node| node.comment = annotation::with_prose(&node.comment, words));
    }

    /// Gives the displayed move this mark in place of any other, or takes the mark off if it has it.
    pub fn toggle_mark(&mut self, glyph: u8) {
        self.edit_notes(|node| {
            let has_it = node.glyphs.contains(&glyph);
            node.glyphs.retain(|old| !glyphs::JUDGEMENTS.contains(old));
            node.glyphs.splice(..0, (!has_it).then_some(glyph));
        });
    }

    pub fn drawings(&self) -> Vec<Drawing> {
        drawings::read(&self.notes(self.viewed_ply()).comment)
    }

    pub fn set_drawings(&mut self, drawn: &[Drawing]) {
        if drawn != self.drawings() {
            self.edit_notes(|node| drawings::write(&mut node.comment, drawn));
        }
    }

    /// Keeps a complete review with the game, if it is of the main line.
    pub fn keep_review(&mut self, review: &Review) {
        if review.game == self.record.tree.main_line() {
            review.keep_in(&mut self.record);
            self.notes_revision = new_revision();
        }
    }

    /// Keeps the next best moves of the AI that moved at `ply`. A later search might not find them again: a learner
    /// changes, and several threads never search alike.
    pub fn keep_rivals(&mut self, ply: usize, rivals: &[Candidate]) {
        let node = self.node_at(ply + 1);
        if let Some(thought) = self.thoughts.get_mut(&ply) {
            thought.report.others = rivals.into();
            let (comment, text) = (
                &mut self.record.tree.node_mut(node).comment,
                annotation::write_rivals(rivals),
            );
            comment_commands::set_command(comment, annotation::RIVALS, text.as_deref());
            self.notes_revision = new_revision();
        }
    }

    /// Shows the position after any move of the tree.
    pub fn go_to(&mut self, node: NodeId) {
        let path = self.record.tree.path_to(node);
        if !self.line.starts_with(&path) {
            self.follow_line(
                path.iter()
                    .copied()
                    .chain(self.record.tree.line_after(node))
                    .collect(),
            );
            self.paused |= self.is_between_ais();
            self.changed();
        }
        self.view(path.len());
    }

    /// The first move of the innermost variation that the displayed move is in.
    fn variation_start(&self) -> Option<NodeId> {
        let tree = &self.record.tree;
        let is_alternative = |&node: &NodeId| tree.children(tree.parent(node)).next() != Some(node);
        self.line[..self.viewed_ply()]
            .iter()
            .copied()
            .rfind(is_alternative)
    }

    pub fn is_in_variation(&self) -> bool {
        self.variation_start().is_some()
    }

    /// Swaps the displayed variation with the line that it branches from.
    pub fn promote_variation(&mut self) {
        let Some(start) = self.variation_start() else {
            return;
        };
        self.record.tree.promote(start);
        if !self.is_in_variation() {
            // The result and the review were those of the old main line.
            self.declared = None;
            self.record
                .set_outcome(self.record.tree.main_line().outcome().as_ref());
            kept::forget_summary(&mut self.record);
        }
        self.changed();
    }

    /// Deletes the displayed variation, and shows the position that it branched from.
    pub fn delete_variation(&mut self) {
        if let Some(start) = self.variation_start() {
            let (parent, tree) = (self.record.tree.parent(start), &mut self.record.tree);
            tree.remove(start);
            let path = tree.path_to(parent);
            let line = path
                .iter()
                .copied()
                .chain(tree.line_after(parent))
                .collect();
            self.follow_line(line);
            self.view(path.len());
            self.changed();
        }
    }

    pub(super) fn is_main_lines_end(&self, node: NodeId) -> bool {
        self.record.tree.line_after(MoveTree::ROOT).last() == Some(node)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::pgn::read_first;
    use crate::chess::{Game, Square};
    use crate::game::{Seat, for_export};

    fn opened(text: &str) -> LiveGame {
        let mut live = LiveGame::new(Game::default(), [Seat::Human, Seat::Human]);
        live.open(read_first(text).unwrap());
        live
    }

    fn moves_of(live: &LiveGame) -> String {
        let text = for_export(live.to_record()).to_string();
        text.trim()
            .rsplit("\n\n")
            .next()
            .unwrap()
            .replace('\n', " ")
    }

    #[test]
    fn comments_marks_and_drawings_survive_export_and_stay_text() {
        let mut live = opened("1. e4 {[%clk 0:01:00] old} e5 *");
        live.view(1);
        live.write_comment("Best } by [%cal Ra1a2] test");
        [1, 3].into_iter().for_each(|glyph| live.toggle_mark(glyph));
        let arrow = Drawing {
            colour: 'G',
            squares: [Square::G1, Square::F3],
        };
        live.set_drawings(&[arrow]);
        assert_eq!(
            moves_of(&live),
            "1. e4 $3 {[%clk 0:01:00] Best ) by [ %cal Ra1a2] test [%cal Gg1f3]} 1... e5 *"
        );
        let mut again = opened(&for_export(live.to_record()).to_string());
        again.view(1);
        assert_eq!(again.drawings(), [arrow]);
    }

    #[test]
    fn a_variation_is_promoted_and_deleted() {
        let mut live = opened("1. e4 e5 (1... c5 2. Nf3) 2. f4 1-0");
        live.go_to(4);
        live.promote_variation();
        assert_eq!(moves_of(&live), "1. e4 c5 (1... e5 2. f4) 2. Nf3 *");
        live.go_to(2);
        live.delete_variation();
        assert_eq!(
            (moves_of(&live), live.viewed_ply()),
            ("1. e4 c5 2. Nf3 *".into(), 1)
        );
    }
}
