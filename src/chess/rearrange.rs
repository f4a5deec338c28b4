//! Positions that differ from a real one by where one piece stands.

use cozy_chess::{BoardBuilder, get_king_moves};

use super::{Piece, PlacedPiece, Position, Rank, Square};

impl Position {
    /// Returns the position with `placed` put on the board, and removed from `from` if that is given. Returns
    /// `None` if its square is occupied, or if the result is illegal whichever side is to move. A king may
    /// not be put in check; any other piece may give check, and the checked side is then to move.
    pub fn with_piece_moved(&self, from: Option<Square>, placed: PlacedPiece) -> Option<Self> {
        if from == Some(placed.square) {
            return Some(self.clone());
        }
        let is_king = placed.piece == Piece::King;
        if self.board.occupied().has(placed.square)
            || (is_king && get_king_moves(self.board.king(!placed.color)).has(placed.square))
        {
            return None;
        }
        let mut builder = BoardBuilder::from_board(&self.board);
        builder.en_passant = None;
        *builder.square_mut(placed.square) = Some((placed.piece, placed.color));
        if let Some(from) = from {
            *builder.square_mut(from) = None;
            let rights = builder.castle_rights_mut(placed.color);
            for right in [&mut rights.short, &mut rights.long] {
                right.take_if(|&mut file| {
                    is_king || from == Square::new(file, Rank::First.relative_to(placed.color))
                });
            }
        }
        let turns = [self.mover(), !self.mover()];
        let mut boards = turns.iter().filter_map(|&side_to_move| {
            BoardBuilder {
                side_to_move,
                ..builder.clone()
            }
            .build()
            .ok()
        });
        let board = boards.find(|board| {
            board.checkers().len() <= 2
                && !(is_king
                    && board.side_to_move() == placed.color
                    && !board.checkers().is_empty())
        })?;
        Some(Self { board, ..*self })
    }
}
