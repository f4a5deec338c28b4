//! Work on a thread, and what goes wrong with it. Nothing here knows about chess, files or the window.

mod cores;
mod job;
mod problems;
mod query;
mod waker;

pub use cores::{Cores, Demand};
pub use job::{Crash, Job, Outbox, panic_message};
pub use problems::Problems;
pub use query::{Pending, Query};
pub use waker::Waker;
