//! The user's own games: listing, searching, opening, deleting and importing them, all in the background.

mod import;
mod progress;
mod summary;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

pub use progress::{GamesProgress, RECENT_GAMES};
pub use summary::{Fate, Summary};

use super::library::Source;
use crate::ai::threads;
use crate::chess::pgn::Record;
use crate::jobs::{Job, Outbox, Problems, Waker};
use crate::players::user_rating::UserRating;
use crate::store::Store;

/// The newest files are shown at once, and the rest in large batches, since each batch costs a few frames.
const FIRST_BATCH: usize = 200;
const BATCH: usize = 10_000;

enum Message {
    Games(Vec<Summary>),
    Standing(UserRating),
    Listed,
    Opened(Box<Record>),
    Deleted(PathBuf),
    Restored,
    Names(Import),
    Importing(u64),
    Imported(import::ImportReport),
    Failed(String),
}

/// A file that is waiting for the user to say which player they are.
pub struct Import {
    pub path: PathBuf,
    pub names: Vec<(String, u64)>,
}

pub struct MyGames {
    store: Store,
    waker: Waker,
    listing: Option<Job<Message>>,
    /// The one thing that the user has asked for, while it is being done.
    errand: Option<Job<Message>>,
    /// The games, newest first.
    pub games: Vec<Summary>,
    pub search: String,
    /// The indices of the games that match the search.
    pub matches: Vec<usize>,
    pub progress: GamesProgress,
    pub standing: UserRating,
    /// The games that can be restored, with where each one's file is now.
    deleted: Vec<PathBuf>,
    pub import: Option<Import>,
    /// How many games have been imported so far, and of how many.
    pub importing: Option<[u64; 2]>,
    /// What the last import or deletion did.
    pub news: Option<String>,
    /// The games whose other side an import has made the user's, until the owner takes them.
    pub changed_sides: Vec<Record>,
}

impl MyGames {
    pub fn new(store: Store, waker: Waker) -> Self {
        Self {
            store,
            waker,
            listing: None,
            errand: None,
            games: Vec::new(),
            search: String::new(),
            matches: Vec::new(),
            progress: GamesProgress::default(),
            standing: UserRating::default(),
            deleted: Vec::new(),
            import: None,
            importing: None,
            news: None,
            changed_sides: Vec::new(),
        }
    }

    /// Reads the folder again.
    pub fn refresh(&mut self) {
        let store = self.store.clone();
        (self.games, self.matches) = Default::default();
        self.listing = Some(Job::spawn("my games", self.waker.clone(), move |outbox| {
            outbox.send(store.read_results().map_or_else(
                |error| Message::Failed(error.to_string()),
                |results| Message::Standing(UserRating::of(&results)),
            ));
            let files = store.games_files();
            let (newest, rest) = files.split_at(FIRST_BATCH.min(files.len()));
            for batch in [newest]
                .into_iter()
                .chain(rest.chunks(BATCH))
                .take_while(|_| !outbox.stop.is_raised())
            {
                outbox.send(Message::Games(
                    threads::on_all_cores(0..batch.len() as u64, &outbox.stop, |index| {
                        Summary::of_file(&batch[index as usize])
                    })
                    .concat(),
                ));
            }
            outbox.send(Message::Listed);
        }));
    }

    pub fn is_listing(&self) -> bool {
        self.listing.is_some()
    }

    pub fn apply_search(&mut self) {
        let search = self.search.to_lowercase().replace('’', "'");
        let words: Vec<&str> = search.split_whitespace().collect();
        self.matches = (0..self.games.len())
            .filter(|&index| self.games[index].mentions(&words))
            .collect();
    }

    /// Starts an errand, unless one is under way. Returns whether it did.
    fn start(
        &mut self,
        work: impl FnOnce(&Store, &Outbox<Message>) -> Result<Message, String> + Send + 'static,
    ) -> bool {
        let store = self.store.clone();
        let is_free = self.errand.is_none();
        if is_free {
            self.errand = Some(Job::spawn("games", self.waker.clone(), move |outbox| {
                outbox.send(work(&store, outbox).unwrap_or_else(Message::Failed))
            }));
        }
        is_free
    }

    pub fn open(&mut self, index: usize) {
        let source = Source::File(self.games[index].path.to_path_buf());
        let bookmark = self.games[index].bookmark;
        self.start(move |_, _| {
            Ok(Message::Opened(
                source
                    .game_at(bookmark.unwrap_or_default())
                    .map_err(|error| format!("that game cannot be opened: {error}"))?
                    .into(),
            ))
        });
    }

    /// Deletes a game that has a file to itself.
    pub fn delete(&mut self, index: usize) {
        let path = self.games[index].path.clone();
        if self.games[index].bookmark.is_none()
            && self.start(move |store, _| {
                store
                    .delete_game(&path)
                    .map(Message::Deleted)
                    .map_err(|error| error.to_string())
            })
        {
            self.games.remove(index);
            self.sum_up();
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.deleted.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(path) = self.deleted.last().cloned()
            && self.start(move |store, _| {
                store
                    .restore_game(&path)
                    .map(|_| Message::Restored)
                    .map_err(|error| error.to_string())
            })
        {
            self.deleted.pop();
        }
    }

    pub fn look_into(&mut self, path: PathBuf) {
        self.start(move |_, outbox| {
            let names = import::likely_names(&path, &outbox.stop)
                .map_err(|cause| format!("{path:?} cannot be imported: {cause}"))?;
            Ok(Message::Names(Import { path, names }))
        });
    }

    /// Imports the waiting file's games as those of the player with this index among its names.
    pub fn import_as(&mut self, index: usize) {
        let Some(Import { path, mut names }) = self.import.take() else {
            return;
        };
        let (name, count) = names.swap_remove(index);
        let work = move |store: &Store, outbox: &Outbox<Message>| {
            import::import(&path, &name, store, &outbox.stop, |done| {
                outbox.send(Message::Importing(done))
            })
            .map(Message::Imported)
        };
        self.importing = self.start(work).then_some([0, count]);
    }

    fn sum_up(&mut self) {
        self.games
            .sort_by_key(|game| std::cmp::Reverse(game.played_at));
        self.progress = GamesProgress::of(&self.games);
        self.apply_search();
    }

    /// Handles the jobs' messages. Returns a game that has been opened.
    pub fn poll(&mut self, problems: &mut Problems) -> Option<Record> {
        let read = |job: &Option<Job<Message>>| -> Vec<Message> {
            job.iter()
                .flat_map(Job::messages)
                .map(|message| message.unwrap_or_else(|crash| Message::Failed(crash.to_string())))
                .collect()
        };
        let listed = read(&self.listing);
        let done = read(&self.errand);
        let mut opened = None;
        if done
            .last()
            .is_some_and(|last| !matches!(last, Message::Importing(_)))
        {
            self.errand = None;
            if matches!(
                done.last(),
                Some(Message::Imported(_) | Message::Restored | Message::Failed(_))
            ) {
                self.refresh();
                return self.handle(done, problems);
            }
        }
        for messages in [listed, done] {
            opened = self.handle(messages, problems).or(opened);
        }
        opened
    }

    fn handle(&mut self, messages: Vec<Message>, problems: &mut Problems) -> Option<Record> {
        let mut opened = None;
        for message in messages {
            match message {
                Message::Games(games) => {
                    self.games.extend(games);
                    self.sum_up();
                }
                Message::Standing(standing) => self.standing = standing,
                Message::Listed => {
                    self.listing = None;
                    self.sum_up();
                }
                Message::Opened(record) => opened = Some(*record),
                Message::Deleted(path) => {
                    self.deleted.push(path);
                    self.news = Some("The game was deleted.".into());
                }
                Message::Restored => self.news = Some("The game is back.".into()),
                Message::Names(import) => self.import = Some(import),
                Message::Importing(done) => {
                    self.importing = self.importing.map(|[_, all]| [done, all])
                }
                Message::Imported(report) => {
                    self.news = Some(report.news());
                    self.importing = None;
                    self.deleted.clear();
                    self.changed_sides.extend(report.changed_sides);
                }
                Message::Failed(cause) => {
                    self.importing = None;
                    problems.add(cause, "");
                }
            }
        }
        opened
    }
}
