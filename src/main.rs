//! The `papermachine` program.

fn main() -> std::process::ExitCode {
    papermachine::run()
}
