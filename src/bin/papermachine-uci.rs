//! `papermachine uci` as a program of its own, for chess programs that cannot pass arguments to an engine.

fn main() -> std::process::ExitCode {
    papermachine::run_uci()
}
