//! A search's tree: recording it, laying it out, and making pictures of it.

pub mod arrangement;
pub mod recording;
pub mod tree_picture;

pub use recording::Recording;
