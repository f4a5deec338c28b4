//! What the user adds to a game: comments, marks, drawings and a review.

use super::cursor::{GameCursor, new_revision};
use crate::chess::move_tree::Node;
use crate::chess::pgn::drawings::{self, Drawing};
use crate::chess::pgn::glyphs;
use crate::players::annotation;
use crate::review::Review;

/// The right to change a game's notes, but not its moves.
pub struct NotesMut<'a>(&'a mut GameCursor);

impl GameCursor {
    pub fn notes_mut(&mut self) -> NotesMut<'_> {
        NotesMut(self)
    }

    pub fn drawings(&self) -> Vec<Drawing> {
        drawings::read(&self.notes(self.viewed_ply()).comment)
    }
}

impl NotesMut<'_> {
    /// Changes the notes on the displayed move. A search that is under way goes on.
    fn edit_notes(&mut self, edit: impl FnOnce(&mut Node)) {
        let node = self.0.viewed_node();
        edit(self.0.record.tree.node_mut(node));
        self.0.notes_revision = new_revision();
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

    pub fn set_drawings(&mut self, drawn: &[Drawing]) {
        if drawn != self.0.drawings() {
            self.edit_notes(|node| drawings::write(&mut node.comment, drawn));
        }
    }

    /// Keeps a complete review with the game, if it is of the main line.
    pub fn keep_review(&mut self, review: &Review) {
        if review.game == self.0.record.tree.main_line() {
            review.keep_in(&mut self.0.record);
            self.0.notes_revision = new_revision();
        }
    }
}
