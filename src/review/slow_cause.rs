//! Finding why a move is bad when no tactic explains it: what the opponent now gains, or what the best move would have.

use super::captures::{A_PIECE, after};
use super::cause::{BEARS_OUT_A_PAWN, BadMove, HALF_A_PAWN};
use super::contrast::Contrast;
use super::plan::{Gain, LONG_RUN, Plan};
use super::positional::Flaw;
use super::settled::{Reach, Settled};
use super::{Achievement, Assessment, Reason, tactic};
use crate::ai::eval::{Centipawns, material};
use crate::chess::{Board, Capture, Color, Move, Piece, notation};

/// Another line may win other pieces than this one does after so many half-moves.
const SURE_PLIES: usize = 7;
/// Material that falls from this half-move of a line on must be won in a second search too.
const LATE_PLY: usize = 5;
/// What is added to the weight of a plan for the side that the scores favour.
const LEAN: u8 = 2;
/// The least weight of the opponent's plan that is told beside what was missed.
const WORTH_ADDING: u8 = 5;

impl BadMove<'_> {
    pub(super) fn slow_reason(&self, plan: Option<Reason>) -> Reason {
        let flaw = Flaw::find(self.board, &self.played_line(), &self.before.line);
        let weightiest = match (plan, flaw) {
            (Some(plan), Some(flaw)) if plan.plan_weight() < flaw.weight() => {
                Some(Reason::Flaw(flaw))
            }
            (plan, flaw) => plan.or(flaw.map(Reason::Flaw)),
        };
        match weightiest {
            Some(flaw @ Reason::Flaw(_)) => flaw,
            Some(plan) if plan.plan_weight() > WORTH_ADDING => plan,
            Some(plan) => self.hidden_threat().unwrap_or(plan),
            None => self
                .slow_trap()
                .or_else(|| self.hidden_threat())
                .or_else(|| self.first_difference())
                .unwrap_or(Reason::Unnamed),
        }
    }

    /// A threat that the reply makes, or else one that the best move would have, where no glance at the board shows it.
    fn hidden_threat(&self) -> Option<Reason> {
        let next = &after(self.board, &[self.mv]);
        let plan = |board, assessment: &Assessment| {
            let gain = threat(board, assessment)?;
            Some(Plan::at_once(board, assessment.line[0], gain))
        };
        let is_new_reply = self.before.line.get(1) != self.after.line.first();
        let conceded = is_new_reply.then(|| plan(next, self.after)).flatten();
        conceded
            .map(Reason::Concedes)
            .or_else(|| plan(self.board, self.before).map(Reason::Forgoes))
    }

    /// What the best move does at once and this one does not, or else what the reply does only now. Both lines may come
    /// to it in the end, so it is the last resort.
    fn first_difference(&self) -> Option<Reason> {
        let next = &after(self.board, &[self.mv]);
        let at_best = &after(self.board, &self.before.line[..1]);
        let own = |board, line: &[Move], other: Option<Gain>| {
            let gain = Plan::first_gain(board, line).filter(|gain| !gain.is_slight())?;
            let is_shared = other.is_some_and(|other| other.motif() == gain.motif());
            (!is_shared).then(|| Plan::at_once(board, line[0], gain))
        };
        let played = Plan::first_gain(self.board, &self.played_line());
        let reply_to_best = Plan::first_gain(at_best, &self.before.line[1..]);
        own(self.board, &self.before.line, played)
            .map(Reason::Forgoes)
            .or_else(|| own(next, &self.after.line, reply_to_best).map(Reason::Concedes))
    }

    /// A piece that is trapped late in the line, if the score bears that out and the best move avoids it.
    fn slow_trap(&self) -> Option<Reason> {
        let [now, at_best] = [&self.played_line(), &self.before.line]
            .map(|line| tactic::slow_trap(&after(self.board, &line[..1]), &line[1..]));
        if at_best.is_some() || self.drop() < BEARS_OUT_A_PAWN {
            return None;
        }
        now.map(|trap| Reason::Allows(Achievement::Material(trap)))
    }

    /// What a slow reason leaves unsaid.
    pub fn contrast(&self, reason: &Reason) -> Option<Contrast> {
        let next = &after(self.board, &[self.mv]);
        let plans = reason.is_positional().then(|| self.plans(next))?;
        let [conceded, forgone] = plans.map(|plan| plan?.in_brief());
        let meanwhile = conceded
            .filter(|plan| plan.weight() >= WORTH_ADDING && *plan.gain() != Gain::Castles)
            .map(Contrast::Meanwhile);
        let instead = forgone
            .filter(|plan| !plan.gain().is_slight())
            .map(Contrast::Instead);
        let (played, best) = (&self.played_line(), self.before.line[0]);
        let answer = || Contrast::of_answer(self.board, played, best);
        let flight = |board, mv, plan: &Plan| {
            let attacked = plan
                .attacked_piece()
                .filter(|_| self.drop() >= BEARS_OUT_A_PAWN)?;
            Contrast::of_flight(board, mv, attacked)
        };
        match reason {
            Reason::Concedes(plan) if let Some(found) = flight(next, played[1], plan) => {
                Some(found)
            }
            Reason::Forgoes(plan) if let Some(found) = flight(self.board, best, plan) => {
                Some(found)
            }
            Reason::Concedes(plan) | Reason::Forgoes(plan) if plan.is_long() => None,

            Reason::Forgoes(_) | Reason::Flaw(Flaw::WrongCapturer | Flaw::DelaysCastling) => {
                meanwhile
            }
            Reason::Flaw(_) => meanwhile.or(instead),
            _ => match Contrast::of_reply(self.board, played, best) {
                Some(Contrast::Prevents) if *reason == Reason::Unnamed => answer(),
                Some(Contrast::Prevents) if self.reply_comes_anyway() => answer().or(instead),
                Some(Contrast::Prevents) => answer().or(Some(Contrast::Prevents)),
                None => answer().or(instead),
                plain => plain,
            },
        }
    }

    /// Whether the reply is played a move or two later after the best move.
    fn reply_comes_anyway(&self) -> bool {
        let mut replies = self.before.line.iter().take(SURE_PLIES).skip(1).step_by(2);
        replies.any(|reply| Some(reply) == self.after.line.first())
    }

    /// What the opponent now gains, and what the best move would have.
    fn plans(&self, next: &Board) -> [Option<Plan>; 2] {
        let side = self.board.side_to_move();
        let at_best = after(self.board, &self.before.line[..1]);
        let taken = |board, mv| Capture::of(board, mv).map(|capture| capture.square);
        let [played, best] = [&self.played_line(), &self.before.line]
            .map(|line| Settled::of(self.board, line, Reach::WholeLine));
        let cost = best.gain - played.gain;
        let conceded = Plan::find(
            next,
            &self.after.line,
            (&at_best, &self.before.line[1..]),
            taken(self.board, self.mv),
            self.winnings(&played, !side, -best.gain, cost),
        )
        .filter(|plan| !matches!(plan.gain(), Gain::Defends(_)));
        let forgone = Plan::find(
            self.board,
            &self.before.line,
            (self.board, &self.played_line()),
            self.last.and_then(|(earlier, last)| taken(earlier, last)),
            self.winnings(&best, side, played.gain, cost),
        );
        [conceded, forgone]
    }

    /// The weightier of those.
    pub(super) fn plan(&self, next: &Board) -> Option<Reason> {
        let [conceded, forgone] = self.plans(next);
        // A side that stood worse had little to miss, and one that still stands better has conceded little.
        let lean = self.after.score.lead(next) - self.before.score.lead(self.board);
        let reasons = [
            forgone.map(|plan| {
                (
                    plan.weight() + u8::from(lean < 0) * LEAN,
                    Reason::Forgoes(plan),
                )
            }),
            conceded.map(|plan| {
                // The opponent would castle and bring the pieces out after most moves.
                let weight = match plan.gain() {
                    Gain::Castles | Gain::Develops(_) if plan.weight() <= WORTH_ADDING => 0,
                    _ => plan.weight() + 1 + u8::from(lean > 0) * LEAN,
                };
                (weight, Reason::Concedes(plan))
            }),
        ];
        let (_, reason) = reasons
            .into_iter()
            .flatten()
            .max_by_key(|&(weight, _)| weight)?;
        Some(reason)
    }

    /// Whether a side still gains more than `other` if the line is searched afresh from part of the way along.
    fn is_won_again(&self, line: &Settled, side: Color, other: Centipawns) -> bool {
        let opening = &line.moves[..LATE_PLY - 1];
        let sequel = Assessment::what_if(&after(self.board, opening), &[]);
        sequel.is_some_and(|sequel| {
            let again = [opening, &sequel.line].concat();
            Settled::of(self.board, &again, Reach::WholeLine)
                .decisive_capture(side, other)
                .is_some()
        })
    }

    /// What a side wins in a line beyond the `other` line's gain, if the score bears that out. It comes with the index
    /// of the side's move that wins it.
    fn winnings(
        &self,
        line: &Settled,
        side: Color,
        other: Centipawns,
        cost: Centipawns,
    ) -> Option<(usize, Gain)> {
        let (ply, victim) = line.decisive_capture(side, other.max(0))?;
        // The later material falls, and the less it is, the likelier that another line keeps it.
        let least_drop = match ply {
            0..=1 => HALF_A_PAWN,
            _ if cost >= A_PIECE => BEARS_OUT_A_PAWN,
            _ => A_PIECE,
        };
        let is_borne_out = self.drop() >= least_drop
            && (ply < LATE_PLY || self.is_won_again(line, side, other.max(0)));
        let is_more_than_pawns = line.wins_piece(side, Piece::Knight) && cost >= A_PIECE;
        let is_the_gain = material::value(victim.piece) == cost
            || (victim.piece == Piece::Pawn
                && line.is_outright_for(side)
                && !line.wins_piece(side, Piece::Knight));
        let is_sure = other <= 0 && line.moves.len() <= SURE_PLIES;
        let first = usize::from(side != self.board.side_to_move());
        is_borne_out.then(|| match is_the_gain && ply / 2 < LONG_RUN {
            true => (ply / 2, Gain::Wins(victim)),
            false => {
                let (opening, rest) = line.moves.split_at((first + 1).min(line.moves.len()));
                let gain = Gain::GoesOnToWin {
                    material: match is_sure {
                        true => line.net_for(side),
                        false => phrase!(reason_material),
                    },
                    is_more_than_pawns,
                    line: tactic::few_moves(
                        &after(self.board, opening),
                        &rest[..rest.len().min(ply.saturating_sub(first))],
                    ),
                };
                (0, gain)
            }
        })
    }
}

/// What the quiet first move of a line would soon win if the other side passed, and could not have won without it.
/// A threat to capture is left out, since the plans know those.
fn threat(board: &Board, assessment: &Assessment) -> Option<Gain> {
    let &[mv, reply, ..] = &assessment.line[..] else {
        return None;
    };
    if Capture::of(board, mv).is_some() || reply.to == mv.to {
        return None;
    }
    let passed = &after(board, &[mv]).null_move()?;
    let unmet = Assessment::what_if(passed, &[])?;
    let strike = *unmet.line.first()?;
    let won = Settled::of(passed, &unmet.line, Reach::Soon);
    let wins_already = || {
        let at_once = board
            .is_legal(strike)
            .then(|| Assessment::what_if(board, &[strike]));
        at_once
            .flatten()
            .is_some_and(|at_once| Settled::of(board, &at_once.line, Reach::Soon).gain >= won.gain)
    };
    let is_threat = Capture::of(passed, strike).is_none()
        && won.gain > 0
        && won.moves.len() <= LATE_PLY
        && unmet.score.lead(passed) >= assessment.score.lead(board) + BEARS_OUT_A_PAWN
        && !wins_already();
    is_threat.then(|| {
        Gain::ThreatensToWin(
            notation::san(passed, strike),
            won.net_for(board.side_to_move()),
        )
    })
}
