//! Why a player made one move and not another. Everything here is found by running its own search again.

mod cell_change;
#[cfg(test)]
mod tests;

pub use cell_change::CellChange;

use super::PlayerSpec;
use crate::ai::algorithms::AlgorithmExt;
use crate::ai::eval::EvalChoice;
use crate::ai::explain::{Comparison, Explanation};
use crate::ai::search::{Candidate, Limits, Report, Score};
use crate::ai::stop_flag::StopFlag;
use crate::chess::{Capture, Game, Move, legal_moves};

/// A search that prunes may need a few times the nodes to get as deep with one move alone.
const NODES_FOR_A_RIVAL: u64 = 3;
const FEWEST_NODES: u64 = 50_000;

/// A move that a player has made.
#[derive(Clone, Copy)]
pub struct Decision<'a> {
    pub player: &'a PlayerSpec,
    /// The game before the move.
    pub game: &'a Game,
    pub report: &'a Report,
    pub stop: &'a StopFlag,
}

impl Decision<'_> {
    /// The move that it liked next best, or else any other.
    pub fn runner_up(self, explanation: &Explanation) -> Option<Move> {
        let is_other = |&mv: &Move| mv != self.report.best;
        if let Some(ranked) = explanation.ranking().into_iter().find(is_other) {
            return Some(ranked);
        }
        let others: Vec<Move> = legal_moves(self.game.board())
            .into_iter()
            .filter(is_other)
            .collect();
        if others.is_empty() {
            return None;
        }
        Some(
            self.search(self.player, self.game, others, self.report.depth)?
                .best,
        )
    }

    /// Returns `None` if the player gives no scores, or is stopped first.
    pub fn compare(self, explanation: &Explanation, rival: Move) -> Option<Comparison> {
        let known = |mv| {
            explanation
                .candidates
                .iter()
                .find(|candidate| candidate.pv[0] == mv)
                .cloned()
        };
        let played =
            known(self.report.best).or_else(|| self.report.candidates().into_iter().next())?;
        let other = match known(rival) {
            // A level has only glanced at most of its moves.
            Some(candidate) if self.player.as_level().is_none() => candidate,
            _ => self.line_of(self.player, rival)?,
        };
        let Some(own) = self.player.built_in() else {
            return Some(Comparison::by_evaluator(
                &EvalChoice::Material,
                1.0,
                self.game,
                [played, other],
            ));
        };
        let mut comparison = own.algorithm.compare(self.game, [played, other]);
        comparison.tie_break = own.algorithm.tie_break();
        comparison.was_passed_over = own.algorithm.passes_over(self.game, rival);
        comparison.answer = self.answer_to_rivals_reply(&comparison);
        (!self.stop.is_raised()).then_some(comparison)
    }

    /// The capture with which it would punish the rival's best reply, if that were made to the played move.
    fn answer_to_rivals_reply(self, comparison: &Comparison) -> Option<Move> {
        let reply = comparison.reply_that_is_avoided()?;
        let depth = self
            .report
            .depth
            .checked_sub(2)
            .filter(|&depth| depth > 0)?;
        let mut game = self.game.clone();
        game.play(comparison.played.mv()).ok()?;
        game.play(reply).ok()?;
        let found = self.search(self.player, &game, Vec::new(), depth)?;
        let is_punished = matches!(found.score?, Score::Cp(_) | Score::Mate(_))
            && found.score?.rank() > comparison.played.score.rank();
        let is_new = !comparison
            .rival
            .end
            .position_at(game.len())
            .board()
            .is_legal(found.best);
        (is_punished && is_new && Capture::of(game.board(), found.best).is_some())
            .then_some(found.best)
    }

    /// What `player` expects after this move.
    fn line_of(self, player: &PlayerSpec, mv: Move) -> Option<Candidate> {
        let report = self.search(player, self.game, vec![mv], self.report.depth)?;
        report
            .candidates()
            .into_iter()
            .find(|candidate| candidate.pv[0] == mv)
    }

    /// Searches as the move was searched, among `only_moves` unless that is empty.
    fn search(
        self,
        player: &PlayerSpec,
        game: &Game,
        only_moves: Vec<Move>,
        depth: u8,
    ) -> Option<Report> {
        let limits = Limits {
            stop: self.stop.clone(),
            only_moves,
            depth: (depth > 0).then_some(depth),
            few_captures: self.report.over_budget,
            ..Limits::default()
        };
        let report = match player.built_in() {
            Some(own) => {
                let is_exhaustive =
                    own.algorithm.tie_break() != crate::ai::explain::TieBreak::Unknown;
                let nodes = (!is_exhaustive).then(|| {
                    self.report
                        .nodes
                        .max(FEWEST_NODES)
                        .saturating_mul(NODES_FOR_A_RIVAL)
                });
                own.as_searched(self.report).algorithm.search(
                    game,
                    own.seed.unwrap_or(0),
                    &Limits { nodes, ..limits },
                )
            }
            None => player.build().choose(game, &limits, &mut |_| ()).ok(),
        };
        if self.stop.is_raised() { None } else { report }
    }
}
