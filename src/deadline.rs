//! Waiting in tests.

use std::time::{Duration, Instant};

/// This is not a speed target. It is only how long to wait before calling something a hang.
const PATIENCE: Duration = Duration::from_secs(300);

pub struct Deadline(Instant);

impl Deadline {
    pub fn start() -> Self {
        Self(Instant::now() + PATIENCE)
    }

    /// Leaves the cores to the threads that are being waited for. It panics once the deadline has passed.
    #[track_caller]
    pub fn pause(&self) {
        assert!(Instant::now() < self.0, "gave up waiting");
        std::thread::sleep(Duration::from_micros(200));
    }
}
