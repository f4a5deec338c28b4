//! A game's result, however it was typed. Arbiters give some that the standard lacks.

/// Both sides lost, as when neither came. In the moves it looks like castling.
pub const DOUBLE_FORFEIT: &str = "0-0";
/// The wins by default, each with the standard result that it counts as.
pub const BY_DEFAULT: [(&str, &str); 2] = [("+:-", "1-0"), ("-:+", "0-1")];
/// The `Termination` of a game that was won by default.
pub const UNPLAYED: &str = "unplayed";

const DASHES: [char; 7] = ['-', '‐', '‑', '–', '—', '−', ':'];

pub fn is_double_forfeit(word: &str) -> bool {
    word.split_once(DASHES) == Some(("0", "0"))
}

/// The usual spelling of a result that stands among the moves.
pub fn in_moves(word: &str) -> Option<&'static str> {
    let is_half = |points| matches!(points, "1/2" | "½" | "0.5" | "0,5");
    Some(match (word, word.split_once(DASHES)) {
        ("*", _) => "*",
        ("+:-" | "+:–" | "1F-0F", _) => "+:-",
        ("-:+" | "–:+" | "0F-1F", _) => "-:+",
        ("-:-" | "–:–" | "0F-0F", _) => DOUBLE_FORFEIT,
        ("1/2", _) => "1/2-1/2",
        (_, Some(("1", "0"))) => "1-0",
        (_, Some(("0", "1"))) => "0-1",
        (_, Some((white, black))) if is_half(white) && is_half(black) => "1/2-1/2",
        (_, Some((white, "0"))) if is_half(white) => "1/2-0",
        (_, Some(("0", black))) if is_half(black) => "0-1/2",
        _ => return None,
    })
}

/// The usual spelling of a `Result` tag's value. Some would mean something else among the moves.
pub fn in_tag(value: &str) -> &'static str {
    match value.replace(' ', "").as_str() {
        "+/-" | "+-" | "+--" => "+:-",
        "-/+" | "-+" | "--+" => "-:+",
        "-/-" | "---" => DOUBLE_FORFEIT,
        word if is_double_forfeit(word) => DOUBLE_FORFEIT,
        word => in_moves(word).unwrap_or("*"),
    }
}

/// Whether it is a result whose points do not add up to one, so that other programs would not read it.
pub fn is_penalty(result: &str) -> bool {
    [DOUBLE_FORFEIT, "1/2-0", "0-1/2"].contains(&result)
}

/// Where the result starts in a word such as `Qxf7#1-0`.
pub fn start_after_move(word: &str) -> Option<usize> {
    const LONGEST: usize = "1/2—1/2".len();
    (word.len().saturating_sub(LONGEST).max(2)..word.len()).find(|&at| {
        word.split_at_checked(at).is_some_and(|(mv, rest)| {
            mv.ends_with(|c| "#+!?.,12345678OQRBN".contains(c)) && in_moves(rest).is_some()
        })
    })
}
