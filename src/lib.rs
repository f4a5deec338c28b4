//! Paper Machine: play chess AIs, see how they think, and watch them play each other.
//!
//! The program's interface is its command line; `docs/developing/architecture.md` describes what is inside.

// The default build allows no dead code. Without the window, all that serves the window alone would count as dead.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

// It comes first, so that every module has its macros.
#[macro_use]
mod language;

mod ai;
mod arena;
mod chess;
mod cli;
#[cfg(test)]
mod deadline;
mod game;
#[cfg(feature = "gui")]
mod gui;
mod jobs;
mod model;
mod picture;
mod players;
#[cfg(all(test, not(fuzzing)))]
mod probes;
#[cfg(fuzzing)]
pub mod probes;
mod review;
mod store;
mod text;
mod uci;

use std::process::ExitCode;

/// Runs the `papermachine` program on this process's arguments.
pub fn run() -> ExitCode {
    cli::run()
}

/// Runs the `papermachine-uci` program on this process's arguments.
pub fn run_uci() -> ExitCode {
    cli::engine_program::run()
}
