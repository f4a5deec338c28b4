//! Getting any text ready for egui, which lays out all that it is given, and only from left to right.

use std::borrow::Cow;

use unicode_bidi::{BidiClass, BidiInfo, Level, bidi_class};

use crate::text::words;

/// A right-to-left passage of more bytes than this would wrap, and its lines would then be in reverse order.
const LONGEST_REVERSED: usize = 100;

/// Returns at most `most` bytes of the text, with its Arabic and Hebrew words in reading order.
pub fn typeset(text: &str, most: usize) -> String {
    let start = words::shortened(text, most);
    let mut ready = in_visual_order(start).into_owned();
    ready.extend((start.len() < text.len()).then_some('…'));
    ready
}

fn is_in_word(c: char) -> bool {
    matches!(bidi_class(c), BidiClass::R | BidiClass::AL | BidiClass::NSM)
}

/// egui shapes each right-to-left word correctly, so only the words and what is between them are reordered.
fn in_visual_order(text: &str) -> Cow<'_, str> {
    if text.is_ascii() || !text.contains(|c| matches!(bidi_class(c), BidiClass::R | BidiClass::AL))
    {
        return text.into();
    }
    let (bidi, mut visual) = (BidiInfo::new(text, Some(Level::ltr())), String::new());
    for paragraph in &bidi.paragraphs {
        let (levels, runs) = bidi.visual_runs(paragraph, paragraph.range.clone());
        for run in runs {
            if levels[run.start].is_ltr() || run.len() > LONGEST_REVERSED {
                visual += &text[run];
                continue;
            }
            let chars: Vec<char> = text[run].chars().map(mirrored).collect();
            let pieces = chars.chunk_by(|&a, &b| is_in_word(a) && is_in_word(b));
            visual.extend(pieces.rev().flatten());
        }
    }
    visual.into()
}

fn mirrored(c: char) -> char {
    match c {
        '(' => ')',
        ')' => '(',
        other => other,
    }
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
    fn a_long_text_is_cut_between_characters() {
        assert_eq!(typeset("丁立人", 7), "丁立…");
    }
}
