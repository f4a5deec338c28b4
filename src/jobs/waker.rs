//! A job's way back to the window.

use std::sync::Arc;
use std::sync::atomic::{AtomicU8, Ordering::SeqCst};
use std::time::Duration;

use crossbeam_channel::{Receiver, Sender};

use super::Problems;

const BETWEEN_PROGRESS: Duration = Duration::from_millis(100);
/// Whether a thread is spacing out the wakes for progress, and whether it owes one.
const IDLE: u8 = 0;
const RESTING: u8 = 1;
const OWED: u8 = 2;

/// It wakes a sleeping window after each message, and keeps every crash for the user to read. The default
/// does neither, and suits an owner that waits on the job itself.
#[derive(Clone, Default)]
pub struct Waker(Option<Arc<Window>>);

struct Window {
    wake: Box<dyn Fn() + Send + Sync>,
    crashes: (Sender<String>, Receiver<String>),
    progress: AtomicU8,
}

impl Waker {
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self(Some(Arc::new(Window {
            wake: Box::new(wake),
            crashes: crossbeam_channel::unbounded(),
            progress: IDLE.into(),
        })))
    }

    pub fn wake(&self) {
        if let Some(window) = &self.0 {
            (window.wake)();
        }
    }

    /// Wakes the window within a tenth of a second, and no more often than that.
    pub(super) fn wake_for_progress(&self) {
        let Some(window) = &self.0 else { return };
        if window.progress.swap(OWED, SeqCst) != IDLE {
            return;
        }
        let own = window.clone();
        let space_out = move || {
            while own
                .progress
                .compare_exchange(RESTING, IDLE, SeqCst, SeqCst)
                .is_err()
            {
                own.progress.store(RESTING, SeqCst);
                (own.wake)();
                std::thread::sleep(BETWEEN_PROGRESS);
            }
        };
        let thread = std::thread::Builder::new().name("progress".into());
        if thread.spawn(space_out).is_err() {
            window.progress.store(IDLE, SeqCst);
            (window.wake)();
        }
    }

    /// Passes on the crashes since the last call.
    pub fn report_crashes(&self, problems: &mut Problems) {
        for crash in self.0.iter().flat_map(|window| window.crashes.1.try_iter()) {
            problems.add(crash, tr!(job_see_log));
        }
    }

    pub(super) fn is_for_a_window(&self) -> bool {
        self.0.is_some()
    }

    pub(super) fn note_crash(&self, crash: String) {
        if let Some(window) = &self.0 {
            _ = window.crashes.0.send(crash);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Instant;

    use super::*;

    #[test]
    fn a_burst_of_progress_wakes_seldom_and_its_end_is_not_lost() {
        let (wake, woken) = crossbeam_channel::unbounded();
        let waker = Waker::new(move || wake.send(Instant::now()).unwrap());
        waker.wake_for_progress();
        let first = woken.recv().unwrap();
        (0..1000).for_each(|_| waker.wake_for_progress());
        drop(waker);
        let wakes = Vec::from_iter([first].into_iter().chain(woken));
        assert!(
            wakes.len() > 1
                && wakes
                    .array_windows()
                    .all(|&[one, next]| next - one >= BETWEEN_PROGRESS)
        );
    }
}
