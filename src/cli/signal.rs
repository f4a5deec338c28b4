//! The handlers for Ctrl+C. If a handler cannot be installed, Ctrl+C just ends the program.

use std::time::Duration;

use crate::ai::stop_flag::StopFlag;
use crate::players::engine;

/// The exit status that shells use for a program ended by SIGINT.
const INTERRUPTED: i32 = 130;
const TIME_TO_STOP: Duration = Duration::from_millis(900);

fn exit() {
    engine::kill_all();
    std::process::exit(INTERRUPTED);
}

pub fn kill_engines_on_interrupt() {
    _ = ctrlc::set_handler(exit);
}

/// Returns a flag that Ctrl+C raises, so that the work can stop cleanly. If it has not done so within a second, as
/// when it waits for input, the program ends all the same. Every file is written so that this leaves it whole.
pub fn interruption() -> StopFlag {
    let flag = StopFlag::default();
    let raised = flag.clone();
    _ = ctrlc::set_handler(move || {
        raised.raise();
        std::thread::sleep(TIME_TO_STOP);
        exit();
    });
    flag
}
