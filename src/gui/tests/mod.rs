//! The app on a headless Bevy `App`. Its panels are drawn by egui_kittest, which finds controls by their labels.

mod board;
mod build;
mod files;
mod games;
mod harness;
mod heatmaps;
mod history;
mod insight;
mod keeping;
mod languages;
mod play;
mod practise;
mod random_actions;
mod review;
mod tables;
mod watch;
mod witness;
