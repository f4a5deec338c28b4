//! A job's way back to the window.

use std::sync::Arc;

use crossbeam_channel::{Receiver, Sender};

use super::Problems;

/// It wakes a sleeping window after each message, and keeps every crash for the user to read. The default
/// does neither, and suits an owner that waits on the job itself.
#[derive(Clone, Default)]
pub struct Waker(Option<Arc<Window>>);

struct Window {
    wake: Box<dyn Fn() + Send + Sync>,
    crashes: (Sender<String>, Receiver<String>),
}

impl Waker {
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self(Some(Arc::new(Window {
            wake: Box::new(wake),
            crashes: crossbeam_channel::unbounded(),
        })))
    }

    pub fn wake(&self) {
        if let Some(window) = &self.0 {
            (window.wake)();
        }
    }

    /// Passes on the crashes since the last call.
    pub fn report_crashes(&self, problems: &mut Problems) {
        for crash in self.0.iter().flat_map(|window| window.crashes.1.try_iter()) {
            problems.add(crash, "The log says where.");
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
