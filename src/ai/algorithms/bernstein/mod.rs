//! Alex Bernstein's program for the IBM 704, of 1957: seven plausible moves at each of four half-moves, by plain minimax.

mod questions;

use super::{About, Algorithm, TreeStyle};
use crate::ai::eval::{Centipawns, Evaluator, Term, material};
use crate::ai::explain::worksheet::{Worksheet, WorksheetRow};
use crate::ai::explain::{Comparison, ExpectedLine, Explanation, PlayedMove, TieBreak};
use crate::ai::search::budget::Budgeted;
use crate::ai::search::selective::{Selection, Selective};
use crate::ai::search::{Candidate, Limits, Listeners, Report, SearchTask};
use crate::chess::{BitBoard, Board, Color, Game, Move, MoveList, Piece, piece_at, rules};
use crate::language::Wording;

/// What a pawn counts for, beside a move or a square.
const MATERIAL_FACTOR: i32 = 20;
/// The logarithm of the ratio is multiplied by this, so that a pawn is about 100 at the start.
const SCALE: f32 = 4200.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bernstein;

const PARTS: [&str; 4] = ["material", "mobility", "squares_controlled", "king_defence"];

fn parts(board: &Board, side: Color) -> [i32; PARTS.len()] {
    let mut material = 0;
    let mut mobility = 0;
    let mut controlled = BitBoard::EMPTY;
    rules::count_moves(board, side, |_, moves| mobility += moves as i32);
    for square in board.colors(side) - board.pieces(Piece::King) {
        material += MATERIAL_FACTOR * material::value(piece_at(board, square)) / 100;
        controlled |= rules::attacks(piece_at(board, square), side, square, board.occupied());
    }
    let around_king = rules::attacks(Piece::King, side, board.king(side), BitBoard::EMPTY);
    [
        material,
        mobility,
        controlled.len() as i32,
        (controlled & around_king).len() as i32,
    ]
}

fn total(board: &Board, side: Color) -> i32 {
    1 + parts(board, side).iter().sum::<i32>()
}

/// Splits the score of `end` into its parts. A ratio has none of its own, so a point counts for what it would add
/// to that side's score in the position `root`, and a last term has what is left.
fn terms(root: &Board, end: &Board) -> Vec<Term> {
    let [white, black] = Color::ALL.map(|side| {
        parts(end, side)
            .map(|points| (SCALE * points as f32 / total(root, side) as f32).round() as Centipawns)
    });
    let term = |name, cp| Term::on_king(name, end, Color::White, cp);
    let mut terms: Vec<Term> = (0..PARTS.len())
        .map(|index| term(PARTS[index], white[index] - black[index]))
        .collect();
    terms.push(term(
        "taking_the_ratio",
        Bernstein.score(&(), end) - terms.iter().map(Term::cp).sum::<Centipawns>(),
    ));
    terms
}

/// The ratio of White's total to Black's. Its logarithm ranks positions alike, and can be negated for Black.
impl Evaluator for Bernstein {
    type State = ();

    fn state(&self, _: &Game) {}

    fn after(&self, (): &(), _: &Board, _: Move) {}

    fn score(&self, (): &(), board: &Board) -> Centipawns {
        let [white, black] =
            Color::ALL.map(|side| (SCALE * (total(board, side) as f32).ln()).round() as Centipawns);
        white - black
    }

    fn explain(&self, (): &(), board: &Board) -> Vec<Term> {
        terms(board, board)
    }
}

impl Selection for Bernstein {
    type Evaluator = Self;
    const IS_REFINED: bool = false;

    fn evaluator(&self) -> &Self {
        self
    }

    fn depth(self) -> u8 {
        4
    }

    fn plausible_moves(self, board: &Board) -> MoveList {
        questions::plausible_moves(board)
            .into_iter()
            .map(|(mv, _)| mv)
            .collect()
    }
}

impl Algorithm for Bernstein {
    fn about(&self) -> About {
        About {
            name: "bernstein",
            label: tr!(stored_player_name_bernstein),
            phrase: tr!(players_bernstein_phrase),
            summary: tr!(players_bernstein_summary),
        }
    }

    fn choose(&self, task: SearchTask, listeners: Listeners) -> Report {
        Selective(*self).search(task, listeners)
    }

    fn explain(&self, played: &PlayedMove) -> Option<Explanation> {
        let game = played.game;
        let best = played.report.best;
        let plausible = questions::plausible_moves(game.board());
        let mut rows = Vec::new();
        for &(mv, question) in &plausible {
            let limits = Limits {
                stop: played.stop.clone(),
                only_moves: vec![mv],
                depth: Some(played.report.depth),
                ..Limits::default()
            };
            let report = (played.search)(&limits)?;
            let [word, asked] = question.words();
            let score = report.score?;
            let figures = vec![word.into(), Wording::new(move || score.figure())];
            rows.push((
                score.rank(),
                WorksheetRow {
                    pv: report.pv,
                    figures,
                    story: phrase!(why_bernstein_asked, question = asked).into(),
                    parts: Vec::new(),
                },
            ));
        }
        rows.sort_by(|a, b| b.0.total_cmp(&a.0));
        let asked = plausible
            .iter()
            .find(|&&(mv, _)| mv == best)
            .map(|(_, question)| {
                let [_, question] = question.words();
                Wording::from(phrase!(
                    why_bernstein_best,
                    count = plausible.len(),
                    question
                ))
            });
        Some(Explanation {
            worksheet: Some(Worksheet {
                headings: vec![
                    phrase!(why_bernstein_question).into(),
                    phrase!(why_score).into(),
                ],
                help: phrase!(why_bernstein_help).into(),
                rows: rows.into_iter().map(|(_, row)| row).collect(),
            }),
            reasons: Vec::from_iter(played.obvious_reason().or(asked)),
            ..Explanation::default()
        })
    }

    fn compare(&self, game: &Game, candidates: [Candidate; 2]) -> Comparison {
        Comparison::new(
            game,
            candidates.map(|candidate| {
                ExpectedLine::new(game, candidate, |end| terms(game.board(), end.board()))
            }),
        )
    }

    fn tie_break(&self) -> TieBreak {
        TieBreak::First
    }

    fn passes_over(&self, game: &Game, mv: Move) -> bool {
        !self.plausible_moves(game.board()).contains(&mv)
    }

    fn tree_style(&self) -> Option<TreeStyle> {
        Some(TreeStyle {
            shows_window: false,
            open_plies: usize::MAX,
            rivals: Vec::new(),
            note: None,
        })
    }

    fn our_choices(&self) -> Option<&'static str> {
        Some(tr!(players_bernstein_choices))
    }
}
