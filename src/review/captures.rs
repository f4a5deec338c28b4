//! What can be taken at once, counted in material alone. Unlike a search's score, this stays sharp when one
//! side is far ahead.

use std::cmp::Reverse;

use crate::ai::algorithms::{AlgorithmExt, fixed_depth::AlphaBeta};
use crate::ai::eval::{Centipawns, EvalChoice, material};
use crate::ai::search::{Limits, exchange, ordering};
use crate::chess::{
    BitBoard, Board, Capture, Castling, File, Game, Move, Piece, Square, legal_moves, rules,
};

/// A move that wins or loses at least this much material has won or lost a piece.
pub const A_PIECE: Centipawns = 200;
const PLIES: u8 = 5;
/// Only this many captures are tried in a position, the most promising first.
const WIDTH: usize = 4;

/// The board after as many of the moves as are legal.
pub fn after(board: &Board, moves: &[Move]) -> Board {
    let mut board = board.clone();
    _ = moves.iter().try_for_each(|&mv| board.try_play(mv));
    board
}

pub fn victims_value(board: &Board, mv: Move) -> Centipawns {
    Capture::of(board, mv).map_or(0, |capture| material::value(capture.victim))
}

/// The mover's captures that come out at least `least` ahead on their square, the most promising first.
fn winning(board: &Board, least: Centipawns) -> Vec<Move> {
    let passed = board.en_passant().map_or(BitBoard::EMPTY, File::bitboard);
    let targets = board.colors(!board.side_to_move()) | passed;
    let mut captures = Vec::new();
    board.generate_moves(|mut moves| {
        moves.to &= targets;
        let is_winning = |&mv: &Move| {
            Capture::of(board, mv).is_some() && exchange::gains_at_least(board, mv, least)
        };
        captures.extend(moves.into_iter().filter(is_winning));
        false
    });
    captures.sort_by_key(|&mv| Reverse(ordering::mvv_lva(board, mv)));
    captures
}

/// The material that a legal move wins, or loses, once all the captures after it are played out.
pub fn gain(board: &Board, mv: Move) -> Centipawns {
    gain_within(board, mv, PLIES)
}

fn gain_within(board: &Board, mv: Move, plies: u8) -> Centipawns {
    let next = after(board, &[mv]);
    let side = board.side_to_move();
    let replies = if plies == 0 {
        Vec::new()
    } else {
        winning(&next, 0)
    };
    let answers = replies
        .into_iter()
        .take(WIDTH)
        .map(|reply| gain_within(&next, reply, plies - 1));
    material::lead(&next, side) - material::lead(board, side) - answers.fold(0, Centipawns::max)
}

/// The captures that are worth making, by each side in turn.
pub fn played_out(board: &Board) -> Vec<Move> {
    let mut board = board.clone();
    let mut moves = Vec::new();
    while let Some((mv, 1..)) = best_capture(&board) {
        board.play_unchecked(mv);
        moves.push(mv);
    }
    moves
}

fn best_capture(board: &Board) -> Option<(Move, Centipawns)> {
    let promising = winning(board, 0).into_iter().take(WIDTH);
    promising
        .map(|mv| (mv, gain(board, mv)))
        .min_by_key(|&(_, gain)| Reverse(gain))
}

/// Whether the side that begins the line takes the piece on the square at once, or with its next move.
pub fn takes_back(line: &[Move], square: Square) -> bool {
    let is_at_once = line.first().is_some_and(|mv| mv.to == square);
    is_at_once || matches!(line, [_, reply, next, ..] if reply.from != square && next.to == square)
}

pub fn mate_in_one(board: &Board) -> Option<Move> {
    let side = board.side_to_move();
    let lines_to_king = rules::attacks(Piece::Queen, side, board.king(!side), board.occupied());
    let mut mate = None;
    board.generate_moves(|moves| {
        // A piece in the king's sight may uncover a check. Castling, promotion and en passant have checks of their own.
        let may_check = |mv: &Move| {
            lines_to_king.has(mv.from)
                || rules::checks_directly(board, moves.piece, *mv)
                || Castling::of(board, *mv).is_some()
                || (moves.piece == Piece::Pawn
                    && (mv.promotion.is_some() || mv.from.file() != mv.to.file()))
        };
        mate = moves
            .into_iter()
            .filter(may_check)
            .find(|&mv| rules::is_checkmate(&after(board, &[mv])));
        mate.is_some()
    });
    mate
}

/// The material that a legal move wins against every reply, by the captures that follow. A mate counts as a queen.
pub fn forced_gain(board: &Board, mv: Move) -> Centipawns {
    let side = board.side_to_move();
    let next = after(board, &[mv]);
    let against = |reply| {
        let later = after(&next, &[reply]);
        if mate_in_one(&later).is_some() {
            return material::value(Piece::Queen);
        }
        material::lead(&later, side) - material::lead(board, side)
            + best_capture(&later).map_or(0, |(_, gain)| gain.max(0))
    };
    let if_none = if rules::in_check(&next) {
        material::value(Piece::Queen)
    } else {
        0
    };
    legal_moves(&next)
        .into_iter()
        .map(against)
        .min()
        .unwrap_or(if_none)
}

/// The mover's lead in material after a legal move, if both sides play for nothing else for a few moves.
pub fn lead_by_force(board: &Board, mv: Move) -> Option<Centipawns> {
    const MOST_NODES: u64 = 150_000;
    let search = AlphaBeta {
        depth: 4,
        eval: EvalChoice::Material,
        order: true,
        quiesce: true,
    };
    let limits = Limits {
        only_moves: vec![mv],
        nodes: Some(MOST_NODES),
        ..Limits::default()
    };
    Some(
        search
            .search(&game_from(board)?, 0, &limits)?
            .score?
            .lead(board),
    )
}

/// A game with no history, so that the board can be searched.
pub fn game_from(board: &Board) -> Option<Game> {
    Some(Game::new(format!("{board:#}").parse().ok()?))
}

/// The squares on which the side to move can win material.
pub fn targets(board: &Board) -> BitBoard {
    winning(board, 1).into_iter().map(|mv| mv.to).collect()
}

/// The other pieces of its own colour that guard the piece on a square.
pub fn defenders(board: &Board, square: Square) -> BitBoard {
    let own = board
        .color_on(square)
        .map_or(BitBoard::EMPTY, |side| board.colors(side));
    rules::attackers(board, square, board.occupied()) & own
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::samples;

    #[test]
    fn going_to_a_square_that_the_piece_has_left_is_not_taking_back() {
        let takes_on_c6 = |moves: &str| {
            let game = samples::game(samples::START, &format!("e4 e5 Bb5 Nc6 Bxc6 {moves}"));
            takes_back(&game.moves()[5..], Square::C6)
        };
        assert!(takes_on_c6("dxc6") && takes_on_c6("h6 h3 dxc6"));
        assert!(!takes_on_c6("h6 Ba4 c6"));
    }

    #[test]
    fn no_kind_of_mate_or_capture_is_passed_over() {
        let special = [
            "4rkr1/4p1p1/8/8/8/8/8/4K2R w K",
            "7k/4P1pp/8/8/8/8/8/K7 w",
            "6bk/7p/8/8/8/2N5/1B6/K7 w",
        ];
        let special = special.map(|fen| samples::game(fen, "").board().clone());
        assert!(special.iter().all(|board| mate_in_one(board).is_some()));
        let mut boards = Vec::from(special);
        let rng = &mut fastrand::Rng::with_seed(1);
        for _ in 0..200 {
            let mut board = Board::default();
            while let Some(mv) = rng.choice(legal_moves(&board))
                && board.fullmove_number() < 60
            {
                board.play_unchecked(mv);
                boards.push(board.clone());
            }
        }
        for board in &boards {
            let mates = |&mv: &Move| rules::is_checkmate(&after(board, &[mv]));
            assert_eq!(
                mate_in_one(board),
                legal_moves(board).into_iter().find(mates),
                "{board}"
            );
            let takes = legal_moves(board)
                .into_iter()
                .filter(|&mv| Capture::of(board, mv).is_some());
            assert_eq!(winning(board, -10_000).len(), takes.count(), "{board}");
        }
    }
}
