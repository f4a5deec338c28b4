//! FEN's field of castling rights, in ordinary chess and in Chess960.

use cozy_chess::BoardBuilder;

use super::{Board, Color, FenError, File, Piece, Rank, Square};

/// A castling right: the files of a side's king and of one of its rooks, both on its first rank.
#[derive(Clone, Copy, PartialEq)]
struct Right {
    color: Color,
    king: File,
    rook: File,
}

impl Right {
    fn is_ordinary(&self) -> bool {
        self.king == File::E && [File::A, File::H].contains(&self.rook)
    }
}

/// Gives the builder each right in `field` whose king and rook are in place, and drops the others. Returns
/// whether the game is Chess960.
pub(super) fn grant(
    builder: &mut BoardBuilder,
    field: &str,
    chess960: bool,
) -> Result<bool, FenError> {
    let mut rights = Vec::new();
    let mut names_files = false;
    for letter in field.chars().filter(|&letter| letter != '-') {
        let color = owner(letter);
        let holds = |piece, file| {
            builder.square(Square::new(file, Rank::First.relative_to(color)))
                == Some((piece, color))
        };
        let king = File::ALL.into_iter().find(|&file| holds(Piece::King, file));
        let mut rooks = File::ALL
            .into_iter()
            .filter(|&file| holds(Piece::Rook, file));
        let rook = match letter.to_ascii_lowercase() {
            'k' => rooks.rfind(|&file| Some(file) > king),
            'q' => rooks.find(|&file| Some(file) < king),
            other => {
                let named =
                    File::try_from(other).map_err(|_| FenError::CastlingRights(field.into()))?;
                names_files = true;
                rooks.find(|&file| file == named)
            }
        };
        rights.extend(
            king.zip(rook)
                .map(|(king, rook)| Right { color, king, rook }),
        );
    }
    // Four rights that match for both sides suggest Chess960. Stale rights in an ordinary game hardly would.
    let is_mirrored = rights.len() == 4
        && rights.iter().all(|right| {
            rights.contains(&Right {
                color: !right.color,
                ..*right
            })
        });
    let chess960 =
        chess960 || ((names_files || is_mirrored) && !rights.iter().all(Right::is_ordinary));
    for Right { color, king, rook } in rights
        .into_iter()
        .filter(|right| chess960 || right.is_ordinary())
    {
        let sides = builder.castle_rights_mut(color);
        *(if rook > king {
            &mut sides.short
        } else {
            &mut sides.long
        }) = Some(rook);
    }
    Ok(chess960)
}

/// Writes the field as X-FEN does: K and Q stand for the outermost rooks, and any other rook is named by its
/// file. With `by_file`, every rook is named by its file, as in Shredder-FEN.
pub(super) fn write(board: &Board, by_file: bool) -> String {
    let mut field = String::new();
    for color in Color::ALL {
        let rights = board.castle_rights(color);
        let rooks =
            board.colored_pieces(color, Piece::Rook) & Rank::First.relative_to(color).bitboard();
        for (right, outermost, usual) in [
            (rights.short, rooks.iter().last(), 'k'),
            (rights.long, rooks.iter().next(), 'q'),
        ] {
            let letter = right.map(|file| {
                if !by_file && outermost.map(Square::file) == Some(file) {
                    usual
                } else {
                    file.into()
                }
            });
            field.extend(letter.map(|letter| {
                if color == Color::White {
                    letter.to_ascii_uppercase()
                } else {
                    letter
                }
            }));
        }
    }
    if field.is_empty() { "-".into() } else { field }
}

pub(super) fn owner(letter: char) -> Color {
    if letter.is_ascii_uppercase() {
        Color::White
    } else {
        Color::Black
    }
}

#[cfg(test)]
mod tests {
    use crate::chess::Position;

    #[test]
    fn every_first_position_is_read_back_from_either_spelling() {
        for position in (0..960).map(Position::chess960) {
            for fen in [format!("{position}"), format!("{position:#}")] {
                assert_eq!(
                    fen.parse::<Position>().unwrap().board(),
                    position.board(),
                    "{fen}"
                );
            }
        }
    }

    #[test]
    fn an_inner_rook_is_named_by_its_file() {
        let fen = "4k3/8/8/8/8/8/8/4K1RR w G - 0 1";
        assert_eq!(fen.parse::<Position>().unwrap().to_string(), fen);
    }
}
