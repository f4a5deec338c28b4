//! Portable Game Notation: text to tokens, tokens to games, and back.

pub mod comment_commands;
mod draft;
pub mod drawings;
mod error;
mod extent;
pub mod glyphs;
mod letters;
mod reading;
#[cfg(test)]
mod reading_tests;
mod record;
pub mod results;
mod stream;
mod tokenizer;
mod web_page;
mod writer;

pub use error::{Fault, PgnError};
pub use record::Record;
pub use stream::{Bookmark, Games, Header, Tagged, is_pgn, read_first};
