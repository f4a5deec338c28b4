//! What an explanation of a move holds, and the steps that algorithms share in making one.

mod caveat;
mod comparison;
pub mod difference;
mod line;
mod sentence;
pub mod trade;
pub mod worksheet;

pub use caveat::Caveat;
pub use comparison::{Comparison, TieBreak};
pub use line::ExpectedLine;

use crate::ai::search::{Candidate, Limits, Report};
use crate::ai::stop_flag::StopFlag;
use crate::chess::{Game, Move, legal_moves};
use crate::language::{Phrase, Wording};
use worksheet::Worksheet;

/// How many alternatives to the move played are scored when explaining a selective search.
const RIVALS: usize = 4;

#[derive(Clone, Debug, Default)]
pub struct Explanation {
    /// The player's own reason, in sentences. It has none if the move was chosen for its score, so that a
    /// [`Comparison`] is the reason.
    pub reasons: Vec<Wording>,
    pub caveats: Vec<Caveat>,
    /// The scored moves, best first. The move played comes before any that are equal to it.
    pub candidates: Vec<Candidate>,
    /// If there is one, it is shown in place of the candidates.
    pub worksheet: Option<Worksheet>,
    /// The rules of a machine that follows the first one that applies, each with whether that was the one.
    pub rules: Vec<(Phrase, bool)>,
}

impl Explanation {
    pub fn new(reason: impl Into<Wording>) -> Self {
        Self {
            reasons: vec![reason.into()],
            ..Self::default()
        }
    }

    /// Its own reason alone.
    pub fn sentence(&self) -> String {
        Vec::from_iter(self.reasons.iter().map(Wording::to_string)).join(" ")
    }

    /// Its own reason, the comparison's if one is given, and then the caveats.
    pub fn text(&self, comparison: Option<&Comparison>) -> String {
        let mut parts = vec![self.sentence()];
        parts.extend(comparison.map(Comparison::sentence));
        parts.extend(self.caveats.iter().map(Caveat::to_string));
        parts.retain(|part| !part.is_empty());
        parts.join(" ")
    }

    /// The moves that it chose among, in its own order.
    pub fn ranking(&self) -> Vec<Move> {
        match &self.worksheet {
            Some(worksheet) => worksheet.rows.iter().map(|row| row.pv[0]).collect(),
            None => self
                .candidates
                .iter()
                .map(|candidate| candidate.pv[0])
                .collect(),
        }
    }

    /// The moves after the first, if they are only the best few. Those are worth keeping with the game.
    pub fn best_rivals(&self) -> Option<&[Candidate]> {
        let rivals = self.candidates.get(1..)?;
        ((1..=RIVALS).contains(&rivals.len()) && self.worksheet.is_none()).then_some(rivals)
    }

    /// Explains a move that was chosen for its score.
    pub fn from_scores(played: &PlayedMove, candidates: Vec<Candidate>) -> Self {
        let reason = match candidates.len() {
            0 | 1 => played.obvious_reason(),
            _ => None,
        };
        Self {
            reasons: Vec::from_iter(reason),
            candidates,
            ..Self::default()
        }
    }

    /// Explains the move of an outside engine, of which only the report is known.
    pub fn from_report(game: &Game, report: &Report) -> Self {
        let sentence = sentence::obvious(game, report)
            .unwrap_or_else(|| sentence::expected_line(game, &report.pv));
        Self {
            candidates: report.candidates(),
            ..Self::new(sentence)
        }
    }
}

/// Runs the player's search again on the same position, within other limits.
pub type Research<'a> = &'a dyn Fn(&Limits) -> Option<Report>;

/// A move that is to be explained.
pub struct PlayedMove<'a> {
    /// The game before the move.
    pub game: &'a Game,
    pub report: &'a Report,
    /// The seed that the move was chosen with.
    pub seed: u64,
    pub stop: &'a StopFlag,
    pub search: Research<'a>,
}

impl PlayedMove<'_> {
    /// The reason for a mate, a forced move or a move with no score, whatever the algorithm.
    pub fn obvious_reason(&self) -> Option<Wording> {
        sentence::obvious(self.game, self.report).map(Wording::from)
    }

    /// Every legal move with its exact score, in the order of [`Explanation::candidates`].
    pub fn score_every_move(&self) -> Option<Vec<Candidate>> {
        if self.report.score.is_none() {
            return Some(Vec::new());
        }
        let mut candidates = score_every_move(self.game, self.stop, self.search)?;
        let is_played = |candidate: &Candidate| candidate.pv[0] == self.report.best;
        candidates.sort_by(|a, b| {
            b.score
                .rank()
                .total_cmp(&a.score.rank())
                .then(is_played(b).cmp(&is_played(a)))
        });
        Some(candidates)
    }

    /// Returns the move played with its original score, then the best few other moves from a new search to
    /// the same depth. The new search prunes differently, so it may score one of them a little higher.
    /// A report that has other moves already needs no new search.
    pub fn score_best_rivals(&self) -> Option<Vec<Candidate>> {
        let mut candidates = self.report.candidates();
        if candidates.len() > 1 {
            return Some(candidates);
        }
        let others = legal_moves(self.game.board())
            .into_iter()
            .filter(|&mv| mv != self.report.best);
        let only_moves: Vec<Move> = others.collect();
        if !candidates.is_empty() && !only_moves.is_empty() {
            let limits = Limits {
                stop: self.stop.clone(),
                only_moves,
                multi_pv: RIVALS,
                depth: Some(self.report.depth.max(1)),
                nodes: Some(self.report.nodes.max(10_000).saturating_mul(2)),
                ..Limits::default()
            };
            candidates.extend((self.search)(&limits)?.candidates());
        }
        (!self.stop.is_raised()).then_some(candidates)
    }
}

/// A search proves only that its other moves are no better, so this searches each one on its own to
/// find its exact score. Returns `None` if it is stopped first.
pub fn score_every_move(game: &Game, stop: &StopFlag, search: Research) -> Option<Vec<Candidate>> {
    let score = |mv| {
        let report = search(&Limits {
            stop: stop.clone(),
            only_moves: vec![mv],
            ..Limits::default()
        })?;
        Some(Candidate {
            score: report.score?,
            pv: report.pv,
        })
    };
    legal_moves(game.board()).into_iter().map(score).collect()
}
