//! Paper Machine: play chess AIs, see how they think, and watch them play each other.
//!
//! The program's interface is its command line; `docs/architecture.md` describes what is inside.

// Much of the core serves the window alone.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

mod arena;
mod catalogue;
mod chess;
mod cli;
mod eval;
mod explain;
#[cfg(feature = "gui")]
mod gui;
mod job;
mod learner;
mod live_game;
mod picture;
mod player;
#[cfg(all(test, not(fuzzing)))]
mod probes;
#[cfg(fuzzing)]
pub mod probes;
mod review;
#[cfg(test)]
mod saved_files_tests;
mod search;
mod sound;
mod stop_flag;
mod store;
mod text_file;
mod train;
mod uci;
mod vector;
mod words;

use std::process::ExitCode;

/// Runs the `papermachine` program on this process's arguments.
pub fn run() -> ExitCode {
    cli::run()
}
