//! A recorded search for `think --tree`, as JSON and as an outline.

use std::io::{self, Write};

use serde::ser::{Serialize, SerializeMap, SerializeSeq, Serializer};
use serde_json::json;

use crate::ai::search::tree::{Bound, Tree, TreeNodeId};
use crate::chess::{Board, Move, Position, notation};
use crate::text::words;

/// The depth of the printed outline. A deeper one would scroll off the screen.
const PLIES_IN_OUTLINE: usize = 2;

/// A node and its subtree. It is written while it is walked, since a tree may have millions of nodes.
pub struct BranchJson<'a> {
    tree: &'a Tree,
    id: TreeNodeId,
    /// The position before this node's move.
    before: Board,
    uci: fn(&Board, Move) -> String,
}

impl<'a> BranchJson<'a> {
    pub fn root(tree: &'a Tree, position: &Position) -> Self {
        Self {
            tree,
            id: Tree::ROOT,
            before: position.board().clone(),
            uci: position.uci(),
        }
    }

    fn board(&self) -> Board {
        let mut board = self.before.clone();
        if let Some(mv) = self.tree.mv(self.id) {
            board.play_unchecked(mv);
        }
        board
    }

    fn children(&self) -> impl Iterator<Item = Self> {
        let before = self.board();
        self.tree.children(self.id).map(move |id| Self {
            tree: self.tree,
            id,
            before: before.clone(),
            uci: self.uci,
        })
    }

    pub fn write_outline(&self, out: &mut impl Write) -> io::Result<()> {
        let tree = self.tree;
        let indent = "  ".repeat(self.tree.ply(self.id));
        for child in self.children() {
            let san = tree
                .mv(child.id)
                .map(|mv| notation::san(&child.before, mv))
                .unwrap_or_default();
            let score = tree
                .score(child.id)
                .map(|score| format!("{}{score}", tree.bound(child.id).sign()))
                .unwrap_or_default();
            let opens = tree.ply(child.id) < PLIES_IN_OUTLINE || tree.is_leaf(child.id);
            let below = if opens {
                String::new()
            } else {
                format!(
                    "  ({} below)",
                    words::counted(tree.descendants(child.id).into(), "position")
                )
            };
            writeln!(out, "{indent}{san:<8}{score}{below}")?;
            if opens {
                child.write_outline(out)?;
            }
        }
        match tree.pruned(self.id).len() {
            0 => Ok(()),
            pruned => writeln!(out, "{indent}({pruned} pruned)"),
        }
    }
}

struct Children<'a>(&'a BranchJson<'a>);

impl Serialize for Children<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(branch) = self;
        let mut list = serializer.serialize_seq(None)?;
        branch
            .children()
            .try_for_each(|child| list.serialize_element(&child))?;
        for &mv in branch.tree.pruned(branch.id) {
            list.serialize_element(&json!({"move": (branch.uci)(&branch.board(), mv), "score": null, "pruned": true, "children": []}))?;
        }
        list.end()
    }
}

impl Serialize for BranchJson<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let tree = self.tree;
        let id = self.id;
        let mut node = serializer.serialize_map(None)?;
        node.serialize_entry("move", &tree.mv(id).map(|mv| (self.uci)(&self.before, mv)))?;
        node.serialize_entry("score", &tree.score(id))?;
        match tree.bound(id) {
            Bound::Exact => {}
            Bound::Upper => node.serialize_entry("bound", "upper")?,
            Bound::Lower => node.serialize_entry("bound", "lower")?,
        }
        node.serialize_entry("pruned", &false)?;
        if tree.is_cut_short(id) || (id == Tree::ROOT && tree.cut_short) {
            node.serialize_entry("truncated", &true)?;
        }
        node.serialize_entry("children", &Children(self))?;
        node.end()
    }
}
