//! Why the loser of a game lost: the turning point, and what would have saved it there.

mod remedy;
mod turning_point;
mod wording;

pub use remedy::Remedy;
pub use turning_point::TurningPoint;

use std::collections::BTreeMap;

use crate::ai::stop_flag::StopFlag;
use crate::chess::{Color, Ending, Game, Outcome};
use crate::game::{LiveGame, Thought};

/// A lost game, with the loser's searches.
pub struct Loss {
    game: Game,
    outcome: Outcome,
    loser: Color,
    thoughts: BTreeMap<usize, Thought>,
    may_start_engines: bool,
}

impl Loss {
    /// Returns `None` unless a side has lost.
    pub fn of(live: &LiveGame, may_start_engines: bool) -> Option<Self> {
        let outcome = live.outcome()?;
        let game = live.game();
        let loser = !outcome.winner?;
        let own = (0..game.len()).filter(|&ply| game.position_at(ply).mover() == loser);
        Some(Self {
            thoughts: own
                .filter_map(|ply| Some((ply, live.thought(ply)?.clone())))
                .collect(),
            game: game.clone(),

            outcome,
            loser,
            may_start_engines,
        })
    }
}

/// The kinds of loss that a match counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cause {
    Depth,
    Evaluator,
    Either,
    Neither,
    /// There was one bad move, but the player could not be asked again.
    Untried,
    Gradual,
    Opening,
    Time,
    Forfeit,
    /// The game's file has none of the loser's searches.
    Unknown,
}

pub struct PostMortem {
    pub cause: Cause,
    pub turning_point: Option<TurningPoint>,
    outcome: Outcome,
}

impl PostMortem {
    /// It takes a second or two. The result is meaningless if `stop` was raised.
    pub fn of(loss: &Loss, stop: &StopFlag) -> Self {
        let found = match loss.outcome.ending {
            Ending::Timeout => Err(Cause::Time),
            Ending::Forfeit => Err(Cause::Forfeit),
            _ => TurningPoint::find(loss, stop),
        };
        Self {
            cause: found
                .as_ref()
                .map_or_else(|&cause| cause, TurningPoint::cause),
            turning_point: found.ok(),
            outcome: loss.outcome.clone(),
        }
    }
}
