//! Finding why a move is bad. The lines after the move and after the best one are compared, and a reason counts
//! only if it is in the one and not in the other. `slow_cause` takes over where nothing is won by force.

use super::achievement::{Achievement, PLAIN_MATE};
use super::captures::{self, A_PIECE, after};
use super::pattern::Pattern;
use super::plan::{Gain, Plan};
use super::settled::{Reach, Settled};
use super::{Assessment, Motif, Reason};
use crate::ai::eval::{Centipawns, material};
use crate::chess::{Board, Capture, Move, Piece, PlacedPiece, rules};

/// With these winning chances, in per cent, a side is winning, and with what is left of 100 it is losing.
const WINNING: f64 = 70.0;
/// Material explains a loss of score that is at most this many times as large.
const MOST_BEYOND_MATERIAL: Centipawns = 3;
/// A loss of score this large bears out a pawn that falls late in a line.
pub(super) const BEARS_OUT_A_PAWN: Centipawns = 130;
pub(super) const HALF_A_PAWN: Centipawns = 45;
/// A mate that takes more moves than this is too far off to be the lesson, if there is another.
const LONG_MATE: i32 = 8;

/// A legal move that is not the best, with the search's view before it and after.
pub struct BadMove<'a> {
    pub board: &'a Board,
    /// The opponent's last move, with the board before it.
    pub last: Option<(&'a Board, Move)>,
    pub mv: Move,
    pub before: &'a Assessment,
    pub after: &'a Assessment,
}

fn has_only_pawns(board: &Board) -> bool {
    board.occupied() == board.pieces(Piece::Pawn) | board.pieces(Piece::King)
}

impl BadMove<'_> {
    pub fn reason(&self) -> Reason {
        let next = &after(self.board, &[self.mv]);
        if !rules::has_legal_move(next) {
            return Reason::Stalemate;
        }
        let chance = Achievement::within(self.reach(), self.board, self.before, None);
        let punishment =
            Achievement::within(self.reach(), next, self.after, Some((self.board, self.mv)));
        match (punishment, chance) {
            (_, Some(chance)) if chance.mate_within(1) => Reason::Misses(chance),
            (Some(punishment), _) if punishment.mate_within(LONG_MATE) => self.allows(punishment),
            (Some(punishment), _) if punishment.mate_within(i32::MAX) => self
                .lost_pawn_ending()
                .unwrap_or_else(|| self.allows(punishment)),
            (_, Some(chance)) if chance.mate_within(PLAIN_MATE) => Reason::Misses(chance),
            _ if self.after.line.is_empty() => Reason::Draw,
            (Some(punishment), _)
                if self.before.chances(self.board) < WINNING
                    && self.is_plain_tactic(next, &punishment)
                    && self.draw(next).is_some() =>
            {
                self.allows(punishment)
            }
            _ if let Some(draw) = self.draw(next) => draw,
            (punishment, chance) => self.without_mate(next, punishment, chance),
        }
    }

    /// The score that the move loses, in the network's own units.
    pub(super) fn drop(&self) -> Centipawns {
        self.before.score.lead(self.board) + self.after.score.lead(self.board)
    }

    fn reach(&self) -> Reach {
        if self.drop() >= BEARS_OUT_A_PAWN {
            Reach::WholeLine
        } else {
            Reach::Soon
        }
    }

    pub(super) fn played_line(&self) -> Vec<Move> {
        [&[self.mv], &self.after.line[..]].concat()
    }

    fn draw(&self, next: &Board) -> Option<Reason> {
        if self.before.chances(self.board) >= WINNING {
            Achievement::draw(next, self.after).map(Reason::Allows)
        } else if self.after.chances(next) >= WINNING {
            Achievement::draw(self.board, self.before).map(Reason::Misses)
        } else {
            None
        }
    }

    fn without_mate(
        &self,
        next: &Board,
        punishment: Option<Achievement>,
        chance: Option<Achievement>,
    ) -> Reason {
        let played = Settled::of(self.board, &self.played_line(), self.reach());
        let best = Settled::of(self.board, &self.before.line, self.reach());
        let at_once =
            captures::gain(self.board, self.before.line[0]) - captures::gain(self.board, self.mv);
        let is_long_mate = chance
            .as_ref()
            .is_some_and(|chance| chance.mate_within(i32::MAX));
        // In a position that is won or lost, a line may give anything away later on.
        let is_decided = !(1.0..99.0).contains(&self.before.chances(self.board));
        // Nor do the pawns that a line picks up make up for a piece that was there to take.
        let leaves_a_piece = self.drop() >= at_once
            && !captures::takes_back(&self.played_line(), self.before.line[0].to);
        let cost = if (is_decided || leaves_a_piece) && at_once >= A_PIECE {
            at_once
        } else {
            best.gain - played.gain
        };
        let is_tactic = punishment
            .as_ref()
            .is_some_and(|punishment| self.is_plain_tactic(next, punishment));
        // A trap may close too slowly for a short search to bear it out.
        let is_trap = matches!(punishment, Some(Achievement::Material(Pattern::Trapped(_))));
        let material = if is_tactic && !self.leaves_more(played.gain, chance.as_ref()) {
            punishment.map(|punishment| self.allows(punishment))
        } else if cost > 0
            && (is_trap || self.is_borne_out(cost) || self.changes_hands_at_once(&played, &best))
        {
            self.material([played.gain, best.gain], punishment, chance.clone())
        } else {
            None
        };

        let explains_it =
            is_tactic || cost >= A_PIECE || MOST_BEYOND_MATERIAL * cost >= self.drop();
        let is_plain = cost > A_PIECE
            || material
                .as_ref()
                .is_some_and(|reason| reason.motif() != Some(Motif::Material));
        if !is_plain
            && !is_long_mate
            && let Some(ending) = self.pawn_ending(next, &played, &best)
        {
            return ending;
        }
        let plan = self.plan(next);
        let says_more = |material: &Reason| match &plan {
            Some(Reason::Concedes(plan) | Reason::Forgoes(plan)) => {
                material.is_vague()
                    || (cost < A_PIECE && !is_tactic && (plan.strikes_at_king() || !explains_it))
            }
            _ => false,
        };
        match (material, chance) {
            (Some(material), _) if explains_it && !says_more(&material) => material,
            (_, Some(mate)) if is_long_mate => {
                let end = after(self.board, &self.before.line);
                match !mate.mate_within(LONG_MATE)
                    && !has_only_pawns(self.board)
                    && has_only_pawns(&end)
                {
                    true => Reason::Forgoes(Plan::at_once(
                        self.board,
                        self.before.line[0],
                        Gain::WonPawnEnding,
                    )),
                    false => Reason::Misses(mate),
                }
            }
            (Some(material), _) if !says_more(&material) => material,
            _ => self.slow_reason(plan),
        }
    }

    /// Lines often differ by a pawn that neither side had to give. So the difference must be forced, unless it is a
    /// piece and the score falls by about as much.
    fn is_borne_out(&self, cost: Centipawns) -> bool {
        let [played, best] =
            [self.mv, self.before.line[0]].map(|mv| captures::lead_by_force(self.board, mv));
        (cost >= A_PIECE && 3 * self.drop() >= 2 * cost.min(2 * A_PIECE)) || best > played
    }

    /// Whether a side's first move wins material that it keeps, and the score falls by half a pawn.
    fn changes_hands_at_once(&self, played: &Settled, best: &Settled) -> bool {
        let side = self.board.side_to_move();
        let is_at_once =
            |line: &Settled, side| matches!(line.decisive_capture(side, 0), Some((0..=1, _)));
        (is_at_once(played, !side) || is_at_once(best, side)) && self.drop() >= HALF_A_PAWN
    }

    /// Whether the reply wins a piece by a pattern with a name, which it does not after the best move.
    fn is_plain_tactic(&self, next: &Board, punishment: &Achievement) -> bool {
        let reply = self.after.line[0];
        let settled = Settled::of(next, &self.after.line, Reach::Soon);
        let won = settled.gain.max(captures::forced_gain(next, reply));
        let is_for_pawns = won > 0 && settled.wins_piece(next.side_to_move(), Piece::Knight);
        let is_lost_anyway = self.before.line.get(1) == Some(&reply)
            && Settled::of(self.board, &self.before.line, Reach::Soon).gain < 0;
        punishment.motif() != Motif::Material
            && (won >= A_PIECE || is_for_pawns)
            && (self.drop() >= won.clamp(BEARS_OUT_A_PAWN, A_PIECE) || self.is_borne_out(0))
            && !is_lost_anyway
    }

    /// Whether the move leaves a piece untaken that is worth at least what it loses. `gain` is its line's.
    fn leaves_more(&self, gain: Centipawns, chance: Option<&Achievement>) -> bool {
        chance
            .and_then(Achievement::plain_victim)
            .is_some_and(|free| {
                free.piece != Piece::Pawn
                    && free.square != self.mv.to
                    && material::value(free.piece) >= -gain
            })
    }

    /// Whether the lesson is what the move loses or what it fails to win. The gains are the two lines'.
    fn material(
        &self,
        [played, best]: [Centipawns; 2],
        punishment: Option<Achievement>,
        chance: Option<Achievement>,
    ) -> Option<Reason> {
        let better = self.before.line[0];
        let takes_the_same = Capture::of(self.board, self.mv).is_some() && better.to == self.mv.to;
        let chance = match chance {
            Some(chance)
                if takes_the_same && (punishment.is_some() || chance.plain_victim().is_some()) =>
            {
                None
            }
            chance => chance,
        };
        // A piece that the best move loses to the same reply is not what this one costs.
        let at_best = after(self.board, &[better]);
        let is_lost_anyway = best < 0
            && self.before.line.get(1).is_some_and(|reply| {
                Some(reply) == self.after.line.first() && Capture::of(&at_best, *reply).is_some()
            });
        let lines = [&self.before.line, &self.played_line()]
            .map(|line| Settled::of(self.board, line, self.reach()));
        if is_lost_anyway
            && !lines.iter().any(Settled::has_promotion)
            && punishment
                .as_ref()
                .is_some_and(|punishment| punishment.plain_victim().is_some())
        {
            // Beside a lost piece, a pawn more or less at the end of a line is no lesson.
            let is_slight = -best >= A_PIECE && best - played < A_PIECE;
            let [at_best, now] = lines.map(|line| line.net_for(!self.board.side_to_move()));
            return (!is_slight).then_some(Reason::LosesMore { now, at_best });
        }
        // What is won only at the far end of a line is not what the move misses, if the move also loses something.
        let chance = chance.filter(|chance| {
            punishment.is_none() || !matches!(chance, Achievement::Material(Pattern::Gain(_, None)))
        });
        let recapture = self.missed_recapture();
        match (punishment, chance) {
            (Some(Achievement::Material(Pattern::Gain(..))), _)
                if let Some(taker) = recapture.filter(|taker| taker.piece != Piece::Pawn) =>
            {
                Some(Reason::MissesRecapture(taker))
            }
            (Some(punishment), Some(Achievement::Material(Pattern::Gain(..))))
                if -played == best && played < 0 =>
            {
                Some(self.allows(punishment))
            }
            (Some(punishment), _) if -played > best => Some(self.allows(punishment)),
            _ if let Some(taker) = recapture => Some(Reason::MissesRecapture(taker)),
            (_, Some(chance)) => Some(Reason::Misses(chance)),
            (punishment, None) => punishment.map(|punishment| self.allows(punishment)),
        }
    }

    /// The piece that has just captured, if it should have been taken back and now is not.
    fn missed_recapture(&self) -> Option<PlacedPiece> {
        let (earlier, last) = self.last?;
        Capture::of(earlier, last)?;
        let is_put_off = captures::takes_back(&self.played_line(), last.to);
        let taker = PlacedPiece::on(self.board, last.to)?;
        (self.before.line[0].to == last.to
            && !is_put_off
            && captures::gain(self.board, self.before.line[0]) > 0)
            .then_some(taker)
    }

    /// The punishment was a threat already if passing would have lost to the same move.
    fn allows(&self, punishment: Achievement) -> Reason {
        let strike = self.after.line[0];
        let least = match punishment {
            Achievement::Mate { .. } => material::value(Piece::Queen),
            _ => 1,
        };
        let is_new_target = match &punishment {
            Achievement::Material(Pattern::Trapped(placed)) => placed.square == self.mv.to,
            _ => strike.to == self.mv.to,
        };
        // The answer to a check was no threat before that check.
        let gives_check = rules::in_check(&after(self.board, &[self.mv]));
        let was_threatened = !is_new_target
            && !gives_check
            && self.board.null_move().is_some_and(|passed| {
                let next = after(self.board, &[self.mv]);
                passed.is_legal(strike)
                    && captures::forced_gain(&passed, strike)
                        >= least.max(captures::forced_gain(&next, strike) - 100)
            });
        if was_threatened {
            Reason::Ignores(punishment)
        } else {
            Reason::Allows(punishment)
        }
    }

    /// A long mate that begins with the trade of the last pieces is better told so.
    fn lost_pawn_ending(&self) -> Option<Reason> {
        let end = after(self.board, &self.played_line());
        (!has_only_pawns(self.board) && has_only_pawns(&end))
            .then_some(Reason::PawnEnding { is_lost: true })
    }

    /// The move lets the last pieces come off, and that decides the game.
    fn pawn_ending(&self, next: &Board, played: &Settled, best: &Settled) -> Option<Reason> {
        if has_only_pawns(self.board) {
            return None;
        }
        match [played, best].map(|line| has_only_pawns(line.end())) {
            [true, false] => Some(Reason::PawnEnding {
                is_lost: self.after.chances(next) >= WINNING,
            }),
            [false, true] if self.before.chances(self.board) >= WINNING => Some(Reason::Forgoes(
                Plan::at_once(self.board, self.before.line[0], Gain::WonPawnEnding),
            )),
            _ => None,
        }
    }
}
