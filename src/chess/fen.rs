//! Reading and writing FEN. Harmless faults are repaired; any other gives an error that names it.

use super::castling_field::owner;
use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use cozy_chess::{BoardBuilder, get_king_moves};

use super::{
    BitBoard, Color, File, Piece, Position, Rank, Square, castling_field, fen_address, piece_at,
    rules,
};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FenError {
    #[error("{}", tr!(fen_empty))]
    Empty,
    #[error("{}", tr!(fen_link))]
    Link,
    #[error("{}", tr!(fen_rank_count, ranks = _0))]
    RankCount(usize),
    #[error("{}", tr!(fen_rank_length, rank, squares))]
    RankLength { rank: Rank, squares: usize },
    #[error("{}", tr!(fen_unknown_piece, text = format!("{_0:?}")))]
    UnknownPiece(char),
    #[error("{}", tr!(fen_no_mover))]
    NoSideToMove,
    #[error("{}", tr!(fen_mover, text = format!("{_0:?}")))]
    SideToMove(String),
    #[error("{}", tr!(fen_castling, text = format!("{_0:?}")))]
    CastlingRights(String),
    #[error("{}", tr!(fen_en_passant, text = format!("{_0:?}")))]
    EnPassant(String),
    #[error("{}", tr!(fen_counter, name, text = format!("{text:?}")))]
    Counter { name: &'static str, text: String },
    #[error("{}", tr!(fen_trailing, text = format!("{_0:?}")))]
    Trailing(String),
    #[error("{}", tr!(fen_no_king, side = _0))]
    NoKing(Color),
    #[error("{}", tr!(fen_too_many, side = color, count, pieces, limit))]
    TooMany {
        color: Color,
        pieces: &'static str,
        count: usize,
        limit: usize,
    },
    #[error("{}", tr!(fen_pawn_on_back_rank, square = _0))]
    PawnOnBackRank(Square),
    #[error("{}", tr!(fen_adjacent_kings))]
    AdjacentKings,
    #[error("{}", tr!(fen_waiting_side_in_check, checked = _0, mover = !*_0))]
    WaitingSideInCheck(Color),
    #[error("{}", tr!(fen_too_many_checks))]
    TooManyCheckers,
}

impl FromStr for Position {
    type Err = FenError;

    fn from_str(text: &str) -> Result<Self, FenError> {
        Self::parse(text, false)
    }
}

impl Position {
    /// Takes FEN, X-FEN or Shredder-FEN with two to six fields, or an EPD line. Unless `chess960` says
    /// so, it is Chess960 only if its castling rights can mean nothing else.
    pub fn parse(text: &str, chess960: bool) -> Result<Self, FenError> {
        let padding = |c: char| c.is_whitespace() || "\u{feff}\"'“”‘’".contains(c);
        let text = match text.is_ascii() {
            true => Cow::from(text),
            false => text.replace(['‐', '‑', '–', '—', '−'], "-").into(),
        };
        let text = match text.trim_matches(padding) {
            address if fen_address::is_address(address) => {
                fen_address::fen_in(address).ok_or(FenError::Link)?
            }
            spaced if spaced.contains(char::is_whitespace) => spaced.into(),
            joined => joined.replace('_', " "),
        };
        let mut fields = text.split_whitespace();
        let mut builder = BoardBuilder::empty();
        place_pieces(&mut builder, fields.next().ok_or(FenError::Empty)?)?;
        check_pieces(&builder)?;
        builder.side_to_move = match fields.next().ok_or(FenError::NoSideToMove)? {
            "w" | "W" => Color::White,
            "b" | "B" => Color::Black,
            other => return Err(FenError::SideToMove(other.into())),
        };
        let chess960 = castling_field::grant(&mut builder, fields.next().unwrap_or("-"), chess960)?;
        let en_passant = match fields.next().unwrap_or("-") {
            "-" => None,
            field => Some(
                field
                    .parse()
                    .map_err(|_| FenError::EnPassant(field.into()))?,
            ),
        };
        let (halfmove_clock, move_number) = counters(&fields.collect::<Vec<_>>())?;
        builder.halfmove_clock = halfmove_clock.min(100) as u8;
        builder.fullmove_number = move_number.max(1);

        // Everything else that the builder refuses has been ruled out above.
        let waiting_side = !builder.side_to_move;
        let plain = builder
            .build()
            .map_err(|_| FenError::WaitingSideInCheck(waiting_side))?;
        if plain.checkers().len() > 2 {
            return Err(FenError::TooManyCheckers);
        }
        // A stale en passant square is dropped.
        builder.en_passant = en_passant;
        let board = en_passant
            .and_then(|_| builder.build().ok())
            .unwrap_or(plain);
        Ok(Self {
            board,
            halfmove_clock: halfmove_clock.into(),
            chess960,
        })
    }
}

fn place_pieces(builder: &mut BoardBuilder, field: &str) -> Result<(), FenError> {
    let rows: Vec<&str> = field.split('/').collect();
    if rows.len() != Rank::NUM {
        return Err(FenError::RankCount(rows.len()));
    }
    for (row, rank) in rows.into_iter().rev().zip(Rank::ALL) {
        let mut squares = 0;
        for symbol in row.chars() {
            if let Some(empty) = symbol.to_digit(10) {
                squares += empty as usize;
                continue;
            }
            let piece = Piece::try_from(symbol.to_ascii_lowercase())
                .map_err(|_| FenError::UnknownPiece(symbol))?;
            if let Some(file) = File::try_index(squares) {
                *builder.square_mut(Square::new(file, rank)) = Some((piece, owner(symbol)));
            }
            squares += 1;
        }
        if squares != File::NUM {
            return Err(FenError::RankLength { rank, squares });
        }
    }
    Ok(())
}

fn check_pieces(builder: &BoardBuilder) -> Result<(), FenError> {
    let mut boards = [[BitBoard::EMPTY; Piece::NUM]; Color::NUM];
    for square in Square::ALL {
        if let Some((piece, color)) = builder.square(square) {
            boards[color as usize][piece as usize] |= square.bitboard();
        }
    }
    let mut beside_a_king = BitBoard::EMPTY;
    for color in Color::ALL {
        let own @ [pawns, .., kings] = boards[color as usize];
        let king = kings.next_square().ok_or(FenError::NoKing(color))?;
        let all = own
            .into_iter()
            .fold(BitBoard::EMPTY, |all, some| all | some);
        for (pieces, squares, limit) in [
            (tr!(fen_kings), kings, 1),
            (tr!(fen_pawns), pawns, 8),
            (tr!(fen_pieces), all, 16),
        ] {
            let count = squares.len() as usize;
            if count > limit {
                return Err(FenError::TooMany {
                    color,
                    pieces,
                    count,
                    limit,
                });
            }
        }
        let back_ranks = Rank::First.bitboard() | Rank::Eighth.bitboard();
        if let Some(square) = (pawns & back_ranks).next_square() {
            return Err(FenError::PawnOnBackRank(square));
        }
        if beside_a_king.has(king) {
            return Err(FenError::AdjacentKings);
        }
        beside_a_king = get_king_moves(king);
    }
    Ok(())
}

/// Reads the halfmove clock and the move number, from FEN's last fields or from EPD operations.
fn counters(fields: &[&str]) -> Result<(u16, u16), FenError> {
    let read = |name, field: Option<&str>| match field.map(|text| text.trim_end_matches(';')) {
        None | Some("-") => Ok(0),
        Some(text) => text.parse().map_err(|_| FenError::Counter {
            name,
            text: text.into(),
        }),
    };
    // EPD operations end in semicolons, which tells them from a mistyped counter.
    let is_epd = fields.iter().any(|field| field.contains(';'));
    let starts_operation = |field: &&str| !field.starts_with(|c: char| c.is_ascii_digit());
    let first_operation = if is_epd {
        fields.iter().position(starts_operation)
    } else {
        None
    };
    let (numbers, operations) = fields.split_at(first_operation.unwrap_or(fields.len()));
    if let Some(extra) = numbers.get(2) {
        return Err(FenError::Trailing((*extra).into()));
    }
    let field = |index: usize, opcode: &str| {
        let operand = operations
            .windows(2)
            .find(|pair| pair[0] == opcode)
            .map(|pair| pair[1]);
        numbers.get(index).copied().or(operand)
    };
    Ok((
        read(tr!(fen_halfmove_clock), field(0, "hmvc"))?,
        read(tr!(fen_move_number), field(1, "fmvn"))?,
    ))
}

/// Writes X-FEN, which for ordinary chess is FEN. `{:#}` names Chess960's castling rooks by their files
/// (Shredder-FEN), so that no reader can mistake the position for ordinary chess.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::with_capacity(80);
        for rank in Rank::ALL.into_iter().rev() {
            let mut next_file = 0;
            let mut gap_to = |text: &mut String, file: u8| {
                if file > next_file {
                    text.push(char::from(b'0' + file - next_file));
                }
                next_file = file + 1;
            };
            for square in self.board.occupied() & rank.bitboard() {
                gap_to(&mut text, square.file() as u8);
                let is_black = self.board.colors(Color::Black).has(square);
                let letters = if is_black { b"pnbrqk" } else { b"PNBRQK" };
                text.push(letters[piece_at(&self.board, square) as usize].into());
            }
            gap_to(&mut text, File::NUM as u8);
            text.push(if rank == Rank::First { ' ' } else { '/' });
        }
        text.extend([self.mover().into(), ' ']);
        f.write_str(&text)?;
        write!(
            f,
            "{} ",
            castling_field::write(&self.board, f.alternate() && self.chess960)
        )?;
        match rules::en_passant_target(&self.board) {
            Some(square) => write!(f, "{square}")?,
            None => write!(f, "-")?,
        }
        write!(
            f,
            " {} {}",
            self.halfmove_clock,
            self.board.fullmove_number()
        )
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::chess::{perft, samples};

    fn read(fen: &str) -> String {
        fen.parse::<Position>()
            .map_or_else(|error| error.to_string(), |p| p.to_string())
    }

    #[test]
    fn harmless_faults_are_repaired() {
        let kings = "4k3/8/8/8/8/8/8/4K3";
        for (given, repaired) in [
            (format!("\u{feff} \"{kings}  w\t- - 3 9\"\r\n"), "w - - 3 9"),
            (format!("{kings} b"), "b - - 0 1"),
            (format!("{kings} w KQkq e6 0 1"), "w - - 0 1"),
            (format!("{kings} w - - hmvc 4; fmvn 9; ce 12;"), "w - - 4 9"),
            (format!("{kings} w - - 2 7 ;D1 5 ;D2 25"), "w - - 2 7"),
        ] {
            assert_eq!(read(&given), format!("{kings} {repaired}"), "{given}");
        }
    }

    #[test]
    fn a_king_away_from_home_loses_its_rights() {
        assert_eq!(
            read("4k3/8/8/8/8/8/8/R2K3R w KQ - 0 1"),
            "4k3/8/8/8/8/8/8/R2K3R w - - 0 1"
        );
    }

    #[test]
    fn each_refusal_names_its_cause() {
        for (fen, cause) in [
            ("", "empty"),
            ("4k4/8/8/8/8/8/8/4K3 w", "rank 8 has 9 squares"),
            ("4k3/8/8/8/8/8/8/4K2X w", "'X' is neither"),
            ("4k3/8/8/8/8/8/8/4K3", "side to move is missing"),
            ("4k3/8/8/8/8/8/8/4K3 w Z", "castling rights \"Z\""),
            ("4k3/8/8/8/8/8/8/4K3 w - j9", "en passant field \"j9\""),
            ("4k3/8/8/8/8/8/8/4K3 w - - x 1", "halfmove clock \"x\""),
            ("4k3/8/8/8/8/8/8/4K3 w - - 0 1 e4", "\"e4\" follows"),
            ("4k3/8/8/8/8/8/8/K3K3 w", "White has 2 kings"),
            ("4k3/8/8/8/8/P7/PPPPPPPP/4K3 w", "White has 9 pawns"),
            ("k3r3/8/8/8/1b6/5n2/8/4K3 w", "more than two"),
        ] {
            assert!(read(fen).contains(cause), "{fen}: {}", read(fen));
        }
    }

    proptest! {
        #[test]
        fn positions_survive_a_round_trip(seed: u64, plies in 0..150usize) {
            let fen = samples::random_game(seed, plies).position().to_string();
            prop_assert_eq!(read(&fen), fen);
        }

        #[test]
        fn whatever_is_accepted_can_be_searched(seed: u64, at in 0..80usize, symbol in "[kKpPqQrRnb1-8 /wé-]") {
            let mut fen = samples::random_game(seed, 90).position().to_string();
            let at = at % fen.len();
            fen.replace_range(at..=at, &symbol);
            if let Ok(position) = fen.parse::<Position>() {
                let moves = perft(position.board(), 1);
                prop_assert!(moves > 0 || perft(position.board(), 3) == 0);
                prop_assert!(perft(position.board(), 3) <= moves * 432 * 432);
            }
        }
    }
}
