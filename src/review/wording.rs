//! What the review's sentences share. One that says what a move does is given its subject: "This", "It" or the move.

use crate::language::{Phrase, in_english};

pub fn two_sentences(first: Phrase, second: Phrase) -> Phrase {
    phrase!(reason_two_sentences, first, second)
}

/// An English sentence with no subject and no full stop, as files and JSON have it: "allows mate in one".
pub(super) fn predicate(sentence: impl FnOnce(Phrase) -> Phrase) -> String {
    let text = in_english(|| sentence(phrase!(reason_subject_move, san = "")).to_string());
    text.trim_start().trim_end_matches('.').into()
}
