//! The modern search's assessment of one position. It is limited by nodes, so it is the same on any computer.

use crate::ai::algorithms::{AlgorithmExt, modern::Modern};
use crate::ai::eval::EvalChoice;
use crate::ai::search::{Limits, Memory, Score};
use crate::ai::stop_flag::StopFlag;
use crate::ai::threads;
use crate::chess::{Game, Move, rules};

/// The soft node limit, after which no new iteration starts. The hard limit is twice as many.
const NODES: u64 = 200_000;
/// How many consecutive positions share a transposition table. They are searched last to first, so that
/// each gains from the searches of the later ones.
const STRETCH: usize = 14;
/// Scores are multiplied by this, since ours are about this much smaller than those of the engine that
/// lichess's curve was fitted to.
const SCORE_SCALE: f64 = 2.2;
/// The slope of lichess's published curve from centipawns to winning chances.
const SLOPE: f64 = 0.003_682_08;

#[derive(Clone, Debug, PartialEq)]
pub struct Assessment {
    /// The score for the side to move, or `Mate(0)` if it is checkmated.
    pub score: Score,

    /// The principal variation. It is empty if the game is over.
    pub line: Vec<Move>,
}

impl Assessment {
    /// Assesses the game's last position. The result is meaningless if `stop` was raised.
    pub(super) fn of(game: &Game, stop: &StopFlag) -> Self {
        Self::with_memory(&Memory::default(), game, stop)
    }

    fn with_memory(memory: &Memory, game: &Game, stop: &StopFlag) -> Self {
        let limits = Limits {
            stop: stop.clone(),
            soft_nodes: Some(NODES),
            nodes: Some(2 * NODES),
            ..Limits::default()
        };
        let Some(report) = Modern::new(EvalChoice::Nnue, 8).search_with_memory(
            memory,
            game,
            0,
            &limits,
            &mut |_| (),
        ) else {
            return Self::of_ended(game);
        };
        Self {
            score: report.score.unwrap_or(Score::Cp(0)),
            line: report.pv,
        }
    }

    /// Like [`Self::of`], but a game that the rules have ended is scored by its result.
    pub(super) fn of_last(game: &Game, stop: &StopFlag) -> Self {
        if game.outcome().is_some() {
            Self::of_ended(game)
        } else {
            Self::of(game, stop)
        }
    }

    fn of_ended(game: &Game) -> Self {
        Self {
            score: if rules::is_checkmate(game.board()) {
                Score::Mate(0)
            } else {
                Score::Cp(0)
            },

            line: Vec::new(),
        }
    }

    /// The mover's winning chances in per cent, with a draw counting half.
    pub fn chances(&self) -> f64 {
        match self.score {
            Score::Cp(cp) => 100.0 / (1.0 + (-SLOPE * SCORE_SCALE * f64::from(cp)).exp()),
            Score::Mate(1..) => 100.0,
            _ => 0.0,
        }
    }
}

/// Assesses every position on all cores, the earliest stretches first, and calls `tell` with each ply
/// and its assessment.
pub fn assess_game(game: &Game, stop: &StopFlag, tell: impl Fn(usize, Assessment) + Sync) {
    let positions = game.len() + 1;
    threads::on_all_cores(0..positions.div_ceil(STRETCH) as u64, stop, |stretch| {
        let (first, memory) = (stretch as usize * STRETCH, Memory::default());
        for ply in (first..positions.min(first + STRETCH)).rev() {
            let so_far = game.up_to(ply);
            let is_the_end = ply == game.len() && game.outcome().is_some();
            let assessment = if is_the_end {
                Assessment::of_ended(game)
            } else {
                Assessment::with_memory(&memory, &so_far, stop)
            };
            if stop.is_raised() {
                return;
            }
            tell(ply, assessment);
        }
    });
}
