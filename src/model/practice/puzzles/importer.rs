//! The imported puzzles as the window has them: opened when first wanted, and replaced in the background.

use std::path::PathBuf;

use super::imported::{self, Imported, PuzzleImport};
use crate::jobs::{Job, Problems, Waker};
use crate::store::{Saver, Store};

enum Message {
    Read(f32),
    Finished(Result<PuzzleImport, String>),
}

#[derive(Default)]
pub struct Importer {
    pub imported: Option<Imported>,
    /// The import that is under way, and the share of its file that has been read.
    job: Option<(Job<Message>, f32)>,
    /// What the last import did, if it had to leave any rows out.
    pub news: Option<PuzzleImport>,
}

impl Importer {
    pub fn open(&mut self, store: &Store, problems: &mut Problems) {
        self.imported = problems
            .check(Imported::open(store), tr!(puzzles_import_again))
            .flatten();
    }

    pub fn start(&mut self, path: PathBuf, store: &Store, waker: &Waker) {
        let store = store.clone();
        let job = Job::spawn("puzzle import", waker.clone(), move |outbox| {
            let tell = |share| outbox.send_progress(Message::Read(share));
            outbox.send(Message::Finished(imported::import(
                &path,
                &store,
                &outbox.stop,
                tell,
            )));
        });
        self.job = Some((job, 0.0));
        self.news = None;
    }

    pub fn progress(&self) -> Option<f32> {
        self.job.as_ref().map(|&(_, share)| share)
    }

    pub fn cancel(&mut self) {
        self.job = None;
    }

    pub fn remove(&mut self, store: &Store, saver: &Saver) {
        let store = store.clone();
        self.imported = None;
        self.news = None;
        saver.save("", move || store.remove_imported_puzzles());
    }

    pub fn poll(&mut self, store: &Store, problems: &mut Problems) {
        let Some((job, share)) = &mut self.job else {
            return;
        };
        match job
            .messages()
            .last()
            .map(|last| last.unwrap_or_else(|crash| Message::Finished(Err(crash.to_string()))))
        {
            Some(Message::Read(read)) => *share = read,
            Some(Message::Finished(result)) => {
                self.job = None;
                self.news = problems
                    .check(result, tr!(puzzles_unchanged))
                    .filter(|import| import.bad_rows > 0);
                self.open(store, problems);
            }
            None => {}
        }
    }
}
