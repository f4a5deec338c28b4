//! Long runs of self-play, and what is fitted to them.

pub mod games_file;
pub mod network;
pub mod self_play;
pub mod tuner;
