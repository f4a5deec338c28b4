//! The letters that stand for the pieces in the languages of Europe.

use crate::chess::{Board, Move, MoveError, notation};
use crate::language;

/// The letters of one or more languages, for the king, queen, rook, bishop and knight in that order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Letters {
    pub languages: &'static str,
    pieces: [&'static str; 5],
}

const fn letters(languages: &'static str, pieces: [&'static str; 5]) -> Letters {
    Letters { languages, pieces }
}

pub const ENGLISH: Letters = letters("English", ["K", "Q", "R", "B", "N"]);

/// Where several fit a game, the earliest is used.
pub const ALL: [Letters; 17] = [
    ENGLISH,
    letters("German or Scandinavian", ["K", "D", "T", "L", "S"]),
    letters("Spanish or Italian", ["R", "D", "T", "A", "C"]),
    letters("French", ["R", "D", "T", "F", "C"]),
    letters("Portuguese", ["R", "D", "T", "B", "C"]),
    letters("Dutch", ["K", "D", "T", "L", "P"]),
    letters("Polish", ["K", "H", "W", "G", "S"]),
    letters("Czech or Slovak", ["K", "D", "V", "S", "J"]),
    letters("Hungarian", ["K", "V", "B", "F", "H"]),
    letters("Romanian", ["R", "D", "T", "N", "C"]),
    letters("Finnish", ["K", "D", "T", "L", "R"]),
    letters("Icelandic", ["K", "D", "H", "B", "R"]),
    letters("Turkish", ["Ş", "V", "K", "F", "A"]),
    letters("Russian", ["Кр", "Ф", "Л", "С", "К"]),
    letters("Ukrainian", ["Кр", "Ф", "Т", "С", "К"]),
    letters("Serbian", ["К", "Д", "Т", "Л", "С"]),
    letters("Greek", ["Ρ", "Β", "Π", "Α", "Ι"]),
];

/// Cyrillic letters that are typed for the Latin ones that they look like.
const LOOKALIKES: [(char, char); 4] = [('а', 'a'), ('с', 'c'), ('е', 'e'), ('х', 'x')];

/// Whether the word has the form of a move in any language.
pub fn could_be_a_move(word: &str) -> bool {
    ALL.iter().any(|letters| {
        let meanings = letters.meanings(&Board::default(), word, true);
        !matches!(meanings, Err(MoveError::Unreadable(_)))
    })
}

impl Letters {
    /// The letters in the usual order, as "K D T L S".
    pub fn list(&self) -> String {
        self.pieces.join(" ")
    }

    /// Splits off a piece's letter, and returns the English one with the rest of the text.
    fn piece_at<'a>(&self, text: &'a str, any_case: bool) -> Option<(&'static str, &'a str)> {
        self.pieces
            .iter()
            .zip(ENGLISH.pieces)
            .find_map(|(own, english)| {
                let (start, rest) = text.split_at_checked(own.len())?;
                (start == *own || (any_case && start.to_lowercase() == own.to_lowercase()))
                    .then_some((english, rest))
            })
    }

    /// Spells the rest of a move in English, after any letter for the piece that moves.
    fn rest_in_english(&self, rest: &str, any_case: bool) -> Option<String> {
        let last_digit = rest.rfind(|c: char| c.is_ascii_digit());
        let (squares, ending) = rest.split_at(last_digit.map_or(rest.len(), |at| at + 1));
        let latin = |c| {
            LOOKALIKES
                .iter()
                .find(|pair| pair.0 == c)
                .map_or(c, |pair| pair.1)
        };
        let mut english: String = squares.chars().map(latin).collect();
        if any_case {
            english.make_ascii_lowercase();
        }
        // Another language's capital, such as the N of an English move, must not be read by mistake.
        if english.contains(|c: char| c.is_ascii_uppercase() && c != 'O') {
            return None;
        }
        let promotion = ending.trim_start_matches(|c: char| !c.is_alphabetic());
        Some(match self.piece_at(promotion, true) {
            Some((piece, after)) => english + "=" + piece + after,
            None if promotion.is_empty() || promotion.starts_with("e.p") => english + ending,
            None => return None,
        })
    }

    /// The legal moves that a word may mean. With `any_case` there can be two, since `bxc3` is then a
    /// pawn's move or a bishop's. The one that the letter's case suggests comes first.
    pub fn meanings(
        &self,
        board: &Board,
        word: &str,
        any_case: bool,
    ) -> Result<(Move, Option<Move>), MoveError> {
        let of_piece = self.piece_at(word, any_case).and_then(|(piece, rest)| {
            Some(piece.to_owned() + self.rest_in_english(rest, any_case)?.as_str())
        });
        let of_pawn = self.rest_in_english(word, any_case);
        let read = |english: Option<String>| match english {
            Some(english) => notation::parse(board, &english).map_err(|error| error.about(word)),
            None => Err(MoveError::Unreadable(String::new()).about(word)),
        };
        match (read(of_pawn), read(of_piece)) {
            (Ok(pawn), Ok(piece)) if word.starts_with(char::is_lowercase) => {
                Ok((pawn, Some(piece).filter(|&piece| piece != pawn)))
            }
            (_, Ok(mv)) | (Ok(mv), _) => Ok((mv, None)),
            (Err(MoveError::Unreadable(_)), Err(error)) | (Err(error), _) => Err(error),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct LetterReading {
    pub letters: Letters,
    pub any_case: bool,
    /// A bit for each word in turn that has two meanings. It is set if the word is a piece's move.
    pub pieces_moves: u64,
}

impl Default for LetterReading {
    fn default() -> Self {
        Self {
            letters: ENGLISH,
            any_case: false,
            pieces_moves: 0,
        }
    }
}

impl LetterReading {
    pub fn is_standard(&self) -> bool {
        !self.any_case && self.letters.languages == ENGLISH.languages
    }

    pub fn describe(&self) -> String {
        let english = self.letters.languages;
        let languages = language::from_english("stored_letters_", english).unwrap_or(english);
        tr!(
            pgn_letters,
            languages,
            letters = self.letters.list(),
            any_case = self.any_case
        )
    }
}
