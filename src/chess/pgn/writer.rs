//! Writes a game in PGN export format.

use std::fmt;

use super::Record;
use crate::chess::move_tree::{Node, NodeId};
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
        f.write_str(&self.to_pgn())
    }
}

impl Record {
    pub fn to_pgn(&self) -> String {
        let mut text = String::with_capacity(8192);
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
            word_start: text.len(),
            text,
        };
        lines.moves(&self.tree);
        // Other programs would read a closing `0-0` as castling.
        lines.put(if super::results::is_penalty(result) {
            "*"
        } else {
            result
        });
        lines.wrap();
        lines.text + "\n\n"
    }
}

/// A tag's value must stay on its line and inside its quotes.
fn push_tag(text: &mut String, name: &str, value: &str) {
    text.push('[');
    text.push_str(name);
    text.push_str(" \"");
    for c in value.chars() {
        if matches!(c, '"' | '\\') {
            text.push('\\');
        }
        text.push(if c.is_control() { ' ' } else { c });
    }
    text.push_str("\"]\n");
}

/// Whether a comment is ASCII, and has no brace and no white space but single spaces.
#[inline]
fn is_plain(comment: &str) -> bool {
    /// This many bytes are checked at once, by SIMD instructions.
    const LANES: usize = 16;
    let is_odd = |byte: u8, next: u8| {
        !matches!(byte, b' '..=b'~')
            | (byte == b'{')
            | (byte == b'}')
            | ((byte == b' ') & (next == b' '))
    };
    let has_odd = |bytes: &[u8; LANES + 1]| {
        (0..LANES).fold(false, |any, at| any | is_odd(bytes[at], bytes[at + 1]))
    };
    let mut rest = comment.as_bytes();
    let end_is_odd = rest.last().is_some_and(|&last| is_odd(last, 0));
    let Some(last) = rest.last_chunk() else {
        return !end_is_odd && !rest.array_windows().any(|&[byte, next]| is_odd(byte, next));
    };
    let mut any = end_is_odd | has_odd(last);
    while let Some(first) = rest.first_chunk() {
        any |= has_odd(first);
        rest = &rest[LANES..];
    }
    !any
}

/// An entry on the stack of what is still to be written, which takes the place of recursion.
enum Job {
    /// The moves that follow this node, in this position.
    After(NodeId, Position),
    /// The variation that starts with this node, from this position.
    Variation(NodeId, Position),
    Close,
}

/// Wraps words into lines of about [`LINE_WIDTH`] bytes.
struct Lines {
    text: String,
    line_start: usize,
    /// Where the last word starts. It may yet have a bracket added.
    word_start: usize,
}

impl Lines {
    /// Moves the last word to a new line if it does not fit.
    #[inline]
    fn wrap(&mut self) {
        if self.text.len() - self.line_start > LINE_WIDTH && self.word_start > self.line_start {
            let word = &self.text[self.word_start..];
            // At the start of a line, `%` would be read as an escape, and `[Event` as the next game.
            if !word.starts_with('%') && word != "[Event" {
                self.text
                    .replace_range(self.word_start - 1..self.word_start, "\n");
                self.line_start = self.word_start;
            }
        }
    }

    #[inline]
    fn begin_word(&mut self) {
        self.wrap();
        self.text.push(' ');
        self.word_start = self.text.len();
    }

    /// Begins a word, unless it is the first, or an opening bracket is waiting for one.
    #[inline(always)]
    fn next_word(&mut self) -> &mut String {
        if !matches!(self.text.as_bytes()[self.word_start..], [] | [b'(']) {
            self.begin_word();
        }
        &mut self.text
    }

    fn put(&mut self, word: &str) {
        self.next_word().push_str(word);
    }

    #[inline(always)]
    fn comment(&mut self, comment: &str) {
        let comment = comment.trim();
        if !comment.is_empty() {
            self.braced(comment);
        }
    }

    fn braced(&mut self, comment: &str) {
        self.next_word().push('{');
        if is_plain(comment) {
            self.words(comment);
        } else {
            // PGN has no way to escape a brace.
            let words = Vec::from_iter(comment.split_whitespace()).join(" ");
            self.words(&words.replace('{', "(").replace('}', ")"));
        }
        self.text.push('}');
    }

    /// Adds to the last word a text whose own words are parted by single spaces.
    fn words(&mut self, text: &str) {
        // Most comments fit on their line, and then their words need not be found.
        if self.text.len() + text.len() < self.line_start + LINE_WIDTH {
            return self.text.push_str(text);
        }
        let mut joins_next = false;
        for (index, word) in text.split_ascii_whitespace().enumerate() {
            match (index, joins_next) {
                (0, _) => {}
                (_, true) => self.text.push(' '),
                (_, false) => self.begin_word(),
            }
            self.text.push_str(word);
            // Some readers cannot follow a command such as `[%clk 0:01:00]` across a line break.
            joins_next = word.starts_with("[%") && !word.ends_with(']');
        }
    }

    /// Writes one move with its annotations, and plays it. `numbered` asks for its number even if it is Black's.
    /// Returns whether the next move needs that.
    fn node(&mut self, node: &Node, position: &mut Position, numbered: bool) -> bool {
        let is_white = position.mover() == Color::White;
        self.comment(&node.preface);
        if is_white || numbered || !node.preface.is_empty() {
            self.put(itoa::Buffer::new().format(position.board().fullmove_number()));
            self.text.push_str(if is_white { "." } else { "..." });
        }
        notation::push_san(self.next_word(), position.board(), node.mv);
        position.play_legal(node.mv);
        if let Some(mark) = notation::check_mark(position.board()) {
            self.text.push(mark);
        }
        for &glyph in &node.glyphs {
            self.put("$");
            self.text.push_str(itoa::Buffer::new().format(glyph));
        }
        self.comment(&node.comment);
        !node.comment.is_empty()
    }

    fn moves(&mut self, tree: &MoveTree) {
        self.comment(&tree.node(MoveTree::ROOT).comment);
        let mut jobs = vec![Job::After(MoveTree::ROOT, tree.start().clone())];
        while let Some(job) = jobs.pop() {
            match job {
                Job::Close => self.text.push(')'),
                Job::Variation(id, mut position) => {
                    self.begin_word();
                    self.text.push('(');
                    jobs.push(Job::Close);
                    let numbered = self.node(tree.node(id), &mut position, true);
                    self.line(tree, id, position, numbered, &mut jobs);
                }
                Job::After(id, position) => self.line(tree, id, position, true, &mut jobs),
            }
        }
    }

    /// Writes the moves after a node, up to the first that has alternatives. Those and the rest become `jobs`.
    fn line(
        &mut self,
        tree: &MoveTree,
        after: NodeId,
        mut position: Position,
        mut numbered: bool,
        jobs: &mut Vec<Job>,
    ) {
        for id in tree.line_after(after) {
            let before = tree.has_later_sibling(id).then(|| position.clone());
            numbered = self.node(tree.node(id), &mut position, numbered);
            if let Some(before) = before {
                jobs.push(Job::After(id, position));
                let others = Vec::from_iter(tree.children(tree.parent(id)).skip(1));
                return jobs.extend(
                    others
                        .into_iter()
                        .rev()
                        .map(|other| Job::Variation(other, before.clone())),
                );
            }
        }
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
