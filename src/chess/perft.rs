//! Counting move sequences: the standard check of a move generator.

use super::{Board, legal_moves};

/// The number of legal move sequences of exactly `depth` half-moves.
pub fn perft(board: &Board, depth: u8) -> u64 {
    let mut count = 0;
    match depth {
        0 => count = 1,
        1 => {
            board.generate_moves(|moves| {
                count += moves.len() as u64;
                false
            });
        }
        _ => {
            for &mv in &legal_moves(board) {
                let mut next = board.clone();
                next.play_unchecked(mv);
                count += perft(&next, depth - 1);
            }
        }
    }
    count
}
