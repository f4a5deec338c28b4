//! A thread that writes files in the order that they were asked for, so that a slow disk never holds
//! up the window.

use std::collections::BTreeSet;
use std::time::Duration;

use crossbeam_channel::{Receiver, Sender};

use crate::session::job::{Job, Outbox, Waker};
use crate::session::problems::Problems;

struct Request {
    /// A later write with the same key replaces this one, if this one is still waiting.
    key: Option<&'static str>,
    advice: &'static str,
    write: Box<dyn FnOnce() -> Result<(), String> + Send>,
}

/// A handle to the saving thread. Dropping it waits until everything is on disk.
pub struct Saver {
    requests: Option<Sender<Request>>,
    /// The thread. It sends the cause and the advice for each write that failed.
    thread: Job<(String, &'static str)>,
}

impl Saver {
    pub fn new(waker: Waker) -> Self {
        let (requests, inbox) = crossbeam_channel::unbounded();
        Self {
            requests: Some(requests),
            thread: Job::spawn("saver", waker, move |outbox| work(&inbox, outbox)),
        }
    }

    /// Queues a write. `advice` tells the user what to do if it fails.
    pub fn save<E: ToString>(
        &self,
        advice: &'static str,
        write: impl FnOnce() -> Result<(), E> + Send + 'static,
    ) {
        self.send(None, advice, write);
    }

    /// Saves something that changes often. Of the waiting saves with this key only the last is made,
    /// and each failure is reported only once, since a full disk would fail at every change.
    pub fn save_latest<E: ToString>(
        &self,
        key: &'static str,
        advice: &'static str,
        write: impl FnOnce() -> Result<(), E> + Send + 'static,
    ) {
        self.send(Some(key), advice, write);
    }

    fn send<E: ToString>(
        &self,
        key: Option<&'static str>,
        advice: &'static str,
        write: impl FnOnce() -> Result<(), E> + Send + 'static,
    ) {
        let write = Box::new(|| write().map_err(|error| error.to_string()));
        // If the thread has died, the cause is already queued among its messages.
        _ = self
            .requests
            .as_ref()
            .map(|requests| requests.send(Request { key, advice, write }));
    }

    /// Adds the failures since the last call to `problems`.
    pub fn poll(&self, problems: &mut Problems) {
        for message in self.thread.messages() {
            match message {
                Ok((cause, advice)) => problems.add(cause, advice),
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

fn work(inbox: &Receiver<Request>, outbox: &Outbox<(String, &'static str)>) {
    let mut reported = BTreeSet::new();
    while let Ok(first) = inbox.recv() {
        let mut waiting: Vec<Request> = Vec::new();
        for request in [first].into_iter().chain(inbox.try_iter()) {
            waiting.retain(|earlier| request.key.is_none() || earlier.key != request.key);
            waiting.push(request);
        }
        for Request { key, advice, write } in waiting {
            if let Err(cause) = write()
                && (key.is_none() || reported.insert(cause.clone()))
            {
                outbox.send((cause, advice));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_last_waiting_save_of_a_key_is_made_and_dropping_waits_for_it() {
        let (saver, (written, log), (release, gate)) = (
            Saver::new(Waker::default()),
            crossbeam_channel::unbounded(),
            crossbeam_channel::bounded::<()>(0),
        );
        let write = |name: &'static str| {
            let written = written.clone();
            move || written.send(name)
        };
        // The thread blocks in its first write while the others queue up.
        saver.save("", move || gate.recv().and_then(|()| gate.recv()));
        release.send(()).unwrap();
        saver.save_latest("game", "", write("old game"));
        saver.save("", write("picture"));
        saver.save_latest("game", "", write("new game"));
        release.send(()).unwrap();
        drop(saver);
        assert_eq!(log.try_iter().collect::<Vec<_>>(), ["picture", "new game"]);
    }

    #[test]
    fn a_repeated_failure_of_an_automatic_save_is_reported_once() {
        let (saver, (done, finished)) =
            (Saver::new(Waker::default()), crossbeam_channel::unbounded());
        let told = [(); 2].map(|()| {
            let (done, mut problems) = (done.clone(), Problems::default());
            saver.save_latest("game", "Play on.", || Err("the disk is full"));
            saver.save("", move || done.send(()));
            finished.recv().unwrap();
            saver.poll(&mut problems);
            problems.all().concat()
        });
        assert_eq!(told, ["The disk is full. Play on.", ""]);
    }
}
