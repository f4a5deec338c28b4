//! Writes a game in PGN export format.

use std::fmt;

use super::Record;
use crate::chess::{Color, Position, notation};

/// The tags that every exported game has, in their order, with the value that means "unknown".
const SEVEN_TAG_ROSTER: [(&str, &str); 7] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
    ("Result", "*"),
];

const LINE_WIDTH: usize = 79;

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (name, unknown) in SEVEN_TAG_ROSTER {
            write_tag(f, name, self.tag(name).unwrap_or(unknown))?;
        }
        if *self.game.start() != Position::default() {
            write_tag(f, "SetUp", "1")?;
            write_tag(f, "FEN", &self.game.start().to_string())?;
        }
        for (name, value) in &self.tags {
            let in_roster = SEVEN_TAG_ROSTER.iter().any(|(tag, _)| tag == name);
            if !in_roster && name != "SetUp" && name != "FEN" {
                write_tag(f, name, value)?;
            }
        }
        writeln!(f)?;
        let mut width = 0;
        for word in self.movetext() {
            // A line that starts with % would be skipped by readers.
            if width > 0 && width + 1 + word.len() > LINE_WIDTH && !word.starts_with('%') {
                writeln!(f)?;
                width = 0;
            }
            let space = if width > 0 { " " } else { "" };
            write!(f, "{space}{word}")?;
            width += space.len() + word.len();
        }
        write!(f, "\n\n")
    }
}

/// A tag's value must stay on its line and inside its quotes.
fn write_tag(f: &mut fmt::Formatter<'_>, name: &str, value: &str) -> fmt::Result {
    let value = value
        .replace('\\', "\\\\")
        .replace('"', "\\\"")
        .replace(char::is_control, " ");
    writeln!(f, "[{name} \"{value}\"]")
}

impl Record {
    fn movetext(&self) -> Vec<String> {
        let mut words = Vec::new();
        let add_comment = |words: &mut Vec<String>, ply| {
            if let Some(text) = self.comments.get(&ply) {
                // PGN has no way to escape a brace.
                let braced = format!("{{{}}}", text.trim().replace('{', "(").replace('}', ")"));
                for word in braced.split_whitespace() {
                    match words.last_mut() {
                        // Some readers cannot follow a command such as `[%clk 0:01:00]` across a line break.
                        Some(last)
                            if last.trim_start_matches('{').starts_with("[%")
                                && !last.contains([' ', ']', '}']) =>
                        {
                            *last += &format!(" {word}")
                        }
                        _ => words.push(word.into()),
                    }
                }
            }
        };
        add_comment(&mut words, 0);
        for (ply, (position, mv)) in self.game.steps().enumerate() {
            if position.mover() == Color::White || ply == 0 || self.comments.contains_key(&ply) {
                words.push(position.move_number_label());
            }
            words.push(notation::san(position.board(), mv));
            add_comment(&mut words, ply + 1);
        }
        words.push(self.tag("Result").unwrap_or("*").into());
        words
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::chess::pgn::Reader;
    use crate::chess::samples;

    #[test]
    fn a_game_from_a_position_is_numbered_from_there() {
        let mut record = Record::new(samples::game(
            "4k3/8/8/8/8/8/8/4K2R b K - 0 7",
            "Kd7 O-O Ke6",
        ));
        record.comments.insert(2, "safe } at\nlast".into());
        let text = record.to_string();
        assert!(text.contains("[SetUp \"1\"]\n[FEN \"4k3/8/8/8/8/8/8/4K2R b K - 0 7\"]\n"));
        assert!(
            text.ends_with("\n\n7... Kd7 8. O-O {safe ) at last} 8... Ke6 *\n\n"),
            "{text}"
        );
    }

    proptest! {
        #[test]
        fn games_and_names_survive_a_round_trip(seed: u64, plies in 0..200usize, name in r#"[a-c"“”\\\[\]{} é]{0,12}"#) {
            let mut record = Record::new(samples::random_game(seed, plies));
            record.set_tag("White", name.as_str());
            let read: Vec<_> = Reader::new(&record.to_string()).map(Result::unwrap).collect();
            prop_assert_eq!(read.len(), 1);
            prop_assert_eq!(&read[0].game, &record.game);
            prop_assert_eq!(read[0].tag("White"), Some(name.as_str()));
        }
    }
}
