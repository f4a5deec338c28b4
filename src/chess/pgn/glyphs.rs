//! Annotation marks such as `!?` and `±`, and their numeric annotation glyphs (NAGs) in PGN.

/// Where a number has several spellings, the first is the one shown.
const MARKS: [(&str, u8); 25] = [
    ("!", 1),
    ("?", 2),
    ("!!", 3),
    ("??", 4),
    ("!?", 5),
    ("?!", 6),
    ("□", 7),
    ("=", 10),
    ("∞", 13),
    ("+=", 14),
    ("+/=", 14),
    ("⩲", 14),
    ("=+", 15),
    ("=/+", 15),
    ("⩱", 15),
    ("±", 16),
    ("+/-", 16),
    ("-/+", 17),
    ("∓", 17),
    ("+-", 18),
    ("+−", 18),
    ("-+", 19),
    ("−+", 19),
    ("N", 146),
    ("TN", 146),
];

pub fn number(mark: &str) -> Option<u8> {
    MARKS
        .iter()
        .find(|(known, _)| *known == mark)
        .map(|&(_, number)| number)
}

pub fn mark(number: u8) -> Option<&'static str> {
    MARKS
        .iter()
        .find(|&&(_, known)| known == number)
        .map(|&(mark, _)| mark)
}

/// Splits a written move into the move itself and the annotation marks at its end.
pub fn split(word: &str) -> (&str, &str) {
    let bare = word.trim_end_matches([
        '!', '?', '+', '-', '−', '=', '/', '±', '∓', '∞', '⩲', '⩱', '□', '#',
    ]);
    let marks = &word[bare.len()..];
    if marks == "+" {
        return (bare, "");
    }
    // A plus is a check unless it begins a mark of its own.
    (
        bare,
        if number(marks).is_some() {
            marks
        } else {
            marks.trim_start_matches(['+', '#']).trim_end_matches('#')
        },
    )
}

/// The glyphs that judge a move, from the finest to the worst. A move takes only one of them.
pub const JUDGEMENTS: [u8; 6] = [3, 1, 5, 6, 2, 4];

pub fn judgement(glyphs: &[u8]) -> Option<u8> {
    glyphs
        .iter()
        .copied()
        .find(|glyph| JUDGEMENTS.contains(glyph))
}
