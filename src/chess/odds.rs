//! Odds games, in which one side starts without a piece.

use super::{Color, File, Piece, Position, Rank, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Odds {
    /// The side that starts without the piece.
    pub giver: Color,
    pub piece: Piece,
}

impl Odds {
    pub const PIECES: [Piece; 4] = [Piece::Pawn, Piece::Knight, Piece::Rook, Piece::Queen];

    /// The odds that this starting position gives, if any.
    pub fn of(start: &Position) -> Option<Self> {
        let mut all = Color::ALL
            .into_iter()
            .flat_map(|giver| Self::PIECES.map(|piece| Self { giver, piece }));
        all.find(|odds| odds.position() == *start)
    }

    /// By custom the missing piece is the f-pawn, or the knight or rook on the queen's side.
    pub fn position(self) -> Position {
        let (file, rank) = match self.piece {
            Piece::Pawn => (File::F, Rank::Second),
            Piece::Knight => (File::B, Rank::First),
            Piece::Rook => (File::A, Rank::First),
            _ => (File::D, Rank::First),
        };
        let mut builder = cozy_chess::BoardBuilder::default();
        *builder.square_mut(Square::new(file, rank.relative_to(self.giver))) = None;
        builder
            .castle_rights_mut(self.giver)
            .long
            .take_if(|_| self.piece == Piece::Rook);
        Position {
            board: builder.build().unwrap_or_default(),
            ..Position::default()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rook_odds_lose_that_castling_and_are_known_again_from_their_fen() {
        let odds = Odds {
            giver: Color::Black,
            piece: Piece::Rook,
        };
        let fen = odds.position().to_string();
        assert_eq!(
            fen,
            "1nbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQk - 0 1"
        );
        assert_eq!(
            [fen.parse().unwrap(), Position::default()]
                .each_ref()
                .map(Odds::of),
            [Some(odds), None]
        );
    }
}
