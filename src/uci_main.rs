//! `papermachine-uci`: `papermachine uci`, for chess programs that cannot pass arguments to an engine.
//!
//! It compiles the modules that it needs itself. Linking the library would bring in Bevy, whose
//! start-up code the linker must keep, and make it six times the size.
#![allow(dead_code, unused_imports, reason = "the library uses the rest")]

mod chess;
mod cli {
    pub mod bench;
    pub mod help;
    pub mod outcome;
    mod signal;
    pub mod uci;
}
mod eval;
mod job;
mod learner;
mod player;
mod search;
mod stop_flag;
mod store;
mod text_file;
mod train;
mod uci;
mod vector;
mod words;

use clap::{Parser, Subcommand};

/// Paper Machine as a UCI engine.
#[derive(Parser)]
#[command(name = "papermachine-uci", version, after_help = cli::help::players())]
struct Program {
    #[command(flatten)]
    uci: cli::uci::Arguments,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Measure the speed of the searches, as testing frameworks ask of an engine
    Bench(cli::bench::Arguments),
}

fn main() -> std::process::ExitCode {
    let Program { uci, command } = Program::parse();
    cli::outcome::conclude(match command {
        None => cli::uci::run(&uci),
        Some(Command::Bench(arguments)) => cli::bench::run(&arguments, &mut std::io::stdout()),
    })
}
