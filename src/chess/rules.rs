//! Rules that need only the board and no history, cheap enough to apply at every node of a search.

use cozy_chess::{get_king_moves, get_knight_moves, get_pawn_attacks};

use super::{BitBoard, Board, Color, Move, Piece, Rank, Square, sliders};

/// The game is drawn after this many half-moves without a capture or a pawn move.
pub const FIFTY_MOVES: u32 = 100;

#[inline]
pub fn in_check(board: &Board) -> bool {
    !board.checkers().is_empty()
}

#[inline(always)]
pub fn has_legal_move(board: &Board) -> bool {
    // An unpinned pawn can nearly always step forward, and a few bit operations show that.
    let mover = board.side_to_move();
    let pawns = (board.colored_pieces(mover, Piece::Pawn) & !board.pinned()).0;
    let steps = match mover {
        Color::White => pawns << 8,
        Color::Black => pawns >> 8,
    };
    (!in_check(board) && steps & !board.occupied().0 != 0) || generates_a_move(board)
}

/// This is never inlined, which keeps the searches' inner loops small.
#[inline(never)]
fn generates_a_move(board: &Board) -> bool {
    board.generate_moves(|_| true)
}

pub fn is_checkmate(board: &Board) -> bool {
    in_check(board) && !has_legal_move(board)
}

/// Whether neither side can ever mate: besides the kings there is at most one minor piece, or there are only
/// bishops on squares of one colour.
#[inline]
pub fn insufficient_material(board: &Board) -> bool {
    let mating_pieces =
        board.pieces(Piece::Pawn) | board.pieces(Piece::Rook) | board.pieces(Piece::Queen);
    if !mating_pieces.is_empty() {
        return false;
    }
    let knights = board.pieces(Piece::Knight);
    let bishops = board.pieces(Piece::Bishop);
    (knights | bishops).len() <= 1 || (knights.is_empty() && on_one_colour(bishops))
}

/// Whether some series of legal moves lets `side` mate, going by the material alone. A lone minor piece can
/// mate only if an enemy piece blocks the enemy king's escape.
pub fn can_mate(board: &Board, side: Color) -> bool {
    let [pawns, knights, bishops, rooks, queens, kings] =
        Piece::ALL.map(|piece| board.pieces(piece));
    let own = board.colors(side) - kings;
    let other = board.colors(!side) - kings;
    if !own.is_disjoint(pawns | rooks | queens) {
        true
    } else if !own.is_disjoint(knights) {
        own.len() > 1 || !other.is_subset(queens)
    } else {
        let no_blocker = on_one_colour(bishops) && (pawns | knights).is_empty();
        !own.is_empty() && !no_blocker
    }
}

fn on_one_colour(pieces: BitBoard) -> bool {
    pieces.is_subset(BitBoard::DARK_SQUARES) || pieces.is_subset(BitBoard::LIGHT_SQUARES)
}

/// The square where a pawn can legally take en passant now.
#[inline]
pub fn en_passant_target(board: &Board) -> Option<Square> {
    let mover = board.side_to_move();
    let to = Square::new(board.en_passant()?, Rank::Sixth.relative_to(mover));
    let takers = get_pawn_attacks(to, !mover) & board.colored_pieces(mover, Piece::Pawn);
    let promotion = None;
    let mut captures = takers.iter().map(|from| Move {
        from,
        to,
        promotion,
    });
    captures.any(|mv| board.is_legal(mv)).then_some(to)
}

/// Returns a Zobrist key that is equal for positions that the repetition rule counts as the same.
///
/// cozy-chess is not enough here: `Board::hash` includes the en passant file after every double step, and
/// `Board::same_position` mistakes any piece beside the pawn for one that can take it en passant.
#[inline(always)]
pub fn repetition_key(board: &Board) -> u64 {
    if board.en_passant().is_none() || en_passant_target(board).is_some() {
        board.hash()
    } else {
        board.hash_without_ep()
    }
}

/// The squares that a piece attacks, up to and including the first piece in each direction.
#[inline(always)]
pub fn attacks(piece: Piece, color: Color, from: Square, occupied: BitBoard) -> BitBoard {
    match piece {
        Piece::Pawn => get_pawn_attacks(from, color),
        Piece::Knight => get_knight_moves(from),
        Piece::Bishop => sliders::bishop(from, occupied),
        Piece::Rook => sliders::rook(from, occupied),
        Piece::Queen => sliders::bishop(from, occupied) | sliders::rook(from, occupied),
        Piece::King => get_king_moves(from),
    }
}

/// The pieces of both colours, among `occupied`, that attack `square`.
#[inline(always)]
pub fn attackers(board: &Board, square: Square, occupied: BitBoard) -> BitBoard {
    let [pawns, knights, bishops, rooks, queens, kings] =
        Piece::ALL.map(|piece| board.pieces(piece));
    let pawn_attackers = get_pawn_attacks(square, Color::White) & board.colors(Color::Black)
        | get_pawn_attacks(square, Color::Black) & board.colors(Color::White);
    occupied
        & (pawn_attackers & pawns
            | get_knight_moves(square) & knights
            | sliders::bishop(square, occupied) & (bishops | queens)
            | sliders::rook(square, occupied) & (rooks | queens)
            | get_king_moves(square) & kings)
}

/// Whether the piece that moves attacks the enemy king from its new square. Discovered checks are missed.
#[inline(always)]
pub fn checks_directly(board: &Board, piece: Piece, mv: Move) -> bool {
    let mover = board.side_to_move();
    attacks(
        mv.promotion.unwrap_or(piece),
        mover,
        mv.to,
        board.occupied() ^ mv.from.bitboard(),
    )
    .has(board.king(!mover))
}

/// The steps that a king takes between two squares.
pub fn king_steps(one: Square, other: Square) -> u8 {
    (one.file() as u8)
        .abs_diff(other.file() as u8)
        .max((one.rank() as u8).abs_diff(other.rank() as u8))
}

/// Any piece can stand on any square, except a pawn on the first or last rank.
pub fn can_stand(piece: Piece, square: Square) -> bool {
    piece != Piece::Pawn || !matches!(square.rank(), Rank::First | Rank::Eighth)
}

/// Calls `count` with the square of each of a side's pieces that could move if it were that side's turn, and its number
/// of moves. A side that is giving check cannot have the turn, so its pins and its king's safety are then ignored.
#[inline]
pub fn count_moves(board: &Board, side: Color, mut count: impl FnMut(Square, u32)) {
    let passed = (board.side_to_move() != side).then(|| board.null_move());
    if let Some(own_turn) = passed.as_ref().map_or(Some(board), Option::as_ref) {
        own_turn.generate_moves(|moves| {
            count(moves.from, moves.len() as u32);
            false
        });
        return;
    }
    for from in board.colors(side) {
        let reach = match super::piece_at(board, from) {
            Piece::Pawn => {
                cozy_chess::get_pawn_quiets(from, side, board.occupied())
                    | (attacks(Piece::Pawn, side, from, BitBoard::EMPTY) & board.colors(!side))
            }
            piece => attacks(piece, side, from, board.occupied()) - board.colors(side),
        };
        count(from, (reach - board.pieces(Piece::King)).len());
    }
}
