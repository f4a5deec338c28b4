//! Games in progress, work in the background, and the user's files. None of it needs a window.

pub mod arena;
pub mod catalogue;
pub mod game;
pub mod job;
pub mod learner;
pub mod player;
pub mod review;
#[cfg(test)]
mod saved_files_tests;
pub mod store;
pub mod tour;
