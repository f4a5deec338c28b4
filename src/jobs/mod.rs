//! Work on a thread, and what goes wrong with it. Nothing here knows about chess, files or the window.

mod job;
mod problems;

pub use job::{Crash, Job, Outbox, Pending, Waker, panic_message};
pub use problems::Problems;
