//! Built-in players' names, which files keep in English, as the user reads them.

use crate::language::{Phrase, from_english, in_english};

/// How the keys start of the messages that are whole names.
const WHOLE_NAMES: [&str; 3] = [
    "stored_player_name_",
    "stored_player_history_",
    "stored_player_build_",
];

/// Translates a name that the program has made. Any other is returned as it is.
pub fn player(name: &str) -> String {
    let namesake = name
        .strip_suffix(')')
        .and_then(|rest| rest.rsplit_once(" ("));
    match namesake {
        Some((name, number)) if is_number(number) => format!("{} ({number})", with_clock(name)),
        _ => with_clock(name),
    }
}

/// The same for a set of tables, such as "My tables 2" or "Beginner 400 fitted".
pub fn tables(label: &str) -> String {
    let fitted = |label: &str| {
        let name = player(label.strip_suffix(" fitted")?);
        Some(tr!(evaluators_fitted_name, name))
    };
    let fitted_again = || {
        let (label, number) = label.rsplit_once(' ').filter(|(_, last)| is_number(last))?;
        Some(tr!(
            stored_player_with_number,
            name = fitted(label)?,
            number
        ))
    };
    maybe_numbered("stored_evaluator_", label)
        .or_else(|| fitted(label))
        .or_else(fitted_again)
        .unwrap_or_else(|| label.into())
}

/// An entrant that has its own clock is called "Pruner at 1+0.01".
fn with_clock(name: &str) -> String {
    let is_clock = |text: &str| {
        text.contains(['+', '/', '*'])
            && text
                .chars()
                .all(|c| c.is_ascii_digit() || "+/*.:".contains(c))
    };
    match name.rsplit_once(" at ") {
        Some((name, clock)) if is_clock(clock) => {
            tr!(watch_name_at_clock, name = alone(name), clock)
        }
        _ => alone(name),
    }
}

fn alone(name: &str) -> String {
    let whole = WHOLE_NAMES.iter().find_map(|keys| from_english(keys, name));
    whole
        .map(String::from)
        .or_else(|| counted(name, |number| phrase!(stored_player_profile, number)))
        .or_else(|| from_settings(name))
        .unwrap_or_else(|| name.into())
}

/// A level or an algorithm, and then its settings: "Hobbyist 1400", or "Alpha-beta 4, tuned tables".
fn from_settings(name: &str) -> Option<String> {
    let mut parts = name.split(", ");
    let first = parts.next()?;
    let kind = numbered("stored_player_level_", first)
        .or_else(|| maybe_numbered("stored_player_algorithm_", first))?;
    let settings = parts.map(|part| setting(part).unwrap_or_else(|| part.into()));
    Some(Vec::from_iter([kind].into_iter().chain(settings)).join(", "))
}

/// Returns `None` for the name of a user's own file.
fn setting(english: &str) -> Option<String> {
    let with_counts: [fn(u64) -> Phrase; 6] = [
        |depth| phrase!(stored_player_depth, depth),
        |nodes| phrase!(stored_player_nodes, nodes),
        |ms| phrase!(stored_player_millis, ms),
        |visits| phrase!(stored_player_visits, visits),
        |threads| phrase!(stored_player_threads, threads),
        |count| phrase!(stored_player_techniques_off, count),
    ];
    from_english("stored_player_setting_", english)
        .or_else(|| from_english("evaluators_", english))
        .map(String::from)
        .or_else(|| maybe_numbered("stored_evaluator_", english))
        .or_else(|| {
            with_counts
                .iter()
                .find_map(|&phrase| counted(english, phrase))
        })
}

/// The text of a message whose key starts with `keys`, and then a number.
fn numbered(keys: &'static str, english: &str) -> Option<String> {
    let (name, number) = english.rsplit_once(' ')?;
    let name = from_english(keys, name)?;
    is_number(number).then(|| tr!(stored_player_with_number, name, number))
}

fn maybe_numbered(keys: &'static str, english: &str) -> Option<String> {
    numbered(keys, english).or_else(|| from_english(keys, english).map(String::from))
}

/// Translates the text, if it is what `phrase` makes in English of the number in it.
fn counted(english: &str, phrase: fn(u64) -> Phrase) -> Option<String> {
    let digits: String = english.chars().filter(char::is_ascii_digit).collect();
    let phrase = phrase(digits.parse().ok()?);
    (in_english(|| phrase.to_string()) == english).then(|| phrase.to_string())
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::{Language, Speech};

    fn in_german(name: &str) -> String {
        Speech::plain(Language::with_code("de").unwrap()).speak(|| player(name))
    }

    #[test]
    fn fitted_tables_are_named_after_their_player() {
        let german = Speech::plain(Language::with_code("de").unwrap());
        for (english, translated) in [
            (
                "Hobbyist 1400 fitted",
                "Aus den Zügen von Hobbyspieler 1400",
            ),
            ("Zoë fitted 2", "Aus den Zügen von Zoë 2"),
        ] {
            assert_eq!(german.speak(|| tables(english)), translated);
            assert_eq!(tables(english), english);
        }
    }

    #[test]
    fn every_kind_of_name_that_the_program_makes_is_translated() {
        for (english, german) in [
            ("You", "Du"),
            ("Player 2", "Spieler 2"),
            ("Table reader", "Tabellenleser"),
            ("Turochamp, 1948", "Turochamp, 1948"),
            ("Greedy script", "Gieriges Skript"),
            ("Hobbyist 1400", "Hobbyspieler 1400"),
            ("Novice 800, your model", "Neuling 800, dein Modell"),
            (
                "Alpha-beta 4, my file, quiescence",
                "Alpha-Beta 4, my file, Ruhesuche",
            ),
            (
                "Modern, 5,000 positions a move, no delta pruning",
                "Modern, 5.000 Stellungen pro Zug, ohne Delta-Pruning",
            ),
            ("Tree search, 1 visit", "Baumsuche, 1 Besuch"),
            ("Master at 1+0.01 (2)", "Meister mit 1+0.01 (2)"),
        ] {
            assert_eq!(in_german(english), german);
            assert_eq!(player(english), english);
        }
    }

    #[test]
    fn any_other_name_is_unchanged() {
        for name in [
            "",
            "Strong",
            "Strong, John",
            "Master, Ann",
            "Shannon, Claude",
            "Player 007",
            "Carlsen at home (Oslo)",
            "quiescence",
        ] {
            assert_eq!(in_german(name), name);
        }
    }
}
