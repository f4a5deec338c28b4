//! Why one move and not another: the two lines, what differs where they end, and the sentence that says so.

use std::cmp::Ordering;

use super::difference::{self, Cause, Difference, ScaledNetwork};
use super::line::ExpectedLine;
use super::sentence::in_san;
use super::trade::Trade;
use crate::ai::eval::{Centipawns, EvalChoice, material};
use crate::ai::search::{Candidate, Score, exchange};
use crate::chess::{Board, Capture, Game, Move, Piece, legal_moves, names, notation};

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
        let side = names::side(self.board.side_to_move());
        let by = format!("{:.2}", f64::from(self.gap().unwrap_or(0).abs()) / 100.0);
        let order = self.played.score.rank().total_cmp(&self.rival.score.rank());
        match (order, self.played.score, self.rival.score) {
            (Ordering::Less, ..) if self.was_passed_over => {
                format!("It never looked at {rival}, which would have scored more than {played}.")
            }
            (Ordering::Less, Score::Cp(_), Score::Cp(_)) => {
                format!("Searched again on its own, {rival} scores {by} more than {played}.")
            }
            (Ordering::Less, ..) => {
                format!("Searched again on its own, {rival} scores more than {played}.")
            }
            (Ordering::Equal, ..) => match self.tie_break {
                _ if self.was_passed_over => format!(
                    "It never looked at {rival}, which would have scored the same as {played}."
                ),
                TieBreak::Random => {
                    format!("{played} and {rival} score the same, so it picked at random.")
                }
                TieBreak::First => {
                    format!("{played} and {rival} score the same, and it looked at {played} first.")
                }
                TieBreak::Unknown => format!("{played} and {rival} score the same."),
            },
            (_, Score::Mate(1), _) => format!("{played} is checkmate, and {rival} is not."),
            (_, Score::Mate(moves @ 2..), Score::Mate(slower @ 1..)) => {
                format!("{played} forces mate in {moves}, and {rival} only in {slower}.")
            }
            (_, Score::Mate(moves @ 2..), _) => format!(
                "{played} forces mate in {moves}. It sees no mate for {side} after {rival}."
            ),
            (_, Score::Mate(_), _) => format!(
                "It sees both moves lose to mate, and {played} holds out longer than {rival}."
            ),
            (_, _, Score::Mate(moves)) => format!(
                "{played} avoids the mate in {} that it sees after {rival}.",
                moves.abs()
            ),
            _ => format!("{played} scores {by} more than {rival} for {side}."),
        }
    }

    /// Names the largest difference, and the largest on the winning side if that is another.
    fn reason(&self) -> Option<String> {
        let gap = self.gap().filter(|&gap| gap != 0)?;
        let largest = self.differences.first()?;
        let decisive = self.decisive()?;
        let [better, worse] = if gap > 0 {
            [&self.played, &self.rival]
        } else {
            [&self.rival, &self.played]
        };
        let name = decisive.phrase();
        let [won, lost] = [better, worse].map(|line| Trade::between(&self.board, line.end.board()));
        let line_of = |line: &ExpectedLine| in_san(&self.board, &line.pv);
        Some(match &decisive.cause {
            _ if decisive != largest => format!(
                "The biggest difference favours {}: {}. The others outweigh it, above all {name}.",
                notation::san(&self.board, worse.mv()),
                largest.phrase()
            ),
            Cause::Material(_) if won.gain == 0 && lost.gain < 0 && lost.won.is_empty() => format!(
                "The biggest difference is material: it expects to lose {} in the line that starts {}.",
                lost.given,
                line_of(worse)
            ),
            Cause::Material(_) if won.gain > 0 && lost.gain == 0 => format!(
                "The biggest difference is material: it expects to win {} in the line that starts {}.",
                won.describe(),
                line_of(better)
            ),
            Cause::Draw if better.is_drawn() => format!(
                "It expects {} to end in a draw, and thinks that it would otherwise stand worse.",
                line_of(better)
            ),
            Cause::Draw => format!(
                "It expects {} to end in a draw, and thinks that it can do better.",
                line_of(worse)
            ),
            _ if self.differences.len() == 1 => format!("The only difference is {name}."),
            _ => format!("The biggest difference is {name}."),
        })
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
        let side = names::side(end.side_to_move());
        Some(format!(
            "It stops looking just before {side} plays {}.",
            notation::san(end, *capture)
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
        Some(format!(
            "Unlike {rival}, {played} lets it answer {reply} with {answer}."
        ))
    }
}
