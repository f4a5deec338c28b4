//! Writes a game in PGN export format.

use std::fmt::{self, Write};

use super::Record;
use crate::chess::move_tree::NodeId;
use crate::chess::{Color, MoveTree, Position, notation};

/// The first six tags of the Seven Tag Roster, in order, each with the value that means "unknown". The
/// seventh, `Result`, follows them in every exported game.
const FIRST_TAGS: [(&str, &str); 6] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
];

const LINE_WIDTH: usize = 79;

impl Record {
    /// A game that ends in mate or stalemate has a result, even if its file gave none.
    fn result(&self) -> &str {
        self.tag("Result")
            .filter(|&result| result != "*")
            .unwrap_or_else(|| {
                let game = self.tree.main_line();
                match game.outcome() {
                    Some(outcome) if !crate::chess::rules::has_legal_move(game.board()) => {
                        outcome.result()
                    }
                    _ => "*",
                }
            })
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::with_capacity(4096);
        let start = self.tree.start();
        let result = self.result();
        for (name, unknown) in FIRST_TAGS {
            push_tag(&mut text, name, self.tag(name).unwrap_or(unknown));
        }
        push_tag(&mut text, "Result", result);
        if start.is_chess960() {
            push_tag(&mut text, "Variant", "Chess960");
        }
        if *start != Position::default() {
            push_tag(&mut text, "SetUp", "1");
            push_tag(&mut text, "FEN", &start.to_string());
        }
        for (name, value) in self.tags() {
            let is_written = FIRST_TAGS.iter().any(|(tag, _)| tag == name)
                || ["Result", "SetUp", "FEN"].contains(&name.as_str());
            if !(is_written || (name == "Variant" && start.is_chess960())) {
                push_tag(&mut text, name, value);
            }
        }
        text.push('\n');
        let mut lines = Lines {
            line_start: text.len(),
            text,
            word: String::new(),
        };
        lines.moves(&self.tree)?;
        // Other programs would read a closing `0-0` as castling.
        lines.put(if super::results::is_penalty(result) {
            "*"
        } else {
            result
        });
        lines.flush();
        write!(f, "{}\n\n", lines.text)
    }
}

/// A tag's value must stay on its line and inside its quotes.
fn push_tag(text: &mut String, name: &str, value: &str) {
    text.extend(["[", name, " \""]);
    for c in value.chars() {
        text.extend(matches!(c, '"' | '\\').then_some('\\'));
        text.push(if c.is_control() { ' ' } else { c });
    }
    text.push_str("\"]\n");
}

/// An entry on the stack of what is still to be written, which takes the place of recursion.
enum Job {
    /// The moves that follow this node, in this position; the flag asks for Black's move number.
    After(NodeId, Position, bool),
    /// The variation that starts with this node, from this position.
    Variation(NodeId, Position),
    Close,
}

/// Wraps words into lines of about [`LINE_WIDTH`] bytes.
struct Lines {
    text: String,
    line_start: usize,
    /// The last word, which may yet have a bracket added.
    word: String,
}

impl Lines {
    fn flush(&mut self) {
        let width = self.text.len() - self.line_start;
        // At the start of a line, `%` would be read as an escape, and `[Event` as the next game.
        let may_start_line = !self.word.starts_with('%') && self.word != "[Event";
        if width > 0 && width + 1 + self.word.len() > LINE_WIDTH && may_start_line {
            self.text.push('\n');
            self.line_start = self.text.len();
        } else if width > 0 {
            self.text.push(' ');
        }
        self.text.push_str(&self.word);
        self.word.clear();
    }

    /// Begins a word, unless an opening bracket is waiting for one.
    fn next_word(&mut self) -> &mut String {
        if !self.word.is_empty() && self.word != "(" {
            self.flush();
        }
        &mut self.word
    }

    fn put(&mut self, word: &str) {
        self.next_word().push_str(word);
    }

    fn comment(&mut self, comment: &str) {
        let mut words = comment.split_whitespace().peekable();
        if words.peek().is_none() {
            return;
        }
        self.put("{");
        let mut joint = Some("");
        for word in words {
            match joint {
                Some(joint) => self.word.push_str(joint),
                None => self.flush(),
            }
            // PGN has no way to escape a brace.
            if word.contains(['{', '}']) {
                self.word
                    .push_str(&word.replace('{', "(").replace('}', ")"));
            } else {
                self.word.push_str(word);
            }
            // Some readers cannot follow a command such as `[%clk 0:01:00]` across a line break.
            joint = (word.starts_with("[%") && !word.ends_with(']')).then_some(" ");
        }
        self.word.push('}');
    }

    /// Writes one move with its annotations. Returns whether the next move needs its number even if Black's.
    fn node(
        &mut self,
        tree: &MoveTree,
        id: NodeId,
        position: &Position,
        numbered: bool,
    ) -> Result<bool, fmt::Error> {
        let node = tree.node(id);
        let is_white = position.mover() == Color::White;
        self.comment(&node.preface);
        if is_white || numbered || !node.preface.is_empty() {
            write!(
                self.next_word(),
                "{}{}",
                position.board().fullmove_number(),
                if is_white { "." } else { "..." }
            )?;
        }
        notation::push_san(self.next_word(), position.board(), node.mv);
        node.glyphs
            .iter()
            .try_for_each(|glyph| write!(self.next_word(), "${glyph}"))?;
        self.comment(&node.comment);
        Ok(!node.comment.is_empty())
    }

    fn moves(&mut self, tree: &MoveTree) -> fmt::Result {
        self.comment(&tree.node(MoveTree::ROOT).comment);
        let mut jobs = vec![Job::After(MoveTree::ROOT, tree.start().clone(), true)];
        while let Some(job) = jobs.pop() {
            let (id, position, numbered, others) = match job {
                Job::Close => {
                    self.word.push(')');
                    continue;
                }
                Job::Variation(id, position) => {
                    self.flush();
                    self.word.push('(');
                    jobs.push(Job::Close);
                    (id, position, true, Vec::new())
                }
                Job::After(parent, position, numbered) => {
                    let Some(main) = tree.children(parent).next() else {
                        continue;
                    };
                    (
                        main,
                        position,
                        numbered,
                        tree.children(parent).skip(1).collect(),
                    )
                }
            };
            let interrupted = self.node(tree, id, &position, numbered)? || !others.is_empty();
            jobs.push(Job::After(
                id,
                position.after(tree.node(id).mv).ok_or(fmt::Error)?,
                interrupted,
            ));
            jobs.extend(
                others
                    .into_iter()
                    .rev()
                    .map(|other| Job::Variation(other, position.clone())),
            );
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::chess::pgn::Games;
    use crate::chess::{NULL_MOVE, legal_moves, samples};

    #[test]
    fn a_game_from_a_position_is_numbered_from_there() {
        let mut record = Record::new(&samples::game(
            "4k3/8/8/8/8/8/8/4K2R b K - 0 7",
            "Kd7 O-O Ke6",
        ));
        record.tree.node_mut(2).comment = "safe } 1-0 at\nlast".into();
        let text = record.to_string();
        assert!(text.contains("[SetUp \"1\"]\n[FEN \"4k3/8/8/8/8/8/8/4K2R b K - 0 7\"]\n"));
        assert!(
            text.ends_with("\n\n7... Kd7 8. O-O {safe ) 1-0 at last} 8... Ke6 *\n\n"),
            "{text}"
        );
    }

    /// Moves at random places, with these texts as their comments.
    fn random_tree(seed: u64, texts: &[String]) -> MoveTree {
        let mut rng = fastrand::Rng::with_seed(seed);
        let start = if rng.bool() {
            Position::default()
        } else {
            Position::chess960(rng.u32(..960))
        };
        let mut tree = MoveTree::new(start.clone());
        let mut positions = vec![start];
        tree.node_mut(MoveTree::ROOT).comment = texts[0].clone();
        for text in texts.iter().cycle().take(150) {
            let parent = if rng.u8(..8) == 0 {
                rng.usize(..positions.len())
            } else {
                positions.len() - 1
            };
            let mv = match rng.choice(legal_moves(positions[parent].board())) {
                Some(mv) if rng.u8(..40) > 0 => mv,
                _ => NULL_MOVE,
            };
            let Some(after) = positions[parent].after(mv) else {
                continue;
            };
            let starts_variation = tree.children(parent).next().is_some();
            let id = tree.add(parent, mv);
            positions.push(after);
            match rng.u8(..6) {
                0 => tree.node_mut(id).comment = text.clone(),
                1 if starts_variation => tree.node_mut(id).preface = text.clone(),
                2 => tree.node_mut(id).glyphs = vec![rng.u8(..), rng.u8(..)],
                _ => {}
            }
        }
        tree
    }

    proptest! {
        #[test]
        fn tags_comments_and_variations_survive_a_round_trip(
            seed: u64,
            name in r#"[a-c"“”\\\[\]{} é]{0,12}"#,
            texts in proptest::collection::vec(r#"([a()"%;*$é \n]|\[Event "|\[%clk|1-0){0,30}"#, 1..6),
        ) {
            let mut record = Record::default();
            record.tree = random_tree(seed, &texts);
            record.set_tag("White", name.as_str());
            record.set_tag("Annotator", name.as_str());
            let read: Vec<_> = Games::new(record.to_string().as_bytes()).map(Result::unwrap).collect();
            prop_assert!(read.len() == 1 && read[0].tree == record.tree, "{}", record);
            prop_assert_eq!([read[0].tag("White"), read[0].tag("Annotator")], [Some(name.as_str()); 2]);
        }
    }
}
