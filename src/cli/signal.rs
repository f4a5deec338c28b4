//! The handlers for Ctrl+C. If a handler cannot be installed, Ctrl+C just ends the program.

use crate::ai::stop_flag::StopFlag;
use crate::session::player::engine;

/// The exit status that shells use for a program ended by SIGINT.
const INTERRUPTED: i32 = 130;

fn exit() {
    engine::kill_all();
    std::process::exit(INTERRUPTED);
}

pub fn kill_engines_on_interrupt() {
    _ = ctrlc::set_handler(exit);
}

/// Returns a flag that the first Ctrl+C raises, so that the work can stop cleanly. A second Ctrl+C ends
/// the program.
pub fn interruption() -> StopFlag {
    let flag = StopFlag::default();
    let raised = flag.clone();
    _ = ctrlc::set_handler(move || {
        if raised.is_raised() {
            exit()
        } else {
            raised.raise()
        }
    });
    flag
}
