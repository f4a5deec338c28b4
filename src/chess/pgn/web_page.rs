//! Taking the games out of a web page or a forum post, where they stand in HTML or between `[pgn]` and `[/pgn]`.

use html5gum::{DefaultEmitter, Token as Html};

use super::letters;
use super::tokenizer::{SyntaxError, Token, Tokenizer};
use crate::text::words;

/// How much of a text's start decides whether it is a page.
const BYTES_EXAMINED: usize = 64 << 10;
/// The mark that is put wherever a game cannot go on.
const BREAK: char = '\0';
/// Elements whose text is not shown, that hold text apart from its surroundings, and that end a line.
const HIDDEN: [&str; 4] = ["script", "style", "title", "noscript"];
const APART: [&str; 11] = [
    "pre",
    "code",
    "textarea",
    "blockquote",
    "td",
    "li",
    "article",
    "nav",
    "footer",
    "body",
    "pgn",
];
const LINES: [&str; 10] = [
    "br", "p", "div", "tr", "h1", "h2", "h3", "h4", "hr", "section",
];

/// Whether there is markup outside the comments and tags.
pub fn is_page(text: &str) -> bool {
    let text = words::shortened(text, BYTES_EXAMINED);
    if !text.contains('<') && !text.contains("[pgn") && !text.contains("[PGN") {
        return false;
    }
    let mut tokens = Tokenizer::new(text);
    while let Some((at, token)) = tokens.next() {
        let raw = &text[at..tokens.at];
        let rest = &text[at..];
        let opens_element = |(at, _): (usize, &str)| {
            rest[at + 1..].starts_with(|c: char| c.is_ascii_alphabetic() || c == '/' || c == '!')
                && rest[at..].contains('>')
        };
        let is_markup = wrapper_length(raw).is_some() || raw.match_indices('<').any(opens_element);
        match token {
            Token::Word(_) | Token::Bad(SyntaxError::MalformedTag) if is_markup => {
                return true;
            }
            _ => {}
        }
    }
    false
}

/// The length of the `[pgn]`, `[pgn option=…]` or `[/pgn]` that the text starts with.
fn wrapper_length(text: &str) -> Option<usize> {
    let inside = text.strip_prefix('[')?;
    let (name, rest) = inside
        .strip_prefix('/')
        .unwrap_or(inside)
        .split_at_checked(3)?;
    let is_wrapper = name.eq_ignore_ascii_case("pgn") && rest.starts_with([']', ' ', '=']);
    let end = || words::shortened(text, 1000).find(']');
    is_wrapper.then(end)?.map(|end| end + 1)
}

/// Returns the page's games as plain PGN.
pub fn games_of(page: &str) -> String {
    let mut parts = Vec::new();
    let mut is_wrapped = false;
    let text = visible_text(page);
    let mut from = 0;
    for (at, _) in text.match_indices('[') {
        if let Some(length) = wrapper_length(&text[at..])
            && at >= from
        {
            parts.push((&text[from..at], is_wrapped));
            from = at + length;
            is_wrapped = !text[at..].starts_with("[/");
        }
    }
    parts.push((&text[from..], is_wrapped));
    // Moves with no tags may only be mentioned in the prose, so they count only if the page has no other game.
    let collect = |needs_tags: bool| -> String {
        let games = |&(part, is_wrapped): &(&str, bool)| match is_wrapped {
            true => part.replace(BREAK, "\n") + "\n\n",
            false => part
                .split(BREAK)
                .map(|section| games_in(section, needs_tags))
                .collect(),
        };
        parts.iter().map(games).collect()
    };
    Some(collect(true))
        .filter(|games| !games.trim().is_empty())
        .unwrap_or_else(|| collect(false))
}

fn visible_text(page: &str) -> String {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let mut text = String::new();
    let mut is_hidden = false;
    for Ok(token) in html5gum::Tokenizer::new_with_emitter(page, emitter) {
        let (name, opens) = match token {
            Html::StartTag(tag) => (tag.name, true),
            Html::EndTag(tag) => (tag.name, false),
            Html::String(words) if !is_hidden => {
                text += &String::from_utf8_lossy(&words);
                continue;
            }
            _ => continue,
        };
        let is_among = |names: &[&str]| names.iter().any(|own| own.as_bytes() == &name[..]);
        is_hidden = opens && is_among(&HIDDEN);
        text.extend(is_among(&APART).then_some(BREAK));
        text.extend(is_among(&LINES).then_some('\n'));
    }
    text
}

/// Returns each stretch from a game's start to its result. With no result, a game ends where a line starts
/// with a word that is no move.
fn games_in(mut text: &str, needs_tags: bool) -> String {
    let mut games = String::new();
    while let Some(start) = start_of_game(text, needs_tags) {
        text = &text[start..];
        let mut tokens = Tokenizer::new(text);
        let mut depth = 0;
        let mut end = 0;
        while let Some((at, token)) = tokens.next() {
            match token {
                Token::VariationStart => depth += 1,
                Token::VariationEnd => depth -= 1,
                Token::Word(word)
                    if text[end..at].contains('\n')
                        && word.starts_with(char::is_alphabetic)
                        && !word.contains(|c: char| c.is_ascii_digit())
                        && !letters::could_be_a_move(word) =>
                {
                    break;
                }
                _ => {}
            }
            end = tokens.at;
            if depth <= 0 && matches!(token, Token::Result(_)) {
                break;
            }
        }
        games.extend([&text[..end], "\n\n"]);
        text = &text[end..];
    }
    games
}

fn start_of_game(text: &str, needs_tags: bool) -> Option<usize> {
    let starts_game = |&at: &usize| {
        let rest = &text[at..];
        let mut tokens = Tokenizer::new(words::shortened(rest, 300)).map(|(_, token)| token);
        match (tokens.next(), tokens.next()) {
            (Some(Token::Tag { .. }), _) => true,
            (Some(Token::Number(1)), Some(Token::Word(word))) => {
                !text[..at].ends_with(|c: char| c.is_alphanumeric())
                    && letters::could_be_a_move(word)
            }
            _ => false,
        }
    };
    text.match_indices(|c| c == '[' || (c == '1' && !needs_tags))
        .map(|(at, _)| at)
        .find(starts_game)
}
