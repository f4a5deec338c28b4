//! The eight questions that give the seven plausible moves.

use arrayvec::ArrayVec;

use crate::ai::search::{exchange, ordering};
use crate::chess::{
    BitBoard, Board, Capture, Castling, File, Move, Piece, Square, legal_moves, piece_at, rules,
};
use crate::language::Phrase;

const WIDTH: usize = 7;
/// A piece in danger has at most this many of its escapes followed.
const ESCAPES: usize = 3;
/// The order in which the pawns are tried.
const PAWN_FILES: [File; 8] = [
    File::E,
    File::D,
    File::C,
    File::F,
    File::G,
    File::B,
    File::H,
    File::A,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BernsteinQuestion {
    Check,
    Material,
    Castling,
    Development,
    KeySquare,
    OpenFile,
    Pawn,
    Anything,
}

impl BernsteinQuestion {
    /// A word for it, and the question itself.
    pub fn words(self) -> [Phrase; 2] {
        match self {
            Self::Check => [
                phrase!(why_bernstein_check),
                phrase!(why_bernstein_check_question),
            ],
            Self::Material => [
                phrase!(why_bernstein_material),
                phrase!(why_bernstein_material_question),
            ],
            Self::Castling => [
                phrase!(why_bernstein_castle),
                phrase!(why_bernstein_castle_question),
            ],
            Self::Development => [
                phrase!(why_bernstein_develop),
                phrase!(why_bernstein_develop_question),
            ],
            Self::KeySquare => [
                phrase!(why_bernstein_key_square),
                phrase!(why_bernstein_key_square_question),
            ],
            Self::OpenFile => [
                phrase!(why_bernstein_open_file),
                phrase!(why_bernstein_open_file_question),
            ],
            Self::Pawn => [
                phrase!(why_bernstein_pawn),
                phrase!(why_bernstein_pawn_question),
            ],
            Self::Anything => [
                phrase!(why_bernstein_anything),
                phrase!(why_bernstein_anything_question),
            ],
        }
    }
}

pub type Plausible = ArrayVec<(Move, BernsteinQuestion), WIDTH>;

fn distance_from_centre(square: Square) -> i32 {
    [square.file() as i32, square.rank() as i32]
        .iter()
        .map(|line| (2 * line - 7).abs())
        .sum()
}

/// The squares in the other side's half that are guarded by a pawn which another pawn guards.
fn key_squares(board: &Board) -> BitBoard {
    let side = board.side_to_move();
    let pawns = board.colored_pieces(board.side_to_move(), Piece::Pawn);
    let guarded_by = |pawns: BitBoard| {
        pawns.iter().fold(BitBoard::EMPTY, |all, pawn| {
            all | rules::attacks(Piece::Pawn, side, pawn, BitBoard::EMPTY)
        })
    };
    guarded_by(pawns & guarded_by(pawns))
        .iter()
        .filter(|square| square.relative_to(side).rank() as u8 >= 4)
        .collect()
}

/// Asks the questions in order, until they have given seven moves.
pub fn plausible_moves(board: &Board) -> Plausible {
    let side = board.side_to_move();
    let mut moves = legal_moves(board);
    let mut found = Plausible::new();
    moves.sort_by_key(|&mv| (-ordering::mvv_lva(board, mv), distance_from_centre(mv.to)));
    let mut take = |question, answers: &mut dyn Iterator<Item = Move>| {
        for mv in answers {
            if found.is_full() {
                break;
            }
            if found.iter().all(|&(earlier, _)| earlier != mv) {
                found.push((mv, question));
            }
        }
    };
    let piece = |mv: &Move| piece_at(board, mv.from);
    let all = || moves.iter().copied();
    let safe = || all().filter(|&mv| exchange::gains_at_least(board, mv, 0));
    if rules::in_check(board) {
        take(BernsteinQuestion::Check, &mut safe().chain(all()));
        return found;
    }
    take(
        BernsteinQuestion::Material,
        &mut all().filter(|&mv| exchange::gains_at_least(board, mv, 1)),
    );
    let mut in_danger: Vec<_> = board
        .colors(side)
        .iter()
        .map(|square| (-exchange::loss_on(board, square), square))
        .filter(|&(loss, _)| loss < 0)
        .collect();
    in_danger.sort_by_key(|&(loss, _)| loss);
    for (_, square) in in_danger {
        take(
            BernsteinQuestion::Material,
            &mut safe().filter(|mv| mv.from == square).take(ESCAPES),
        );
    }
    take(
        BernsteinQuestion::Material,
        &mut safe().filter(|&mv| Capture::of(board, mv).is_some()),
    );
    if all().any(|mv| Castling::of(board, mv).is_some()) {
        take(
            BernsteinQuestion::Castling,
            &mut all().filter(|&mv| Castling::of(board, mv).is_some()),
        );
        return found;
    }
    let is_at_home = |mv: &Move| mv.from.relative_to(side).rank() as u8 == 0;
    take(
        BernsteinQuestion::Development,
        &mut safe()
            .filter(|mv| matches!(piece(mv), Piece::Knight | Piece::Bishop) && is_at_home(mv)),
    );
    let keys = key_squares(board);
    take(
        BernsteinQuestion::KeySquare,
        &mut safe().filter(|mv| !matches!(piece(mv), Piece::Pawn | Piece::King) && keys.has(mv.to)),
    );
    let is_open =
        |square: Square| (board.pieces(Piece::Pawn) & square.file().bitboard()).is_empty();
    take(
        BernsteinQuestion::OpenFile,
        &mut safe().filter(|mv| {
            matches!(piece(mv), Piece::Rook | Piece::Queen) && is_open(mv.to) && !is_open(mv.from)
        }),
    );
    for file in PAWN_FILES {
        take(
            BernsteinQuestion::Pawn,
            &mut safe().filter(|mv| mv.from.file() == file && piece(mv) == Piece::Pawn),
        );
    }
    take(BernsteinQuestion::Anything, &mut safe().chain(all()));
    found
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::{historic, notation};

    #[test]
    fn the_seven_hold_nearly_every_move_of_its_game_of_1958() {
        let game = historic::landmark("704").unwrap().tree.main_line();
        let seven = |board: &Board| {
            plausible_moves(board)
                .iter()
                .map(|&(mv, _)| notation::san(board, mv))
                .collect::<Vec<_>>()
        };
        let mut first = seven(game.start().board());
        first.sort();
        assert_eq!(first, ["Na3", "Nc3", "Nf3", "Nh3", "d4", "e3", "e4"]);
        let own = game.steps().step_by(2).map(|(at, mv)| {
            (
                at.numbered(mv),
                seven(at.board()),
                notation::san(at.board(), mv),
            )
        });
        let missed: Vec<_> = own.filter(|(_, seven, san)| !seven.contains(san)).collect();
        assert!(missed.len() <= 2, "{missed:?}");
    }
}
