//! Why one move and not another: the two lines, what differs where they end, and the sentence that says so.

use std::cmp::Ordering;

use super::difference::{self, Cause, Difference, ScaledNetwork};
use super::line::ExpectedLine;
use super::sentence::in_san;
use super::trade::Trade;
use crate::ai::eval::{Centipawns, EvalChoice, material};
use crate::ai::search::{Candidate, Score, exchange};
use crate::chess::{Board, Capture, Game, Move, Piece, legal_moves, notation};
use crate::text::words;

/// Two moves are close if their scores are within this of each other.
const CLOSE: Centipawns = 30;
/// With more differences than this, no one of them decides a close choice.
const FEW_DIFFERENCES: usize = 6;

/// How a player chooses between moves that score the same.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TieBreak {
    Random,
    First,
    Unknown,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    /// The position before the move.
    board: Board,
    pub played: ExpectedLine,
    pub rival: ExpectedLine,
    /// The largest comes first. They add up to the difference in score.
    pub differences: Vec<Difference>,
    pub tie_break: TieBreak,
    /// Whether the player's own rules kept it from searching the rival.
    pub was_passed_over: bool,
    /// What the played move has ready for the reply that the rival would get, if a search has shown that.
    pub answer: Option<Move>,
}

impl Comparison {
    pub fn new(game: &Game, lines: [ExpectedLine; 2]) -> Self {
        Self::with_network(game, lines, None)
    }

    /// Both arrays have the played move first. `scale` turns the evaluator's units into the search's.
    pub fn by_evaluator(
        eval: &EvalChoice,
        scale: f64,
        game: &Game,
        candidates: [Candidate; 2],
    ) -> Self {
        let lines =
            candidates.map(|candidate| ExpectedLine::judged_by(eval, scale, game, candidate));
        Self::with_network(game, lines, eval.network().map(|network| (network, scale)))
    }

    fn with_network(
        game: &Game,
        [played, rival]: [ExpectedLine; 2],
        network: Option<ScaledNetwork>,
    ) -> Self {
        Self {
            board: game.board().clone(),
            differences: difference::between(game.mover(), &played, &rival, network),
            played,
            rival,
            tie_break: TieBreak::Unknown,
            was_passed_over: false,
            answer: None,
        }
    }

    /// How much more the played move scores, unless a line ends in mate.
    pub fn gap(&self) -> Option<Centipawns> {
        Some(self.played.cp()? - self.rival.cp()?)
    }

    /// The reply that makes the rival worse, if it could be made to the played move too but is not expected there.
    pub fn reply_that_is_avoided(&self) -> Option<Move> {
        let reply = *self.rival.pv.get(1)?;
        let is_the_cause = match self.differences.first() {
            Some(Difference {
                cause: Cause::Square(displaced),
                cp: 1..,
            }) => displaced.rival == Some(reply.to),
            Some(Difference {
                cause: Cause::Material(_),
                cp: 1..,
            }) => Capture::of(&self.after(self.rival.mv()), reply).is_some(),
            _ => false,
        };
        let after = self.after(self.played.mv());
        (is_the_cause
            && self.gap()? > 0
            && after.is_legal(reply)
            && self.played.pv.get(1) != Some(&reply))
        .then_some(reply)
    }

    fn after(&self, mv: Move) -> Board {
        let mut board = self.board.clone();
        board.play_unchecked(mv);
        board
    }

    pub fn sentence(&self) -> String {
        let parts = [
            Some(self.verdict()),
            self.reason(),
            self.prepared_answer().or_else(|| self.beyond_horizon()),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    fn names(&self) -> [String; 2] {
        [&self.played, &self.rival].map(|line| notation::san(&self.board, line.mv()))
    }

    fn verdict(&self) -> String {
        let [played, rival] = self.names();
        let side = self.board.side_to_move();
        let by = words::decimal(f64::from(self.gap().unwrap_or(0).abs()) / 100.0, 2);
        let order = self.played.score.rank().total_cmp(&self.rival.score.rank());
        match (order, self.played.score, self.rival.score) {
            (Ordering::Less, ..) if self.was_passed_over => {
                tr!(why_passed_over_better, played, rival)
            }
            (Ordering::Less, Score::Cp(_), Score::Cp(_)) => {
                tr!(why_rival_better_by, played, rival, by)
            }
            (Ordering::Less, ..) => tr!(why_rival_better, played, rival),
            (Ordering::Equal, ..) => match self.tie_break {
                _ if self.was_passed_over => tr!(why_passed_over_equal, played, rival),
                TieBreak::Random => tr!(why_tie_random, played, rival),
                TieBreak::First => tr!(why_tie_first, played, rival),
                TieBreak::Unknown => tr!(why_tie, played, rival),
            },
            (_, Score::Mate(1), _) => tr!(why_only_it_is_mate, played, rival),
            (_, Score::Mate(moves @ 2..), Score::Mate(slower @ 1..)) => {
                tr!(why_mates_sooner, played, rival, moves, slower)
            }
            (_, Score::Mate(moves @ 2..), _) => {
                tr!(why_only_it_forces_mate, played, rival, moves, side)
            }
            (_, Score::Mate(_), _) => tr!(why_holds_out_longer, played, rival),
            (_, _, Score::Mate(moves)) => tr!(why_avoids_mate, played, rival, moves = moves.abs()),
            _ => tr!(why_scores_more, played, rival, by, side),
        }
    }

    /// Names the largest difference, and the largest on the winning side if that is another.
    fn reason(&self) -> Option<String> {
        let gap = self.gap().filter(|&gap| gap != 0)?;
        let largest = self.differences.first()?;
        if self.is_a_balance() {
            return Some(tr!(why_cancel_out).into());
        }
        let decisive = self.decisive()?;
        let [better, worse] = if gap > 0 {
            [&self.played, &self.rival]
        } else {
            [&self.rival, &self.played]
        };
        let name = decisive.phrase();
        let [won, lost] = [better, worse].map(|line| Trade::between(&self.board, line.end.board()));
        let line_of = |line: &ExpectedLine| in_san(&self.board, &line.pv);
        Some(match (&decisive.cause, &lost.won, &lost.given) {
            _ if decisive != largest => tr!(
                why_outweighed,
                worse = notation::san(&self.board, worse.mv()),
                largest = largest.phrase(),
                name
            ),
            (Cause::Material(_), None, Some(material)) if won.gain == 0 => {
                tr!(why_expects_to_lose, material, line = line_of(worse))
            }
            (Cause::Material(_), ..) if won.gain > 0 && lost.gain == 0 => tr!(
                why_expects_to_win,
                material = won.describe(),
                line = line_of(better)
            ),
            (Cause::Draw, ..) if better.is_drawn() => tr!(why_wants_draw, line = line_of(better)),
            (Cause::Draw, ..) => tr!(why_avoids_draw, line = line_of(worse)),
            _ if self.differences.len() == 1 => tr!(why_only_difference, name),
            _ => tr!(why_biggest_difference, name),
        })
    }

    /// Whether the gap is only what is left when many differences, some far larger, have cancelled each other.
    fn is_a_balance(&self) -> bool {
        let gap = self.gap().unwrap_or(0).abs();
        gap <= CLOSE
            && self.differences.len() > FEW_DIFFERENCES
            && self.differences[0].cp.abs() > 3 * gap
    }

    /// Says so if a search to a fixed depth stops just before the opponent wins a piece.
    fn beyond_horizon(&self) -> Option<String> {
        let end = self.played.end.board();
        if self.tie_break == TieBreak::Unknown
            || end.side_to_move() == self.board.side_to_move()
            || self.played.is_drawn()
        {
            return None;
        }
        self.gap()?;
        let moves = legal_moves(end);
        let capture = [Piece::Queen, Piece::Rook, Piece::Knight]
            .into_iter()
            .find_map(|piece| {
                let least = material::value(piece) - material::value(Piece::Pawn);
                moves.iter().find(|&&mv| {
                    Capture::of(end, mv).is_some() && exchange::gains_at_least(end, mv, least)
                })
            })?;
        Some(tr!(
            why_horizon,
            side = end.side_to_move(),
            capture = notation::san(end, *capture)
        ))
    }

    /// The largest difference in favour of the move that scores more.
    pub fn decisive(&self) -> Option<&Difference> {
        let sign = self.gap()?.signum();
        self.differences
            .iter()
            .find(|difference| difference.cp * sign > 0)
    }

    fn prepared_answer(&self) -> Option<String> {
        let line = [
            self.played.mv(),
            self.reply_that_is_avoided()?,
            self.answer?,
        ];
        let [played, reply, answer] = notation::line(&self.board, &line, notation::san)
            .try_into()
            .ok()?;
        let rival = notation::san(&self.board, self.rival.mv());
        Some(tr!(why_prepared_answer, rival, played, reply, answer))
    }
}
