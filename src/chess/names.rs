//! The names of the pieces and the sides: for the user in their language, and for files and commands in English.

use super::{Color, File, Piece, Rank, Square};
use crate::language::{Argument, Phrase, Value};

/// "White" or "Black", as a PGN tag and the commands have it.
pub fn side_tag(color: Color) -> &'static str {
    match color {
        Color::White => "White",
        Color::Black => "Black",
    }
}

/// "pawn", "knight" and so on, as files and JSON have it.
pub fn piece_key(piece: Piece) -> &'static str {
    match piece {
        Piece::Pawn => "pawn",
        Piece::Knight => "knight",
        Piece::Bishop => "bishop",
        Piece::Rook => "rook",
        Piece::Queen => "queen",
        Piece::King => "king",
    }
}

/// A side's name, to stand alone.
pub fn side_label(color: Color) -> &'static str {
    match color {
        Color::White => tr!(side_white),
        Color::Black => tr!(side_black),
    }
}

/// A piece's name, to stand alone: "Knight".
pub fn piece_label(piece: Piece) -> String {
    tr!(piece_alone, piece)
}

fn piece_phrase(piece: Piece) -> Phrase {
    match piece {
        Piece::Pawn => phrase!(piece_pawn),
        Piece::Knight => phrase!(piece_knight),
        Piece::Bishop => phrase!(piece_bishop),
        Piece::Rook => phrase!(piece_rook),
        Piece::Queen => phrase!(piece_queen),
        Piece::King => phrase!(piece_king),
    }
}

impl Argument for Piece {
    fn to_value(&self) -> Value {
        Value::Phrase(piece_phrase(*self))
    }
}

impl Argument for Color {
    fn to_value(&self) -> Value {
        Value::Phrase(match self {
            Self::White => phrase!(side_white),
            Self::Black => phrase!(side_black),
        })
    }
}

impl Argument for Square {
    fn to_value(&self) -> Value {
        Value::Text(self.to_string())
    }
}

impl Argument for File {
    fn to_value(&self) -> Value {
        Value::Text(self.to_string())
    }
}

impl Argument for Rank {
    fn to_value(&self) -> Value {
        Value::Number(*self as i128 + 1)
    }
}
