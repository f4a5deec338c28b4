//! The moves that the user may enter: the legal moves or, while the opponent thinks, the possible premoves.

use crate::chess::{
    BitBoard, Board, Castling, Color, Move, Piece, PlacedPiece, Rank, Square, landing_square,
    legal_moves, rules,
};

pub struct Movable {
    pub side: Color,
    /// The squares of this side's pieces.
    pub pieces: BitBoard,
    pub king: Option<Square>,
    /// Each move, with the square that its piece ends on.
    pub moves: Vec<(Move, Square)>,
    /// Whether a pawn becomes a queen without asking.
    pub always_queen: bool,
}

impl Movable {
    fn new(board: &Board, side: Color, moves: Vec<(Move, Square)>, always_queen: bool) -> Self {
        Self {
            side,
            pieces: board.colors(side),
            king: Some(board.king(side)),
            moves,
            always_queen,
        }
    }

    pub fn legal(board: &Board, always_queen: bool) -> Self {
        let moves = legal_moves(board)
            .into_iter()
            .map(|mv| (mv, landing_square(board, mv)));
        Self::new(board, board.side_to_move(), moves.collect(), always_queen)
    }

    /// The moves on a board with no rules, where each of these pieces may go to any square that `allows` accepts.
    pub fn free(pieces: BitBoard, allows: impl Fn(Square, Square) -> bool) -> Self {
        let mut moves = Vec::new();
        for from in pieces {
            for to in Square::ALL {
                if from != to && allows(from, to) {
                    moves.push((
                        Move {
                            from,
                            to,
                            promotion: None,
                        },
                        to,
                    ));
                }
            }
        }
        Self {
            side: Color::White,
            pieces,
            king: None,
            moves,
            always_queen: true,
        }
    }

    /// The square that this move's piece ends on.
    pub fn landing(&self, mv: Move) -> Option<Square> {
        self.moves
            .iter()
            .find(|(known, _)| *known == mv)
            .map(|&(_, landing)| landing)
    }

    /// Returns the premoves of the side that is not to move: its pieces' moves on an empty board.
    pub fn premoves(board: &Board) -> Self {
        let side = !board.side_to_move();
        let mut moves = Vec::new();
        for PlacedPiece {
            piece,
            square: from,
            ..
        } in PlacedPiece::all(board).filter(|placed| placed.color == side)
        {
            let mut reach = rules::attacks(piece, side, from, BitBoard::EMPTY);
            if piece == Piece::Pawn {
                reach |= cozy_chess::get_pawn_quiets(from, side, BitBoard::EMPTY);
            }
            let promotion = |to: Square| {
                (piece == Piece::Pawn && to.rank() == Rank::Eighth.relative_to(side))
                    .then_some(Piece::Queen)
            };
            moves.extend(reach.into_iter().map(|to| {
                (
                    Move {
                        from,
                        to,
                        promotion: promotion(to),
                    },
                    to,
                )
            }));
        }
        let king = board.king(side);
        let rights = board.castle_rights(side);
        for rook in [rights.short, rights.long]
            .into_iter()
            .flatten()
            .map(|file| Square::new(file, king.rank()))
        {
            moves.push((
                Move {
                    from: king,
                    to: rook,
                    promotion: None,
                },
                Castling::between(king, rook).king_to,
            ));
        }
        Self::new(board, side, moves, true)
    }
}
