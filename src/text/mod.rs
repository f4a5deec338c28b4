//! Text on its way in and out: decoding files, and writing numbers as people read them.

pub mod decode;
pub mod words;
