//! Why the loser of a game lost: the turning point, and what would have saved it there.

mod remedy;
mod turning_point;
mod wording;

pub use remedy::Remedy;
pub use turning_point::TurningPoint;

use std::ops::RangeInclusive;

use super::footage::Footage;
use crate::ai::explain::trade::Trade;
use crate::ai::stop_flag::StopFlag;
use crate::chess::{Ending, Outcome};
use crate::review::{Defeat, Reason, Review};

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
    /// It was given up or adjudicated when, by the review, it was not lost.
    Early,
}

pub struct PostMortem {
    pub cause: Cause,
    pub turning_point: Option<TurningPoint>,
    slide: Option<Slide>,
    outcome: Outcome,
}

/// The stretch over which a game was lost slowly.
struct Slide {
    /// The numbers of its first and last moves.
    moves: RangeInclusive<u16>,
    /// What the winner gained in it.
    trade: Trade,
    /// The loser's costliest fault in it, with its number, and what it did wrong.
    costliest: Option<(String, Reason)>,
}

impl PostMortem {
    /// Returns `None` unless a side has lost and the review is complete. It is meaningless if `stop` was raised.
    pub fn of(
        footage: &Footage,
        review: &Review,
        may_start_engines: bool,
        stop: &StopFlag,
    ) -> Option<Self> {
        let outcome = footage.outcome.clone()?;
        let loser = !outcome.winner?;
        let mut found = Self {
            cause: Cause::Early,
            turning_point: None,
            slide: None,
            outcome,
        };
        found.cause = match (found.outcome.ending, review.defeat(loser)?) {
            (Ending::Timeout, _) => Cause::Time,
            (Ending::Forfeit, _) => Cause::Forfeit,
            (_, Defeat::NotOnTheBoard) => Cause::Early,
            (_, Defeat::FromTheStart) => Cause::Opening,
            (_, Defeat::OneMove(ply)) => found
                .turning_point
                .insert(TurningPoint::at(
                    ply,
                    footage,
                    review,
                    may_start_engines,
                    stop,
                )?)
                .cause(),
            (_, Defeat::Slow(plies)) => {
                let position = |ply| review.game.position_at(ply);
                let number = |ply| position(ply).board().fullmove_number();
                let faults = review
                    .verdicts_on(loser)
                    .filter(|(ply, verdict)| plies.contains(ply) && verdict.fault.is_some());
                let costliest = faults.max_by(|a, b| a.1.loss.total_cmp(&b.1.loss));
                found.slide = Some(Slide {
                    moves: number(plies.start)
                        ..=number(plies.end.saturating_sub(1).max(plies.start)),
                    trade: review.trade_over(&plies, !loser),
                    costliest: costliest.and_then(|(ply, verdict)| {
                        Some((
                            position(ply).numbered(verdict.played[0]),
                            verdict.fault.as_ref()?.1.clone(),
                        ))
                    }),
                });
                Cause::Gradual
            }
        };
        Some(found)
    }
}
