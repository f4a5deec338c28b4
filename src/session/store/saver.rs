//! A thread that writes files in the order that they were asked for, so that a slow disk never holds
//! up the window. An automatic save that fails is tried again until it works.

use std::collections::BTreeSet;
use std::time::Duration;

use crossbeam_channel::{Receiver, RecvTimeoutError, Sender};

use crate::session::job::{Job, Outbox, Waker};
use crate::session::problems::Problems;

const TIME_BETWEEN_TRIES: Duration = Duration::from_secs(1);
const KEEPS_TRYING: &str =
    "You can go on. Keep the window open, and it will be saved as soon as it can be.";

const WORKS_AGAIN: &str = "saving works again, and what was waiting has been saved";

/// What a write that worked returns: nothing, or perhaps a sentence that the user should read.
pub trait Written {
    fn news(self) -> Option<String>;
}

impl Written for () {
    fn news(self) -> Option<String> {
        None
    }
}

impl Written for Option<String> {
    fn news(self) -> Option<String> {
        self
    }
}

type WriteResult = Result<Option<String>, String>;
/// A cause and what to do about it.
type Notice = (String, &'static str);

enum Request {
    Once(&'static str, Box<dyn FnOnce() -> WriteResult + Send>),
    Kept(Kept),
}

impl Request {
    fn kept<T: Written, E: ToString>(
        queue: &'static str,
        is_replaceable: bool,
        mut write: impl FnMut() -> Result<T, E> + Send + 'static,
    ) -> Self {
        Self::Kept(Kept {
            queue,
            is_replaceable,
            write: Box::new(move || simplify(write())),
        })
    }
}

struct Kept {
    /// The writes of one queue are made in order, so each waits until the one before it has worked.
    queue: &'static str,
    /// Whether a later write of this kind, in the same queue, replaces this one while it waits.
    is_replaceable: bool,
    write: Box<dyn FnMut() -> WriteResult + Send>,
}

fn simplify(result: Result<impl Written, impl ToString>) -> WriteResult {
    result.map(Written::news).map_err(|error| error.to_string())
}

/// A handle to the saving thread. Dropping it waits until each write has had a last try.
pub struct Saver {
    requests: Option<Sender<Request>>,
    thread: Job<Notice>,
}

impl Saver {
    pub fn new(waker: Waker) -> Self {
        let (requests, inbox) = crossbeam_channel::unbounded();
        Self {
            requests: Some(requests),
            thread: Job::spawn("saver", waker, move |outbox| work(&inbox, outbox)),
        }
    }

    /// Makes one try at a write that the user asked for. `advice` says what to do if it fails.
    pub fn save<T: Written, E: ToString>(
        &self,
        advice: &'static str,
        write: impl FnOnce() -> Result<T, E> + Send + 'static,
    ) {
        self.send(Request::Once(advice, Box::new(|| simplify(write()))));
    }

    /// Tries a write until it works, after the earlier ones in its queue.
    pub fn keep<T: Written, E: ToString>(
        &self,
        queue: &'static str,
        write: impl FnMut() -> Result<T, E> + Send + 'static,
    ) {
        self.send(Request::kept(queue, false, write));
    }

    /// Like [`Self::keep`], for something that changes often. Of such writes in a queue, only the last is made.
    pub fn keep_latest<T: Written, E: ToString>(
        &self,
        queue: &'static str,
        write: impl FnMut() -> Result<T, E> + Send + 'static,
    ) {
        self.send(Request::kept(queue, true, write));
    }

    fn send(&self, request: Request) {
        // If the thread has died, the cause is already queued among its messages.
        _ = self
            .requests
            .as_ref()
            .map(|requests| requests.send(request));
    }

    /// Adds the news since the last call to `problems`.
    pub fn poll(&self, problems: &mut Problems) {
        for message in self.thread.messages() {
            match message {
                Ok((cause, advice)) => {
                    if cause == WORKS_AGAIN {
                        problems.withdraw(KEEPS_TRYING);
                    }
                    problems.add(cause, advice);
                }
                Err(crash) => problems.add(
                    format!("saving stopped: {crash}"),
                    "Copy your game, and restart Paper Machine.",
                ),
            }
        }
    }
}

impl Drop for Saver {
    fn drop(&mut self) {
        const TIMEOUT: Duration = Duration::from_secs(10);
        self.requests = None;
        while self.thread.wait(TIMEOUT).is_some() {}
    }
}

fn work(inbox: &Receiver<Request>, outbox: &Outbox<Notice>) {
    let (mut waiting, mut stuck): (Vec<Kept>, _) = (Vec::new(), BTreeSet::new());
    loop {
        let first = match waiting.is_empty() {
            true => inbox.recv().map_err(Into::into),
            false => inbox.recv_timeout(TIME_BETWEEN_TRIES),
        };
        let is_closed = matches!(first, Err(RecvTimeoutError::Disconnected));
        for request in first.into_iter().chain(inbox.try_iter()) {
            match request {
                Request::Once(advice, write) => match write() {
                    Ok(news) => news.into_iter().for_each(|news| outbox.send((news, ""))),
                    Err(cause) => outbox.send((cause, advice)),
                },
                Request::Kept(new) => {
                    waiting.retain(|old| {
                        !(old.is_replaceable && new.is_replaceable && old.queue == new.queue)
                    });
                    waiting.push(new);
                }
            }
        }
        stuck = try_each(&mut waiting, &stuck, outbox);
        if is_closed {
            return;
        }
    }
}

/// Makes the writes that can be made, and returns the queues that are stuck. The user hears when a queue
/// gets stuck and when the last one comes free, but not of each try.
fn try_each(
    waiting: &mut Vec<Kept>,
    stuck_before: &BTreeSet<&'static str>,
    outbox: &Outbox<Notice>,
) -> BTreeSet<&'static str> {
    let mut stuck = BTreeSet::new();
    waiting.retain_mut(|Kept { queue, write, .. }| {
        if !stuck.contains(queue) {
            match write() {
                Ok(news) => news.into_iter().for_each(|news| outbox.send((news, ""))),
                Err(cause) if stuck.insert(*queue) && !stuck_before.contains(queue) => {
                    outbox.send((cause, KEEPS_TRYING))
                }
                Err(_) => {}
            }
        }
        stuck.contains(queue)
    });
    if stuck.is_empty() && !stuck_before.is_empty() {
        outbox.send((WORKS_AGAIN.into(), ""));
    }
    stuck
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;
    use std::sync::atomic::{AtomicBool, Ordering};

    use super::*;

    #[test]
    fn failed_saves_wait_in_order_until_they_work_and_are_reported_once() {
        let (saver, is_full) = (
            Saver::new(Waker::default()),
            Arc::new(AtomicBool::new(true)),
        );
        let ((written, log), (failed, failures)) = (
            crossbeam_channel::unbounded(),
            crossbeam_channel::unbounded(),
        );
        let write = |name: &'static str| {
            let (written, failed, is_full) = (written.clone(), failed.clone(), is_full.clone());
            move || match is_full.load(Ordering::SeqCst) && name != "settings" {
                true => failed.send(()).map_err(|_| "").and(Err("the disk is full")),
                false => written.send(name).map_err(|_| ""),
            }
        };
        saver.keep_latest("game", write("old position"));
        failures.recv().unwrap();
        saver.keep("game", write("finished game"));
        saver.keep_latest("game", write("new position"));
        saver.keep("settings", write("settings"));
        assert_eq!(log.recv(), Ok("settings"));
        let mut problems = Problems::default();
        saver.poll(&mut problems);
        assert!(
            matches!(problems.all(), [only] if only.starts_with("The disk is full. You can go on."))
        );
        is_full.store(false, Ordering::SeqCst);
        assert_eq!(
            [log.recv(), log.recv()],
            [Ok("finished game"), Ok("new position")]
        );

        while !problems.all().concat().contains("Saving works again") {
            saver.poll(&mut problems);
        }
        assert_eq!(problems.all().len(), 1);
    }
}
