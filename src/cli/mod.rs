//! The command line: parse the arguments, call one thing, print. A file for each command.

mod bench;
mod eval;
mod help;
mod perft;
mod position;
mod signal;
mod think;
mod tournament;
mod uci;
mod window;

use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// An error is one line that names the cause.
type Outcome<T = ()> = Result<T, Box<dyn Error>>;

/// Play chess AIs, see how they think, and watch them play each other.
///
/// With no command, it opens the window.
#[derive(Parser)]
#[command(name = "papermachine", version, args_conflicts_with_subcommands = true, after_help = help::players())]
struct Arguments {
    #[command(flatten)]
    window: window::Arguments,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Count the legal move sequences of a given length
    Perft(perft::Arguments),
    /// Ask a player for its move
    #[command(after_help = help::players())]
    Think(think::Arguments),
    /// Score a position, term by term
    #[command(after_help = help::evaluators())]
    Eval(eval::Arguments),
    /// Play a match or a round robin, and rate the players
    #[command(after_help = help::players())]
    Match(tournament::Arguments),
    /// Be an engine for another chess program, on stdin and stdout
    #[command(after_help = help::players())]
    Uci(uci::Arguments),
    /// Measure the speed of the searches
    Bench(bench::Arguments),
}

/// Paper Machine as a UCI engine.
#[derive(Parser)]
#[command(name = "papermachine-uci", version, after_help = help::players())]
struct EngineArguments {
    #[command(flatten)]
    uci: uci::Arguments,
    #[command(subcommand)]
    command: Option<EngineCommand>,
}

#[derive(Subcommand)]
enum EngineCommand {
    /// Measure the speed of the searches, as testing frameworks ask of an engine
    Bench(bench::Arguments),
}

pub fn run_uci() -> ExitCode {
    let EngineArguments { uci, command } = EngineArguments::parse();
    conclude(match command {
        None => uci::run(&uci),
        Some(EngineCommand::Bench(arguments)) => bench::run(&arguments, &mut io::stdout()),
    })
}

pub fn run() -> ExitCode {
    let Arguments { window, command } = Arguments::parse();
    let out = &mut io::stdout();
    conclude(match command {
        None => window::run(window),
        Some(Command::Perft(arguments)) => perft::run(&arguments, out),
        Some(Command::Think(arguments)) => think::run(&arguments, out),
        Some(Command::Eval(arguments)) => eval::run(&arguments, out),
        Some(Command::Match(arguments)) => tournament::run(&arguments, out),
        Some(Command::Uci(arguments)) => uci::run(&arguments),
        Some(Command::Bench(arguments)) => bench::run(&arguments, out),
    })
}

fn conclude(outcome: Outcome) -> ExitCode {
    crate::player::engine::kill_all();
    match outcome {
        Err(error) if !reader_has_left(&*error) => {
            _ = writeln!(io::stderr(), "papermachine: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// As when the output goes to `head`.
fn reader_has_left(error: &(dyn Error + 'static)) -> bool {
    error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
