//! Portable Game Notation: bytes to text, text to tokens, tokens to games, and back.

mod encoding;
mod reader;
mod record;
mod tokenizer;
mod writer;

pub use encoding::decode;
pub use reader::{Reader, read_first};
pub use record::Record;
