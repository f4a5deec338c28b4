//! Positions that differ from a real one by where one man stands.

use cozy_chess::{BoardBuilder, get_king_moves};

use super::{Man, Piece, Position, Rank, Square};

impl Position {
    /// The position with `man` set down, after being lifted from `from` if it was on the board.
    /// `None` if its square is taken, or if no turn makes that legal. A king may not be put in check;
    /// any other man may give check, and the turn then passes to the side that must answer it.
    pub fn with_man_moved(&self, from: Option<Square>, man: Man) -> Option<Self> {
        if from == Some(man.square) {
            return Some(self.clone());
        }
        let is_king = man.piece == Piece::King;
        if self.board.occupied().has(man.square)
            || (is_king && get_king_moves(self.board.king(!man.color)).has(man.square))
        {
            return None;
        }
        let mut builder = BoardBuilder::from_board(&self.board);
        builder.en_passant = None;
        *builder.square_mut(man.square) = Some((man.piece, man.color));
        if let Some(from) = from {
            *builder.square_mut(from) = None;
            let rights = builder.castle_rights_mut(man.color);
            for right in [&mut rights.short, &mut rights.long] {
                right.take_if(|&mut file| {
                    is_king || from == Square::new(file, Rank::First.relative_to(man.color))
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
                && !(is_king && board.side_to_move() == man.color && !board.checkers().is_empty())
        })?;
        Some(Self { board, ..*self })
    }
}
