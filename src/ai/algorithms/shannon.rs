//! The two searches of Claude Shannon's paper of 1950, with his evaluator. Type A tries every move to a fixed depth.
//! Type B follows only the moves that look worth it, and goes on until the position is quiet.

use super::fixed_depth::AlphaBeta;
use super::{About, Algorithm, Setting, TreeStyle};
use crate::ai::eval::{EvalChoice, material, shannon};
use crate::ai::explain::{Caveat, Explanation, PlayedMove, TieBreak};
use crate::ai::search::budget::Budgeted;
use crate::ai::search::selective::{Selection, Selective};
use crate::ai::search::{Listeners, Report, SearchTask, exchange, ordering};
use crate::chess::{
    BitBoard, Board, Castling, Game, Move, MoveList, Piece, legal_moves, piece_at, rules,
};

/// How many moves type B follows in each position.
const WIDTH: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shannon {
    /// It is 0 for type A, and 1 for type B.
    kind: usize,
    depth: u8,
}

impl Default for Shannon {
    fn default() -> Self {
        Self { kind: 0, depth: 3 }
    }
}

impl Shannon {
    /// The search of type A, if this is one.
    fn full_width(&self) -> Option<AlphaBeta> {
        (self.kind == 0).then(|| AlphaBeta {
            depth: self.depth,
            eval: EvalChoice::Shannon,
            ..AlphaBeta::default()
        })
    }
}

/// Shannon's h: high for forceful moves, middling for developing and defensive ones, and low for the rest.
fn interest(board: &Board, mv: Move, in_danger: BitBoard) -> i32 {
    let piece = piece_at(board, mv.from);
    let side = board.side_to_move();
    if Castling::of(board, mv).is_some() {
        return 150;
    }
    let [from, to] =
        [mv.from, mv.to].map(|square| rules::attacks(piece, side, square, board.occupied()));
    let attacks_more = (to & board.colors(!side))
        .iter()
        .any(|target| material::value(piece_at(board, target)) > material::value(piece));
    let is_safe = exchange::gains_at_least(board, mv, 0);
    let activity = match piece {
        Piece::Pawn => 4 - (2 * mv.to.file() as i32 - 7).abs() / 2,
        _ => to.len() as i32 - from.len() as i32,
    };
    let is_developing = matches!(piece, Piece::Knight | Piece::Bishop)
        && mv.from.relative_to(side).rank() as u8 == 0;
    let quiet = 200 * i32::from(in_danger.has(mv.from))
        + 100 * i32::from(attacks_more)
        + 50 * i32::from(is_developing)
        + activity;
    let forceful =
        ordering::mvv_lva(board, mv) + 300 * i32::from(rules::checks_directly(board, piece, mv));
    if is_safe {
        4 * forceful + quiet
    } else {
        forceful / 4 - 20
    }
}

impl Selection for Shannon {
    type Evaluator = shannon::ShannonsTerms;
    const IS_REFINED: bool = true;

    fn evaluator(&self) -> &shannon::ShannonsTerms {
        &shannon::ShannonsTerms
    }

    fn depth(self) -> u8 {
        self.depth
    }

    fn plausible_moves(self, board: &Board) -> MoveList {
        let in_danger = board
            .colors(board.side_to_move())
            .iter()
            .filter(|&square| exchange::loss_on(board, square) > 0)
            .collect();
        let mut moves = legal_moves(board);
        moves.sort_by_cached_key(|&mv| -interest(board, mv, in_danger));
        moves.truncate(WIDTH);
        moves
    }
}

impl Algorithm for Shannon {
    fn about(&self) -> About {
        About {
            name: "shannon",
            label: tr!(stored_player_algorithm_shannon),
            phrase: tr!(players_shannon_phrase),
            summary: tr!(players_shannon_summary),
        }
    }

    fn choose(&self, task: SearchTask, listeners: Listeners) -> Report {
        match self.full_width() {
            Some(search) => search.choose(task, listeners),
            None => Selective(*self).search(task, listeners),
        }
    }

    fn explain(&self, played: &PlayedMove) -> Option<Explanation> {
        let mut candidates = played.score_every_move()?;
        let plausible = self.plausible_moves(played.game.board());
        let all = candidates.len();
        candidates.retain(|candidate| {
            self.full_width().is_some() || plausible.contains(&candidate.pv[0])
        });
        let mut explanation = Explanation::from_scores(played, candidates);
        if explanation.candidates.len() < all {
            explanation.caveats.push(Caveat::Followed {
                followed: WIDTH,
                legal: all,
            });
        }
        Some(explanation)
    }

    fn tie_break(&self) -> TieBreak {
        self.full_width()
            .map_or(TieBreak::First, |_| TieBreak::Random)
    }

    fn passes_over(&self, game: &Game, mv: Move) -> bool {
        self.full_width().is_none() && !self.plausible_moves(game.board()).contains(&mv)
    }

    fn settings(&mut self) -> Vec<Setting<'_>> {
        let tip = tr!(players_shannon_type_tip);
        vec![
            Setting::Depth(&mut self.depth),
            Setting::Choice {
                key: "type",
                kinds: vec![
                    [
                        "a",
                        tr!(players_shannon_type_a),
                        tr!(stored_player_setting_type_a),
                    ],
                    [
                        "b",
                        tr!(players_shannon_type_b),
                        tr!(stored_player_setting_type_b),
                    ],
                ],
                tip,
                value: &mut self.kind,
            },
        ]
    }

    fn evaluator(&self) -> Option<&EvalChoice> {
        Some(&EvalChoice::Shannon)
    }

    fn tree_style(&self) -> Option<TreeStyle> {
        let of_kind = |kind| Box::new(Self { kind, ..*self }) as Box<dyn Algorithm>;
        Some(TreeStyle {
            shows_window: self.depth > 1,
            open_plies: usize::MAX,
            rivals: vec![
                (tr!(players_shannon_type_a), of_kind(0)),
                (tr!(players_shannon_type_b), of_kind(1)),
            ],
            note: None,
        })
    }

    fn limit_to(&mut self, report: &Report) {
        self.depth = report.depth.clamp(1, self.depth);
    }

    fn our_choices(&self) -> Option<&'static str> {
        Some(tr!(players_shannon_choices))
    }
}
