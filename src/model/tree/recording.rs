//! A recorded search tree, the game that it was searched in, and the text that describes its nodes.

use crate::ai::algorithms::AlgorithmExt;
use crate::ai::search::tree::{Bound, Shortcut, Tree, TreeNodeId, TreeStep, Visits};
use crate::ai::search::{Report, Score};
use crate::ai::stop_flag::StopFlag;
use crate::chess::{Game, names, notation};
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

/// Names the technique, and says what it means here. `side` is the side to move.
fn shortcut_reason(shortcut: Shortcut, side: &str, other: &str) -> String {
    let (technique, meaning) = match shortcut {
        Shortcut::TableCutoff => (
            "Table cutoff",
            "its transposition table remembers this position’s score".into(),
        ),
        Shortcut::ReverseFutility => (
            "Reverse futility pruning",
            format!("{side} is so far ahead that more searching would change little"),
        ),
        Shortcut::NullMove => (
            "Null move pruning",
            format!("even if {side} skipped a turn, {other} would avoid this line"),
        ),
        Shortcut::MultiCut => (
            "Multi-cut",
            format!("{side} has two moves that each make {other} avoid this line"),
        ),
        Shortcut::ForwardPruning => (
            "Forward pruning",
            format!("nothing that {side} can do looks able to change the result"),
        ),
        Shortcut::EndgameTable => (
            "Endgame table",
            "with so few pieces, the result of perfect play is known".into(),
        ),
        Shortcut::Implausible => (
            "Selective search",
            format!("{side}’s other moves do not look plausible"),
        ),
        Shortcut::Unvisited => (
            "Not visited",
            format!("{side}’s other moves have had no visit yet"),
        ),
        Shortcut::Draw => (
            "A draw",
            "the position repeats an earlier one, or is drawn by the rules".into(),
        ),
    };
    format!("{technique}: {meaning}")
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
        let mut chosen = vec![Tree::ROOT];
        for &mv in &report.pv {
            let Some(next) = tree
                .children(chosen[chosen.len() - 1])
                .find(|&child| tree.mv(child) == Some(mv))
            else {
                break;
            };
            chosen.push(next);
        }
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

    pub fn name(&self, id: TreeNodeId) -> String {
        self.line(id).pop().unwrap_or_else(|| "Now".into())
    }

    /// The name of the side to move at this ply of the tree.
    pub fn chooser(&self, ply: usize) -> &'static str {
        names::side(if ply.is_multiple_of(2) {
            self.game.mover()
        } else {
            !self.game.mover()
        })
    }

    /// Formats the node's score as it stood at `step`. While the node is still being searched, its
    /// score is a bound, since the best so far can only improve for the side to move.
    pub fn score_at(&self, id: TreeNodeId, step: TreeStep) -> String {
        let tree = &self.tree;
        if tree.left_at(id) <= step {
            return tree.score(id).map_or_else(String::new, |score| {
                format!("{}{}", tree.bound(id).sign(), brief(score))
            });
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
            .map_or("?".into(), |score| {
                format!("{}{}", trend.sign(), brief(score))
            })
    }

    fn worth(&self, id: TreeNodeId) -> String {
        self.score_at(id, TreeStep::MAX)
            .replace("≤ ", "at most ")
            .replace("≥ ", "at least ")
    }

    fn story_of_visits(&self, id: TreeNodeId, Visits { prior, count }: Visits) -> String {
        let own = match id {
            Tree::ROOT => format!(
                "The search has made {}.",
                words::counted(count.into(), "visit")
            ),
            _ => format!(
                "{} had a prior of {}, and got {}.",
                self.name(id),
                words::percentage(prior),
                words::counted(count.into(), "visit")
            ),
        };
        let next = self
            .tree
            .children(id)
            .next()
            .and_then(|child| Some((child, self.tree.visits(child)?.count)));
        match next {
            Some((child, most)) => format!(
                "{own} Its score is their mean. The most, {}, went on to {}.",
                words::count(most.into()),
                self.name(child)
            ),
            None => format!(
                "{own} It is a leaf: the position itself was judged to be worth {}.",
                self.worth(id)
            ),
        }
    }

    /// A heading and a few sentences on the node, as it stood at `step`.
    pub fn story(&self, id: TreeNodeId, step: TreeStep) -> (&'static str, String) {
        let tree = &self.tree;
        let ply = self.tree.ply(id);
        let side = self.chooser(ply);
        let other = self.chooser(ply + 1);
        let extreme = if tree.maximises(id) {
            "highest"
        } else {
            "lowest"
        };
        if let Some(visits) = tree.visits(id) {
            return ("WHERE THE VISITS WENT", self.story_of_visits(id, visits));
        }
        if tree.left_at(id) > step {
            let so_far =
                tree.best_child_at(id, step)
                    .map_or("It has tried none yet.".into(), |best| {
                        format!(
                            "The best so far is {}, worth {}.",
                            self.name(best),
                            self.worth(best)
                        )
                    });
            return (
                "BEING SEARCHED",
                format!("{side} wants the move with the {extreme} score. {so_far}"),
            );
        }
        let name = self.name(id);
        let worth = self.worth(id);
        let best = tree
            .best_child(id)
            .map(|best| match self.chosen.get(ply + 1) {
                Some(&next) if self.chosen[ply] == id => next,
                _ => best,
            });
        if let (Some(Shortcut::Implausible), Some(best)) = (tree.shortcut(id), best) {
            let tried = tree.children(id).count();
            let others = tree.pruned(id).len();
            let text = format!(
                "{side} follows the {tried} moves that look plausible, and never sees the other {others}. The {extreme} is {}, so this position is worth {worth}.",
                self.name(best)
            );
            return ("WHERE THE SCORE COMES FROM", text);
        }
        if let Some(shortcut) = tree
            .shortcut(id)
            .filter(|&shortcut| shortcut != Shortcut::ForwardPruning || best.is_none())
        {
            let reason = shortcut_reason(shortcut, side, other);
            return (
                "WHY IT LOOKED NO FURTHER",
                format!("{reason}. It counts as {worth}."),
            );
        }
        if let (Some(Shortcut::ForwardPruning), Some(best)) = (tree.shortcut(id), best) {
            let text = format!(
                "The best that {side} tried is {}, worth {worth}. The other moves looked unable to change the result, and were left out on that guess.",
                self.name(best)
            );
            return ("WHY THE REST WAS CUT", text);
        }
        if let (false, Some(reply)) = (tree.pruned(id).is_empty(), tree.children(id).last()) {
            let already = tree.alternative(id).map_or(
                format!("{other} can already do as well by stopping earlier in this line."),
                |alternative| {
                    format!(
                        "{other} already has {}, worth {}.",
                        self.line(alternative).join(" "),
                        self.worth(alternative)
                    )
                },
            );
            let moves = words::counted(tree.pruned(id).len() as u64, "other move");
            return (
                "WHY THE REST WAS CUT",
                format!(
                    "{already} After {name}, {side} has {}, worth {}. So {name} is no better, whatever {side}’s {moves} could do.",
                    self.name(reply),
                    self.worth(reply)
                ),
            );
        }
        let text = match (best, self.game_at(id).outcome()) {
            (Some(best), _) => {
                let moves = words::counted(
                    tree.children(id).count() as u64,
                    if tree.stand_pat(id) {
                        "capture"
                    } else {
                        "move"
                    },
                );
                format!(
                    "{side} takes the {extreme} of {moves}: {}. So this position is worth {worth}.",
                    self.name(best)
                )
            }
            _ if tree.is_cut_short(id) => format!(
                "The search went on from here and found it worth {worth}, but the recording had no room for that."
            ),
            (None, Some(outcome)) => format!("{}, so it is worth {worth}.", outcome.summary()),
            _ if tree.bound(id) != Bound::Exact => format!(
                "Without capturing anything, {side} has {worth}. That is already enough for {other} to avoid this line, so no more is tried."
            ),
            _ if !tree.is_leaf(id) => format!(
                "No capture does {side} any good, so the position stands as it is, worth {worth}."
            ),
            _ => format!("The line ends here, and the position is judged to be worth {worth}."),
        };
        ("WHERE THE SCORE COMES FROM", text)
    }
}
