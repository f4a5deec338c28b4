//! Openings' names, which files keep in English, as the user reads them.

use crate::language::{self, moves};

/// Translates a name of the form "C50 Family: Variation, Subvariation", with or without its ECO code, part by part.
/// In a text that starts with no known family, only the moves change.
pub fn opening(name: &str) -> String {
    let (code, rest) = match name.as_bytes() {
        [b'A'..=b'E', b'0'..=b'9', b'0'..=b'9', b' ', ..] => name.split_at("A00 ".len()),
        _ => ("", name),
    };
    if rest.split([':', ',']).next().and_then(stored).is_none() {
        return moves::shown(name);
    }
    let parts = |text: &str| Vec::from_iter(text.split(", ").map(part)).join(", ");
    let joined = match rest.split_once(": ") {
        Some((family, variations)) => tr!(
            opening_name_with_variations,
            family = parts(family),
            variations = parts(variations)
        ),
        None => parts(rest),
    };
    format!("{code}{}", tr!(opening_name_whole, name = joined))
}

/// Translates what follows the family in a name, to stand alone.
pub fn variation(english: &str) -> String {
    let name = Vec::from_iter(english.split(", ").map(part)).join(", ");
    tr!(opening_name_whole, name)
}

fn stored(english: &str) -> Option<&'static str> {
    language::from_english("stored_opening_", english)
}

fn part(english: &str) -> String {
    stored(english)
        .map(String::from)
        .or_else(|| by_pattern(english))
        .unwrap_or_else(|| moves::shown(english))
}

fn by_pattern(english: &str) -> Option<String> {
    if let Some(played) = english.strip_prefix("with ") {
        return Some(match played.split_once(" and ") {
            Some((first, second)) => tr!(opening_name_with_moves, first, second),
            None => tr!(opening_name_with_move, played),
        });
    }
    let (start, kind) = english.rsplit_once(' ')?;
    let is_gambit = start.ends_with(" Gambit") || start.ends_with(" Countergambit");
    let name = moves::shown(start);
    Some(match kind {
        "Variation" => tr!(opening_name_variation, name),
        "Attack" => tr!(opening_name_attack, name),
        "Defense" => tr!(opening_name_defense, name),
        "Gambit" => tr!(opening_name_gambit, name),
        "System" => tr!(opening_name_system, name),
        "Line" => tr!(opening_name_line, name),
        "Countergambit" => tr!(opening_name_countergambit, name),
        "Counterattack" => tr!(opening_name_counterattack, name),
        "Trap" => tr!(opening_name_trap, name),
        "Formation" => tr!(opening_name_formation, name),
        "Opening" => tr!(opening_name_opening, name),
        "Accepted" if is_gambit => tr!(opening_name_accepted, gambit = part(start)),
        "Declined" if is_gambit => tr!(opening_name_declined, gambit = part(start)),
        "Deferred" if is_gambit => tr!(opening_name_deferred, gambit = part(start)),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::{Language, Speech};

    #[test]
    fn a_name_is_translated_part_by_part_and_english_stays_as_it_is() {
        for (code, english, own) in [
            ("de", "C50 Italian Game", "C50 Italienische Partie"),
            (
                "de",
                "Sicilian Defense: Najdorf Variation, English Attack",
                "Sizilianische Verteidigung: Najdorf-Variante, Englischer Angriff",
            ),
            (
                "es",
                "Italian Game: Evans Gambit Declined",
                "Apertura italiana: gambito Evans rehusado",
            ),
            (
                "es",
                "Queen's Pawn Game: Mokele Mbembe, with Bc4 and h6",
                "Apertura de peón de dama: Mokele Mbembe, con Ac4 y h6",
            ),
            (
                "fr",
                "Ruy Lopez: Re3 Variation",
                "Partie espagnole\u{a0}: variante Te3",
            ),
            ("fr", "Knight odds", "Handicap d’un cavalier"),
            ("fr", "my own: Secret Attack", "my own: Secret Attack"),
            ("de", "1. Nf3 d5", "1. Sf3 d5"),
            ("de", "", ""),
        ] {
            let speech = Speech::plain(Language::with_code(code).unwrap());
            assert_eq!(speech.speak(|| opening(english)), own);
            assert_eq!(opening(english), english);
        }
    }
}
