//! Getting any text ready for egui, which lays out all that it is given, and only from left to right.

use unicode_bidi::{BidiClass, bidi_class};

use crate::text::words;

/// A right-to-left passage of more bytes than this would wrap, and its lines would then be in reverse order.
const LONGEST_REVERSED: usize = 100;

/// Returns at most `most` bytes of the text, with its Arabic and Hebrew words in reading order.
pub fn typeset(text: &str, most: usize) -> String {
    let start = words::shortened(text, most);
    let mut ready = in_visual_order(start);
    ready.extend((start.len() < text.len()).then_some('…'));
    ready
}

fn is_right_to_left(c: char) -> bool {
    !c.is_ascii() && matches!(bidi_class(c), BidiClass::R | BidiClass::AL)
}

fn is_in_word(c: char) -> bool {
    is_right_to_left(c) || bidi_class(c) == BidiClass::NSM
}

/// egui shapes each right-to-left word correctly, so only the words of a name are reordered. Unicode's full
/// algorithm would also swap the players in "A – B", and turn a result of 1–0 beside them into 0–1.
fn in_visual_order(mut text: &str) -> String {
    let mut visual = String::new();
    while let Some(start) = text.find(is_right_to_left) {
        let (before, rest) = text.split_at(start);
        let end = rest.find(|c| !is_in_word(c) && !" ,.-'،".contains(c));
        let name = rest[..end.unwrap_or(rest.len())].trim_end_matches(|c| !is_in_word(c));
        let chars: Vec<char> = name.chars().collect();
        let mut pieces: Vec<_> = chars
            .chunk_by(|&a, &b| is_in_word(a) && is_in_word(b))
            .collect();
        if name.len() <= LONGEST_REVERSED {
            pieces.reverse();
        }
        visual += before;
        visual.extend(pieces.into_iter().flatten());
        text = &rest[name.len()..];
    }
    visual + text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_right_to_left_name_has_its_first_word_on_the_right() {
        let [first, last] = ["בוריס", "גלפנד"];
        assert_eq!(
            typeset(&format!("{last}, {first} wins"), 100),
            format!("{first} ,{last} wins")
        );
    }

    #[test]
    fn players_and_results_keep_their_order() {
        let row = format!("{} – {} · 1–0", "בוריס", "محمد");
        assert_eq!(typeset(&row, 100), row);
    }

    #[test]
    fn a_long_text_is_cut_between_characters() {
        assert_eq!(typeset("丁立人", 7), "丁立…");
    }
}
