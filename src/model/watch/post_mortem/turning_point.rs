//! Finding the move that cost the most, of what the loser never got back.

use super::remedy::{Remedy, Retrial};
use super::{Cause, Loss};
use crate::ai::search::Memory;
use crate::ai::stop_flag::StopFlag;
use crate::chess::{Game, Move};
use crate::game::Thought;
use crate::review::{Reason, Verdict, coach, quick_chances};

/// A quick look at every position picks the suspects, which the review's full search then judges.
const QUICK_NODES: u64 = 5000;
const SUSPECTS: usize = 2;
/// With lower winning chances than this, in per cent, a game is as good as lost.
const LOST: f64 = 12.0;

pub struct TurningPoint {
    /// The game before the move.
    pub game: Game,
    pub thought: Thought,
    pub verdict: Verdict,
    pub more_depth: Remedy,
    pub better_evaluator: Remedy,
}

impl TurningPoint {
    /// Returns the kind of loss as an error, if no move of the loser's is to blame.
    pub(super) fn find(loss: &Loss, stop: &StopFlag) -> Result<Self, Cause> {
        let (&first, _) = loss.thoughts.first_key_value().ok_or(Cause::Unknown)?;
        // The last position goes first, so that the transposition table helps earlier ones to see the trouble.
        let memory = Memory::default();
        let mut best_later = 0.0;
        let mut falls = Vec::new();
        let mut at_first = 0.0;
        for ply in (first..=loss.game.len()).rev() {
            at_first = quick_chances(
                &memory,
                &loss.game.up_to(ply),
                loss.loser,
                QUICK_NODES,
                stop,
            );
            falls.extend(
                loss.thoughts
                    .get(&ply)
                    .map(|thought| (at_first - best_later, ply, thought)),
            );
            best_later = at_first.max(best_later);
        }
        if at_first < LOST && best_later < 2.0 * LOST {
            return Err(Cause::Opening);
        }
        falls.sort_by(|a, b| b.0.total_cmp(&a.0));
        let suspects = falls.iter().enumerate().take_while(|&(index, (fall, ..))| {
            index == 0 || (index < SUSPECTS && *fall > falls[0].0 / 2.0)
        });
        let judged = suspects.filter_map(|(_, &(_, ply, thought))| {
            let game = loss.game.up_to(ply);
            Some((
                coach::judge(&game, thought.report.best, stop)?,
                game,
                thought,
            ))
        });
        let (verdict, game, thought) = judged
            .max_by(|a, b| a.0.loss.total_cmp(&b.0.loss))
            .ok_or(Cause::Unknown)?;
        if verdict.fault.is_none() {
            return Err(Cause::Gradual);
        }
        let retrial = Retrial::new(&game, thought, &verdict, stop);
        Ok(Self {
            more_depth: retrial.with_more_depth(loss.may_start_engines),
            better_evaluator: retrial.with_the_network(),
            thought: thought.clone(),
            game,
            verdict,
        })
    }

    pub fn ply(&self) -> usize {
        self.game.len()
    }

    pub fn reason(&self) -> &Reason {
        self.verdict
            .fault
            .as_ref()
            .map_or(&Reason::Unnamed, |(_, reason)| reason)
    }

    /// The line that shows what was missed, from the position before the move.
    pub fn lesson(&self) -> &[Move] {
        self.verdict.lesson(self.game.board())
    }

    pub(super) fn cause(&self) -> Cause {
        match (self.more_depth.saves(), self.better_evaluator.saves()) {
            (Some(true), Some(true)) => Cause::Either,
            (Some(true), _) => Cause::Depth,
            (_, Some(true)) => Cause::Evaluator,
            (None, None) => Cause::Untried,
            _ => Cause::Neither,
        }
    }
}
