//! What the modern search makes of one position, with the same work on any computer.

use crate::ai::algorithms::{AlgorithmExt, modern::Modern};
use crate::ai::eval::EvalChoice;
use crate::ai::search::{Limits, Memory, Score};
use crate::ai::stop_flag::StopFlag;
use crate::ai::threads;
use crate::chess::{Game, Move, rules};

/// A search begins no deeper pass after this many positions, and is broken off at twice as many.
const NODES: u64 = 200_000;
/// Positions that are searched together, from the last, so that each gains from what follows it.
const STRETCH: usize = 14;
/// The search makes less of a lead than the engine that the curve was drawn for, by about this factor.
const EMPHASIS: f64 = 2.2;
/// The slope of lichess's published curve from centipawns to winning chances.
const SLOPE: f64 = 0.003_682_08;

#[derive(Clone, Debug, PartialEq)]
pub struct Assessment {
    /// For the side to move. `Mate(0)` if it is mated.
    pub score: Score,

    /// Empty if the game is over.
    pub line: Vec<Move>,
}

impl Assessment {
    /// Of the game's last position. It means nothing if `stop` was raised.
    pub(super) fn of(game: &Game, stop: &StopFlag) -> Self {
        Self::remembering(&Memory::default(), game, stop)
    }

    fn remembering(memory: &Memory, game: &Game, stop: &StopFlag) -> Self {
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

    /// The same, unless the rules have ended the game.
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

    /// The mover's winning chances in 100, a draw counting half.
    pub fn chances(&self) -> f64 {
        match self.score {
            Score::Cp(cp) => 100.0 / (1.0 + (-SLOPE * EMPHASIS * f64::from(cp)).exp()),
            Score::Mate(1..) => 100.0,
            _ => 0.0,
        }
    }
}

/// Assesses every position on all cores, the earliest stretches first, and tells of each with its ply.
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
                Assessment::remembering(&memory, &so_far, stop)
            };
            if stop.is_raised() {
                return;
            }
            tell(ply, assessment);
        }
    });
}
