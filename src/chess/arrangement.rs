//! Pieces set out by hand, which may not yet be a legal position.

use super::{Color, FenError, File, Piece, PlacedPiece, Position, Rank, Square};

#[derive(Clone, Debug, PartialEq)]
pub struct Arrangement {
    pub pieces: [Option<(Color, Piece)>; Square::NUM],
    pub mover: Color,
    /// Each side's kingside and queenside rights. A right counts only while its king and rook are in place.
    pub castling: [[bool; 2]; Color::NUM],
    pub chess960: bool,
}

impl Arrangement {
    pub fn of(position: &Position) -> Self {
        let board = position.board();
        Self {
            pieces: Square::ALL.map(|square| {
                PlacedPiece::on(board, square).map(|placed| (placed.color, placed.piece))
            }),
            mover: position.mover(),
            castling: Color::ALL.map(|side| {
                [
                    board.castle_rights(side).short.is_some(),
                    board.castle_rights(side).long.is_some(),
                ]
            }),
            chess960: position.is_chess960(),
        }
    }

    /// Whether the king and a rook stand where that castling needs them.
    pub fn may_castle(&self, side: Color, short: bool) -> bool {
        let holds = |piece, file| {
            self.pieces[Square::new(file, Rank::First.relative_to(side)) as usize]
                == Some((side, piece))
        };
        let pair = |king: File, rook: File| {
            holds(Piece::King, king) && holds(Piece::Rook, rook) && (rook > king) == short
        };
        if self.chess960 {
            File::ALL
                .iter()
                .any(|&king| File::ALL.iter().any(|&rook| pair(king, rook)))
        } else {
            pair(File::E, File::A) || pair(File::E, File::H)
        }
    }

    /// The position, or why it is not one.
    pub fn position(&self) -> Result<Position, FenError> {
        let cased = |color, letter: char| {
            if color == Color::White {
                letter.to_ascii_uppercase()
            } else {
                letter
            }
        };
        let row = |&rank: &Rank| {
            File::ALL
                .iter()
                .map(|&file| {
                    self.pieces[Square::new(file, rank) as usize]
                        .map_or('1', |(color, piece)| cased(color, piece.into()))
                })
                .collect()
        };
        let rows: Vec<String> = Rank::ALL.iter().rev().map(row).collect();
        let sides = Color::ALL
            .into_iter()
            .flat_map(|side| [(side, true, 'k'), (side, false, 'q')]);
        let granted = sides.filter(|&(side, short, _)| {
            self.castling[side as usize][usize::from(!short)] && self.may_castle(side, short)
        });
        let rights: String = granted
            .map(|(side, _, letter)| cased(side, letter))
            .collect();
        Position::parse(
            &format!("{} {} -{rights}", rows.join("/"), self.mover),
            self.chess960,
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_right_lapses_with_its_rook_and_a_fault_is_named() {
        let mut arrangement = Arrangement::of(&Position::default());
        assert_eq!(arrangement.position(), Ok(Position::default()));
        arrangement.pieces[Square::H1 as usize] = None;
        assert!(
            arrangement
                .position()
                .unwrap()
                .to_string()
                .contains(" w Qkq ")
        );
        arrangement.pieces[Square::E8 as usize] = None;
        assert_eq!(arrangement.position(), Err(FenError::NoKing(Color::Black)));
    }
}
