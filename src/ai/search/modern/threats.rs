//! The squares that the opponent attacks, which say much about whether a quiet move is any good.

use cozy_chess::{get_king_moves, get_knight_moves};

use crate::chess::{BitBoard, Board, Color, File, Piece, sliders};

#[derive(Clone, Copy, Default)]
pub struct Threats {
    /// For each kind of piece, the squares that a cheaper one attacks.
    pub by_cheaper: [BitBoard; Piece::NUM],
    pub all: BitBoard,
}

/// The squares that `side`'s pawns would attack from `pawns`.
#[inline(always)]
pub fn pawn_attacks(pawns: BitBoard, side: Color) -> BitBoard {
    let beside = (pawns - File::A.bitboard()).0 >> 1 | (pawns - File::H.bitboard()).0 << 1;
    BitBoard(if side == Color::White {
        beside << 8
    } else {
        beside >> 8
    })
}

impl Threats {
    #[inline(always)]
    pub fn against_mover(board: &Board) -> Self {
        let enemy = !board.side_to_move();
        let occupied = board.occupied();
        let [pawns, knights, bishops, rooks, queens, _] =
            Piece::ALL.map(|piece| board.colored_pieces(enemy, piece));
        let by_pawns = pawn_attacks(pawns, enemy);
        let mut by_minors = by_pawns;
        for from in knights {
            by_minors |= get_knight_moves(from);
        }
        for from in bishops {
            by_minors |= sliders::bishop(from, occupied);
        }
        let mut by_rooks = by_minors;
        for from in rooks {
            by_rooks |= sliders::rook(from, occupied);
        }
        let mut all = by_rooks | get_king_moves(board.king(enemy));
        for from in queens {
            all |= sliders::bishop(from, occupied) | sliders::rook(from, occupied);
        }
        Self {
            by_cheaper: [
                BitBoard::EMPTY,
                by_pawns,
                by_pawns,
                by_minors,
                by_rooks,
                BitBoard::EMPTY,
            ],
            all,
        }
    }

    /// Whether one of the mover's pieces is attacked by a cheaper one.
    #[inline(always)]
    pub fn win_material(&self, board: &Board) -> bool {
        let attacked =
            Piece::ALL.map(|piece| board.pieces(piece) & self.by_cheaper[piece as usize]);
        !attacked
            .into_iter()
            .fold(BitBoard::EMPTY, |all, some| all | some)
            .is_disjoint(board.colors(board.side_to_move()))
    }
}

/// For each kind of piece, the squares from which it would give check.
#[inline(always)]
pub fn checking_squares(board: &Board) -> [BitBoard; Piece::NUM] {
    let enemy = !board.side_to_move();
    let king = board.king(enemy);
    let occupied = board.occupied();
    let diagonal = sliders::bishop(king, occupied);
    let straight = sliders::rook(king, occupied);
    [
        pawn_attacks(king.bitboard(), enemy),
        get_knight_moves(king),
        diagonal,
        straight,
        diagonal | straight,
        BitBoard::EMPTY,
    ]
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::ai::eval::material;
    use crate::chess::{Square, piece_at, rules, samples};

    proptest! {
            #[test]
            fn a_square_is_threatened_by_the_pieces_that_attack_it(seed: u64, plies in 0..200usize) {
                let game = samples::random_game(seed, plies);
    let board = game.board();
    let threats = Threats::against_mover(game.board());
                for square in Square::ALL {
                    let attackers = rules::attackers(board, square, board.occupied()) & board.colors(!game.mover());
                    prop_assert_eq!(threats.all.has(square), !attackers.is_empty());
                    for piece in Piece::ALL {
                        let is_cheaper = |from| (1..material::value(piece)).contains(&material::value(piece_at(board, from)));
                        prop_assert_eq!(threats.by_cheaper[piece as usize].has(square), attackers.iter().any(is_cheaper));
                    }
                }
            }
        }
}
