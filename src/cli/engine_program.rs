//! The command line of `papermachine-uci`.
//!
//! Nothing here may reach the window's code. That lets the linker leave Bevy out of this program.

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use super::{bench, endgame, help, outcome, uci};

/// Paper Machine as a UCI engine.
#[derive(Parser)]
#[command(name = "papermachine-uci", version, after_help = help::players())]
struct Program {
    #[command(flatten)]
    uci: uci::Arguments,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Measure the speed of the searches, as testing frameworks ask of an engine
    Bench(bench::Arguments),
}

pub fn run() -> ExitCode {
    let Program { uci, command } = Program::parse();
    endgame::use_cache_folder();
    outcome::conclude(match command {
        None => uci::run(&uci),
        Some(Command::Bench(arguments)) => bench::run(&arguments, &mut std::io::stdout()),
    })
}
