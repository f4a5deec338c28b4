//! Numbers and names as people read them, in the window and in the terminal.

use std::time::Duration;

use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;

pub use super::names::player;
pub use super::opening_names::{opening, variation};
use crate::language::Argument;
pub use crate::language::capitalised;

/// Formats a number with thousands separators: "206,603".
pub fn count(number: u64) -> String {
    tr!(number, number)
}

/// Formats a fraction with the language's decimal mark and a true minus sign: "−3.25".
pub fn decimal(number: impl Into<f64>, places: usize) -> String {
    typeset(&format!("{:.places$}", number.into()))
}

/// Joins things as a sentence would: "a, b and c".
pub fn list(things: &[impl Argument]) -> String {
    match things {
        [] => String::new(),
        [only] => tr!(list_of_one, only),
        [first, last] => tr!(list_of_two, first, last),
        [first, rest @ ..] => tr!(list_of_more, first, rest = list(rest)),
    }
}

/// For the commands, a number with its English noun, singular or plural: "1 position", "2,914 positions".
pub fn counted(number: u64, noun: &str) -> String {
    format!(
        "{} {noun}{}",
        count(number),
        if number == 1 { "" } else { "s" }
    )
}

/// Formats a number with its sign: "+20", "0", "−50".
pub fn signed(number: i32) -> String {
    if number == 0 {
        "0".into()
    } else {
        typeset(&format!("{number:+}"))
    }
}

/// Formats centipawns as pawns, with a sign: "+0.20", "0", "−1.05".
pub fn pawns(centipawns: i32) -> String {
    match centipawns {
        0 => "0".into(),
        _ => typeset(&format!("{:+.2}", f64::from(centipawns) / 100.0)),
    }
}

/// Gives a figure the language's decimal mark, and the true minus sign, which is as wide as the plus.
pub fn typeset(figure: &str) -> String {
    figure.replace('-', "−").replace('.', tr!(decimal_mark))
}

/// Formats a duration: "0.04 ms", "3.2 ms", "120 ms", "4.1 s".
pub fn duration(time: Duration) -> String {
    match time.as_secs_f64() * 1000.0 {
        ms @ ..1.0 => tr!(milliseconds, ms = decimal(ms.max(0.01), 2)),
        ms @ ..10.0 => tr!(milliseconds, ms = decimal(ms, 1)),
        ms @ ..999.5 => tr!(milliseconds, ms = decimal(ms, 0)),
        ms => tr!(seconds, seconds = decimal(ms / 1000.0, 1)),
    }
}

/// Formats an estimate of a wait: "under a minute", "about 4 minutes", "about 2 hours".
pub fn roughly(time: Duration) -> String {
    match (time.as_secs() + 30) / 60 {
        _ if time.as_secs() < 55 => tr!(wait_under_a_minute).into(),
        minutes @ ..100 => tr!(wait_minutes, minutes),
        minutes => tr!(wait_hours, hours = (minutes + 30) / 60),
    }
}

/// A clock shows tenths of a second when it has less than this left.
pub const TENTHS_BELOW: Duration = Duration::from_secs(20);

/// Formats the time on a chess clock: "2:59", or "0:09.4".
pub fn clock(time: Duration) -> String {
    let seconds = time.as_secs();
    let tenths = if time < TENTHS_BELOW {
        typeset(&format!(".{}", time.subsec_millis() / 100))
    } else {
        String::new()
    };
    format!("{}:{:02}{tenths}", seconds / 60, seconds % 60)
}

/// Formats a PGN result for display: "½–½", "1–0", "unfinished".
pub fn result(result: &str) -> String {
    result
        .replace("1/2", "½")
        .replace('-', "–")
        .replace('*', tr!(result_unfinished))
}

/// Strips the unknown trailing parts from a PGN date: "1952.??.??" gives "1952".
pub fn known_date(date: &str) -> &str {
    date.trim_end_matches(['?', '.'])
}

/// Formats as much of a PGN date as is known: "4 Jan 2027", "Jan 2027", "2027". Any other text stays as it is.
pub fn date(pgn_date: &str) -> String {
    let known = known_date(pgn_date);
    let parts: Result<Vec<u16>, _> = known.split('.').map(str::parse).collect();
    match parts.as_deref() {
        Ok(&[year, month @ 1..=12, day]) => {
            tr!(date_day, day, month = phrase!(date_month, month), year)
        }
        Ok(&[year, month @ 1..=12]) => tr!(
            date_month_and_year,
            month = phrase!(date_month, month),
            year
        ),
        _ => known.into(),
    }
}

/// An error's message without the system's number for it, which means nothing to the reader.
pub fn without_error_code(message: &str) -> String {
    let code = message
        .split_once(" (os error ")
        .and_then(|(before, rest)| Some((before, rest.split_once(')')?.1)));
    code.map_or_else(
        || message.into(),
        |(before, after)| [before, after].concat(),
    )
}

/// An error's message as a sentence for the window.
pub fn sentence(message: &str) -> String {
    let text = capitalised(&without_error_code(message));
    if text.ends_with('?') {
        text
    } else {
        text + "."
    }
}

/// Writes a path in quotes and on one line, without doubling the backslashes between folders on Windows.
pub fn quoted(path: impl AsRef<std::path::Path>) -> String {
    let escaped = format!("{:?}", path.as_ref());
    let text = &escaped[1..escaped.len() - 1];
    match cfg!(windows) {
        true => tr!(quoted, text = text.replace(r"\\", r"\")),
        false => tr!(quoted, text),
    }
}

/// Rewrites the shortcuts in a text for this system's keyboard.
pub fn for_keyboard(text: &str) -> String {
    let key = if cfg!(target_os = "macos") {
        "Cmd+"
    } else {
        tr!(control_key)
    };
    text.replace("Ctrl+", key)
}

/// Turns a name into one for files and JSON, of at most 40 bytes: "Rook on 7th" gives `rook_on_7th`.
pub fn identifier(name: &str) -> String {
    let lower = name
        .chars()
        .take(40)
        .flat_map(char::to_lowercase)
        .collect::<String>();
    let words = shortened(&lower, 40)
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("_")
}

/// Turns an identifier into a label: `king_mobility` gives "King mobility".
pub fn from_identifier(name: &str) -> String {
    capitalised(&name.replace('_', " "))
}

/// A share from 0 to 1, as "37%" or "under 1%".
pub fn percentage(share: f32) -> String {
    match (100.0 * share).round() {
        0.0 => tr!(under_one_per_cent).into(),
        per_cent => tr!(per_cent, figure = decimal(per_cent, 0)),
    }
}

/// What a person's name is known by, whatever its capitals, its spaces and the way that its accents are encoded.
pub fn name_key(name: &str) -> String {
    let words: Vec<&str> = name.split_whitespace().collect();
    let spaced = words.join(" ").replace(", ", ",");
    spaced.nfkd().default_case_fold().collect()
}

/// The start of a text, up to `most` bytes.
pub fn shortened(text: &str, most: usize) -> &str {
    &text[..text.floor_char_boundary(most)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_grouped_and_times_rounded() {
        assert_eq!(
            [0, 999, 1000, 12_345_678].map(count),
            ["0", "999", "1,000", "12,345,678"]
        );
        let times =
            [40, 3240, 120_400, 999_900].map(|micros| duration(Duration::from_micros(micros)));
        assert_eq!(times, ["0.04 ms", "3.2 ms", "120 ms", "1.0 s"]);
    }
}
