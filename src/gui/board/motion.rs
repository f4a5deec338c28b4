//! Works out which piece went where by comparing two positions. Moves, castling, take-backs and jumps
//! through the game therefore need no special cases.

use super::Placement;
use crate::chess::{BitBoard, Square};

/// Returns the square that each moved piece left, and the one that it went to.
pub fn moves_between(old: &Placement, new: &Placement) -> Vec<(Square, Square)> {
    let changed: BitBoard = Square::ALL
        .into_iter()
        .filter(|&square| old.at(square) != new.at(square))
        .fold(BitBoard::EMPTY, |all, square| all | square.bitboard());
    let mut vacated = changed;
    let mut moves = Vec::new();
    for (to, (color, piece)) in changed
        .iter()
        .filter_map(|square| Some((square, new.at(square)?)))
    {
        // The piece came from the nearest vacated square that held the same kind. If there is none, the
        // move is a promotion, or a promotion taken back.
        let cost = |from: Square| {
            let (_, was) = old.at(from).filter(|&(owner, _)| owner == color)?;
            let files = from.file() as i32 - to.file() as i32;
            let ranks = from.rank() as i32 - to.rank() as i32;
            let distance = files * files + ranks * ranks;
            (was == piece || (distance <= 2 && changed.len() == 2))
                .then_some((was != piece, distance))
        };
        if let Some((_, from)) = vacated
            .iter()
            .filter_map(|from| Some((cost(from)?, from)))
            .min()
        {
            vacated ^= from.bitboard();
            moves.push((from, to));
        }
    }
    moves
}

#[cfg(test)]
mod tests {
    use super::Square::*;
    use super::*;
    use crate::chess::samples;

    fn moves(mv: &str) -> Vec<(Square, Square)> {
        let game = samples::game("r5k1/1P6/8/8/8/8/8/4K2R w K", mv);
        moves_between(
            &Placement::of(game.start().board()),
            &Placement::of(game.board()),
        )
    }

    #[test]
    fn castling_moves_both_the_rook_and_the_king() {
        assert_eq!(moves("O-O"), [(H1, F1), (E1, G1)]);
    }

    #[test]
    fn a_promoted_piece_comes_from_its_pawns_square() {
        assert_eq!(moves("bxa8=Q"), [(B7, A8)]);
    }
}
