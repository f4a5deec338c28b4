//! A thread that writes files in the order that they were asked for, so that a slow disk never holds
//! up the window. An automatic save that fails is tried again until it works.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::Duration;

use crossbeam_channel::{Receiver, RecvTimeoutError, Sender};

use super::{Store, StoreError, WithNews, files};
use crate::jobs::{Job, Outbox, Problems, Waker};

const TIME_BETWEEN_TRIES: Duration = Duration::from_secs(1);
/// The folder that is made for work that is saved elsewhere.
const ELSEWHERE: &str = "Paper Machine";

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

/// Why an automatic save did not work.
pub trait Failure: Display {
    /// Whether trying again is of no use.
    fn is_final(&self) -> bool;
}

impl Failure for StoreError {
    fn is_final(&self) -> bool {
        matches!(self, Self::Newer(_))
    }
}

/// The contents of a file that is being read, for as long as that takes.
pub struct Awaited<T>(Receiver<T>);

impl<T> Awaited<T> {
    /// Returns them once, when they have come.
    pub fn take(&self) -> Option<T> {
        self.0.try_recv().ok()
    }
}

/// Each request that quitting would lose holds a clone of this, so its count says whether there are any.
type Outstanding = Arc<()>;
type KeptResult = Result<Option<String>, Box<dyn Failure>>;

enum Request {
    Once(
        &'static str,
        Box<dyn FnOnce() -> Result<Option<String>, String> + Send>,
        Outstanding,
    ),
    Kept(Kept),
    Elsewhere(PathBuf, Outstanding),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Write,
    /// A write that a later one of this kind, in the same queue, replaces while it waits.
    Latest,
    /// The same, but it has only one try.
    Trifle,
    Read,
}

struct Kept {
    /// The requests of one queue are met in order, so each waits until the one before it has worked.
    queue: String,
    kind: Kind,
    store: Store,
    attempt: Box<dyn FnMut(&Store) -> KeptResult + Send>,
    _outstanding: Option<Outstanding>,
}

enum Message {
    /// A cause and what to do about it.
    Notice(String, &'static str),
    /// The same, for work that will be tried again.
    Delay(String, &'static str),
    DelaysEnded,
    /// Why the work that waits cannot be saved, if it cannot.
    Trouble(Option<String>),
    ExportFailed,
    SavedElsewhere(PathBuf),
}

/// A handle to the saving thread. Dropping the last clone waits until each write has had a last try.
#[derive(Clone)]
pub struct Saver(Arc<Handle>);

struct Handle {
    requests: Option<Sender<Request>>,
    thread: Job<Message>,
    waker: Waker,
    outstanding: Outstanding,
    trouble: Mutex<Option<String>>,
    elsewhere: OnceLock<PathBuf>,
}

impl Saver {
    pub fn new(waker: Waker) -> Self {
        let (requests, inbox) = crossbeam_channel::unbounded();
        Self(Arc::new(Handle {
            requests: Some(requests),
            thread: Job::spawn("saver", waker.clone(), move |outbox| work(&inbox, outbox)),
            waker,
            outstanding: Outstanding::default(),
            trouble: Mutex::default(),
            elsewhere: OnceLock::new(),
        }))
    }

    /// Makes one try at a write that the user asked for. `advice` says what to do if it fails.
    pub fn save<T: Written, E: ToString>(
        &self,
        advice: &'static str,
        write: impl FnOnce() -> Result<T, E> + Send + 'static,
    ) {
        let write = || {
            write()
                .map(Written::news)
                .map_err(|error| error.to_string())
        };
        self.send(Request::Once(
            advice,
            Box::new(write),
            self.0.outstanding.clone(),
        ));
    }

    /// Tries a write until it works, after the earlier ones in its queue. Each profile has its own queues.
    /// The write must go to the store that it is given, which is another if the work is being saved elsewhere.
    pub fn keep<T: Written, E: Failure + 'static>(
        &self,
        queue: &str,
        store: &Store,
        write: impl FnMut(&Store) -> Result<T, E> + Send + 'static,
    ) {
        self.send_kept(queue, Kind::Write, store, write);
    }

    /// Like [`Self::keep`], for something that changes often. Of such writes in a queue, only the last is made.
    pub fn keep_latest<T: Written, E: Failure + 'static>(
        &self,
        queue: &str,
        store: &Store,
        write: impl FnMut(&Store) -> Result<T, E> + Send + 'static,
    ) {
        self.send_kept(queue, Kind::Latest, store, write);
    }

    /// Like [`Self::keep_latest`], for something of so little worth that it gets one try, and no notice if that fails.
    pub fn try_latest<T: Written, E: Failure + 'static>(
        &self,
        queue: &str,
        store: &Store,
        write: impl FnMut(&Store) -> Result<T, E> + Send + 'static,
    ) {
        self.send_kept(queue, Kind::Trifle, store, write);
    }

    /// Tries to read a file until that works, before any later write in its queue.
    pub fn read<T: Send + 'static>(
        &self,
        queue: &str,
        store: &Store,
        read: fn(&Store) -> Result<WithNews<T>, StoreError>,
    ) -> Awaited<T> {
        let (sender, receiver) = crossbeam_channel::bounded(1);
        let waker = self.0.waker.clone();
        self.send_kept(queue, Kind::Read, store, move |store| {
            read(store).map(|(contents, news)| {
                _ = sender.send(contents);
                waker.wake();
                news
            })
        });
        Awaited(receiver)
    }

    /// Saves all the work that waits in a new folder within this one, and then no longer tries its usual place.
    pub fn save_elsewhere(&self, folder: PathBuf) {
        self.send(Request::Elsewhere(folder, self.0.outstanding.clone()));
    }

    /// The folder that [`Self::save_elsewhere`] has made, once the work is in it.
    pub fn elsewhere(&self) -> Option<PathBuf> {
        self.0.elsewhere.get().cloned()
    }

    fn send_kept<T: Written, E: Failure + 'static>(
        &self,
        queue: &str,
        kind: Kind,
        store: &Store,
        mut attempt: impl FnMut(&Store) -> Result<T, E> + Send + 'static,
    ) {
        self.send(Request::Kept(Kept {
            queue: store.queue(queue),
            kind,
            store: store.clone(),
            attempt: Box::new(move |store| match attempt(store) {
                Ok(written) => Ok(written.news()),
                Err(failure) => Err(Box::new(failure)),
            }),
            _outstanding: (kind != Kind::Read).then(|| self.0.outstanding.clone()),
        }));
    }

    fn send(&self, request: Request) {
        if let Some(requests) = &self.0.requests {
            // If the thread has died, the cause is already queued among its messages.
            _ = requests.send(request);
        }
    }

    /// Whether quitting now would lose anything.
    pub fn has_outstanding_work(&self) -> bool {
        Arc::strong_count(&self.0.outstanding) > 1
    }

    /// Whether nothing is outstanding, and all that became of it has been polled.
    pub fn is_settled(&self) -> bool {
        !self.has_outstanding_work() && !self.0.thread.has_messages()
    }

    /// Why the outstanding work cannot be saved, as of the last poll.
    pub fn trouble(&self) -> Option<String> {
        self.0
            .trouble
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .clone()
    }

    /// Adds the news since the last call to `problems`. Returns whether a write that had only one try has failed.
    pub fn poll(&self, problems: &mut Problems) -> bool {
        let mut has_failed = false;
        for message in self.0.thread.messages() {
            match message {
                Ok(Message::Notice(cause, advice)) => problems.add(cause, advice),
                Ok(Message::Delay(cause, advice)) => problems.add_delay(cause, advice),
                Ok(Message::DelaysEnded) => problems.end_delays(),
                Ok(Message::Trouble(cause)) => {
                    *self
                        .0
                        .trouble
                        .lock()
                        .unwrap_or_else(PoisonError::into_inner) = cause
                }
                Ok(Message::SavedElsewhere(folder)) => _ = self.0.elsewhere.set(folder),
                Ok(Message::ExportFailed) => has_failed = true,
                Err(crash) => problems.add(
                    tr!(store_saving_stopped, cause = crash.to_string()),
                    tr!(store_restart),
                ),
            }
        }
        has_failed
    }
}

impl Drop for Handle {
    fn drop(&mut self) {
        const TIMEOUT: Duration = Duration::from_secs(10);
        self.requests = None;
        while self.thread.wait(TIMEOUT).is_some() {}
    }
}

/// The saving thread's side.
struct Worker<'a> {
    outbox: &'a Outbox<Message>,
    waiting: Vec<Kept>,
    /// The queues that cannot go on, each with the kind of request that holds it up.
    stuck: BTreeMap<String, Kind>,
}

fn work(inbox: &Receiver<Request>, outbox: &Outbox<Message>) {
    let mut worker = Worker {
        outbox,
        waiting: Vec::new(),
        stuck: BTreeMap::new(),
    };
    loop {
        let first = match worker.waiting.is_empty() {
            true => inbox.recv().map_err(Into::into),
            false => inbox.recv_timeout(TIME_BETWEEN_TRIES),
        };
        let is_closed = matches!(first, Err(RecvTimeoutError::Disconnected));
        for request in first.into_iter().chain(inbox.try_iter()) {
            worker.take(request);
        }
        worker.try_each();
        if is_closed {
            return;
        }
    }
}

impl Worker<'_> {
    fn tell(&self, news: Option<String>) {
        if let Some(news) = news {
            self.outbox.send(Message::Notice(news, ""));
        }
    }

    fn take(&mut self, request: Request) {
        match request {
            Request::Once(advice, write, _outstanding) => match write() {
                Ok(news) => self.tell(news),
                Err(cause) => {
                    self.outbox.send(Message::Notice(cause, advice));
                    self.outbox.send(Message::ExportFailed);
                }
            },
            Request::Kept(new) => {
                if matches!(new.kind, Kind::Latest | Kind::Trifle) {
                    self.waiting
                        .retain(|old| old.kind != new.kind || old.queue != new.queue);
                }
                self.waiting.push(new);
            }
            Request::Elsewhere(folder, _outstanding) => {
                let home = files::unused_name(folder.join(ELSEWHERE));
                let mut writes = self
                    .waiting
                    .iter_mut()
                    .filter(|kept| kept.kind != Kind::Read);
                match writes
                    .try_for_each(|kept| (kept.attempt)(&kept.store.stand_in(&home)).map(drop))
                {
                    Ok(()) => {
                        self.outbox.send(Message::SavedElsewhere(home));
                        self.outbox.send(Message::DelaysEnded);
                        self.waiting.retain(|kept| kept.kind == Kind::Read);
                        self.stuck.retain(|_, kind| *kind == Kind::Read);
                    }
                    Err(cause) => self.outbox.send(Message::Trouble(Some(cause.to_string()))),
                }
            }
        }
    }

    /// Meets the requests that can be met. The user hears when a queue gets stuck and when the last one comes
    /// free, but not of each try.
    fn try_each(&mut self) {
        let stuck_before = std::mem::take(&mut self.stuck);
        for mut kept in std::mem::take(&mut self.waiting) {
            if self.stuck.contains_key(&kept.queue) {
                self.waiting.push(kept);
                continue;
            }
            match (kept.attempt)(&kept.store) {
                Ok(news) => self.tell(news),
                Err(_) if kept.kind == Kind::Trifle => {}
                Err(cause) if cause.is_final() => self
                    .outbox
                    .send(Message::Notice(cause.to_string(), tr!(store_is_not_saved))),
                Err(cause) => {
                    if !stuck_before.contains_key(&kept.queue) {
                        let advice = if kept.kind == Kind::Read {
                            tr!(store_keeps_reading)
                        } else {
                            tr!(store_keeps_trying)
                        };
                        self.outbox.send(Message::Delay(cause.to_string(), advice));
                        self.outbox.send(Message::Trouble(Some(cause.to_string())));
                    }
                    self.stuck.insert(kept.queue.clone(), kept.kind);
                    self.waiting.push(kept);
                }
            }
        }
        if self.stuck.is_empty() && !stuck_before.is_empty() {
            for message in [Message::DelaysEnded, Message::Trouble(None)] {
                self.outbox.send(message);
            }
            if stuck_before.values().any(|&kind| kind != Kind::Read) {
                self.tell(Some(tr!(store_works_again).into()));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::deadline::Deadline;
    use std::sync::Arc;
    use std::sync::atomic::{AtomicBool, Ordering};

    use super::*;

    impl Failure for &str {
        fn is_final(&self) -> bool {
            false
        }
    }

    #[test]
    fn failed_saves_wait_in_order_until_they_work_and_are_reported_once() {
        let saver = Saver::new(Waker::default());
        let is_full = Arc::new(AtomicBool::new(true));
        let (written, log) = crossbeam_channel::unbounded();
        let (failed, failures) = crossbeam_channel::unbounded();
        let write = |name: &'static str| {
            let written = written.clone();
            let failed = failed.clone();
            let is_full = is_full.clone();
            move |_: &Store| match is_full.load(Ordering::SeqCst) && name != "settings" {
                true => failed.send(()).map_err(|_| "").and(Err("the disk is full")),
                false => written.send(name).map_err(|_| ""),
            }
        };
        let store = &Store::at("nowhere".into());
        saver.keep_latest("game", store, write("old position"));
        failures.recv().unwrap();
        saver.keep("game", store, write("finished game"));
        saver.keep_latest("game", store, write("new position"));
        saver.keep("settings", store, write("settings"));
        assert_eq!(log.recv(), Ok("settings"));
        let mut problems = Problems::default();
        saver.poll(&mut problems);
        assert!(
            matches!(&problems.all()[..], [only] if only.starts_with("The disk is full. You can go on."))
        );
        is_full.store(false, Ordering::SeqCst);
        assert_eq!(
            [log.recv(), log.recv()],
            [Ok("finished game"), Ok("new position")]
        );

        let deadline = Deadline::start();
        while !problems.all().concat().contains("Saving works again") {
            saver.poll(&mut problems);
            deadline.pause();
        }
        assert_eq!(problems.all().len(), 1);
    }
}
