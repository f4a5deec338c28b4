//! Moving among a live game's variations, and putting them in order.

use super::{LiveGame, new_revision};
use crate::ai::search::Candidate;
use crate::chess::move_tree::NodeId;
use crate::chess::pgn::comment_commands;
use crate::players::annotation;
use crate::review::kept;

impl LiveGame {
    /// Keeps the next best moves of the AI that moved at `ply`. A later search might not find them again: a learner
    /// changes, and several threads never search alike.
    pub fn keep_rivals(&mut self, ply: usize, rivals: &[Candidate]) {
        let node = self.node_at(ply + 1);
        if let Some(thought) = self.thoughts.get_mut(&ply) {
            thought.report.others = rivals.into();
            let comment = &mut self.cursor.record.tree.node_mut(node).comment;
            let text = annotation::write_rivals(rivals);
            comment_commands::set_command(comment, annotation::RIVALS, text.as_deref());
            self.cursor.notes_revision = new_revision();
        }
    }

    /// Shows the position after any move of the tree.
    pub fn go_to(&mut self, node: NodeId) {
        if self.cursor.go_to(node) {
            self.thoughts = self.recall_thoughts();
            self.paused |= self.is_between_ais();
            self.changed();
        }
        self.view(self.viewed_ply());
    }

    /// Swaps the displayed variation with the line that it branches from.
    pub fn promote_variation(&mut self) {
        let Some(start) = self.variation_start() else {
            return;
        };
        self.cursor.record.tree.promote(start);
        if !self.is_in_variation() {
            // The result and the review were those of the old main line.
            self.declared = None;
            self.cursor
                .record
                .set_outcome(self.cursor.record.tree.main_line().outcome().as_ref());
            kept::forget_summary(&mut self.cursor.record);
        }
        self.changed();
    }

    /// Deletes the displayed variation, and shows the position that it branched from.
    pub fn delete_variation(&mut self) {
        if let Some(start) = self.variation_start() {
            let parent = self.cursor.record.tree.parent(start);
            let tree = &mut self.cursor.record.tree;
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
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::pgn::drawings::Drawing;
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
        live.notes_mut()
            .write_comment("Best } by [%cal Ra1a2] test");
        for glyph in [1, 3] {
            live.notes_mut().toggle_mark(glyph);
        }
        let arrow = Drawing {
            colour: 'G',
            squares: [Square::G1, Square::F3],
        };
        live.notes_mut().set_drawings(&[arrow]);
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
