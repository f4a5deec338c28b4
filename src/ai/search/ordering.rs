//! Guessing which moves are good. Alpha-beta cuts the most when it meets the best move first.

use arrayvec::ArrayVec;

use crate::ai::eval::material;
use crate::chess::{Board, Capture, MAX_MOVES, Move, MoveList, Piece};

/// Above zero for captures and promotions: the greatest gain first, and then the cheapest taker.
#[inline]
pub fn mvv_lva(board: &Board, mv: Move) -> i32 {
    let taken = Capture::of(board, mv).map_or(0, |capture| material::value(capture.victim));
    match taken + mv.promotion.map_or(0, material::value) {
        0 => 0,
        gain => gain - board.piece_on(mv.from).unwrap_or(Piece::Pawn) as i32,
    }
}

/// Brings the promising moves to the front, best first.
#[inline]
pub fn sort(board: &Board, moves: &mut MoveList) {
    // Few moves have any promise, so each is simply inserted among the ones before it.
    let mut promises = ArrayVec::<i32, MAX_MOVES>::new();
    for index in 0..moves.len() {
        let promise = mvv_lva(board, moves[index]);
        if promise > 0 {
            let place = promises.partition_point(|&earlier| earlier >= promise);
            moves.swap(index, promises.len());
            moves[place..=promises.len()].rotate_right(1);
            promises.insert(place, promise);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::{legal_moves, notation, samples};

    #[test]
    fn the_biggest_victim_comes_first_and_then_the_cheapest_taker() {
        let game = samples::game("4k3/8/8/1n1q4/2P5/8/8/3RK3 w", "");
        let mut moves = legal_moves(game.board());
        sort(game.board(), &mut moves);
        let first: Vec<_> = moves[..3]
            .iter()
            .map(|&mv| notation::san(game.board(), mv))
            .collect();
        assert_eq!(first, ["cxd5", "Rxd5", "cxb5"]);
    }
}
