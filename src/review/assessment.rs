//! What the modern search makes of one position, with the same work on any computer.

use crate::chess::{Game, Move, rules};
use crate::job;
use crate::search::{Limits, MODERN, Opinion, Settings};
use crate::stop_flag::StopFlag;

/// A search begins no deeper pass after this many positions, and is broken off at twice as many.
const NODES: u64 = 150_000;
/// The slope of lichess's published curve from centipawns to winning chances.
const SLOPE: f64 = 0.003_682_08;

#[derive(Clone, Debug, PartialEq)]
pub struct Assessment {
    /// For the side to move. `Mate(0)` if it is mated.
    pub score: Opinion,
    /// Empty if the game is over.
    pub line: Vec<Move>,
}

impl Assessment {
    /// Of the game's last position. It means nothing if `stop` was raised.
    pub(super) fn of(game: &Game, stop: &StopFlag) -> Self {
        let limits = Limits {
            stop: stop.clone(),
            enough_nodes: Some(NODES),
            nodes: Some(2 * NODES),
            ..Limits::default()
        };
        let report = MODERN.search(
            game,
            &Settings {
                hash: 4,
                ..MODERN.defaults
            },
            0,
            &limits,
            &mut |_| (),
        );
        report
            .and_then(|report| {
                Some(Self {
                    score: report.score?,
                    line: report.line,
                })
            })
            .unwrap_or_else(|| Self::of_ended(game))
    }

    /// A game that goes on past a draw is judged as going on, so only its last position comes here.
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
                Opinion::Mate(0)
            } else {
                Opinion::Cp(0)
            },
            line: Vec::new(),
        }
    }

    /// The mover's winning chances in 100, a draw counting half.
    pub fn chances(&self) -> f64 {
        match self.score {
            Opinion::Cp(cp) => 100.0 / (1.0 + (-SLOPE * f64::from(cp)).exp()),
            Opinion::Mate(1..) => 100.0,
            _ => 0.0,
        }
    }
}

/// Assesses every position on all cores, from the first, and tells of each with its ply.
pub fn assess_game(game: &Game, stop: &StopFlag, tell: impl Fn(usize, Assessment) + Sync) {
    job::on_all_cores(0..game.len() as u64 + 1, stop, |ply| {
        let (ply, assess) = (
            ply as usize,
            if ply as usize == game.len() {
                Assessment::of_last
            } else {
                Assessment::of
            },
        );
        let assessment = assess(&game.up_to(ply), stop);
        if !stop.is_raised() {
            tell(ply, assessment);
        }
    });
}
