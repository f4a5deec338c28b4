//! The tree of a real search, as it was recorded.
//!
//! Every score here is from the view of the side to move at the root, so that side takes the highest
//! and its opponent the lowest.

mod recorder;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

pub use recorder::Recorder;

use super::Score;
use super::techniques::{TECHNIQUES, Technique};
use super::value::Window;
use crate::chess::Move;

/// Nodes are numbered in the order that the search entered them.
pub type TreeNodeId = u32;

/// A point in the search's timeline, counted from 0. Entering a node is one step, and leaving it is another.
pub type TreeStep = u32;

struct StoredNode {
    score: f64,
    /// Alpha and beta.
    window: [f32; 2],
    parent: TreeNodeId,
    /// The first node after this one's subtree.
    end: TreeNodeId,
    mv: Option<Move>,
    ply: u8,
    /// Whether anything at or below it was left unsearched.
    skips_some: bool,
    stand_pat: bool,
    is_cut_short: bool,
    shortcut: Option<Shortcut>,
    /// A bit for each technique that pruned some of its moves.
    pruners: u16,
    reduction: Option<(Technique, u8)>,
}

impl StoredNode {
    fn new(mv: Option<Move>, parent: TreeNodeId, ply: u8, window: [f32; 2]) -> Self {
        Self {
            score: f64::NAN,
            window,
            parent,
            end: 0,
            mv,
            ply,
            skips_some: false,
            stand_pat: false,
            is_cut_short: false,
            shortcut: None,
            pruners: 0,
            reduction: None,
        }
    }
}

/// Why a search gave a position its score without trying every move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    /// The transposition table held a usable score.
    TableCutoff,
    /// Reverse futility pruning or multi-cut: the side to move is too far ahead for its moves to matter.
    ReverseFutility,
    /// Null move pruning: the side to move would cause a cutoff even after passing.
    NullMove,
    /// Multi-cut: two different moves each seem good enough for a cutoff.
    MultiCut,
    /// Moves were pruned because they seemed unable to change the result.
    ForwardPruning,
    Draw,
    EndgameTable,
    /// A selective search did not find the other moves plausible.
    Implausible,
    /// A Monte Carlo tree search has not come to the other moves.
    Unvisited,
    /// A script has skipped the other moves, and marked no cutoff.
    Untried,
}

/// What a Monte Carlo tree search knows of a move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Visits {
    pub prior: f32,
    pub count: u32,
}

/// One visit of a Monte Carlo tree search. Its values run from -1 to 1.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct VisitLog {
    /// The move that it took at each position, from the root down.
    pub choices: Vec<VisitChoice>,
    /// What it found at the end, for the side that made the first move.
    pub value: f32,
    /// Whether it ended where the game is over.
    pub is_result: bool,
    pub is_by_playout: bool,
    /// The mean value of the first move, once this visit is counted.
    pub mean_after: f32,
}

/// A move was taken since these two terms had the highest sum.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct VisitChoice {
    pub mv: Move,
    pub value: f32,
    pub bonus: f32,
    /// Its visits before this one.
    pub visits: Visits,
    /// The move with the highest value and that value, if the bonus has overruled it.
    pub overruled: Option<(Move, f32)>,
    /// Whether no move there had been visited, so that only the priors differed.
    pub is_first: bool,
}

/// Whether a score is exact, or an upper or lower bound on the true score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    Exact,
    Upper,
    Lower,
}

impl Bound {
    /// Classifies a score that a search within `window` returned.
    #[inline]
    pub(super) fn of<S: PartialOrd>(score: S, window: Window<S>) -> Self {
        if score >= window.beta {
            Self::Lower
        } else if score <= window.alpha {
            Self::Upper
        } else {
            Self::Exact
        }
    }

    /// Returns the symbol that is printed before the score.
    pub fn sign(self) -> &'static str {
        match self {
            Self::Exact => "",
            Self::Upper => "≤ ",
            Self::Lower => "≥ ",
        }
    }
}

pub struct Tree {
    nodes: Vec<StoredNode>,
    cuts: BTreeMap<TreeNodeId, Box<[Move]>>,
    visits: BTreeMap<TreeNodeId, Visits>,
    to_score: fn(f64) -> Score,
    /// What the scores are multiplied by when they are shown.
    scale: f64,
    /// Whether memory ran out, so that some nodes lack their children.
    pub cut_short: bool,
    /// Whether its scores are whatever a script has reported. They may be missing, or not follow from one another.
    pub is_scripted: bool,
    pub last_visit: Option<VisitLog>,
}

impl Tree {
    pub const ROOT: TreeNodeId = 0;
    const OPEN: [f32; 2] = [f32::NEG_INFINITY, f32::INFINITY];

    fn node(&self, id: TreeNodeId) -> &StoredNode {
        &self.nodes[id as usize]
    }

    fn shown(&self, score: f64) -> Score {
        (self.to_score)(score).scaled(self.scale)
    }

    /// Returns the node's children in the order that they were searched.
    pub fn children(&self, id: TreeNodeId) -> impl Iterator<Item = TreeNodeId> {
        let within = move |child: &TreeNodeId| *child < self.node(id).end;
        std::iter::successors(Some(id + 1).filter(within), move |&child| {
            Some(self.node(child).end).filter(within)
        })
    }

    pub fn is_leaf(&self, id: TreeNodeId) -> bool {
        self.node(id).end == id + 1
    }

    pub fn parent(&self, id: TreeNodeId) -> Option<TreeNodeId> {
        (id != Self::ROOT).then(|| self.node(id).parent)
    }

    /// The node itself, its parent, and so on up to the root.
    pub fn ancestry(&self, id: TreeNodeId) -> impl Iterator<Item = TreeNodeId> {
        std::iter::successors(Some(id), |&id| self.parent(id))
    }

    /// Returns the move that led to the node, or `None` at the root.
    pub fn mv(&self, id: TreeNodeId) -> Option<Move> {
        self.node(id).mv
    }

    /// Returns the moves from the root to the node.
    pub fn line(&self, id: TreeNodeId) -> Vec<Move> {
        let mut line: Vec<Move> = self.ancestry(id).filter_map(|id| self.mv(id)).collect();
        line.reverse();
        line
    }

    pub fn ply(&self, id: TreeNodeId) -> usize {
        self.node(id).ply.into()
    }

    /// Whether the side to move there takes the highest score.
    pub fn maximises(&self, id: TreeNodeId) -> bool {
        self.ply(id).is_multiple_of(2)
    }

    /// Returns the node's score, or `None` at the root of a search that scored no move.
    pub fn score(&self, id: TreeNodeId) -> Option<Score> {
        Some(self.node(id).score)
            .filter(|score| !score.is_nan())
            .map(|score| self.shown(score))
    }

    pub fn bound(&self, id: TreeNodeId) -> Bound {
        let StoredNode {
            score,
            window: [alpha, beta],
            skips_some,
            ..
        } = *self.node(id);
        match score as f32 {
            score if skips_some && score <= alpha => Bound::Upper,
            score if skips_some && score >= beta => Bound::Lower,
            _ => Bound::Exact,
        }
    }

    /// Returns alpha and beta as they were when the node was entered. An infinite one is `None`.
    pub fn window(&self, id: TreeNodeId) -> [Option<Score>; 2] {
        self.node(id)
            .window
            .map(|end| end.is_finite().then(|| self.shown(end.into())))
    }

    /// Returns the node's moves that were never searched.
    pub fn pruned(&self, id: TreeNodeId) -> &[Move] {
        self.cuts.get(&id).map_or(&[], |moves| moves)
    }

    /// Whether it is a quiescence node, where the side to move could stand pat instead of capturing.
    pub fn stand_pat(&self, id: TreeNodeId) -> bool {
        self.node(id).stand_pat
    }

    pub fn shortcut(&self, id: TreeNodeId) -> Option<Shortcut> {
        self.node(id).shortcut
    }

    /// The techniques that pruned some of the node's moves.
    pub fn pruners(&self, id: TreeNodeId) -> impl Iterator<Item = Technique> {
        let bits = u32::from(self.node(id).pruners);
        TECHNIQUES
            .iter()
            .filter(move |described| bits >> described.0 as u32 & 1 == 1)
            .map(|described| described.0)
    }

    /// The technique that had the node searched less deeply, and by how many half-moves.
    pub fn reduction(&self, id: TreeNodeId) -> Option<(Technique, u8)> {
        self.node(id).reduction
    }

    /// Only the tree of a Monte Carlo tree search has these.
    pub fn visits(&self, id: TreeNodeId) -> Option<Visits> {
        self.visits.get(&id).copied()
    }

    pub fn is_cut_short(&self, id: TreeNodeId) -> bool {
        self.node(id).is_cut_short
    }

    /// Returns the number of recorded nodes below the node.
    pub fn descendants(&self, id: TreeNodeId) -> u32 {
        self.node(id).end - id - 1
    }

    /// The best of the children that had been scored by `step`; the first, if some are equal.
    pub fn best_child_at(&self, id: TreeNodeId, step: TreeStep) -> Option<TreeNodeId> {
        let merit = |child| {
            if self.maximises(id) {
                self.node(child).score
            } else {
                -self.node(child).score
            }
        };
        self.children(id)
            .take_while(|&child| self.left_at(child) <= step)
            .reduce(|best, child| {
                if merit(child) > merit(best) {
                    child
                } else {
                    best
                }
            })
    }

    /// The child that the node's score came from.
    pub fn best_child(&self, id: TreeNodeId) -> Option<TreeNodeId> {
        self.best_child_at(id, TreeStep::MAX)
            .filter(|&child| self.node(child).score == self.node(id).score)
    }

    /// Returns the move that explains a cutoff at the node: an earlier alternative that was already at least
    /// as good for the other side.
    pub fn alternative(&self, id: TreeNodeId) -> Option<TreeNodeId> {
        let merit = |&other: &TreeNodeId| {
            if self.maximises(id) {
                -self.node(other).score
            } else {
                self.node(other).score
            }
        };
        let others = self
            .ancestry(id)
            .skip(1)
            .step_by(2)
            .filter_map(|above| self.best_child_at(above, self.entered_at(id)));
        let unbeaten = |other: &TreeNodeId| merit(other) >= merit(&id);
        others
            .filter(unbeaten)
            .max_by(|a, b| merit(a).total_cmp(&merit(b)))
    }

    pub fn entered_at(&self, id: TreeNodeId) -> TreeStep {
        2 * id - TreeStep::from(self.node(id).ply)
    }

    pub fn left_at(&self, id: TreeNodeId) -> TreeStep {
        self.entered_at(id) + 2 * self.descendants(id) + 1
    }

    /// The node that the search entered or left in this step.
    pub fn node_at(&self, step: TreeStep) -> TreeNodeId {
        let mut id = Self::ROOT;
        while let Some(child) = self
            .children(id)
            .find(|&child| (self.entered_at(child)..=self.left_at(child)).contains(&step))
        {
            id = child;
        }
        id
    }
}
