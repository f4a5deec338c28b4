//! Making piece-square tables: painting them, testing them in a match, and letting a learner find its own.

pub mod average;
mod editor;
pub mod findings;
pub mod fitting;
mod training;
pub mod trial;

pub use editor::{Editor, Stage};
pub use training::Training;
pub use trial::Trial;
