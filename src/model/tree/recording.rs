//! A recorded search tree, the game that it was searched in, and its figures as they are shown.

use crate::ai::algorithms::AlgorithmExt;
use crate::ai::search::tree::{Bound, Tree, TreeNodeId, TreeStep};
use crate::ai::search::{Report, Score};
use crate::ai::stop_flag::StopFlag;
use crate::chess::{Color, Game, Move, notation};
use crate::jobs::{Job, Waker};
use crate::players::BuiltIn;
use crate::text::words;

pub struct Recording {
    pub game: Game,
    pub report: Report,
    pub tree: Tree,
    /// The nodes of the principal variation, starting with the root.
    pub chosen: Vec<TreeNodeId>,
}

/// Formats a score briefly enough to fit in a node's box.
pub fn brief(score: Score) -> String {
    match score {
        Score::Mate(moves) => words::typeset(&format!("#{moves}")),
        _ => score.figure(),
    }
}

fn bounded(score: Score, bound: Bound) -> String {
    format!("{}{}", bound.sign(), brief(score))
}

/// The root, and the nodes of a line for as far as the search followed it.
fn path_along(tree: &Tree, line: &[Move]) -> Vec<TreeNodeId> {
    let mut path = vec![Tree::ROOT];
    for &mv in line {
        let Some(next) = tree
            .children(path[path.len() - 1])
            .find(|&child| tree.mv(child) == Some(mv))
        else {
            break;
        };
        path.push(next);
    }
    path
}

impl Recording {
    /// Runs the player's search again in the background, and records it.
    pub fn start(game: Game, player: BuiltIn, waker: &Waker) -> Job<Self> {
        Job::spawn("tree", waker.clone(), move |outbox| {
            Self::of(game, &player, &outbox.stop)
                .into_iter()
                .for_each(|recording| outbox.send(recording))
        })
    }

    /// Returns `None` if it is stopped, or there is no legal move.
    pub fn of(game: Game, player: &BuiltIn, stop: &StopFlag) -> Option<Self> {
        let (report, tree) = player
            .algorithm
            .record(&game, player.seed.unwrap_or(0), stop)?;
        Some(Self::new(game, report, tree))
    }

    fn new(game: Game, report: Report, tree: Tree) -> Self {
        let chosen = path_along(&tree, &report.pv);
        Self {
            game,
            report,
            tree,
            chosen,
        }
    }

    /// The position at a node, with the moves that led there from the root.
    pub fn game_at(&self, id: TreeNodeId) -> Game {
        let mut game = Game::new(self.game.position().clone());
        _ = self
            .tree
            .line(id)
            .into_iter()
            .try_for_each(|mv| game.play(mv));
        game
    }

    pub fn line(&self, id: TreeNodeId) -> Vec<String> {
        notation::line(self.game.board(), &self.tree.line(id), notation::san)
    }

    /// The move that leads to a node, in English letters, or a word for the root.
    pub fn name(&self, id: TreeNodeId) -> String {
        self.line(id).pop().unwrap_or_else(|| tr!(tree_now).into())
    }

    /// The side to move at this ply of the tree.
    pub fn chooser(&self, ply: usize) -> Color {
        if ply.is_multiple_of(2) {
            self.game.mover()
        } else {
            !self.game.mover()
        }
    }

    /// The side at the root wants the highest score, as it does on the Why card.
    pub fn wants_highest(&self, ply: usize) -> bool {
        self.chooser(ply) == self.game.mover()
    }

    /// What stands above the moves of a ply.
    pub fn column_heading(&self, ply: usize) -> String {
        let side = self.chooser(ply);
        match self.tree.visits(Tree::ROOT) {
            Some(_) => tr!(tree_sides_moves, side),
            None => tr!(tree_side_picks, side, highest = self.wants_highest(ply)),
        }
    }

    /// Alpha and beta as they were when the node was entered.
    pub fn window(&self, id: TreeNodeId) -> String {
        let [alpha, beta] = self.tree.window(id).map(|end| end.map(brief));
        tr!(
            tree_window,
            alpha = alpha.unwrap_or("−∞".into()),
            beta = beta.unwrap_or("+∞".into())
        )
    }

    /// Formats the node's score as it stood at `step`. While the node is still being searched, its
    /// score is a bound, since the best so far can only improve for the side to move.
    pub fn score_at(&self, id: TreeNodeId, step: TreeStep) -> String {
        let tree = &self.tree;
        if tree.left_at(id) <= step {
            return tree
                .score(id)
                .map_or_else(String::new, |score| bounded(score, tree.bound(id)));
        }
        let trend = if tree.maximises(id) {
            Bound::Lower
        } else {
            Bound::Upper
        };
        let best = tree
            .best_child_at(id, step)
            .filter(|&child| [Bound::Exact, trend].contains(&tree.bound(child)));
        best.and_then(|child| tree.score(child))
            .map_or("?".into(), |score| bounded(score, trend))
    }

    /// The node at the end of a line, or the last on the way that the search reached.
    pub fn nearest_to(&self, line: &[Move]) -> TreeNodeId {
        path_along(&self.tree, line).pop().unwrap_or(Tree::ROOT)
    }
}
