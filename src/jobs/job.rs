//! Cancellable work on a thread.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};

use std::time::Duration;

use crossbeam_channel::{Receiver, Sender};

use super::Waker;
use crate::ai::stop_flag::StopFlag;
use crate::ai::threads;
use crate::language;

/// Why a job's thread ended without finishing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Crash(String);

/// A thread that sends messages of type `M`. Dropping the handle asks it to stop.
pub struct Job<M> {
    stop: StopFlag,
    messages: Receiver<Result<M, Crash>>,
}

/// The job's own end of its channel and stop flag.
pub struct Outbox<M> {
    pub stop: StopFlag,
    messages: Sender<Result<M, Crash>>,
    waker: Waker,
}

impl<M> Outbox<M> {
    pub fn send(&self, message: M) {
        self.post(Ok(message));
    }

    /// Sends one of many messages, which together redraw the window ten times a second at most.
    pub fn send_progress(&self, message: M) {
        if self.messages.send(Ok(message)).is_ok() {
            self.waker.wake_for_progress();
        }
    }

    /// Lowers this thread's priority by a step, if it works for a window. Every job starts one step down.
    pub fn give_way(&self) {
        if self.waker.is_for_a_window() {
            lower_thread_priority();
        }
    }

    /// The user hears of it through the waker, whatever the job's owner does with the message.
    fn fail(&self, name: &str, cause: &str) {
        self.waker.note_crash(tr!(job_failed, name, cause));
        self.post(Err(Crash(cause.into())));
    }

    fn post(&self, message: Result<M, Crash>) {
        if self.messages.send(message).is_ok() {
            self.waker.wake();
        }
    }
}

impl<M: Send + 'static> Job<M> {
    pub fn spawn(name: &str, waker: Waker, work: impl FnOnce(&Outbox<M>) + Send + 'static) -> Self {
        let (sender, messages) = crossbeam_channel::unbounded();
        let stop = StopFlag::default();
        let outbox = || Outbox {
            stop: stop.clone(),
            messages: sender.clone(),
            waker: waker.clone(),
        };
        let own = outbox();
        let own_name = name.to_owned();
        let started = threads::builder(name).spawn(language::carried(move || {
            own.give_way();
            if let Err(panic) = catch_unwind(AssertUnwindSafe(|| work(&own))) {
                own.fail(&own_name, panic_message(&*panic));
            }
        }));
        if let Err(error) = started {
            outbox().fail(name, &tr!(job_no_thread, cause = error));
        }
        Self { stop, messages }
    }

    /// Asks the thread to stop. Its remaining messages can still be received.
    pub fn stop(&self) {
        self.stop.raise();
    }

    /// The messages that have arrived. Never waits.
    pub fn messages(&self) -> impl Iterator<Item = Result<M, Crash>> {
        self.messages.try_iter()
    }

    pub fn has_messages(&self) -> bool {
        !self.messages.is_empty()
    }

    /// Waits for the next message. Returns `None` once the thread has ended or `timeout` has passed.
    pub fn wait(&self, timeout: Duration) -> Option<Result<M, Crash>> {
        self.messages.recv_timeout(timeout).ok()
    }
}

impl<M> Drop for Job<M> {
    fn drop(&mut self) {
        self.stop.raise();
    }
}

/// Lowers this thread's priority. A software-rendered window briefly needs every core, or input lags.
fn lower_thread_priority() {
    // Only Linux sets the priority per thread and not per process.
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(10);
}

pub fn panic_message(panic: &(dyn Any + Send)) -> &str {
    let text = panic.downcast_ref::<String>().map(String::as_str);
    text.or(panic.downcast_ref::<&str>().copied())
        .unwrap_or(tr!(job_unknown_error))
}

#[cfg(test)]
mod tests {
    use super::*;

    const TIMEOUT: Duration = Duration::from_secs(60);

    #[test]
    fn a_panic_arrives_as_a_message_and_wakes_the_owner() {
        let (wake, woken) = crossbeam_channel::unbounded();
        let job = Job::<()>::spawn("test", Waker::new(move || wake.send(()).unwrap()), |_| {
            panic!("oh {}", 1)
        });
        woken.recv_timeout(TIMEOUT).unwrap();
        assert_eq!(
            job.messages().collect::<Vec<_>>(),
            [Err(Crash("oh 1".into()))]
        );
    }

    #[test]
    fn dropping_the_handle_raises_the_stop_flag() {
        let job = Job::spawn("test", Waker::default(), |outbox| {
            outbox.send(outbox.stop.clone())
        });
        let stop = job.wait(TIMEOUT).unwrap().unwrap();
        assert!(!stop.is_raised());
        drop(job);
        assert!(stop.is_raised());
    }

    #[test]
    fn a_crash_reaches_the_user_even_if_its_owner_never_looks() {
        let waker = Waker::new(|| ());
        let job = Job::<()>::spawn("losses", waker.clone(), |_| panic!("oh"));
        job.wait(TIMEOUT).unwrap().unwrap_err();
        let mut problems = crate::jobs::Problems::default();
        waker.report_crashes(&mut problems);
        assert!(
            problems.all()[0].starts_with("The background job “losses” stopped with an error: oh.")
        );
    }
}
