//! The usual slips in writing a search, and telling which one a player has made.

use super::{POSITIONS, Reference, ask_all, until};
use crate::ai::algorithms::AlgorithmExt;
use crate::ai::eval::{EvalChoice, sign};
use crate::ai::search::tree::{Tree, TreeNodeId};
use crate::ai::search::{Limits, Report, Score, ordering};
use crate::ai::stop_flag::StopFlag;
use crate::chess::{Game, Move, legal_moves, rules};
use crate::players::PlayerSpec;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Slip {
    SignNotTurned,
    DepthShort,
    DepthLong,
    CutoffTooEarly,
    MateNotScored,
    MateDistance,
    DrawNotScored,
    OtherEvaluation,
    NotTheBest,
    CapturesNotPlayedOut,
    WrongMove,
}

impl Slip {
    pub fn advice(self) -> &'static str {
        match self {
            Self::SignNotTurned => {
                tr!(players_slip_sign)
            }
            Self::DepthShort => tr!(players_slip_shallow),
            Self::DepthLong => tr!(players_slip_deep),
            Self::CutoffTooEarly => {
                tr!(players_slip_cutoff)
            }
            Self::MateNotScored => {
                tr!(players_slip_mate)
            }
            Self::MateDistance => {
                tr!(players_slip_mate_distance)
            }
            Self::DrawNotScored => tr!(players_slip_draw),
            Self::OtherEvaluation => tr!(players_slip_evaluation),
            Self::NotTheBest => {
                tr!(players_slip_not_best)
            }
            Self::CapturesNotPlayedOut => tr!(players_slip_captures),
            Self::WrongMove => {
                tr!(players_slip_move)
            }
        }
    }
}

/// A slip, and the node at which it first shows.
pub struct Finding {
    pub slip: Slip,
    /// It is empty for the root, or if there is no tree.
    pub line: Vec<Move>,
    /// At a leaf that is judged wrongly, the player's score and the right one, for the side to move there.
    pub judgements: Option<[i32; 2]>,
}

impl From<Slip> for Finding {
    fn from(slip: Slip) -> Self {
        Self {
            slip,
            line: Vec::new(),
            judgements: None,
        }
    }
}

/// The slip behind the disagreement at `index`.
pub fn find(
    reference: &Reference,
    player: &PlayerSpec,
    answers: &[Result<Report, String>],
    index: usize,
    stop: &StopFlag,
) -> Option<Finding> {
    let own = answers[index].as_ref().ok()?;
    if own.score == reference.reports[index].score {
        return Some(Slip::WrongMove.into());
    }
    in_tree(reference, player, &POSITIONS[index], stop)
        .or_else(|| in_scores(reference, answers, stop).map(Finding::from))
}

/// A slip that accounts for every wrong score. It is all that can be known of a player with no tree.
fn in_scores(
    reference: &Reference,
    answers: &[Result<Report, String>],
    stop: &StopFlag,
) -> Option<Slip> {
    let scores: Vec<Score> = answers
        .iter()
        .map(|answer| answer.as_ref().ok()?.score)
        .collect::<Option<_>>()?;
    let right = reference.reports.iter().flat_map(|report| report.score);
    let wrong: Vec<(Score, Score)> = scores
        .iter()
        .copied()
        .zip(right)
        .filter(|(own, right)| own != right)
        .collect();
    let is_one_short = || {
        let Some(depth) = reference.depth().filter(|&depth| depth > 1) else {
            return false;
        };
        let shallower = ask_all(
            &reference.player,
            &Limits {
                depth: Some(depth - 1),
                ..until(stop)
            },
        );
        shallower
            .iter()
            .flatten()
            .flat_map(|report| report.score)
            .eq(scores.iter().copied())
    };
    if wrong.iter().all(|(own, right)| own.rank() == -right.rank()) {
        Some(Slip::SignNotTurned)
    } else if is_one_short() {
        Some(Slip::DepthShort)
    } else if wrong
        .iter()
        .all(|pair| matches!(pair, (Score::Cp(_), Score::Mate(_))))
    {
        Some(Slip::MateNotScored)
    } else {
        None
    }
}

/// Walks a script's tree to the first node that it finished wrongly.
fn in_tree(
    reference: &Reference,
    player: &PlayerSpec,
    game: &Game,
    stop: &StopFlag,
) -> Option<Finding> {
    let own = player
        .built_in()
        .filter(|own| own.algorithm.about().name == "script")?;
    let right = reference.player.built_in().filter(|right| {
        ["greedy", "minimax", "alphabeta"].contains(&right.algorithm.about().name)
    })?;
    let (_, tree) = own.algorithm.record(game, own.seed?, stop)?;
    let mut audit = Audit {
        tree: &tree,
        game: game.clone(),
        depth: reference.depth()?.into(),
        evaluator: right.algorithm.evaluator()?,
        quiesces: right.option("quiesce").is_some_and(|value| value == "on"),
    };
    let (slip, id) = audit
        .worth(Tree::ROOT, [f64::NEG_INFINITY, f64::INFINITY])
        .err()?;
    // A best score that starts from 0 also brings on cutoffs, which are then not the slip.
    let (slip, id) = match audit.floored_at_zero(Tree::ROOT) {
        Some(floored) if slip == Slip::CutoffTooEarly => (Slip::NotTheBest, floored),
        _ => (slip, id),
    };
    let judgements = match tree.score(id) {
        Some(own) if slip == Slip::OtherEvaluation => {
            Some([audit.for_mover(id, own), audit.evaluation()].map(|score| score as i32))
        }
        _ => None,
    };
    Some(Finding {
        slip,
        line: tree.line(id),
        judgements,
    })
}

struct Audit<'a> {
    tree: &'a Tree,
    /// The game, played on to the node in hand.
    game: Game,
    depth: usize,
    evaluator: &'a EvalChoice,
    quiesces: bool,
}

impl Audit<'_> {
    /// Turns a score from the root's view into a number for the side to move at a node.
    fn for_mover(&self, id: TreeNodeId, score: Score) -> f64 {
        if self.tree.maximises(id) {
            score.rank()
        } else {
            -score.rank()
        }
    }

    /// The first node before the last half-move that scores 0, although each of its moves scores less.
    fn floored_at_zero(&self, id: TreeNodeId) -> Option<TreeNodeId> {
        let tree = self.tree;
        let worth = |node| Some(self.for_mover(id, tree.score(node)?));
        let is_floored = || {
            tree.ply(id) < self.depth
                && !tree.is_leaf(id)
                && worth(id) == Some(0.0)
                && tree
                    .children(id)
                    .all(|child| worth(child).is_some_and(|score| score < 0.0))
        };
        tree.children(id)
            .find_map(|child| self.floored_at_zero(child))
            .or_else(|| is_floored().then_some(id))
    }

    fn evaluation(&self) -> f64 {
        f64::from(sign(self.game.mover()) * self.evaluator.score(&self.game))
    }

    /// What the node should be worth to its side to move, given the moves that the script tried there.
    fn worth(
        &mut self,
        id: TreeNodeId,
        [given_alpha, beta]: [f64; 2],
    ) -> Result<f64, (Slip, TreeNodeId)> {
        let tree = self.tree;
        let ply = tree.ply(id);
        let reported = tree.score(id).map(|score| self.for_mover(id, score));
        if tree.is_cut_short(id) {
            return Ok(reported.unwrap_or(given_alpha));
        }
        if ply > 0 && self.game.outcome().is_some() {
            return self.ending(id, reported).map_err(|slip| (slip, id));
        }
        let is_past_depth = ply >= self.depth;
        match (tree.is_leaf(id), is_past_depth) {
            (true, false) => return Err((Slip::DepthShort, id)),
            (false, true) if !self.quiesces => return Err((Slip::DepthLong, id)),
            _ => {}
        }
        let may_stand = is_past_depth && !(self.quiesces && rules::in_check(self.game.board()));
        let standing = if may_stand {
            self.evaluation()
        } else {
            f64::NEG_INFINITY
        };
        let mut best = standing;
        let mut unturned = standing;
        let mut untried = legal_moves(self.game.board());
        if may_stand {
            untried.retain(|&mut mv| self.quiesces && ordering::is_noisy(self.game.board(), mv));
        }
        for child in tree.children(id) {
            let Some(mv) = tree.mv(child) else { continue };
            if may_stand && !ordering::is_noisy(self.game.board(), mv) {
                return Err((Slip::DepthLong, id));
            }
            untried.retain(|other| *other != mv);
            _ = self.game.play(mv);
            let theirs = self.worth(child, [-beta, -given_alpha.max(best)])?;
            self.game.truncate(ply);
            best = best.max(-theirs);
            unturned = unturned.max(theirs);
        }
        // A search may return alpha or beta itself for a score that lies beyond it.
        let within = |score: f64| score.max(given_alpha).min(beta);
        let is_right =
            |score: f64| score == best || (given_alpha < beta && within(score) == within(best));
        let slip = match reported {
            Some(score) if !is_right(score) && (score == -best || score == unturned) => {
                Slip::SignNotTurned
            }
            _ if !untried.is_empty() && best < beta && is_past_depth && tree.is_leaf(id) => {
                Slip::CapturesNotPlayedOut
            }
            _ if !untried.is_empty() && best < beta => Slip::CutoffTooEarly,
            Some(score) if !is_right(score) && tree.is_leaf(id) => Slip::OtherEvaluation,
            Some(score) if !is_right(score) && best >= Score::Mate(i32::from(u8::MAX)).rank() => {
                Slip::MateNotScored
            }
            Some(score) if !is_right(score) => Slip::NotTheBest,
            _ => return Ok(reported.unwrap_or(best)),
        };
        Err((slip, id))
    }

    fn ending(&self, id: TreeNodeId, reported: Option<f64>) -> Result<f64, Slip> {
        if !rules::is_checkmate(self.game.board()) {
            return if reported.is_none_or(|score| score == 0.0) {
                Ok(0.0)
            } else {
                Err(Slip::DrawNotScored)
            };
        }
        let mated = Score::mate(!self.tree.maximises(id), self.tree.ply(id) as i32);
        let right = self.for_mover(id, mated);
        match (self.tree.score(id), reported) {
            (Some(Score::Mate(_)), Some(score)) if score > 0.0 => Err(Slip::SignNotTurned),
            (Some(Score::Mate(_)), Some(score)) if score != right => Err(Slip::MateDistance),
            (Some(Score::Cp(_)), _) => Err(Slip::MateNotScored),
            _ => Ok(right),
        }
    }
}
