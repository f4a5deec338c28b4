//! Portable Game Notation: text to tokens, tokens to games, and back.

mod reader;
mod record;
mod tokenizer;
mod writer;

pub use reader::{Reader, read_first};
pub use record::Record;
