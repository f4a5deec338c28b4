//! The other half of a slow reason: how the best move differs from the one that was played.

use super::captures::{self, after};
use super::pattern::{Pattern, located};
use super::plan::Plan;
use super::reason::{FirstMoves, Voice};
use super::step::Step;
use super::wording::two_sentences;
use super::{Achievement, Assessment};
use crate::ai::search::exchange;
use crate::chess::{
    Board, Capture, Move, Piece, PlacedPiece, Square, legal_moves, notation, rules,
};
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
    /// After the best move, the reply loses material to an answer that it does not have now.
    MetBy { reply: String, answer: String },
    /// The piece that is attacked cannot simply go, because of this move and what it wins.
    IfItMoves(Piece, String, Achievement),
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
        // A pawn is seldom moved because it is looked at.
        let is_in_danger = match saved.piece {
            Piece::Pawn => reply.to == best.from,
            Piece::King => false,
            _ => targets.has(best.from),
        };
        if best.to == reply.from {
            board.piece_on(reply.from).map(Self::TakesItFirst)
        } else if best.from != mv.from && is_in_danger {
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
            // A reply that only loses to a threat elsewhere is put off, and not stopped.
            let is_put_off = captures::played_out(&after(&at_best, &[reply]))
                .first()
                .is_some_and(|answer| answer.to != reply.to);
            (is_blocked || (is_worse_in(&at_best) && !is_put_off)).then_some(Self::Prevents)
        }
    }

    /// The answer that the reply would have had after the best move, if the best move is what makes it work.
    pub fn of_answer(board: &Board, played: &[Move], best: Move) -> Option<Self> {
        let &[mv, reply, answer_now, ..] = played else {
            return None;
        };
        let at_best = after(board, &[best]);
        let is_aimed_at_move = reply.to == mv.to
            || Step::of(&after(board, &[mv]), &played[1..])?
                .threats()
                .has(mv.to);
        if is_aimed_at_move || !at_best.is_legal(reply) {
            return None;
        }
        let later = after(&at_best, &[reply]);
        let answer = *Assessment::what_if(&later, &[])?.line.first()?;
        // A threat that the best move makes anyway says nothing about this reply.
        let is_old_threat = answer.to != reply.to
            && at_best.null_move().is_some_and(|passed| {
                passed.is_legal(answer) && captures::gain(&passed, answer) > 0
            });
        (answer != answer_now
            && !is_old_threat
            && captures::victims_value(&later, answer) > 0
            && captures::gain(&later, answer) > 0)
            .then(|| Self::MetBy {
                reply: notation::san(&at_best, reply),
                answer: notation::san(&later, answer),
            })
    }

    /// What is lost if the piece that the line's first move attacks goes to its best safe square.
    pub fn of_flight(board: &Board, mv: Move, attacked: PlacedPiece) -> Option<Self> {
        let next = after(board, &[mv]);
        let mut flights = legal_moves(&next);
        flights.retain(|flight| {
            flight.from == attacked.square
                && Capture::of(&next, *flight).is_none()
                && exchange::gains_at_least(&next, *flight, 0)
        });
        if attacked.piece == Piece::Pawn || flights.is_empty() {
            return None;
        }
        let fled = after(&next, Assessment::what_if(&next, &flights)?.line.get(..1)?);
        let sequel = Assessment::what_if(&fled, &[])?;
        let won = Achievement::of(&fled, &sequel, None)
            .filter(|won| !matches!(won, Achievement::Material(Pattern::Gain(..))))?;
        won.shows_at_once(&fled, &sequel.line)
            .then(|| Self::IfItMoves(attacked.piece, notation::san(&fled, sequel.line[0]), won))
    }

    pub fn sentence(&self, who: Voice, FirstMoves { best, .. }: &FirstMoves) -> Phrase {
        match self {
            Self::Unguards(piece, square) => {
                phrase!(reason_was_needed_to_guard, own = who.own(*piece), square)
            }
            Self::TakesItFirst(piece) => phrase!(reason_better_to_take_first, piece, best),
            Self::Escapes(placed) => phrase!(reason_time_to_move, target = located(*placed), best),
            Self::Prevents => phrase!(reason_way_to_stop, best),
            Self::MetBy { reply, answer } => phrase!(reason_would_be_met_by, best, reply, answer),
            Self::IfItMoves(piece, san, won) => two_sentences(
                phrase!(reason_if_it_moves, piece, san),
                won.deed(phrase!(reason_subject_that_move)),
            ),
            Self::Instead(plan) => plan.told(|san| phrase!(reason_better_was, san)),
            Self::Meanwhile(plan) => plan.told(|san| phrase!(reason_now_comes, san)),
        }
    }
}
