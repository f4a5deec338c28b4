//! Turing's nine rules of position-play.

use super::{PiecePlay, Tenths};
use crate::chess::rules::attacks;
use crate::chess::{BitBoard, Board, Color, Piece, PlacedPiece, Rank, Square};

#[derive(Clone, Copy)]
pub(super) enum Rule {
    Mobility,
    PieceSafety,
    KingMobility,
    KingVulnerability,
    Castling,
    PawnAdvance,
    PawnDefence,
    MateThreat,
    Check,
}

/// The rules' names, in the order of a [`PositionPlay`]'s points.
pub const RULES: [&str; 9] = [
    "mobility",
    "piece_safety",
    "king_mobility",
    "king_vulnerability",
    "castling",
    "pawn_advance",
    "pawn_defence",
    "mate_threat",
    "check",
];

/// One side's points under each rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PositionPlay(pub [Tenths; RULES.len()]);

impl PositionPlay {
    pub fn of(board: &Board, side: Color, has_castled: bool) -> Self {
        let mut points = [0; RULES.len()];
        award(board, side, has_castled, |rule, _, earned| {
            points[rule as usize] += earned
        });
        Self(points)
    }

    pub fn total(&self) -> Tenths {
        self.0.iter().sum()
    }
}

/// Calls `earn` for each award of points to `side`, with the rule and the square of the piece that earns it.
pub(super) fn award(
    board: &Board,
    side: Color,
    has_castled: bool,
    mut earn: impl FnMut(Rule, Square, Tenths),
) {
    let placement = PiecePlay::of(board);
    let king = board.king(side);
    let capturable = board.colors(!side) - board.pieces(Piece::King);
    // A capture counts as two moves, and the score is the square root of the count.
    let mobility = |squares: BitBoard| {
        let count = (squares - board.occupied()).len() + 2 * (squares & capturable).len();
        (10.0 * f64::from(count).sqrt()).round() as Tenths
    };

    for placed in board
        .colors(side)
        .iter()
        .filter_map(|square| PlacedPiece::on(board, square))
    {
        let square = placed.square;
        let defenders = placement.attackers(square, side);
        match placed.piece {
            Piece::Pawn => {
                let ranks = square.rank().relative_to(side) as Tenths - Rank::Second as Tenths;
                earn(Rule::PawnAdvance, square, 2 * ranks);
                if !defenders.is_subset(board.pieces(Piece::Pawn)) {
                    earn(Rule::PawnDefence, square, 3);
                }
            }
            Piece::Knight | Piece::Bishop | Piece::Rook => {
                earn(Rule::Mobility, square, mobility(placement.targets(placed)));
                earn(
                    Rule::PieceSafety,
                    square,
                    [0, 10, 15][defenders.len().min(2) as usize],
                );
            }
            Piece::Queen => earn(Rule::Mobility, square, mobility(placement.targets(placed))),
            Piece::King => {
                earn(
                    Rule::KingMobility,
                    square,
                    mobility(placement.targets(placed)),
                );
                let open_lines = attacks(Piece::Queen, side, square, board.occupied());
                earn(Rule::KingVulnerability, square, -mobility(open_lines));
            }
        }
    }

    let rights = board.castle_rights(side);
    let rooks = || {
        [rights.short, rights.long]
            .into_iter()
            .flatten()
            .map(|file| Square::new(file, king.rank()))
    };
    let castlings = || rooks().filter_map(|rook| placement.castled(side, rook));
    let castling_points = match (has_castled, rooks().next(), castlings().next()) {
        (true, ..) => 30,
        (_, _, Some(_)) => 20,
        (_, Some(_), _) => 10,
        _ => 0,
    };
    earn(Rule::Castling, king, castling_points);

    let castling_mates = || {
        castlings()
            .any(|next| next.is_checkmated(!side, None))
            .then_some(king)
    };
    if let Some(square) = placement.mating_piece(side).or_else(castling_mates) {
        earn(Rule::MateThreat, square, 10);
    }
    if let Some(square) = placement.checkers(!side).next_square() {
        earn(Rule::Check, square, 5);
    }
}
