//! Turns the tokens at the start of a text into one game.

use super::tokenizer::{self, SyntaxError, Token, Tokenizer};
use super::{Record, glyphs};
use crate::chess::move_tree::NodeId;
use crate::chess::{FenError, MoveError, MoveTree, NULL_MOVE, Position, notation};

/// The limit on nested variations. Real files nest about a dozen deep.
const DEEPEST_NESTING: usize = 1000;
/// The limit on half-moves in one game, variations included. The longest possible game has under 18,000.
const MAX_MOVES: usize = 200_000;
const MAX_ALTERNATIVES: usize = 1000;
const MAX_TAGS: usize = 1000;
/// Text above a game's tags counts as a title only if it is within this many bytes.
const LONGEST_TITLE: usize = 2000;
const NULL_MOVES: [&str; 5] = ["--", "Z0", "0000", "@@@@", "null"];

#[derive(Debug, thiserror::Error)]
pub enum PgnError {
    #[error("it holds no game")]
    NoGame,
    /// `so_far` is the game up to the fault.
    #[error("game {game}, line {line}: {fault}")]
    InGame {
        game: usize,
        line: usize,
        fault: Fault,
        so_far: Box<Record>,
    },
    #[error("game {game}, from line {line}, is longer than {megabytes} MB")]
    TooLong {
        game: usize,
        line: usize,
        megabytes: usize,
    },
    #[error(transparent)]
    Unreadable(#[from] std::io::Error),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error(transparent)]
    Syntax(#[from] SyntaxError),
    #[error("the FEN tag is not a position: {0}")]
    Fen(#[from] FenError),
    #[error("the variant {0:?} is not supported")]
    Variant(String),
    #[error("at move {number}, {cause}")]
    Move { number: u16, cause: MoveError },
    #[error("a variation opens with ( and never closes")]
    UnclosedVariation,
    #[error("a ) closes no variation")]
    StrayClose,
    #[error("a variation comes before any move that it could replace")]
    EarlyVariation,
    #[error("it has more than {0} {1}")]
    TooMany(usize, &'static str),
}

/// The span of one game in the text, in byte offsets.
pub(super) struct Extent {
    /// Where the next game may begin.
    pub end: usize,
    /// Whether the text ran out while looking for that place, so that more text might move it.
    pub is_provisional: bool,
    /// Where its first token is, if there is a game at all.
    pub start: Option<usize>,
}

/// Passes each token of the first game to `take`. A game ends at its result, or at the next game's tags.
pub(super) fn walk<'a>(text: &'a str, mut take: impl FnMut(usize, Token<'a>)) -> Extent {
    let mut tokens = Tokenizer::new(text);
    let title = title(text);
    if let Some(title) = title {
        take(0, Token::Comment(title.trim()));
        tokens.at = title.len();
    }
    let (mut start, mut in_moves, mut has_event, mut depth, mut end) =
        (None, false, false, 0usize, text.len());
    while let Some((at, token)) = tokens.next() {
        match token {
            Token::Tag { name, .. } if in_moves || (name == "Event" && has_event) => end = at,
            Token::Bad(SyntaxError::MalformedTag) if in_moves && text[..at].ends_with("\n\n") => {
                end = at
            }
            Token::Tag { name, .. } => has_event |= name == "Event",
            Token::VariationStart => depth += 1,
            Token::VariationEnd => depth = depth.saturating_sub(1),
            Token::Word(_) | Token::Bad(SyntaxError::UnclosedComment) => in_moves = true,
            Token::Comment(_) | Token::Result(_) | Token::Bad(_) => {}
        }
        if end == at {
            break;
        }
        let is_last = depth == 0 && matches!(token, Token::Result(_));
        start = start.or((!matches!(token, Token::Comment(_))).then_some(at));
        take(at, token);
        if is_last {
            end = take_last_comments(text, &mut tokens, take);
            break;
        }
    }
    // Only the tags that follow it tell a title from a bad move, so the end is provisional until a title's
    // length of text lies beyond it.
    Extent {
        end,
        is_provisional: tokens.at + LONGEST_TITLE > text.len(),
        start,
    }
}

/// A comment after the result is this game's if it is on the same line, or if no game follows.
fn take_last_comments<'a>(
    text: &'a str,
    tokens: &mut Tokenizer<'a>,
    mut take: impl FnMut(usize, Token<'a>),
) -> usize {
    let (mut end, mut comments) = (tokens.at, Vec::new());
    let is_last_game = loop {
        match tokens.next() {
            Some((at, comment @ Token::Comment(_))) => comments.push((at, comment, tokens.at)),
            other => break other.is_none(),
        }
    };
    for (at, comment, comment_end) in comments {
        if !is_last_game && text[end..at].contains('\n') {
            break;
        }
        take(at, comment);
        end = comment_end;
    }
    end
}

/// Returns the free text above a game's tags, unless it begins with a move.
fn title(text: &str) -> Option<&str> {
    let mut tokens = Tokenizer::new(&text[..text.floor_char_boundary(LONGEST_TITLE)])
        .filter(|(_, token)| !matches!(token, Token::Comment(_)));
    let (_, Token::Word(first)) = tokens.next()? else {
        return None;
    };
    if !matches!(
        notation::parse(Position::default().board(), first),
        Err(MoveError::Unreadable(_))
    ) {
        return None;
    }
    tokens
        .find(|(_, token)| matches!(token, Token::Tag { .. }))
        .map(|(at, _)| &text[..at])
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
    record: Record,
    /// This is `None` until all the tags have been read.
    cursor: Option<Cursor>,
    /// For each open variation, where it opened and the line that it interrupts.
    interrupted: Vec<(usize, Cursor)>,
    /// Comments that wait for the first move of their line.
    preface: String,
    /// The offset of the last `FEN` or `Variant` tag, for reporting a bad starting position.
    setup_at: usize,
    moves: usize,
    fault: Option<(usize, Fault)>,
}

fn append(comment: &mut String, more: &str) {
    if !comment.is_empty() && !more.is_empty() {
        comment.push(' ');
    }
    comment.push_str(more);
}

impl Draft {
    /// Adds a token to the game. After the first fault, the remaining tokens are ignored.
    pub fn take(&mut self, at: usize, token: Token) {
        if self.fault.is_none() {
            self.fault = self.try_take(at, token).err();
        }
    }

    /// Returns the game, and its first fault, if any, with that fault's byte offset.
    pub fn finish(mut self) -> (Record, Option<(usize, Fault)>) {
        let unclosed = self
            .interrupted
            .first()
            .map(|&(at, _)| (at, Fault::UnclosedVariation));
        let fault = self
            .fault
            .take()
            .or(unclosed)
            .or_else(|| self.begin().err());
        (self.record, fault)
    }

    fn try_take(&mut self, at: usize, token: Token) -> Result<(), (usize, Fault)> {
        let here = |fault| (at, fault);
        match token {
            Token::Bad(error) => return Err(here(error.into())),
            Token::Tag { .. } if self.record.tags().len() >= MAX_TAGS => {
                return Err(here(Fault::TooMany(MAX_TAGS, "tags")));
            }
            Token::Tag { name, value } => {
                self.setup_at = if name == "FEN" || name == "Variant" {
                    at
                } else {
                    self.setup_at
                };
                self.record.set_tag(
                    name,
                    if name == "Result" {
                        tokenizer::result(value.trim()).unwrap_or("*")
                    } else {
                        &value
                    },
                );
            }
            Token::Comment(text) => self.add_comment(text),
            Token::Result(result) if !self.interrupted.is_empty() => {
                self.add_comment(if result == "*" { "" } else { result })
            }
            Token::Result("*") => {}
            Token::Result(result) => self.record.set_tag("Result", result),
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
                self.begin()?;
                self.add_word(word).map_err(here)?;
            }
        }
        Ok(())
    }

    /// Sets up the starting position, now that the tags are known.
    fn begin(&mut self) -> Result<(), (usize, Fault)> {
        if self.cursor.is_some() {
            return Ok(());
        }
        let variant = self.record.tag("Variant").unwrap_or_default();
        let chess960 = match variant.to_lowercase().replace([' ', '-', '_'], "").as_str() {
            "" | "?" | "standard" | "chess" | "normal" | "classical" | "fromposition" => false,
            "chess960" | "960" | "fischerandom" | "fischerrandom" | "fischerrandomchess"
            | "frc" | "wild/fr" | "freestyle" => true,
            _ => return Err((self.setup_at, Fault::Variant(variant.into()))),
        };
        let position = match self.record.tag("FEN").filter(|fen| !fen.trim().is_empty()) {
            Some(fen) => {
                Position::parse(fen, chess960).map_err(|error| (self.setup_at, error.into()))?
            }
            None => Position::start(chess960),
        };
        self.record.tree = MoveTree::new(position.clone());
        self.record.tree.node_mut(MoveTree::ROOT).comment = std::mem::take(&mut self.preface);
        self.cursor = Some(Cursor {
            node: MoveTree::ROOT,
            position,
            before: None,
        });
        Ok(())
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
        let (position, node) = (
            cursor.before.clone().ok_or(Fault::EarlyVariation)?,
            self.record.tree.parent(cursor.node),
        );
        if self.interrupted.len() == DEEPEST_NESTING {
            return Err(Fault::TooMany(
                DEEPEST_NESTING,
                "variations within one another",
            ));
        }
        if self.record.tree.children(node).count() == MAX_ALTERNATIVES {
            return Err(Fault::TooMany(MAX_ALTERNATIVES, "variations on one move"));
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
        let (text, marks) = if is_plain || NULL_MOVES.contains(&word) {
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
        let (board, tree) = (cursor.position.board(), &mut self.record.tree);
        let refuse = |cause| Fault::Move {
            number: board.fullmove_number(),
            cause,
        };
        let mv = if NULL_MOVES.contains(&text) {
            NULL_MOVE
        } else {
            notation::parse(board, text).map_err(refuse)?
        };
        let after = cursor
            .position
            .after(mv)
            .ok_or_else(|| refuse(MoveError::Illegal(text.into())))?;
        self.moves += 1;
        if self.moves > MAX_MOVES {
            return Err(Fault::TooMany(MAX_MOVES, "moves"));
        }
        cursor.before = Some(std::mem::replace(&mut cursor.position, after));
        cursor.node = tree.add(cursor.node, mv);
        tree.node_mut(cursor.node).preface = std::mem::take(&mut self.preface);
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
