//! Source code in any language of the C or Python families, as a tree of bracketed lists.

/// Deeper brackets are ignored, so that no file can overflow the stack.
const DEEPEST: usize = 32;
/// A lone apostrophe is common, so one is taken to open a string only if that closes this soon.
const LONGEST_WITH_APOSTROPHES: usize = 200;

#[derive(Debug)]
pub enum CodeToken {
    /// An identifier, or the text of a string.
    Word(String),
    Comment(String),
    Number(f64),
    /// A comma or a semicolon.
    Separator,
    /// An operator that works on numbers, which shows that these are not plain data.
    Operator,
    /// The bracket that opens it, and what it holds.
    List(char, Vec<Lined>),
}

/// A token, and the line that it begins on.
pub type Lined = (CodeToken, usize);

/// The length of the comment that `rest` begins with, if it does.
fn comment_length(rest: &str) -> Option<usize> {
    let through = |skip: usize, end: &str| {
        rest[skip..]
            .find(end)
            .map_or(rest.len(), |at| skip + at + end.len())
    };
    match rest.as_bytes() {
        [b'/', b'*', ..] => Some(through(2, "*/")),
        [b'"', b'"', b'"', ..] | [b'\'', b'\'', b'\'', ..] => Some(through(3, &rest[..3])),
        [b'/', b'/', ..] | [b'#', ..] if !rest.starts_with("#define") => {
            Some(rest.find('\n').unwrap_or(rest.len()))
        }
        _ => None,
    }
}

/// The length of a string's text, if it closes on its own line.
fn string_length(inside: &str, quote: char) -> Option<usize> {
    let longest = if quote == '"' {
        inside.len()
    } else {
        LONGEST_WITH_APOSTROPHES
    };
    let mut is_escaped = false;
    inside
        .bytes()
        .take(longest)
        .take_while(|&byte| byte != b'\n')
        .position(|byte| {
            let closes = byte == quote as u8 && !is_escaped;
            is_escaped = byte == b'\\' && !is_escaped;
            closes
        })
}

/// The token that `rest` begins with, if it is not a bracket, and its length.
fn simple(rest: &str, first: char, follows_operand: bool) -> (Option<CodeToken>, usize) {
    let word_from = |start: usize, more: &str| {
        let end =
            rest[start..].find(|c: char| !(c.is_alphanumeric() || c == '_' || more.contains(c)));
        end.map_or(rest.len(), |end| start + end)
    };
    let digits = match rest.strip_prefix(['-', '+']) {
        Some(signless) if !follows_operand => signless.trim_start_matches(' '),
        _ => rest,
    };
    if let Some(length) = comment_length(rest) {
        (Some(CodeToken::Comment(rest[..length].into())), length)
    } else if digits
        .strip_prefix('.')
        .unwrap_or(digits)
        .starts_with(|c: char| c.is_ascii_digit())
    {
        let end = word_from(rest.len() - digits.len(), ".");
        // A suffix such as `f`, `L` or `i32` only names the number's type.
        let written = rest[..end].replace([' ', '_'], "");
        let number = written
            .split(['f', 'F', 'L', 'i', 'd'])
            .next()
            .and_then(|text| text.parse().ok());
        (
            Some(number.map_or(CodeToken::Operator, CodeToken::Number)),
            end,
        )
    } else if first.is_alphabetic() || first == '_' {
        let end = word_from(0, "");
        (Some(CodeToken::Word(rest[..end].into())), end)
    } else if rest.starts_with("\\\"") {
        // It opens no string, so a line of these is not searched over and over for one's end.
        (None, 2)
    } else if "\"'`".contains(first) {
        string_length(&rest[1..], first).map_or((None, 1), |length| {
            (Some(CodeToken::Word(rest[1..=length].into())), length + 2)
        })
    } else {
        let token = match first {
            ',' | ';' => Some(CodeToken::Separator),
            '+' | '-' | '*' | '/' | '%' | '^' | '|' => Some(CodeToken::Operator),
            _ => None,
        };
        (token, first.len_utf8())
    }
}

pub fn of(text: &str) -> Vec<Lined> {
    let mut open = Vec::new();
    let mut tokens = Vec::new();
    let mut rest = text;
    let mut line = 1;
    let mut follows_operand = false;
    let close = |open: &mut Vec<(Vec<Lined>, char, usize)>, tokens: &mut Vec<Lined>| {
        if let Some((outer, bracket, line)) = open.pop() {
            let inner = std::mem::replace(tokens, outer);
            tokens.push((CodeToken::List(bracket, inner), line));
        }
    };
    while let Some(first) = rest.chars().next() {
        let mut length = 1;
        match first {
            '(' | '[' | '{' if open.len() < DEEPEST => {
                open.push((std::mem::take(&mut tokens), first, line))
            }
            ')' | ']' | '}' => close(&mut open, &mut tokens),
            _ => {
                let (token, taken) = simple(rest, first, follows_operand);
                tokens.extend(token.map(|token| (token, line)));
                length = taken;
            }
        }
        // In `a-1` the minus subtracts. After a space it is taken for a sign, as in a row with no commas.
        follows_operand =
            rest[..length].ends_with(|c: char| c.is_alphanumeric() || ")]".contains(c));
        line += rest[..length].matches('\n').count();
        rest = &rest[length..];
    }
    while !open.is_empty() {
        close(&mut open, &mut tokens);
    }
    tokens
}
