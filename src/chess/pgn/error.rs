//! Why a game could not be read.

use super::Record;
use super::tokenizer::SyntaxError;
use crate::chess::{FenError, MoveError};

#[derive(Debug, thiserror::Error)]
pub enum PgnError {
    #[error("{}", tr!(pgn_no_game))]
    NoGame,
    /// `so_far` is the game up to the fault.
    #[error("{}", tr!(pgn_in_game, game, line, cause = fault.to_string()))]
    InGame {
        game: usize,
        line: usize,
        fault: Fault,
        so_far: Box<Record>,
    },
    #[error("{}", tr!(pgn_too_long, game, line, megabytes))]
    TooLong {
        game: usize,
        line: usize,
        megabytes: usize,
    },
    #[error("{}", tr!(pgn_long_page, megabytes = _0))]
    LongPage(usize),
    #[error("{}", tr!(pgn_link))]
    Link,
    #[error(transparent)]
    Unreadable(#[from] std::io::Error),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error(transparent)]
    Syntax(#[from] SyntaxError),
    #[error("{}", tr!(pgn_bad_fen, cause = _0.to_string()))]
    Fen(#[from] FenError),
    #[error("{}", tr!(pgn_variant, text = format!("{_0:?}")))]
    Variant(String),
    #[error("{}", tr!(pgn_at_move, number, cause = cause.to_string()))]
    Move { number: u16, cause: MoveError },
    #[error("{}", tr!(pgn_unclosed_variation))]
    UnclosedVariation,
    #[error("{}", tr!(pgn_stray_close))]
    StrayClose,
    #[error("{}", tr!(pgn_early_variation))]
    EarlyVariation,
    #[error("{}", tr!(pgn_too_many, limit = _0, things = _1))]
    TooMany(usize, &'static str),
}
