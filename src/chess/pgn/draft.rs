//! Builds one game from its tokens.

use super::error::Fault;
use super::letters::LetterReading;
use super::tokenizer::Token;
use super::{Record, glyphs, results};
use crate::chess::move_tree::NodeId;
use crate::chess::{Color, MoveError, MoveTree, NULL_MOVE, Position, notation, rules};
use crate::text::words;

/// The limit on nested variations. Real files nest about a dozen deep.
const DEEPEST_NESTING: usize = 1000;
/// The limit on half-moves in one game, variations included. The longest possible game has under 18,000.
const MAX_MOVES: usize = 200_000;
const MAX_ALTERNATIVES: usize = 1000;
const MAX_TAGS: usize = 1000;
/// Room is made for this many moves at the start, which is enough for most games.
const USUAL_MOVES: usize = 160;

fn is_null_move(word: &str) -> bool {
    matches!(word, "--" | "Z0" | "0000" | "@@@@" | "null")
}

/// The point that has been reached in the main line or in a variation.
#[derive(Clone, Default)]
struct Cursor {
    node: NodeId,
    position: Position,
    /// The position before this line's last move, once it has one.
    before: Option<Position>,
}

/// A game as far as it has been read.
#[derive(Default)]
pub(super) struct Draft {
    pub record: Record,
    pub reading: LetterReading,
    /// The words that had two meanings, each with its move number.
    pub forks: Vec<(u16, String)>,
    /// How far the written move numbers are from the position's own.
    number_offset: Option<i64>,
    /// This is `None` until all the tags have been read.
    cursor: Option<Cursor>,
    /// For each open variation, where it opened and the line that it interrupts.
    interrupted: Vec<(usize, Cursor)>,
    /// Comments that wait for the first move of their line.
    preface: String,
    /// The offset of the last `FEN` or `Variant` tag, for reporting a bad starting position.
    setup_at: usize,
    moves: usize,
    /// The first fault, with its byte offset.
    pub fault: Option<(usize, Fault)>,
}

fn append(comment: &mut String, more: &str) {
    if comment.is_empty() {
        *comment = more.into();
    } else if !more.is_empty() {
        comment.extend([" ", more]);
    }
}

impl Draft {
    pub fn new(reading: LetterReading) -> Self {
        Self {
            reading,
            ..Self::default()
        }
    }

    /// Adds a token to the game. After the first fault, the remaining tokens are ignored.
    #[inline]
    pub fn take(&mut self, at: usize, token: Token) {
        if self.fault.is_none()
            && let Err(fault) = self.try_take(at, token)
        {
            self.fault = Some(fault);
        }
    }

    /// Notes any fault that shows only once the last token has been taken.
    pub fn ended(mut self) -> Self {
        let unclosed = self
            .interrupted
            .first()
            .map(|&(at, _)| (at, Fault::UnclosedVariation));
        self.fault = self
            .fault
            .take()
            .or(unclosed)
            .or_else(|| self.begin().err());
        self
    }

    #[inline(always)]
    fn try_take(&mut self, at: usize, token: Token) -> Result<(), (usize, Fault)> {
        let here = |fault| (at, fault);
        match token {
            Token::Bad(error) => return Err(here(error.into())),
            Token::Tag { .. } if self.record.tags().len() >= MAX_TAGS => {
                return Err(here(Fault::TooMany(MAX_TAGS, tr!(pgn_tags))));
            }
            Token::Tag {
                name: "Result",
                value,
            } => self.set_result(results::in_tag(&value)),
            Token::Tag { name, value } => {
                if name == "FEN" || name == "Variant" {
                    self.setup_at = at;
                }
                self.record.set_tag(name, value);
            }
            Token::Comment(text) => self.add_comment(text),
            Token::Number(number) => self.check_number(number),
            Token::Result(result) if !self.interrupted.is_empty() => {
                self.add_comment(if result == "*" { "" } else { result })
            }
            Token::Result("*") => {}
            Token::Result(result) => self.set_result(result),
            Token::VariationStart => {
                self.begin()?;
                self.open_variation(at).map_err(here)?;
            }
            Token::VariationEnd => {
                self.cursor = Some(self.interrupted.pop().ok_or(here(Fault::StrayClose))?.1);
                // A variation that holds only comments becomes a comment on the move before it.
                let words = std::mem::take(&mut self.preface);
                self.add_comment(&words);
            }
            Token::Word(word) => {
                if self.cursor.is_none() {
                    self.begin()?;
                }
                self.add_word(word).map_err(here)?;
            }
        }
        Ok(())
    }

    fn set_result(&mut self, result: &str) {
        match results::BY_DEFAULT
            .iter()
            .find(|(written, _)| *written == result)
        {
            Some(&(_, standard)) => {
                self.record.set_tag("Result", standard);
                self.record.set_tag("Termination", results::UNPLAYED);
            }
            None => self.record.set_tag("Result", result),
        }
    }

    /// Sets up the starting position, now that the tags are known.
    fn begin(&mut self) -> Result<(), (usize, Fault)> {
        if self.cursor.is_some() {
            return Ok(());
        }
        let variant = self.record.tag("Variant").unwrap_or_default();
        let chess960 = match variant.to_lowercase().replace([' ', '-', '_'], "").as_str() {
            "" | "?" | "standard" | "chess" | "normal" | "classical" | "fromposition" | "odds"
            | "oddschess" | "handicap" => false,
            "chess960" | "960" | "fischerandom" | "fischerrandom" | "fischerrandomchess"
            | "frc" | "wild/fr" | "freestyle" => true,
            _ => {
                return Err((
                    self.setup_at,
                    Fault::Variant(words::shortened(variant, 40).into()),
                ));
            }
        };
        let position = match self.record.tag("FEN").filter(|fen| !fen.trim().is_empty()) {
            Some(fen) => {
                Position::parse(fen, chess960).map_err(|error| (self.setup_at, error.into()))?
            }
            None => Position::start(chess960),
        };
        self.record.tree = MoveTree::with_capacity(position.clone(), USUAL_MOVES);
        self.record.tree.node_mut(MoveTree::ROOT).comment = std::mem::take(&mut self.preface);
        self.cursor = Some(Cursor {
            node: MoveTree::ROOT,
            position,
            before: None,
        });
        Ok(())
    }

    /// Notes the first jump in the main line's move numbers. It may be a slip, or moves may be missing.
    fn check_number(&mut self, written: u32) {
        let Some(Cursor { position, .. }) = &self.cursor else {
            // A game from a position may be numbered from any move.
            self.number_offset = self.record.tag("FEN").is_none().then_some(0);
            return;
        };
        let counted = position.board().fullmove_number();
        let offset = i64::from(written) - i64::from(counted);
        if position.mover() == Color::White
            && self.interrupted.is_empty()
            && *self.number_offset.get_or_insert(offset) != offset
            && self.record.reading_notes.is_empty()
        {
            self.record
                .reading_notes
                .push(tr!(pgn_misnumbered, counted, written));
        }
    }

    fn add_comment(&mut self, text: &str) {
        match &self.cursor {
            Some(cursor) if cursor.before.is_some() || self.interrupted.is_empty() => {
                append(&mut self.record.tree.node_mut(cursor.node).comment, text)
            }
            _ => append(&mut self.preface, text),
        }
    }

    fn open_variation(&mut self, at: usize) -> Result<(), Fault> {
        let cursor = self.cursor.clone().unwrap_or_default();
        let position = cursor.before.clone().ok_or(Fault::EarlyVariation)?;
        let node = self.record.tree.parent(cursor.node);
        if self.interrupted.len() == DEEPEST_NESTING {
            return Err(Fault::TooMany(DEEPEST_NESTING, tr!(pgn_nested_variations)));
        }
        if self.record.tree.children(node).count() == MAX_ALTERNATIVES {
            return Err(Fault::TooMany(
                MAX_ALTERNATIVES,
                tr!(pgn_variations_on_a_move),
            ));
        }
        self.interrupted.push((at, cursor));
        self.cursor = Some(Cursor {
            node,
            position,
            before: None,
        });
        Ok(())
    }

    fn add_word(&mut self, word: &str) -> Result<(), Fault> {
        let is_plain = word
            .bytes()
            .last()
            .is_some_and(|byte| byte.is_ascii_alphanumeric());
        let (text, marks) = if is_plain || is_null_move(word) {
            (word, "")
        } else {
            glyphs::split(word)
        };
        if word.starts_with('$') || text.is_empty() || text == "N" || text == "TN" {
            self.add_mark(word);
            return Ok(());
        }
        let Some(cursor) = &mut self.cursor else {
            return Ok(());
        };
        let board = cursor.position.board();
        let tree = &mut self.record.tree;
        let refuse = |cause| Fault::Move {
            number: board.fullmove_number(),
            cause,
        };
        let mv = if is_null_move(text) {
            if rules::in_check(board) {
                return Err(refuse(MoveError::Illegal(text.into())));
            }
            NULL_MOVE
        } else if self.reading.is_standard() {
            notation::parse(board, text).map_err(refuse)?
        } else {
            let LetterReading {
                letters,
                any_case,
                pieces_moves,
            } = self.reading;
            let (usual, other) = letters.meanings(board, text, any_case).map_err(refuse)?;
            let is_pieces = pieces_moves.unbounded_shr(self.forks.len() as u32) & 1 == 1;
            self.forks.extend(
                other.map(|_| (board.fullmove_number(), words::shortened(text, 12).into())),
            );
            match other {
                Some(other) if is_pieces => other,
                _ => usual,
            }
        };
        self.moves += 1;
        if self.moves > MAX_MOVES {
            return Err(Fault::TooMany(MAX_MOVES, tr!(pgn_moves)));
        }
        cursor.before = Some(cursor.position.clone());
        cursor.position.play_legal(mv);
        cursor.node = tree.add(cursor.node, mv);
        if !self.preface.is_empty() {
            tree.node_mut(cursor.node).preface = std::mem::take(&mut self.preface);
        }
        if !marks.is_empty() {
            self.add_mark(marks);
        }
        Ok(())
    }

    /// Attaches a mark to the last move as a NAG. One that has no NAG, or follows no move, becomes a comment.
    fn add_mark(&mut self, mark: &str) {
        let number = mark
            .strip_prefix('$')
            .map_or_else(|| glyphs::number(mark), |digits| digits.parse().ok());
        match number.zip(
            self.cursor
                .as_ref()
                .filter(|cursor| cursor.before.is_some()),
        ) {
            Some((number, cursor)) => self.record.tree.node_mut(cursor.node).glyphs.push(number),
            None if mark == "+" || mark == "#" => {}
            None => self.add_comment(mark),
        }
    }
}
