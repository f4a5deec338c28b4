//! Lists of legal moves, and what a move does to the board.
//!
//! cozy-chess writes castling as the king taking its own rook, and en passant lands on an empty
//! square. Everything that needs to know either asks here.

use arrayvec::ArrayVec;

use super::{Board, Color, File, Move, Piece, Square};

/// An upper bound on the legal moves in a position: 16 pieces with a centralised queen's 27 moves each. The
/// familiar 218 holds only for positions that a game can reach, and we accept composed ones.
pub const MAX_MOVES: usize = 16 * 27;

/// The null move (a pass), which annotators use to show a threat. Only a file can put one in a game.
pub const NULL_MOVE: Move = Move {
    from: Square::A1,
    to: Square::A1,
    promotion: None,
};

pub type MoveList = ArrayVec<Move, MAX_MOVES>;

#[inline]
pub fn legal_moves(board: &Board) -> MoveList {
    let mut list = MoveList::new();
    board.generate_moves(|moves| {
        for mv in moves {
            list.push(mv);
        }
        false
    });
    list
}

/// The kind of piece on an occupied square. Unlike `Board::piece_on` it has no branch to mispredict.
#[inline(always)]
pub fn piece_at(board: &Board, square: Square) -> Piece {
    let [_, knights, bishops, rooks, queens, kings] = Piece::ALL.map(|piece| board.pieces(piece).0);
    let bit = |pieces: u64| (pieces >> square as u32 & 1) as usize;
    Piece::try_index(
        bit(knights | rooks | kings) | bit(bishops | rooks) << 1 | bit(queens | kings) << 2,
    )
    .unwrap_or(Piece::King)
}

/// The squares where the king and the rook end up after castling.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Castling {
    pub king_to: Square,
    pub rook_to: Square,
}

impl Castling {
    #[inline(always)]
    pub fn of(board: &Board, mv: Move) -> Option<Self> {
        let onto_own_piece = board.colors(board.side_to_move()).has(mv.to);
        onto_own_piece.then(|| Self::between(mv.from, mv.to))
    }

    #[inline]
    pub fn between(king: Square, rook: Square) -> Self {
        let (king_file, rook_file) = if rook.file() > king.file() {
            (File::G, File::F)
        } else {
            (File::C, File::D)
        };
        Self {
            king_to: Square::new(king_file, king.rank()),
            rook_to: Square::new(rook_file, king.rank()),
        }
    }
}

/// The piece that a move takes, and where it stood.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Capture {
    pub victim: Piece,
    pub square: Square,
}

impl Capture {
    #[inline(always)]
    pub fn of(board: &Board, mv: Move) -> Option<Self> {
        if board.colors(!board.side_to_move()).has(mv.to) {
            return Some(Self {
                victim: piece_at(board, mv.to),
                square: mv.to,
            });
        }
        let en_passant = board.pieces(Piece::Pawn).has(mv.from) & (mv.from.file() != mv.to.file());
        en_passant.then(|| Self {
            victim: Piece::Pawn,
            square: Square::new(mv.to.file(), mv.from.rank()),
        })
    }
}

/// The square that the moved piece ends on: g1 for White's short castling. It may be either side's move.
#[inline]
pub fn landing_square(board: &Board, mv: Move) -> Square {
    let castles = mv != NULL_MOVE
        && board
            .color_on(mv.to)
            .is_some_and(|side| board.colors(side).has(mv.from));
    if castles {
        Castling::between(mv.from, mv.to).king_to
    } else {
        mv.to
    }
}

/// One piece on one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlacedPiece {
    pub color: Color,
    pub piece: Piece,
    pub square: Square,
}

impl PlacedPiece {
    pub fn on(board: &Board, square: Square) -> Option<Self> {
        board
            .occupied()
            .has(square)
            .then(|| Self::standing_on(board, square))
    }

    #[inline(always)]
    pub fn all(board: &Board) -> impl Iterator<Item = Self> {
        board
            .occupied()
            .iter()
            .map(|square| Self::standing_on(board, square))
    }

    #[inline(always)]
    fn standing_on(board: &Board, square: Square) -> Self {
        let color = if board.colors(Color::White).has(square) {
            Color::White
        } else {
            Color::Black
        };
        Self {
            color,
            piece: piece_at(board, square),
            square,
        }
    }
}

/// Calls `change` for each piece that a legal move removes from a square (-1) or puts on one (+1).
#[inline(always)]
pub fn for_each_change(board: &Board, mv: Move, mut change: impl FnMut(PlacedPiece, i32)) {
    let piece = piece_at(board, mv.from);
    let color = board.side_to_move();
    let own = |piece, square| PlacedPiece {
        color,
        piece,
        square,
    };
    change(own(piece, mv.from), -1);
    if let Some(castling) = Castling::of(board, mv) {
        change(own(Piece::Rook, mv.to), -1);
        change(own(Piece::Rook, castling.rook_to), 1);
        change(own(Piece::King, castling.king_to), 1);
        return;
    }
    if let Some(Capture { victim, square }) = Capture::of(board, mv) {
        change(
            PlacedPiece {
                color: !color,
                piece: victim,
                square,
            },
            -1,
        );
    }
    change(own(mv.promotion.unwrap_or(piece), mv.to), 1);
}
