//! The algorithms that choose a move, a file each, and what they share.
//!
//! Scores here are from the view of the side to move.

mod alphabeta;
mod explorer;
mod greedy;
mod limits;
mod minimax;
mod observer;
mod ordering;
mod quiescence;
mod random;
mod registry;
mod report;
mod root;
mod score;
#[cfg(test)]
mod tests;
pub mod tree;
pub mod turochamp;
mod walk;

pub use alphabeta::ALPHA_BETA;
pub use limits::Limits;
pub use minimax::MINIMAX;
pub use registry::{ALGORITHMS, Algorithm, Knob, MAX_DEPTH, Settings};
pub use report::{Opinion, Report};
