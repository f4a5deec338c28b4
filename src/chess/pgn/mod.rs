//! Portable Game Notation: text to tokens, tokens to games, and back.

pub mod glyphs;
mod reader;
mod record;
mod stream;
mod tokenizer;
mod writer;

pub use reader::{Fault, PgnError};
pub use record::Record;
pub use stream::{Bookmark, Games, Header, read_first};
