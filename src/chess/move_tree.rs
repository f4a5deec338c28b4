//! A game's moves with their variations and comments.

use super::{Game, Move, NULL_MOVE, Position};

pub type NodeId = usize;

/// A move with its annotations.
#[derive(Clone, Debug)]
pub struct Node {
    pub mv: Move,
    /// A comment that comes before the move, at the start of a variation.
    pub preface: String,
    pub comment: String,
    /// Numeric annotation glyphs: 1 is "!", and so on.
    pub glyphs: Vec<u8>,
    parent: NodeId,
    first_child: Option<NodeId>,
    next_sibling: Option<NodeId>,
}

/// A tree of legal moves. The nodes are stored in one flat list, so that nothing needs recursion.
#[derive(Clone, Debug)]
pub struct MoveTree {
    start: Position,
    nodes: Vec<Node>,
}

impl Default for MoveTree {
    fn default() -> Self {
        Self::new(Position::default())
    }
}

impl Node {
    fn new(parent: NodeId, mv: Move) -> Self {
        Self {
            mv,
            preface: String::new(),
            comment: String::new(),
            glyphs: Vec::new(),
            parent,
            first_child: None,
            next_sibling: None,
        }
    }
}

impl MoveTree {
    /// The root stands for the starting position. It has no move, but may have a comment.
    pub const ROOT: NodeId = 0;

    pub fn new(start: Position) -> Self {
        Self::with_capacity(start, 0)
    }

    pub(super) fn with_capacity(start: Position, moves: usize) -> Self {
        let mut nodes = Vec::with_capacity(1 + moves);
        nodes.push(Node::new(Self::ROOT, NULL_MOVE));
        Self { start, nodes }
    }

    pub fn of(game: &Game) -> Self {
        let mut tree = Self::new(game.start().clone());
        game.moves()
            .iter()
            .fold(Self::ROOT, |parent, &mv| tree.add(parent, mv));
        tree
    }

    /// The root and each move of the main line.
    pub fn main_nodes(&self) -> Vec<NodeId> {
        [Self::ROOT]
            .into_iter()
            .chain(self.line_after(Self::ROOT))
            .collect()
    }

    /// Whether this tree has every move, mark and comment of `other`.
    pub fn includes(&self, other: &Self) -> bool {
        let has_words = |own: &str, theirs: &str| {
            let mut own = own.split_whitespace();
            theirs
                .split_whitespace()
                .all(|word| own.any(|kept| kept == word))
        };
        let mut pairs = vec![(Self::ROOT, Self::ROOT)];
        while let Some((own_id, their_id)) = pairs.pop() {
            let own = self.node(own_id);
            let theirs = other.node(their_id);
            if !has_words(&own.comment, &theirs.comment)
                || !has_words(&own.preface, &theirs.preface)
                || !theirs.glyphs.iter().all(|glyph| own.glyphs.contains(glyph))
            {
                return false;
            }
            for child in other.children(their_id) {
                match self.child_with(own_id, other.node(child).mv) {
                    Some(own_child) => pairs.push((own_child, child)),
                    None => return false,
                }
            }
        }
        self.start == other.start
    }

    pub fn start(&self) -> &Position {
        &self.start
    }

    pub fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id]
    }

    pub fn node_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[id]
    }

    pub fn parent(&self, id: NodeId) -> NodeId {
        self.nodes[id].parent
    }

    /// The main continuation, and then its alternatives.
    pub fn children(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(self.nodes[id].first_child, |&child| {
            self.nodes[child].next_sibling
        })
    }

    pub(super) fn has_later_sibling(&self, id: NodeId) -> bool {
        self.nodes[id].next_sibling.is_some()
    }

    pub fn child_with(&self, id: NodeId, mv: Move) -> Option<NodeId> {
        self.children(id).find(|&child| self.nodes[child].mv == mv)
    }

    /// Returns the nodes of the main line that follows a node, to its end.
    pub fn line_after(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(self.nodes[id].first_child, |&child| {
            self.nodes[child].first_child
        })
    }

    /// The nodes that lead from the start to this one, which comes last.
    pub fn path_to(&self, id: NodeId) -> Vec<NodeId> {
        let ancestors = std::iter::successors(Some(id), |&id| Some(self.parent(id)));
        let mut path: Vec<NodeId> = ancestors.take_while(|&id| id != Self::ROOT).collect();
        path.reverse();
        path
    }

    /// Adds a legal move as the last child of `parent`.
    #[inline]
    pub fn add(&mut self, parent: NodeId, mv: Move) -> NodeId {
        let id = self.nodes.len();
        match self.children(parent).last() {
            Some(last) => self.nodes[last].next_sibling = Some(id),
            None => self.nodes[parent].first_child = Some(id),
        }
        self.nodes.push(Node::new(parent, mv));
        id
    }

    /// Takes a move out, with all that follows it.
    pub fn remove(&mut self, id: NodeId) {
        let parent = self.parent(id);
        let next = self.nodes[id].next_sibling.take();
        let before = self
            .children(parent)
            .find(|&child| self.nodes[child].next_sibling == Some(id));
        match before {
            Some(before) => self.nodes[before].next_sibling = next,
            None => self.nodes[parent].first_child = next,
        }
    }

    /// Makes a move the main one among its alternatives.
    pub fn promote(&mut self, id: NodeId) {
        self.remove(id);
        let parent = self.parent(id);
        self.nodes[id].next_sibling = self.nodes[parent].first_child.replace(id);
    }

    /// The game that goes through these nodes.
    pub fn game_along(&self, line: impl IntoIterator<Item = NodeId>) -> Game {
        let mut game = Game::new(self.start.clone());
        _ = line
            .into_iter()
            .try_for_each(|id| game.play(self.nodes[id].mv));
        game
    }

    pub fn main_line(&self) -> Game {
        self.game_along(self.line_after(Self::ROOT))
    }
}

/// Trees are equal if they have the same moves, annotations and branches, however their nodes are numbered.
impl PartialEq for MoveTree {
    fn eq(&self, other: &Self) -> bool {
        fn content(node: &Node) -> impl PartialEq {
            let words = |text| str::split_whitespace(text).collect::<Vec<_>>();
            (
                node.mv,
                words(&node.preface),
                words(&node.comment),
                &node.glyphs,
            )
        }
        let mut pairs = vec![(Self::ROOT, Self::ROOT)];
        while let Some((ours, theirs)) = pairs.pop() {
            if content(self.node(ours)) != content(other.node(theirs))
                || self.children(ours).count() != other.children(theirs).count()
            {
                return false;
            }
            pairs.extend(self.children(ours).zip(other.children(theirs)));
        }
        self.start == other.start
    }
}
