//! The list of the events in the matches folder, which is read in the background.

use std::path::PathBuf;

use super::EventRecord;
use crate::jobs::{Job, Waker};
use crate::language::Speech;
use crate::store::Store;
use crate::text::words;

pub struct PastEvent {
    pub path: PathBuf,
    pub title: String,
    /// When it was and how far it got, or why it cannot be opened.
    pub about: String,
}

impl PastEvent {
    fn read(path: PathBuf) -> Self {
        let (title, about) = match EventRecord::read(&path) {
            Ok(event) => {
                let [date, time] = &event.began;
                let about = format!("{} {time} · {}", words::date(date), event.progress());
                (event.title(), about)
            }
            Err(cause) => (
                path.file_name().unwrap_or_default().display().to_string(),
                words::sentence(&cause),
            ),
        };
        Self { path, title, about }
    }
}

pub struct PastEvents {
    /// The newest comes first.
    pub events: Vec<PastEvent>,
    /// It sends `None` after the last.
    reading: Option<Job<Option<PastEvent>>>,
    speech: Speech,
}

impl PastEvents {
    pub fn read(store: Store, waker: &Waker) -> Self {
        let job = Job::spawn("events", waker.clone(), move |outbox| {
            for path in store
                .match_files()
                .into_iter()
                .take_while(|_| !outbox.stop.is_raised())
            {
                outbox.send_progress(Some(PastEvent::read(path)));
            }
            outbox.send(None);
        });
        Self {
            events: Vec::new(),
            reading: Some(job),
            speech: Speech::current(),
        }
    }

    pub fn poll(&mut self) {
        for message in self
            .reading
            .iter()
            .flat_map(Job::messages)
            .collect::<Vec<_>>()
        {
            match message {
                Ok(Some(event)) => self.events.push(event),
                _ => self.reading = None,
            }
        }
    }

    /// Whether the language has changed since the list was put into words.
    pub fn is_in_another_language(&self) -> bool {
        self.speech != Speech::current()
    }

    pub fn is_reading(&self) -> bool {
        self.reading.is_some()
    }
}
