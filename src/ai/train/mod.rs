//! Self-play data generation, and the training of tables and networks on its games.

mod adam;
pub mod games_file;
pub mod imitation;
pub mod network;
pub mod people;
pub mod policy;
pub mod self_play;
mod smooth_fit;
pub mod term_fit;
pub mod tuner;
