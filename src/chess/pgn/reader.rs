//! Turns tokens into games. It keeps the main line with its comments, and passes over variations.

use std::iter::Peekable;

use super::Record;
use super::tokenizer::{self, SyntaxError, Token, Tokenizer};
use crate::chess::{FenError, Game, MoveError};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PgnError {
    #[error("it holds no game")]
    NoGame,
    #[error("game {game}, line {line}: {fault}")]
    InGame {
        game: usize,
        line: usize,
        fault: Fault,
    },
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
}

/// The first game of a text.
pub fn read_first(text: &str) -> Result<Record, PgnError> {
    Reader::new(text).next().unwrap_or(Err(PgnError::NoGame))
}

/// Yields each game of a text. A bad game does not stop the ones after it.
pub struct Reader<'a> {
    tokens: Peekable<Tokenizer<'a>>,
    games_read: usize,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            tokens: Tokenizer::new(text).peekable(),
            games_read: 0,
        }
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Record, PgnError>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut draft = Draft::default();
        let mut first_fault = None;
        while !draft.closed
            && let Some((line, token)) = self.tokens.next_if(|(_, token)| !draft.ends_before(token))
        {
            if let Err(fault) = token
                .map_err(Fault::from)
                .and_then(|token| draft.add(line, token))
            {
                first_fault.get_or_insert((line, fault));
            }
        }
        let unclosed = draft
            .open_variations
            .first()
            .map(|&line| (line, Fault::UnclosedVariation));
        self.games_read += 1;
        match first_fault.or(unclosed) {
            Some((line, fault)) => Some(Err(PgnError::InGame {
                game: self.games_read,
                line,
                fault,
            })),
            None => (draft.in_moves || !draft.record.tags.is_empty()).then_some(Ok(draft.record)),
        }
    }
}

/// A game as far as it has been read.
#[derive(Default)]
struct Draft {
    record: Record,
    /// The line on which each opened.
    open_variations: Vec<usize>,
    in_moves: bool,
    closed: bool,
}

impl Draft {
    /// A game with no result ends at the next game's tags.
    fn ends_before(&self, token: &Result<Token, SyntaxError>) -> bool {
        match token {
            Ok(Token::Tag { name, .. }) => {
                self.in_moves || (*name == "Event" && self.record.tag(name).is_some())
            }
            Err(SyntaxError::MalformedTag) => self.in_moves,
            _ => false,
        }
    }

    fn add(&mut self, line: usize, token: Token) -> Result<(), Fault> {
        match token {
            Token::Tag { name, value } => self.add_tag(name, value)?,
            Token::VariationStart => self.open_variations.push(line),
            Token::VariationEnd => _ = self.open_variations.pop().ok_or(Fault::StrayClose)?,
            Token::Annotation => {}
            _ if !self.open_variations.is_empty() => {}
            Token::Comment(text) => {
                let comment = self
                    .record
                    .comments
                    .entry(self.record.game.len())
                    .or_default();
                if !comment.is_empty() {
                    comment.push(' ');
                }
                comment.push_str(text);
            }
            Token::Result(result) => {
                (self.in_moves, self.closed) = (true, true);
                if result != "*" || self.record.tag("Result").is_none() {
                    self.record.set_tag("Result", result);
                }
            }
            Token::Word(text) => {
                self.in_moves = true;
                let number = self.record.game.board().fullmove_number();
                self.record
                    .game
                    .play_text(text)
                    .map_err(|cause| Fault::Move { number, cause })?;
            }
        }
        Ok(())
    }

    fn add_tag(&mut self, name: &str, mut value: String) -> Result<(), Fault> {
        let is_chess = |variant: &str| {
            ["", "standard", "chess", "normal", "from position"]
                .contains(&variant.to_lowercase().trim())
        };
        match name {
            "FEN" => self.record.game = Game::new(value.parse()?),
            "Variant" if !is_chess(&value) => return Err(Fault::Variant(value)),
            "Result" => value = tokenizer::result(value.trim()).unwrap_or("*").into(),
            _ => {}
        }
        self.record.set_tag(name, value);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    /// Each game's length in half-moves, or its error.
    fn read(text: &str) -> Vec<String> {
        let describe = |game: Result<Record, PgnError>| match game {
            Ok(record) => record.game.len().to_string(),
            Err(error) => error.to_string(),
        };
        Reader::new(text).map(describe).collect()
    }

    #[test]
    fn a_bad_game_is_located_and_the_next_still_opens() {
        assert_eq!(
            read("1. e4 *\n[Event \"b\"]\n1. e4 e5\n2. Nf9 Nc6 1-0\n1. d4 d5"),
            ["1", "game 2, line 4: at move 2, \"Nf9\" is not a move", "2"]
        );
    }

    #[test]
    fn games_need_neither_moves_nor_a_result() {
        assert_eq!(
            read("[Event \"a\"]\n\n[Event \"b\"] e4 [Event \"c\"]"),
            ["0", "1", "0"]
        );
        assert_eq!(read_first(" {only a remark} \n"), Err(PgnError::NoGame));
    }

    #[test]
    fn what_never_closes_is_an_error() {
        assert_eq!(
            read("e4\n{oh"),
            ["game 1, line 2: a comment opens with { and never closes"]
        );
        assert_eq!(
            read("e4 (d4\n(c4) *"),
            ["game 1, line 1: a variation opens with ( and never closes"]
        );
    }

    #[test]
    fn another_variant_is_refused_by_name() {
        assert!(read("[Variant \"Antichess\"] e3 *")[0].contains("\"Antichess\" is not supported"));
    }

    #[test]
    fn deep_nesting_uses_no_stack() {
        let text = format!("e4 {}{} e5", "(d4".repeat(200_000), ")".repeat(200_000));
        assert_eq!(read(&text), ["2"]);
    }

    proptest! {
        #[test]
        fn any_text_is_read_to_its_end(text in r#"([\[\]{}()"\\;%$*.…é\r\n 1-]|e4|FEN|Event){0,40}"#) {
            prop_assert!(Reader::new(&text).count() <= text.len());
        }
    }
}
