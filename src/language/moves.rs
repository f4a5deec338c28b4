//! Moves in the user's piece letters. Everywhere else in the program they are in English ones.

use super::Speech;

const ENGLISH: &str = "KQRBN";
const FIGURINES: &str = "♚♛♜♝♞";

/// The text with each move in it as the user reads it: "1. Nf3 e1=Q" gives "1. Sf3 e1=D" in German.
/// It must be applied once only, since R is an English rook and a French king.
pub fn shown(text: &str) -> String {
    let own = match Speech::current().figurines {
        true => FIGURINES,
        false => tr!(piece_letters),
    };
    let letter = |(at, letter): (usize, char)| {
        let (before, rest) = text.split_at(at);
        match swapped(letter, ENGLISH, own) {
            Some(piece) if is_piece_between(before, &rest[1..]) => piece,
            _ => letter,
        }
    };
    text.char_indices().map(letter).collect()
}

/// A move that the user typed, in English letters. Where a letter is in both alphabets, the user's counts.
pub fn typed(text: &str) -> String {
    let own = tr!(piece_letters);
    let text = text.trim();
    let english = |(at, letter): (usize, char)| {
        let before = &text[..at];
        let after = &text[at + letter.len_utf8()..];
        let is_promotion = before.trim_end_matches('=').ends_with(['1', '8'])
            && !after.contains(char::is_alphanumeric);
        let is_first = !before.contains(char::is_alphabetic);
        let may_be_a_file = ('a'..='h').contains(&letter) && !is_promotion;
        if own == ENGLISH || may_be_a_file || !(is_first || is_promotion) {
            return letter;
        }
        swapped(letter.to_ascii_uppercase(), own, ENGLISH).unwrap_or(letter)
    };
    text.char_indices().map(english).collect()
}

fn swapped(letter: char, from: &str, to: &str) -> Option<char> {
    let mut pairs = from.chars().zip(to.chars());
    pairs.find(|&(old, _)| old == letter).map(|(_, new)| new)
}

/// Whether a capital between these texts is the piece that moves, or the one that a pawn becomes.
fn is_piece_between(before: &str, after: &str) -> bool {
    let word = after.split(|letter: char| !letter.is_alphanumeric()).next();
    let word = word.unwrap_or_default().as_bytes();
    if before.ends_with("8=") || before.ends_with("1=") {
        return word.is_empty();
    }
    let is_move = match word {
        [from @ .., b'a'..=b'h', b'1'..=b'8'] => {
            from.len() <= 3
                && from
                    .iter()
                    .all(|byte| matches!(byte, b'a'..=b'h' | b'1'..=b'8' | b'x'))
        }
        _ => false,
    };
    is_move && !before.ends_with(char::is_alphabetic)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::Language;

    fn speech(code: &str) -> Speech {
        Speech::plain(Language::with_code(code).unwrap())
    }

    #[test]
    fn only_the_pieces_of_moves_change_their_letters() {
        let text = "Bernstein: 1.Nf3 Rxe1+ 2. Kd2 Qh4e1 bxa8=N# O-O, Ra1-a8 K";
        assert_eq!(
            speech("fr").speak(|| shown(text)),
            "Bernstein: 1.Cf3 Txe1+ 2. Rd2 Dh4e1 bxa8=C# O-O, Ta1-a8 K"
        );
        let figurines = Speech {
            figurines: true,
            ..speech("de")
        };
        assert_eq!(figurines.speak(|| shown("Nf3 e8=Q")), "♞f3 e8=♛");
    }

    #[test]
    fn typed_letters_are_the_users_own_before_english_ones() {
        for (code, own, english) in [
            ("es", "Re2", "Ke2"),
            ("es", "te1", "Re1"),
            ("es", "Cf3", "Nf3"),
            ("es", "cxd4", "cxd4"),
            ("es", "Nf3", "Nf3"),
            ("es", "e8=d+", "e8=Q+"),
            ("es", "a1a8", "a1a8"),
            ("de", "12. Dd1", "12. Qd1"),
            ("de", "e7e8s", "e7e8N"),
            ("en", "nf3", "nf3"),
        ] {
            assert_eq!(speech(code).speak(|| typed(own)), english);
        }
    }
}
