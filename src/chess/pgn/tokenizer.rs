//! Splits PGN text into tokens. It knows no chess.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    Tag {
        name: &'a str,
        value: String,
    },
    Comment(&'a str),
    VariationStart,
    VariationEnd,
    /// A move number, a numeric glyph such as `$14`, or a mark such as `!?` that stands alone.
    Annotation,
    /// `1-0`, `0-1`, `1/2-1/2` or `*`, however it was typed.
    Result(&'static str),
    /// Anything else: a move, if the file is sound.
    Word(&'a str),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SyntaxError {
    #[error("a comment opens with {{ and never closes")]
    UnclosedComment,
    #[error("a tag is not of the form [Name \"value\"]")]
    MalformedTag,
}

/// Yields each token with the line that it starts on, and goes on after an error.
pub struct Tokenizer<'a> {
    rest: &'a str,
    line: usize,
    at_line_start: bool,
}

const LINE_ENDS: [char; 2] = ['\n', '\r'];
const DOTS: [char; 2] = ['.', '…'];

/// Besides white space: a byte order mark where files were joined, and the DOS end-of-file mark.
fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}')
}

impl<'a> Tokenizer<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            rest: text,
            line: 1,
            at_line_start: true,
        }
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        for (at, end) in taken.match_indices(LINE_ENDS) {
            self.line += usize::from(end == "\n" || !self.rest[at..].starts_with("\r\n"));
        }
        if !taken.is_empty() {
            self.at_line_start = taken.ends_with(LINE_ENDS);
        }
        self.rest = rest;
        taken
    }

    fn take_until(&mut self, ends: impl Fn(char) -> bool) -> &'a str {
        self.take(self.rest.find(ends).unwrap_or(self.rest.len()))
    }

    fn take_line(&mut self) -> &'a str {
        self.take_until(|c| LINE_ENDS.contains(&c))
    }

    fn comment(&mut self) -> Result<Token<'a>, SyntaxError> {
        let text = self.take_until(|c| c == '}');
        if self.rest.is_empty() {
            return Err(SyntaxError::UnclosedComment);
        }
        self.take(1);
        Ok(Token::Comment(text[1..].trim()))
    }

    fn tag(&mut self) -> Result<Token<'a>, SyntaxError> {
        let Some((token, length)) = read_tag(self.rest) else {
            self.take_line();
            return Err(SyntaxError::MalformedTag);
        };
        self.take(length);
        Ok(token)
    }

    fn word(&mut self) -> Token<'a> {
        // A move number needs no space after it: "1.e4".
        let after_digits = self.rest.trim_start_matches(|c: char| c.is_ascii_digit());
        if after_digits.starts_with(DOTS) {
            self.take(self.rest.len() - after_digits.trim_start_matches(DOTS).len());
            return Token::Annotation;
        }
        let ends_word = |&(_, c): &(usize, char)| is_space(c) || "{}()[;$*".contains(c);
        let end = self.rest.char_indices().skip(1).find(ends_word);
        let word = self.take(end.map_or(self.rest.len(), |(at, _)| at));
        let is_number = |text: &str| !text.is_empty() && text.bytes().all(|b| b.is_ascii_digit());
        let is_mark = word.chars().all(|c| "!?+-−=/±∓∞⩲⩱#".contains(c)) && word != "--";
        if let Some(result) = result(word) {
            Token::Result(result)
        } else if is_mark || word == "e.p." || is_number(word.trim_start_matches('$')) {
            Token::Annotation
        } else {
            Token::Word(word)
        }
    }
}

/// The standard spelling of a game's result.
pub fn result(word: &str) -> Option<&'static str> {
    match word.split_once(['-', '‐', '‑', '–', '—', '−']) {
        Some(("1", "0")) => Some("1-0"),
        Some(("0", "1")) => Some("0-1"),
        Some(("1/2", "1/2") | ("½", "½")) => Some("1/2-1/2"),
        _ => (word == "*").then_some("*"),
    }
}

/// The tag at the start of `text`, and its length. A quote ends the value only before the closing
/// bracket, since many programs do not escape the quotes in a name.
fn read_tag(text: &str) -> Option<(Token<'_>, usize)> {
    let inside = text[1..].trim_start_matches(is_space);
    let (name, rest) = inside.split_at(inside.find(|c: char| !c.is_alphanumeric() && c != '_')?);
    let mut chars = rest.trim_start_matches(is_space).chars();
    let closing_quote = match chars.next()? {
        '"' => '"',
        '“' => '”',
        _ => return None,
    };
    let mut value = String::new();
    loop {
        let c = chars.next().filter(|c| !LINE_ENDS.contains(c))?;
        if c == closing_quote
            && let Some(after) = chars
                .as_str()
                .trim_start_matches(is_space)
                .strip_prefix(']')
        {
            let token = Token::Tag { name, value };
            return (!name.is_empty()).then_some((token, text.len() - after.len()));
        }
        let escapes = c == '\\' && chars.as_str().starts_with(['\\', '"']);
        value.push(if escapes { chars.next()? } else { c });
    }
}

impl<'a> Iterator for Tokenizer<'a> {
    type Item = (usize, Result<Token<'a>, SyntaxError>);

    fn next(&mut self) -> Option<Self::Item> {
        self.take_until(|c| !is_space(c));
        while self.at_line_start && self.rest.starts_with('%') {
            self.take_line();
            self.take_until(|c| !is_space(c));
        }
        let line = self.line;
        let token = match self.rest.chars().next()? {
            '[' => self.tag(),
            '{' => self.comment(),
            ';' => Ok(Token::Comment(self.take_line()[1..].trim())),
            bracket @ ('(' | ')') => {
                self.take(1);
                Ok(if bracket == '(' {
                    Token::VariationStart
                } else {
                    Token::VariationEnd
                })
            }
            _ => Ok(self.word()),
        };
        Some((line, token))
    }
}

#[cfg(test)]
mod tests {
    use super::Token::*;
    use super::{Token, Tokenizer};

    fn tokens(text: &str) -> Vec<Token<'_>> {
        Tokenizer::new(text)
            .map(|(_, token)| token.unwrap())
            .collect()
    }

    #[test]
    fn tokens_need_no_spaces_between_them() {
        assert_eq!(
            tokens("1.e4{a ) b}(1…d4$2)0-0 ½–½"),
            [
                Annotation,
                Word("e4"),
                Comment("a ) b"),
                VariationStart,
                Annotation,
                Word("d4"),
                Annotation,
                VariationEnd,
                Word("0-0"),
                Result("1/2-1/2")
            ]
        );
    }

    #[test]
    fn tag_values_keep_their_quotes_and_brackets() {
        let tag = |value: &str| Tag {
            name: "A",
            value: value.into(),
        };
        assert_eq!(
            tokens(r#"[A "x\"] \\"][ A "the "Hawk" [2]" ]"#),
            [tag(r#"x"] \"#), tag(r#"the "Hawk" [2]"#)]
        );
    }

    #[test]
    fn every_kind_of_line_end_counts_once() {
        let lines: Vec<usize> = Tokenizer::new("a\r\nb\rc\n%skipped\nd ;e\nf")
            .map(|t| t.0)
            .collect();
        assert_eq!(lines, [1, 2, 3, 5, 5, 6]);
    }
}
