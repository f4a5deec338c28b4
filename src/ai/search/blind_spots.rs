//! The moves that a person fails to see. Long, backward and quiet moves go unseen most, and more so
//! the further ahead they lie.

use crate::chess::{Board, Capture, Move, Piece, Square, rules};

const FOR_A_LONG_MOVE: f32 = 2.0;
const FOR_A_BACKWARD_MOVE: f32 = 2.0;
const FOR_A_QUIET_MOVE: f32 = 1.5;
/// Taking back on the square where the last move landed.
const FOR_AN_ANSWER: f32 = 0.4;
const LONG: i32 = 4;

#[derive(Clone, Copy)]
pub struct BlindSpots {
    /// Of overlooking a plain capture at the root.
    pub odds: f32,
    pub seed: u64,
}

impl BlindSpots {
    /// A move that is missed at one ply is missed all through that search, at that ply and beyond.
    /// `last_landing` is where the opponent has just moved. A check is always noticed.
    #[inline(never)]
    pub fn hide(self, board: &Board, mv: Move, ply: usize, last_landing: Option<Square>) -> bool {
        let (side, piece) = (
            board.side_to_move(),
            board.piece_on(mv.from).unwrap_or(Piece::Pawn),
        );
        let files = mv.to.file() as i32 - mv.from.file() as i32;
        let ranks = mv.to.rank().relative_to(side) as i32 - mv.from.rank().relative_to(side) as i32;
        let factors = [
            (files.abs().max(ranks.abs()) >= LONG, FOR_A_LONG_MOVE),
            (ranks < 0, FOR_A_BACKWARD_MOVE),
            (
                Capture::of(board, mv).is_none() && !rules::checks_directly(board, piece, mv),
                FOR_A_QUIET_MOVE,
            ),
            (last_landing == Some(mv.to), FOR_AN_ANSWER),
        ];
        let difficulty: f32 = factors
            .into_iter()
            .filter(|&(applies, _)| applies)
            .map(|(_, factor)| factor)
            .product();
        let odds = self.odds * difficulty * (1 + ply) as f32;
        let name = [side as u64, piece as u64, mv.from as u64, mv.to as u64]
            .into_iter()
            .fold(0, |name, part| name << 8 | part);
        let roll =
            fastrand::Rng::with_seed(self.seed ^ name.wrapping_mul(0x9e37_79b9_7f4a_7c15)).f32();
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
                    BlindSpots { odds: 0.1, seed }.hide(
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
