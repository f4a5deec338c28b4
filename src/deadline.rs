//! Waiting in tests.

use std::time::{Duration, Instant};

/// This is not a speed target. It is only how long to wait before calling something a hang.
pub const PATIENCE: Duration = Duration::from_secs(120);

#[track_caller]
pub fn wait_for<T>(what: &str, mut probe: impl FnMut() -> Option<T>) -> T {
    let give_up = Instant::now() + PATIENCE;
    loop {
        if let Some(found) = probe() {
            return found;
        }
        assert!(Instant::now() < give_up, "gave up waiting for {what}");
        // This leaves the cores to the threads that are being waited for.
        std::thread::sleep(Duration::from_millis(1));
    }
}

#[track_caller]
pub fn wait_until(what: &str, mut holds: impl FnMut() -> bool) {
    wait_for(what, || holds().then_some(()));
}
