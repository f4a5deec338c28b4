//! Splits PGN text, whose lines end in `\n`, into tokens. It knows no chess.

use std::borrow::Cow;

use super::results;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    Tag {
        name: &'a str,
        value: Cow<'a, str>,
    },
    Comment(&'a str),
    VariationStart,
    VariationEnd,
    /// A result in its usual spelling, however it was typed.
    Result(&'static str),
    /// A move number with one dot, which announces White's move. Black's are skipped.
    Number(u32),
    /// Any other text. In a valid file it is a move or an annotation mark.
    Word(&'a str),
    Bad(SyntaxError),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SyntaxError {
    #[error("{}", tr!(pgn_unclosed_comment))]
    UnclosedComment,
    #[error("{}", tr!(pgn_malformed_tag))]
    MalformedTag,
}

/// Yields each token with its byte offset in the text, and goes on after an error.
#[derive(Clone)]
pub struct Tokenizer<'a> {
    text: &'a str,
    pub at: usize,
}

/// A comment that runs into this has surely lost its closing brace.
const NEXT_GAME: &str = "\n[Event \"";
/// How deep braces may nest in a comment.
const DEEPEST_BRACES: usize = 8;
/// The tags that mean something to us or to the standard, which people also type in other capitals.
const KNOWN_TAGS: [&str; 18] = [
    "Event",
    "Site",
    "Date",
    "Round",
    "White",
    "Black",
    "Result",
    "FEN",
    "SetUp",
    "Variant",
    "WhiteElo",
    "BlackElo",
    "TimeControl",
    "Termination",
    "Opening",
    "ECO",
    "UTCDate",
    "UTCTime",
];
const DOTS: [char; 2] = ['.', '…'];

/// Whether `c` is white space, a byte order mark (left where files were joined), a zero-width space or the
/// DOS end-of-file mark.
#[inline]
fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}')
}

impl<'a> Tokenizer<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, at: 0 }
    }

    #[inline]
    fn take(&mut self, length: usize) -> &'a str {
        self.at += length;
        &self.text[self.at - length..self.at]
    }

    #[inline]
    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn take_line(&mut self) -> &'a str {
        self.take(self.rest().find('\n').unwrap_or(self.rest().len()))
    }

    fn comment(&mut self) -> Token<'a> {
        let rest = self.rest();
        let first_mark = memchr::memchr3(b'}', b'{', b'\n', &rest.as_bytes()[1..]).map(|at| at + 1);
        if let Some(close) = first_mark.filter(|&at| rest.as_bytes()[at] == b'}') {
            return Token::Comment(self.take(close + 1)[1..close].trim());
        }
        let close = rest.find('}');
        let inside = &rest[..close.unwrap_or(rest.len())];
        match (
            close,
            inside
                .contains('\n')
                .then(|| inside.find(NEXT_GAME))
                .flatten(),
        ) {
            (Some(close), None) => {
                let nested = inside[1..].contains('{').then(|| balancing_brace(rest));
                let close = nested.flatten().unwrap_or(close);
                Token::Comment(self.take(close + 1)[1..close].trim())
            }
            (_, next_game) => {
                self.take(next_game.unwrap_or(rest.len()));
                Token::Bad(SyntaxError::UnclosedComment)
            }
        }
    }

    fn tag(&mut self) -> Token<'a> {
        let Some((token, length)) = read_tag(self.rest()) else {
            self.take_line();
            return Token::Bad(SyntaxError::MalformedTag);
        };
        self.take(length);
        token
    }

    /// Reads a move of a few letters and digits that has nothing to be taken off it, as most words are.
    #[inline(always)]
    fn plain_move(&mut self) -> Option<&'a str> {
        let length = match self.text.as_bytes()[self.at..] {
            [_, b'1'..=b'8', b' ' | b'\n', ..] => 2,
            [_, b'1'..=b'8' | b'a'..=b'x', b'1'..=b'8', b' ' | b'\n', ..] => 3,
            [_, b'a'..=b'x', b'a'..=b'h', b'1'..=b'8', b' ' | b'\n', ..] => 4,
            _ => return None,
        };
        Some(self.take(length))
    }

    /// Reads a move number that is written as the standard has it. Returns it, and whether it is White's.
    #[inline(always)]
    fn plain_number(&mut self) -> Option<(u32, bool)> {
        let (number, digits, rest) = match self.text.as_bytes()[self.at..] {
            [units, b'.', ref rest @ ..] => (units - b'0', 1, rest),
            [tens, units @ b'0'..=b'9', b'.', ref rest @ ..] => {
                (10 * (tens - b'0') + (units - b'0'), 2, rest)
            }
            _ => return None,
        };
        let dots = match rest {
            [b' ', b'A'..=b'z', ..] => 1,
            [b'.', b'.', b' ', ..] => 3,
            _ => return None,
        };
        self.at += digits + dots + 1;
        Some((number.into(), dots == 1))
    }

    /// Reads a word, or a move number, which needs no space after it: "1.e4". Returns `None` for what is skipped.
    fn word(&mut self) -> Option<Token<'a>> {
        let rest = self.rest();
        let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
        if rest[digits..].starts_with(DOTS) {
            let after = rest[digits..].trim_start_matches(DOTS);
            let is_whites = self.take(rest.len() - after.len()).len() == digits + 1
                && !after.trim_start_matches(' ').starts_with(DOTS);
            if !is_whites {
                return None;
            }
            return rest[..digits].parse().ok().map(Token::Number);
        }
        let ends_word = |&(_, c): &(usize, char)| {
            !c.is_ascii_alphanumeric()
                && (is_space(c) || matches!(c, '{' | '}' | '(' | ')' | '[' | ';' | '$' | '*'))
        };
        let end = rest.char_indices().skip(1).find(ends_word);
        let mut word = &rest[..end.map_or(rest.len(), |(at, _)| at)];
        let is_move = word.as_bytes()[0].is_ascii_alphabetic();
        if is_move && word.len() > 4 && word.ends_with(['0', '1', '2', '½']) {
            word = &word[..results::start_after_move(word).unwrap_or(word.len())];
        }
        self.take(word.len());
        if word.ends_with(['.', ',']) && !word.ends_with("e.p.") {
            // A sentence may end with a move or a result.
            word = word.trim_end_matches(['.', ',']);
        }
        if is_move {
            return (word != "e.p." && word != "ep").then_some(Token::Word(word));
        }
        (digits < word.len() || word == "0000")
            .then(|| results::in_moves(word).map_or(Token::Word(word), Token::Result))
    }
}

/// The offset of the brace that balances the first one, within the same game. The standard lets a comment
/// hold a lone `{`, so there may be none.
fn balancing_brace(text: &str) -> Option<usize> {
    let mut depth = 0;
    for (at, mark) in text.match_indices(['{', '}', '\n']) {
        match mark {
            "{" if depth < DEEPEST_BRACES => depth += 1,
            "}" if depth == 1 => return Some(at),
            "}" => depth -= 1,
            "\n" if !text[at..].starts_with(NEXT_GAME) && !text[at..].starts_with("\n\n[") => {}
            _ => break,
        }
    }
    None
}

/// The tag at the start of `text`, and its length. A quote ends the value only before the closing
/// bracket, since many programs do not escape the quotes in a name.
fn read_tag(text: &str) -> Option<(Token<'_>, usize)> {
    let inside = text[1..].trim_start_matches(is_space);
    let (name, rest) = inside.split_at(
        inside
            .find(|c: char| !c.is_alphanumeric() && !"_+#=:-".contains(c))
            .filter(|&length| length > 0)?,
    );
    let quoted = rest.trim_start_matches(is_space).strip_prefix(['"', '“'])?;
    let closing_quotes: &[char] = if rest.trim_start_matches(is_space).starts_with('"') {
        &['"']
    } else {
        &['”', '"']
    };
    let mut chars = quoted.char_indices();
    let mut has_escapes = false;
    loop {
        let (at, c) = chars.next().filter(|&(_, c)| c != '\n')?;
        if closing_quotes.contains(&c)
            && let Some(after) = chars
                .as_str()
                .trim_start_matches(is_space)
                .strip_prefix(']')
        {
            let raw = &quoted[..at];
            let value = if has_escapes {
                raw.split("\\\\")
                    .map(|part| part.replace("\\\"", "\""))
                    .collect::<Vec<_>>()
                    .join("\\")
                    .into()
            } else {
                raw.into()
            };
            let known = KNOWN_TAGS
                .into_iter()
                .find(|known| known.eq_ignore_ascii_case(name));
            let name = known.unwrap_or(name);
            return Some((Token::Tag { name, value }, text.len() - after.len()));
        }
        if c == '\\' && chars.as_str().starts_with(['\\', '"']) {
            has_escapes = true;
            chars.next();
        }
    }
}

impl<'a> Iterator for Tokenizer<'a> {
    type Item = (usize, Token<'a>);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let at = self.at;
            let token = match *self.text.as_bytes().get(at)? {
                b' ' | b'\n' => {
                    self.at += 1;
                    continue;
                }
                b'A'..=b'Z' | b'a'..=b'h' if let Some(word) = self.plain_move() => {
                    Token::Word(word)
                }
                b'1'..=b'9' if let Some((number, is_whites)) = self.plain_number() => {
                    match is_whites {
                        true => Token::Number(number),
                        false => continue,
                    }
                }
                b'[' => self.tag(),
                b'{' => self.comment(),
                b';' => Token::Comment(self.take_line()[1..].trim()),
                b'%' if self.text[..at]
                    .trim_end_matches([' ', '\t'])
                    .bytes()
                    .next_back()
                    .is_none_or(|byte| byte == b'\n') =>
                {
                    Token::Comment(self.take_line()[1..].trim())
                }
                b'(' | b')' => {
                    if self.take(1) == "(" {
                        Token::VariationStart
                    } else {
                        Token::VariationEnd
                    }
                }
                byte => match self
                    .rest()
                    .chars()
                    .next()
                    .filter(|&c| !byte.is_ascii_alphanumeric() && is_space(c))
                {
                    Some(space) => {
                        self.at += space.len_utf8();
                        continue;
                    }
                    None => match self.word() {
                        Some(token) => token,
                        None => continue,
                    },
                },
            };
            return Some((at, token));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Token::*;
    use super::{Token, Tokenizer};

    fn tokens(text: &str) -> Vec<Token<'_>> {
        Tokenizer::new(text).map(|(_, token)| token).collect()
    }

    #[test]
    fn tokens_need_no_spaces_between_them() {
        assert_eq!(
            tokens("1.e4{a ) b}(1…d4$2)0-0\u{a0}½–½"),
            [
                Number(1),
                Word("e4"),
                Comment("a ) b"),
                VariationStart,
                Word("d4"),
                Word("$2"),
                VariationEnd,
                Word("0-0"),
                Result("1/2-1/2")
            ]
        );
    }

    #[test]
    fn tag_values_keep_their_quotes_and_brackets() {
        let tag = |value: &'static str| Tag {
            name: "A",
            value: value.into(),
        };
        assert_eq!(
            tokens(r#"[A "x\"] \\"][ A "the "Hawk" [2]" ]"#),
            [tag(r#"x"] \"#), tag(r#"the "Hawk" [2]"#)]
        );
    }
}
