//! Mop-up evaluation, which drives a bare king to the edge. Piece-square tables cannot express this, since it
//! depends on where the other pieces stand.

use super::{Centipawns, Term, sign};
use crate::chess::{BitBoard, Board, Color, File, Piece, PlacedPiece, Square, rules};

const PER_STEP_FROM_CENTRE: Centipawns = 12;
const PER_STEP_CLOSER: Centipawns = 12;
const PER_SQUARE_DENIED: Centipawns = 4;

/// Returns the mop-up score from White's view. It is zero unless [`bare_side`] finds a bare king.
#[inline]
pub fn score(board: &Board) -> Centipawns {
    bare_side(board).map_or(0, |bare| sign(!bare) * pressure(board, bare))
}

pub fn term(board: &Board) -> Term {
    let bare = bare_side(board).unwrap_or(Color::White);
    Term::on_king("bare_king", board, bare, score(board))
}

/// Returns the side whose king is bare, if the other side has more than a king and pawns.
#[inline]
pub fn bare_side(board: &Board) -> Option<Color> {
    let kings = board.pieces(Piece::King);
    let bare = Color::ALL
        .into_iter()
        .find(|&side| board.colors(side).is_subset(kings))?;
    (!board
        .occupied()
        .is_subset(kings | board.pieces(Piece::Pawn)))
    .then_some(bare)
}

/// Returns the side that faces a bare king and has the material to mate without promoting a pawn.
#[inline]
pub fn mating_side(board: &Board) -> Option<Color> {
    let [_, knights, bishops, rooks, queens, _] = Piece::ALL.map(|piece| board.pieces(piece));
    let bare = bare_side(board)?;
    let has_two_minors = !bishops.is_empty() && (bishops | knights).len() >= 2;
    (has_two_minors || !(rooks | queens).is_empty()).then_some(!bare)
}

fn pressure(board: &Board, bare: Color) -> Centipawns {
    let place = |square: Square| (square.file() as i32, square.rank() as i32);
    let (file, rank) = place(board.king(bare));
    let (our_file, our_rank) = place(board.king(!bare));
    let from_centre = (2 * file - 7).abs() / 2 + (2 * rank - 7).abs() / 2;
    let closeness = 14 - (file - our_file).abs() - (rank - our_rank).abs();
    let denied = (!cage(board, bare)).len() as Centipawns;
    PER_STEP_FROM_CENTRE * from_centre + PER_STEP_CLOSER * closeness + PER_SQUARE_DENIED * denied
}

/// The squares that the bare king could walk to if nothing else moved.
fn cage(board: &Board, bare: Color) -> BitBoard {
    let attackers = board.colors(!bare);
    let pieces = PlacedPiece::all(board).filter(|placed| placed.color != bare);
    let barred = pieces.fold(attackers, |all, placed| {
        all | rules::attacks(placed.piece, placed.color, placed.square, attackers)
    });
    let mut cage = board.king(bare).bitboard();
    loop {
        let row = cage.0 | (cage - File::H.bitboard()).0 << 1 | (cage - File::A.bitboard()).0 >> 1;
        let wider = cage | (BitBoard(row | row << 8 | row >> 8) - barred);
        if wider == cage {
            return cage;
        }
        cage = wider;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::samples;

    #[test]
    fn a_rook_fences_the_king_in() {
        let game = samples::game("7k/8/5R2/8/8/8/8/K7 w", "");
        assert_eq!(cage(game.board(), Color::Black).len(), 4);
    }

    #[test]
    fn mop_up_needs_a_bare_king_facing_a_piece() {
        let score = |fen| score(samples::game(fen, "").board());
        assert!(score("7k/8/8/8/8/8/8/KR6 w") > 0 && score("6rk/8/8/8/8/8/8/K7 w") < 0);
        assert_eq!(
            [
                score("7k/7p/8/8/8/8/8/KR6 w"),
                score("7k/8/8/8/8/8/P7/K7 w")
            ],
            [0, 0]
        );
    }
}
