//! A line that a search expects, and how the position at its end is judged.

use crate::ai::eval::{Centipawns, EvalChoice, Term, sign};
use crate::ai::search::alphabeta::Refinements;
use crate::ai::search::budget::Budgeted;
use crate::ai::search::root::FixedDepth;
use crate::ai::search::{Candidate, Limits, Listeners, Memory, Score, SearchTask};
use crate::chess::{Capture, Game, Move, Outcome, legal_moves, rules};

/// A score that is this near to the sum of its terms differs only by rounding.
const NEAR_ENOUGH: Centipawns = 15;
const MOST_NODES_TO_SETTLE: u64 = 20_000;

#[derive(Clone, Debug, PartialEq)]
pub struct ExpectedLine {
    pub pv: Vec<Move>,
    /// It is from the view of the side that plays the first move.
    pub score: Score,
    /// The game once the line has been played.
    pub end: Game,
    /// The terms there, from White's view. The first is the material.
    pub terms: Vec<Term>,
}

impl ExpectedLine {
    pub fn new(game: &Game, candidate: Candidate, terms_at: impl Fn(&Game) -> Vec<Term>) -> Self {
        let mut end = game.clone();
        _ = candidate.pv.iter().try_for_each(|&mv| end.play(mv));
        Self {
            pv: end.moves()[game.len()..].into(),
            score: candidate.score,
            terms: terms_at(&end),
            end,
        }
    }

    /// `scale` turns the evaluator's units into the search's. A search that remembers positions may report a line
    /// that stops in the middle of an exchange, which is then played out.
    pub fn judged_by(eval: &EvalChoice, scale: f64, game: &Game, mut candidate: Candidate) -> Self {
        let terms_at = |end: &Game| {
            eval.explain(end)
                .into_iter()
                .map(|term| term.scaled(scale))
                .collect()
        };
        let line = Self::new(game, candidate.clone(), terms_at);
        let is_explained = line
            .cp()
            .is_none_or(|cp| (cp - sign(game.mover()) * line.sum()).abs() <= NEAR_ENOUGH);
        if is_explained || line.is_drawn() {
            return line;
        }
        candidate.pv = [line.pv, captures_that_pay(eval, &line.end)].concat();
        Self::new(game, candidate, terms_at)
    }

    pub fn mv(&self) -> Move {
        self.pv[0]
    }

    pub fn cp(&self) -> Option<Centipawns> {
        match self.score {
            Score::Cp(cp) => Some(cp),
            Score::Mate(_) | Score::Ratio(_) => None,
        }
    }

    /// The sum of the terms, from White's view.
    pub fn sum(&self) -> Centipawns {
        self.terms.iter().map(Term::cp).sum()
    }

    /// Whether the search scored it as a draw, and not by its terms. Some count the first repetition as one.
    pub fn is_drawn(&self) -> bool {
        let is_draw = |outcome: Outcome| outcome.winner.is_none();
        self.score == Score::Cp(0)
            && (self.end.outcome().is_some_and(is_draw)
                || (self.end.occurrences() > 1 && self.sum() != 0))
    }
}

/// The exchange that the side to move would start, or its way out of check.
fn captures_that_pay(eval: &EvalChoice, game: &Game) -> Vec<Move> {
    let board = game.board();
    let in_check = rules::in_check(board);
    let mut moves = legal_moves(board);
    moves.retain(|&mut mv| in_check || mv.promotion.is_some() || Capture::of(board, mv).is_some());
    if moves.is_empty() {
        return Vec::new();
    }
    let limits = &Limits {
        nodes: Some(MOST_NODES_TO_SETTLE),
        ..Limits::default()
    };
    let task = SearchTask {
        game,
        moves: &moves,
        limits,
        memory: &Memory::default(),
        seed: 0,
    };
    let search = FixedDepth {
        eval,
        depth: 1,
        pruning: Some(Refinements {
            order: true,
            quiesce: true,
        }),
    };
    let report = search.search(
        task,
        Listeners {
            recorder: None,
            on_progress: &mut |_| (),
        },
    );
    let stand_pat =
        sign(game.mover()) * eval.explain(game).iter().map(Term::cp).sum::<Centipawns>();
    let pays = report
        .score
        .is_some_and(|score| score.lead(board) > stand_pat);
    if pays || in_check {
        report.pv
    } else {
        Vec::new()
    }
}
