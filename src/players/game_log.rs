//! A game between two players as it unfolds, for others to follow.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::PlayerSpec;
use crate::ai::search::{Effort, Report};
use crate::chess::{Color, Game, Outcome};

pub struct GameLog {
    pub players: [PlayerSpec; Color::NUM],
    /// The opening moves, which the players did not choose.
    pub opening: Game,
    /// Each move after the opening, with the time that its player then had left.
    pub moves: Vec<(Report, Option<Duration>)>,
    /// The latest report of the running search.
    pub progress: Option<Report>,
    pub outcome: Option<Outcome>,
}

impl GameLog {
    /// The limit of this side's engine, if it fell far short of that on most of its moves. With a clock it may have
    /// had to.
    pub fn shortfall(&self, side: Color) -> Option<Effort> {
        let PlayerSpec::Engine(engine) = &self.players[side as usize] else {
            return None;
        };
        let mut board = self.opening.board().clone();
        let mut own = Vec::new();
        for (report, clock) in &self.moves {
            if board.side_to_move() == side && clock.is_none() {
                own.push(engine.shortfall(&board, report));
            }
            board.play_unchecked(report.best);
        }
        let half = own.len() / 2;
        own.into_iter().flatten().nth(half)
    }
}

/// A handle to a game log. Its clones share the same log.
#[derive(Clone)]
pub struct SharedLog(Arc<Mutex<GameLog>>);

impl SharedLog {
    pub fn new(players: [PlayerSpec; Color::NUM], opening: Game) -> Self {
        Self(Arc::new(Mutex::new(GameLog {
            players,
            opening,
            moves: Vec::new(),
            progress: None,
            outcome: None,
        })))
    }

    pub fn lock(&self) -> MutexGuard<'_, GameLog> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
