//! Why a game could not be read.

use super::Record;
use super::tokenizer::SyntaxError;
use crate::chess::{FenError, MoveError};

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
    #[error("it is a web page of more than {0} MB; save its games as PGN instead")]
    LongPage(usize),
    #[error("that is a link to a web page; open the game there, and paste its PGN instead")]
    Link,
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
