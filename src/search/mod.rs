//! The algorithms that choose a move, a file each, and what they share.
//!
//! Scores here are from the view of the side to move.

mod alphabeta;
pub mod casual;
pub mod exchange;
mod explorer;
mod greedy;
mod learner;
mod limits;
mod minimax;
mod modern;
mod observer;
mod ordering;
mod quiescence;
mod random;
mod registry;
mod report;
mod root;
mod score;
mod sight;
pub mod solver;
#[cfg(test)]
mod tests;
pub mod tree;
pub mod turochamp;
mod walk;

pub use alphabeta::ALPHA_BETA;
pub use learner::{LEARNER, Regrets};
pub use limits::{Effort, Limits};
pub use minimax::MINIMAX;
pub use modern::{MODERN, Memory, WARY_NODES};
pub use registry::{ALGORITHMS, Algorithm, Knob, MAX_DEPTH, MOST_HASH, MOST_THREADS, Settings};
pub use report::{Candidate, Opinion, Report};
