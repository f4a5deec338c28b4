//! The other half of a slow reason: how the best move differs from the one that was played.

use super::captures::{self, after};
use super::pattern::located;
use super::plan::Plan;
use super::reason::{FirstMoves, Voice};
use super::step::Step;
use crate::chess::{Board, Move, Piece, PlacedPiece, Square, rules};
use crate::language::Phrase;

#[derive(Clone, Debug, PartialEq)]
pub enum Contrast {
    /// The piece that moved was guarding the square to which the reply goes.
    Unguards(Piece, Square),
    /// The best move takes the piece that replies.
    TakesItFirst(Piece),
    /// The best move takes away the piece that the reply takes or attacks.
    Escapes(PlacedPiece),
    /// After the best move, the reply is not legal, or wins less or loses material.
    Prevents,
    /// What the best move would have gained.
    Instead(Plan),
    /// What the opponent now gains.
    Meanwhile(Plan),
}

impl Contrast {
    /// Why the reply in the `played` line is possible only now, if a test shows that.
    pub fn of_reply(board: &Board, played: &[Move], best: Move) -> Option<Self> {
        let &[mv, reply, ..] = played else {
            return None;
        };
        let [next, at_best] = [mv, best].map(|mv| after(board, &[mv]));
        let now = captures::gain(&next, reply);
        let is_worse_in =
            |board: &Board| board.is_legal(reply) && captures::gain(board, reply) < now;
        let moved = PlacedPiece::on(board, mv.from)?;
        let saved = PlacedPiece::on(board, best.from)?;
        let guards =
            |board: &Board, from| rules::attackers(board, reply.to, board.occupied()).has(from);
        let targets = Step::of(&next, &played[1..])?.threats() | reply.to.bitboard();
        if best.to == reply.from {
            board.piece_on(reply.from).map(Self::TakesItFirst)
        } else if best.from != mv.from && saved.piece != Piece::King && targets.has(best.from) {
            Some(Self::Escapes(saved))
        } else if reply.to == mv.to || rules::in_check(&at_best) {
            // The reply is then aimed at this very move, or is only put off.
            None
        } else if guards(board, mv.from)
            && !guards(&next, mv.to)
            && board.null_move().is_some_and(|passed| is_worse_in(&passed))
            && is_worse_in(&at_best)
        {
            Some(Self::Unguards(moved.piece, reply.to))
        } else {
            let is_blocked = !at_best.is_legal(reply) && !rules::in_check(&next);
            (is_blocked || is_worse_in(&at_best)).then_some(Self::Prevents)
        }
    }

    pub fn sentence(&self, who: Voice, FirstMoves { best, .. }: &FirstMoves) -> Phrase {
        match self {
            Self::Unguards(piece, square) => {
                phrase!(reason_was_needed_to_guard, own = who.own(*piece), square)
            }
            Self::TakesItFirst(piece) => phrase!(reason_better_to_take_first, piece, best),
            Self::Escapes(placed) => phrase!(reason_time_to_move, target = located(*placed), best),
            Self::Prevents => phrase!(reason_way_to_stop, best),
            Self::Instead(plan) => plan.told(|san| phrase!(reason_better_was, san)),
            Self::Meanwhile(plan) => plan.told(|san| phrase!(reason_now_comes, san)),
        }
    }
}
