//! Models the moves that a human player overlooks. Long, backward and quiet moves are overlooked most often,
//! and more so the deeper they lie in the search.

use crate::chess::{Board, Capture, Move, Piece, Square, rules};

const LONG_MOVE_FACTOR: f32 = 2.0;
const BACKWARD_MOVE_FACTOR: f32 = 2.0;
const QUIET_MOVE_FACTOR: f32 = 1.5;
/// A move to the square where the opponent has just moved is easier to see.
const RECAPTURE_FACTOR: f32 = 0.4;
const LONG_MOVE_DISTANCE: i32 = 4;

#[derive(Clone, Copy)]
pub struct BlindSpots {
    /// The odds of overlooking a short, forward capture at the root.
    pub odds: f32,
    pub seed: u64,
}

impl BlindSpots {
    /// Whether the player overlooks `mv`. A move that is overlooked at one ply is overlooked throughout that
    /// search, at that ply and every deeper one. `last_move_to` is the square where the opponent has just
    /// moved. Nothing is overlooked while in check.
    #[inline(never)]
    pub fn overlooks(
        self,
        board: &Board,
        mv: Move,
        ply: usize,
        last_move_to: Option<Square>,
    ) -> bool {
        let (side, piece) = (
            board.side_to_move(),
            board.piece_on(mv.from).unwrap_or(Piece::Pawn),
        );
        let files = mv.to.file() as i32 - mv.from.file() as i32;
        let ranks = mv.to.rank().relative_to(side) as i32 - mv.from.rank().relative_to(side) as i32;
        let factors = [
            (
                files.abs().max(ranks.abs()) >= LONG_MOVE_DISTANCE,
                LONG_MOVE_FACTOR,
            ),
            (ranks < 0, BACKWARD_MOVE_FACTOR),
            (
                Capture::of(board, mv).is_none() && !rules::checks_directly(board, piece, mv),
                QUIET_MOVE_FACTOR,
            ),
            (last_move_to == Some(mv.to), RECAPTURE_FACTOR),
        ];
        let difficulty: f32 = factors
            .into_iter()
            .filter(|&(applies, _)| applies)
            .map(|(_, factor)| factor)
            .product();
        let odds = self.odds * difficulty * (1 + ply) as f32;
        let move_key = [side as u64, piece as u64, mv.from as u64, mv.to as u64]
            .into_iter()
            .fold(0, |move_key, part| move_key << 8 | part);
        let roll =
            fastrand::Rng::with_seed(self.seed ^ move_key.wrapping_mul(0x9e37_79b9_7f4a_7c15))
                .f32();
        !rules::in_check(board) && roll < odds / (1.0 + odds)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::samples;

    #[test]
    fn long_backward_and_distant_moves_are_missed_more() {
        let game = samples::game("7k/8/3p4/3R4/8/8/8/K2n4 w", "");
        let missed = |mv: &str, ply| {
            (0..2000)
                .filter(|&seed| {
                    BlindSpots { odds: 0.1, seed }.overlooks(
                        game.board(),
                        mv.parse().unwrap(),
                        ply,
                        None,
                    )
                })
                .count()
        };
        assert!(missed("d5d1", 0) > 2 * missed("d5d6", 0));
        assert!(missed("d5e5", 0) > missed("d5d6", 0));
        assert!(missed("d5d6", 3) > 2 * missed("d5d6", 0));
    }
}
