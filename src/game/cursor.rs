//! A place in a game's tree of moves. It is all that a board needs if nobody is seated at it.

use std::sync::atomic::{AtomicU64, Ordering};

use crate::chess::move_tree::{Node, NodeId};
use crate::chess::pgn::Record;
use crate::chess::{Game, Move, MoveTree, Position};
use crate::review::kept;
use crate::text::words;

const LONGEST_SHOWN_TAG: usize = 300;

/// Returns a number that no game has had as its revision.
pub(super) fn new_revision() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(0);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

pub struct GameCursor {
    /// Every line that has been tried, with its tags and comments.
    pub(super) record: Record,
    /// The line that is on the board: its nodes in the record, and its positions.
    pub(super) line: Vec<NodeId>,
    pub(super) game: Game,
    /// The displayed ply, or `None` if the line's last position is displayed.
    pub(super) viewing: Option<usize>,
    /// The revision of the moves, the players and the clock.
    pub(super) revision: u64,
    /// The revision of the comments, marks, drawings and review.
    pub(super) notes_revision: u64,
}

/// Where the user has asked to go.
#[derive(Clone, Copy)]
pub enum Jump {
    Ply(usize),
    /// This many half-moves forward, or back if it is negative.
    By(isize),
    Node(NodeId),
}

impl GameCursor {
    pub fn new(game: Game) -> Self {
        Self::at_end(Record::new(&game), game)
    }

    /// `game` is the record's main line.
    pub(super) fn at_end(record: Record, game: Game) -> Self {
        Self {
            line: record.tree.line_after(MoveTree::ROOT).collect(),
            record,
            game,
            viewing: None,
            revision: new_revision(),
            notes_revision: 0,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// A number that changes whenever there is something new to save. No two games ever share one.
    pub fn revision(&self) -> u64 {
        self.revision.max(self.notes_revision)
    }

    /// Like [`Self::revision`], but it stays the same when only the notes change.
    pub fn play_revision(&self) -> u64 {
        self.revision
    }

    /// The game up to the displayed position.
    pub fn viewed_game(&self) -> Game {
        self.game.up_to(self.viewed_ply())
    }

    /// As much of a PGN tag's value as can be shown, or `None` if it is missing or a placeholder such as "?".
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.record
            .tag(name)
            .map(|value| words::shortened(value, LONGEST_SHOWN_TAG))
            .filter(|value| value.contains(|c| !"?.-*".contains(c)))
    }

    /// What the user should know about how an opened game was read.
    pub fn reading_notes(&self) -> &[String] {
        &self.record.reading_notes
    }

    pub fn viewed_ply(&self) -> usize {
        self.viewing.unwrap_or(self.game().len())
    }

    pub fn viewed_position(&self) -> &Position {
        self.game().position_at(self.viewed_ply())
    }

    pub fn is_viewing_past(&self) -> bool {
        self.viewing.is_some()
    }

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
    #[cfg(test)]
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

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn viewed_node(&self) -> NodeId {
        self.node_at(self.viewed_ply())
    }

    /// The first move of the innermost variation that the displayed move is in.
    pub(super) fn variation_start(&self) -> Option<NodeId> {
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

    /// Whether the game is not over in the displayed position.
    pub fn has_move(&self) -> bool {
        self.viewing.is_some() || self.game.outcome().is_none()
    }

    /// Displays the position after `ply` half-moves. From the last ply on, the board follows the game.
    pub fn view(&mut self, ply: usize) {
        self.viewing = (ply < self.game.len()).then_some(ply);
    }

    pub fn jump(&mut self, jump: Jump) {
        match jump {
            Jump::Ply(ply) => self.view(ply),
            Jump::By(plies) => self.view(self.viewed_ply().saturating_add_signed(plies)),
            Jump::Node(node) => _ = self.go_to(node),
        }
    }

    /// Shows the position after any move of the tree. Returns whether that took another line.
    pub(super) fn go_to(&mut self, node: NodeId) -> bool {
        let mut line = self.record.tree.path_to(node);
        let ply = line.len();
        let is_another = !self.line.starts_with(&line);
        if is_another {
            line.extend(self.record.tree.line_after(node));
            self.follow_line(line);
        }
        self.view(ply);
        is_another
    }

    /// Plays a move in the displayed position. Returns whether it was legal.
    pub fn play(&mut self, mv: Move) -> bool {
        self.branch(self.viewed_ply(), mv)
    }

    /// Plays `mv` after `ply` half-moves, which starts a variation if it is new there. If it is not
    /// new, the line keeps its known continuation. Returns whether the move was legal.
    pub(super) fn branch(&mut self, ply: usize, mv: Move) -> bool {
        if self.game.position_at(ply).after(mv).is_none() {
            return false;
        }
        let parent = self.node_at(ply);
        let tree = &mut self.record.tree;
        let known = tree.child_with(parent, mv);
        let node = known.unwrap_or_else(|| tree.add(parent, mv));
        if known.is_none() && tree.line_after(MoveTree::ROOT).last() == Some(node) {
            kept::forget_summary(&mut self.record);
        }
        if ply == self.line.len() && self.record.tree.children(node).next().is_none() {
            self.line.push(node);
            _ = self.game.play(mv);
        }
        self.go_to(node);
        self.revision = new_revision();
        true
    }

    pub(super) fn follow_line(&mut self, line: Vec<NodeId>) {
        self.game = self.record.tree.game_along(line.iter().copied());
        self.line = line;
        self.revision = new_revision();
    }
}
