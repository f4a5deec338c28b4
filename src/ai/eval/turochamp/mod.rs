//! Turing's measures of a position, material and *position-play*, in tenths of a point.
//!
//! `docs/reference/turochamp.md` gives the rules. The paper machine itself, in `algorithms::turochamp`, keeps the
//! two apart; the evaluator here adds them, so that other searches can use them.

mod placement;
mod position_play;

pub use placement::PiecePlay;
pub use position_play::{PositionPlay, RULES};

use super::{Centipawns, Evaluator, Term, sign};
use crate::chess::{Board, Castling, Color, Game, Move, Piece};

pub type Tenths = i32;

#[inline]
pub fn value(piece: Piece) -> Tenths {
    [10, 30, 35, 50, 100, 0][piece as usize]
}

#[inline]
pub fn material(board: &Board, side: Color) -> Tenths {
    let worth = |&piece: &Piece| value(piece) * board.colored_pieces(side, piece).len() as Tenths;
    Piece::ALL.iter().map(worth).sum()
}

/// Scales material so that a point of position-play is worth a tenth of a pawn. If it were worth a whole
/// pawn, a side in check would lose more than a queen's worth of mobility, and play would be far worse.
const MATERIAL_WEIGHT: Centipawns = 10;

pub struct TuringsRules;

impl Evaluator for TuringsRules {
    /// Whether each side has castled.
    type State = [bool; Color::NUM];

    fn state(&self, game: &Game) -> Self::State {
        game.castled()
    }

    fn after(&self, &before: &Self::State, board: &Board, mv: Move) -> Self::State {
        let mut castled = before;
        castled[board.side_to_move() as usize] |= Castling::of(board, mv).is_some();
        castled
    }

    fn score(&self, &castled: &Self::State, board: &Board) -> Centipawns {
        let total = |side| {
            MATERIAL_WEIGHT * material(board, side)
                + PositionPlay::of(board, side, castled[side as usize]).total()
        };
        total(Color::White) - total(Color::Black)
    }

    fn explain(&self, &castled: &Self::State, board: &Board) -> Vec<Term> {
        let mut terms = RULES
            .map(|name| Term {
                name,
                shares: Vec::new(),
            })
            .to_vec();
        for side in Color::ALL {
            position_play::award(
                board,
                side,
                castled[side as usize],
                |rule, square, points| {
                    if points != 0 {
                        terms[rule as usize]
                            .shares
                            .push((square, sign(side) * points));
                    }
                },
            );
        }
        terms.insert(
            0,
            Term::per_piece("material", board, |placed| {
                MATERIAL_WEIGHT * value(placed.piece)
            }),
        );
        terms
    }
}
