//! Move generation in two stages, straight from the attack bitboards: captures and promotions, then quiet moves.
//! Pins and the king's safety are left until a move is picked, since most never are.

use cozy_chess::{get_between_rays, get_pawn_attacks};

use super::move_info::MoveInfo;
use super::threats::pawn_attacks;
use crate::chess::{BitBoard, Board, Color, Move, Piece, Rank, Square, piece_at, rules};

const PROMOTIONS: [Piece; 4] = [Piece::Knight, Piece::Bishop, Piece::Rook, Piece::Queen];

/// A side has no more pieces than this, or cozy-chess would have refused the position.
const MOST_PIECES: usize = 16;

/// Visits each of the mover's pieces but the pawns, with its attacks. It is written out so that it is compiled for
/// each kind.
#[inline(always)]
fn for_each_piece(board: &Board, mut visit: impl FnMut(Piece, Square, BitBoard)) {
    for_each_of_kind(board, Piece::Knight, &mut visit);
    for_each_of_kind(board, Piece::Bishop, &mut visit);
    for_each_of_kind(board, Piece::Rook, &mut visit);
    for_each_of_kind(board, Piece::Queen, &mut visit);
    for_each_of_kind(board, Piece::King, &mut visit);
}

#[inline(always)]
fn for_each_of_kind(board: &Board, piece: Piece, visit: &mut impl FnMut(Piece, Square, BitBoard)) {
    let side = board.side_to_move();
    for from in board.colored_pieces(side, piece) {
        visit(
            piece,
            from,
            rules::attacks(piece, side, from, board.occupied()),
        );
    }
}

#[inline(always)]
fn info(piece: Piece, from: Square, to: Square, victim: Option<Piece>) -> MoveInfo {
    MoveInfo {
        mv: Move {
            from,
            to,
            promotion: None,
        },
        piece,
        victim,
    }
}

#[inline(always)]
fn forwards(squares: BitBoard, side: Color) -> BitBoard {
    BitBoard(
        squares
            .0
            .rotate_left(if side == Color::White { 8 } else { 56 }),
    )
}

/// Gives `add` the captures of `targets`, and every promotion and capture en passant.
#[inline(always)]
pub fn captures(board: &Board, targets: BitBoard, mut add: impl FnMut(MoveInfo)) {
    let side = board.side_to_move();
    let occupied = board.occupied();
    let enemies = board.colors(!side);
    let own = board.colors(side);
    let targets = targets & enemies;
    let pawns = own & board.pieces(Piece::Pawn);
    let promoting = pawns & Rank::Seventh.relative_to(side).bitboard();
    for from in (pawns - promoting) & pawn_attacks(targets, !side) {
        for to in get_pawn_attacks(from, side) & targets {
            add(info(Piece::Pawn, from, to, Some(piece_at(board, to))));
        }
    }
    // Few pieces have a capture, and which ones is hard to predict, so they are listed without a branch.
    let mut takers = [(Piece::King, Square::A1, BitBoard::EMPTY); MOST_PIECES];
    let mut count = 0;
    for_each_piece(
        board,
        #[inline(always)]
        |piece, from, attacks| {
            takers[count % MOST_PIECES] = (piece, from, attacks & targets);
            count += usize::from(!attacks.is_disjoint(targets));
        },
    );
    for &(piece, from, victims) in &takers[..count] {
        for to in victims {
            add(info(piece, from, to, Some(piece_at(board, to))));
        }
    }
    for from in promoting {
        for to in
            (forwards(from.bitboard(), side) - occupied) | get_pawn_attacks(from, side) & enemies
        {
            let mut promotion = info(
                Piece::Pawn,
                from,
                to,
                enemies.has(to).then(|| piece_at(board, to)),
            );
            for piece in PROMOTIONS {
                promotion.mv.promotion = Some(piece);
                add(promotion);
            }
        }
    }
    if let Some(file) = board.en_passant() {
        let to = Square::new(file, Rank::Sixth.relative_to(side));
        for from in get_pawn_attacks(to, !side) & pawns {
            add(info(Piece::Pawn, from, to, Some(Piece::Pawn)));
        }
    }
}

/// Gives `add` the moves that neither capture nor promote. The king keeps off the squares in `attacked`.
#[inline(always)]
pub fn quiets(board: &Board, attacked: BitBoard, mut add: impl FnMut(MoveInfo)) {
    let side = board.side_to_move();
    let occupied = board.occupied();
    let own = board.colors(side);
    let king = board.king(side);
    let targets = board
        .checkers()
        .into_iter()
        .fold(!occupied, |targets, checker| {
            targets & get_between_rays(checker, king)
        });
    let steps = forwards(own & board.pieces(Piece::Pawn), side)
        - occupied
        - Rank::Eighth.relative_to(side).bitboard();
    let leaps = forwards(steps & Rank::Third.relative_to(side).bitboard(), side);
    for (landings, ranks) in [(steps, 1), (leaps, 2)] {
        let back = if side == Color::White {
            64 - 8 * ranks
        } else {
            8 * ranks
        };
        for to in landings & targets {
            add(info(
                Piece::Pawn,
                Square::index((to as usize + back) % Square::NUM),
                to,
                None,
            ));
        }
    }
    for_each_piece(
        board,
        #[inline(always)]
        |piece, from, attacks| {
            for to in attacks
                & if piece == Piece::King {
                    !occupied - attacked
                } else {
                    targets
                }
            {
                add(info(piece, from, to, None));
            }
        },
    );
    let rights = board.castle_rights(side);
    for file in [rights.short, rights.long].into_iter().flatten() {
        let rook = Square::new(file, king.rank());
        if get_between_rays(king, rook).is_disjoint(occupied) {
            add(info(Piece::King, king, rook, None));
        }
    }
}

/// Whether a move that was generated here is legal.
#[inline(always)]
pub fn is_legal(board: &Board, MoveInfo { mv, piece, victim }: MoveInfo) -> bool {
    let is_en_passant = victim.is_some() & !board.occupied().has(mv.to);
    let is_in_doubt = rules::in_check(board)
        | board.pinned().has(mv.from)
        | (piece == Piece::King)
        | is_en_passant;
    !is_in_doubt || board.is_legal(mv)
}
