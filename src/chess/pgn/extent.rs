//! Finding where the game at the start of a text ends.

use super::tokenizer::{SyntaxError, Token, Tokenizer};
use super::{letters, results};
use crate::text::words;

/// Text above a game's tags counts as a title only if it is within this many bytes.
const LONGEST_TITLE: usize = 2000;

/// The span of one game in the text, in byte offsets.
pub(super) struct Extent {
    /// Where the next game may begin.
    pub end: usize,
    /// Whether the text ran out while looking for that place, so that more text might move it.
    pub is_provisional: bool,
    /// Where its first token is, if there is a game at all.
    pub start: Option<usize>,
    /// Whether its last token is its result.
    pub ends_with_result: bool,
}

/// What has been seen of a game, as far as that decides where it ends.
#[derive(Default)]
struct Seen {
    has_event: bool,
    has_fen: bool,
    is_double_forfeit: bool,
    in_moves: bool,
    /// The half-moves of the main line.
    plies: usize,
    /// How many variations are open.
    depth: usize,
}

impl Seen {
    /// Whether a `1.` before these tokens starts another game. After only one move it may number Black's reply.
    fn starts_again(&self, mut after: Tokenizer) -> bool {
        let is_whites = |word: &str| word.trim_end_matches(['!', '?']).ends_with(['3', '4']);
        self.depth == 0
            && match self.plies {
                0 => false,
                1 => {
                    !self.has_fen
                        && matches!(after.next(), Some((_, Token::Word(word))) if is_whites(word))
                }
                _ => true,
            }
    }

    /// In a double forfeit, whether the word before these tokens is that result, and not castling.
    fn ends_in_forfeit(&self, word: &str, after: &Tokenizer) -> bool {
        let next = || {
            after
                .clone()
                .find(|(_, token)| !matches!(token, Token::Comment(_)))
        };
        self.depth == 0
            && results::is_double_forfeit(word)
            && matches!(
                next(),
                None | Some((_, Token::Tag { .. } | Token::Number(1)))
            )
    }
}

/// Passes each token of the first game to `take`. A game ends at its result, at the next game's tags, or
/// where the move numbers start again.
pub(super) fn walk<'a>(text: &'a str, mut take: impl FnMut(usize, Token<'a>)) -> Extent {
    let mut tokens = Tokenizer::new(text);
    let title = title(text);
    if let Some(title) = title {
        take(0, Token::Comment(title.trim()));
        tokens.at = title.len();
    }
    let mut start = None;
    let mut seen = Seen::default();
    let mut end = text.len();
    let mut first_tag = None;
    let mut ends_with_result = false;
    while let Some((at, mut token)) = tokens.next() {
        match token {
            Token::Tag { name, .. } if seen.in_moves || (name == "Event" && seen.has_event) => {
                end = at
            }
            // A game that was never played may have tags alone.
            Token::Tag { name, .. } if first_tag == Some(name) && text[..at].ends_with("\n\n") => {
                end = at
            }
            Token::Bad(SyntaxError::MalformedTag)
                if seen.in_moves && text[..at].ends_with("\n\n") =>
            {
                end = at
            }
            Token::Number(1) if seen.starts_again(tokens.clone()) => end = at,
            Token::Tag { name, ref value } => {
                first_tag.get_or_insert(name);
                seen.has_event |= name == "Event";
                seen.has_fen |= name == "FEN";
                seen.is_double_forfeit |=
                    name == "Result" && results::in_tag(value) == results::DOUBLE_FORFEIT;
            }
            Token::VariationStart => seen.depth += 1,
            Token::VariationEnd => seen.depth = seen.depth.saturating_sub(1),
            Token::Word(word) if seen.is_double_forfeit && seen.ends_in_forfeit(word, &tokens) => {
                token = Token::Result("*")
            }
            Token::Word(word) => {
                seen.in_moves = true;
                seen.plies += usize::from(
                    seen.depth == 0 && word.len() > 1 && !word.starts_with(['$', '!', '?']),
                );
            }
            Token::Bad(SyntaxError::UnclosedComment) => seen.in_moves = true,
            Token::Comment(_) | Token::Number(_) | Token::Result(_) | Token::Bad(_) => {}
        }
        if end == at {
            break;
        }
        let is_last = seen.depth == 0 && matches!(token, Token::Result(_));
        start = start.or((!matches!(token, Token::Comment(_) | Token::Number(_))).then_some(at));
        take(at, token);
        if is_last {
            let after_result = tokens.at;
            end = take_last_comments(text, &mut tokens, take);
            ends_with_result = end == after_result;
            break;
        }
    }
    // Only the tags that follow it tell a title from a bad move, so the end is provisional until a title's
    // length of text lies beyond it.
    Extent {
        end,
        is_provisional: tokens.at + LONGEST_TITLE > text.len(),
        start,
        ends_with_result,
    }
}

/// Cuts the start of a text into at most `count` parts, each of which seems to end with a game.
pub(super) fn likely_parts(text: &str, count: usize) -> Vec<&str> {
    let mut start = 0;
    let part = |number: usize| {
        let span = text.as_bytes().get(start..text.len() * number / count)?;
        let length = memchr::memmem::rfind_iter(span, "\n\n[")
            .map(|at| span[..at].trim_ascii_end())
            .find(|before| matches!(before.last(), Some(b'0'..=b'2' | b'*')))?
            .len();
        start += length;
        Some(&text[start - length..start])
    };
    (1..=count).filter_map(part).collect()
}

/// A comment after the result is this game's if it is on the same line, or if no game follows.
fn take_last_comments<'a>(
    text: &'a str,
    tokens: &mut Tokenizer<'a>,
    mut take: impl FnMut(usize, Token<'a>),
) -> usize {
    let mut end = tokens.at;
    let mut comments = Vec::new();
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
    let mut tokens = Tokenizer::new(words::shortened(text, LONGEST_TITLE))
        .filter(|(_, token)| !matches!(token, Token::Comment(_) | Token::Number(_)));
    let (_, Token::Word(first)) = tokens.next()? else {
        return None;
    };
    if letters::could_be_a_move(first) {
        return None;
    }
    tokens
        .find(|(_, token)| matches!(token, Token::Tag { .. }))
        .map(|(at, _)| &text[..at])
}
