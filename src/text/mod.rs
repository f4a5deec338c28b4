//! Text on its way in and out: unpacking and decoding files, finding fonts, and writing numbers as people read them.

pub mod csv;
pub mod decode;
pub mod names;
mod opening_names;
pub mod system_fonts;
pub mod unpack;
pub mod version;
pub mod words;
