//! The policy: each legal move's prior chance of being best. A move's score is the sum of a weight for each of a few facts
//! about it, and the softmax of the scores gives the priors. `papermachine train-policy` fits the weights.

use std::sync::LazyLock;

use crate::ai::eval::{Phase, material};
use crate::ai::search::exchange;
use crate::chess::{BitBoard, Board, Capture, Castling, Move, Piece, Square, piece_at, rules};

/// How many cases each fact has.
const CASES: [usize; FACTS] = [
    2 * 6 * 64,
    2 * 6 * 64,
    6 * 7 * 3,
    6 * 3 * 3,
    6 * 2 * 3,
    2 * 3 * 2,
    6 * 7 * 2,
    6 * 8 * 3,
    7 * 2 * 2,
    6 * 9 * 2,
    6 * 4 * 2,
];
const FACTS: usize = 11;
pub const WEIGHTS: usize = {
    let mut sum = 0;
    let mut fact = 0;
    while fact < FACTS {
        sum += CASES[fact];
        fact += 1;
    }
    sum
};
/// The index of each of a move's weights.
pub type PolicyFacts = [u16; FACTS];

/// The file has a comment, and then each weight in hundredths.
pub static POLICY: LazyLock<Vec<f32>> = LazyLock::new(|| {
    let lines = include_str!("../../../../assets/policy.txt")
        .lines()
        .filter(|line| !line.starts_with('#'));
    let mut weights: Vec<f32> = lines
        .flat_map(str::split_whitespace)
        .filter_map(|word| Some(word.parse::<f32>().ok()? / 100.0))
        .collect();
    weights.resize(WEIGHTS, 0.0);
    weights
});

/// What all of a position's moves are compared with.
pub struct PolicyScene<'a> {
    board: &'a Board,
    /// Where the opponent's last move ended.
    last: Option<Square>,
    is_endgame: usize,
    /// The mover's pieces that stand to be lost, and the opponent's that have no defender.
    in_danger: BitBoard,
    loose: BitBoard,
    attacked: BitBoard,
}

impl<'a> PolicyScene<'a> {
    pub fn of(board: &'a Board, last: Option<Square>) -> Self {
        let side = board.side_to_move();
        let reach =
            |square| rules::attacks(piece_at(board, square), !side, square, board.occupied());
        let attacked = board
            .colors(!side)
            .iter()
            .fold(BitBoard::EMPTY, |all, square| all | reach(square));
        Self {
            board,
            last,
            is_endgame: usize::from(Phase::of(board).opening_share() < 0.4),
            in_danger: (board.colors(side) & attacked)
                .iter()
                .filter(|&square| exchange::loss_on(board, square) > 0)
                .collect(),
            loose: board.colors(!side) - attacked,
            attacked,
        }
    }

    pub fn facts(&self, mv: Move) -> PolicyFacts {
        let board = self.board;
        let side = self.board.side_to_move();
        let piece = piece_at(board, mv.from);
        let victim = Capture::of(board, mv).map(|capture| capture.victim);
        let kind = piece as usize;
        let castles = Castling::of(board, mv).is_some();
        let any_kind = |piece: Option<Piece>| piece.map_or(6, |piece| piece as usize);
        // The exchange on its square loses, is level or wins.
        let exchange = match victim.is_some() || mv.promotion.is_some() {
            false if !self.attacked.has(mv.to) => 1,
            false => usize::from(exchange::gains_at_least(board, mv, 0)),
            true if exchange::gains_at_least(board, mv, 1) => 2,
            true => usize::from(exchange::gains_at_least(board, mv, 0)),
        };
        let is_safe = usize::from(exchange > 0);
        let danger = if self.in_danger.has(mv.from) {
            2
        } else {
            usize::from(!self.in_danger.is_empty())
        };
        let reach = rules::attacks(piece, side, mv.to, board.occupied() - mv.from.bitboard());
        let is_worth_attacking = |&target: &Square| {
            self.loose.has(target)
                || material::value(piece_at(board, target)) > material::value(piece)
        };
        let targets = (reach & board.colors(!side)) - board.pieces(Piece::King);
        let threatened = targets
            .iter()
            .filter(is_worth_attacking)
            .map(|target| piece_at(board, target) as usize)
            .max();
        let [from, to] = [mv.from, mv.to].map(|square| square.relative_to(side) as usize);
        let their_king = board.king(!side);
        let nearer = 1
            + (i32::from(rules::king_steps(mv.from, their_king))
                - i32::from(rules::king_steps(mv.to, their_king)))
            .signum();
        let before = rules::attacks(piece, side, mv.from, board.occupied());
        let mobility = ((reach - board.colors(side)).len() as i32
            - (before - board.colors(side)).len() as i32)
            .clamp(-8, 8)
            / 2
            + 4;
        let helps = usize::from(!(reach & (self.in_danger - mv.from.bitboard())).is_empty())
            + 2 * usize::from(self.attacked.has(mv.from));
        let cases = [
            (self.is_endgame * 6 + kind) * 64 + to,
            (self.is_endgame * 6 + kind) * 64 + from,
            (kind * 7 + any_kind(victim)) * 3 + exchange,
            (kind * 3 + danger) * 3 + exchange,
            (kind * 2 + usize::from(rules::checks_directly(board, piece, mv))) * 3 + exchange,
            (usize::from(self.last == Some(mv.to)) * 3 + exchange) * 2
                + usize::from(rules::in_check(board)),
            (kind * 7 + threatened.unwrap_or(6)) * 2 + is_safe,
            (kind * 8 + usize::from(rules::king_steps(mv.to, their_king))) * 3 + nearer as usize,
            (any_kind(mv.promotion) * 2 + usize::from(castles)) * 2 + is_safe,
            (kind * 9 + mobility as usize) * 2 + self.is_endgame,
            (kind * 4 + helps) * 2 + is_safe,
        ];
        let mut first = 0;
        std::array::from_fn(|fact| {
            first += CASES[fact];
            (first - CASES[fact] + cases[fact]) as u16
        })
    }
}

pub fn score(weights: &[f32], facts: &PolicyFacts) -> f32 {
    facts.iter().map(|&index| weights[usize::from(index)]).sum()
}

/// Turns scores into chances that add up to one.
pub fn softmax(scores: &mut [f32]) {
    let best = scores.iter().copied().fold(f32::MIN, f32::max);
    for score in scores.iter_mut() {
        *score = (*score - best).max(-40.0).exp();
    }
    let total: f32 = scores.iter().sum();
    for score in scores.iter_mut() {
        *score /= total;
    }
}
