//! What Ctrl+C does. If a handler cannot be set, it just ends the program.

use crate::ai::stop_flag::StopFlag;
use crate::session::player::engine;

/// The status of a program that a shell saw interrupted.
const INTERRUPTED: i32 = 130;

fn exit() {
    engine::kill_all();
    std::process::exit(INTERRUPTED);
}

pub fn leave_no_engine_behind() {
    _ = ctrlc::set_handler(exit);
}

/// The first signal raises the flag, so that the work can be wound up; a second ends the program.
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
