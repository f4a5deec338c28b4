//! The user's own games: listing, searching, opening, deleting and importing them, all in the background.

mod explorer;
mod group;
mod import;
mod index;
pub mod insights;
mod order;
mod reviewing;
mod search;
mod summary;
#[cfg(test)]
mod tests;

use std::path::PathBuf;
use std::time::Duration;

pub use explorer::{Explorer, ExplorerRow};
pub use group::Group;
pub use import::side_of;
pub use index::list;
pub use order::{Column, Order};
pub use reviewing::{Reviewing, review_filed, study};
pub use summary::{Fate, Summary};

use crate::chess::pgn::Record;
use crate::jobs::{Job, Outbox, Problems, Waker};
use crate::language::Speech;
use crate::players::user_rating::UserRating;
use crate::review::USUAL_RATING;
use crate::store::Store;
use insights::{GameResults, Insights, Moment};
use search::ShownWords;

/// The user's level is the median of that in this many of their latest rated games.
const GAMES_FOR_A_LEVEL: usize = 21;

/// The level at which a player has lately played. The games come newest first.
pub fn usual_level<'a>(games: impl Iterator<Item = &'a Summary>) -> Option<u16> {
    let mut levels: Vec<u16> = games
        .filter_map(|game| game.level)
        .take(GAMES_FOR_A_LEVEL)
        .collect();
    levels.sort();
    levels.get(levels.len() / 2).copied()
}

/// What the user has asked to have read from the games' files.
pub enum Fetched {
    Game(Box<Record>),
    /// A game to review, with the ply of the move to look at.
    Move(Box<Record>, usize),
    /// Games with the plies of moves to try again.
    Mistakes(Vec<(Record, usize)>),
}

enum Message {
    Games(Vec<Summary>),
    Standing(UserRating),
    Listed,
    Fetched(Fetched),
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
    /// It counts the changes to `games`.
    pub revision: u64,
    /// The games of the listing that is under way, and whether an earlier one was finished.
    arriving: Vec<Summary>,
    is_listed: bool,
    /// The search narrows both the list and the insights.
    pub search: String,
    shown_words: ShownWords,
    /// The speech that the list was searched and sorted in.
    speech: Speech,
    /// How many of the latest games the insights are about, if not all.
    pub recent: Option<usize>,
    /// The games of a figure that was clicked, to which the list is narrowed.
    pub group: Option<Group>,
    pub order: Order,
    /// The indices of the games in the list, and the user's results in them.
    pub matches: Vec<usize>,
    pub results: GameResults,
    /// The indices of the games that the insights are about.
    considered: Vec<usize>,
    /// They are `None` until every game has been listed.
    pub insights: Option<Insights>,
    /// The level at which the user plays, by their latest games from a site or else by their rating here.
    pub level: Option<u16>,
    pub reviewing: Option<Reviewing>,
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
            revision: 0,
            arriving: Vec::new(),
            is_listed: false,
            search: String::new(),
            shown_words: ShownWords::default(),
            speech: Speech::current(),
            recent: None,
            group: None,
            order: Order::default(),
            matches: Vec::new(),
            results: GameResults::default(),
            considered: Vec::new(),
            insights: None,
            level: None,
            reviewing: None,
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
        self.arriving.clear();
        if !self.is_listed {
            self.games.clear();
            self.sum_up();
        }
        self.listing = Some(Job::spawn("my games", self.waker.clone(), move |outbox| {
            outbox.send(store.read_results().map_or_else(
                |error| Message::Failed(error.to_string()),
                |results| Message::Standing(UserRating::of(&results)),
            ));
            index::list(&store, &outbox.stop, |games| {
                outbox.send(Message::Games(games))
            });
            outbox.send(Message::Listed);
        }));
    }

    pub fn is_listing(&self) -> bool {
        self.listing.is_some()
    }

    /// Works out the list and the insights again, after a change to the search, the group or the games.
    pub fn narrow(&mut self) {
        self.speech = Speech::current();
        let search = search::folded(&self.search);
        let words: Vec<&str> = search.split_whitespace().collect();
        let games = &self.games;
        if !words.is_empty() {
            self.shown_words.follow(games, self.revision);
        }
        let found: Vec<usize> = (0..games.len())
            .filter(|&index| games[index].mentions(&words, self.shown_words.of(index)))
            .collect();
        let finished = found
            .iter()
            .copied()
            .filter(|&index| games[index].points().is_some());
        self.considered = finished.take(self.recent.unwrap_or(usize::MAX)).collect();
        self.matches = match &self.group {
            None => found,
            // The explorer counts every game.
            Some(group @ Group::Position(..)) => found
                .into_iter()
                .filter(|&index| group.has(&games[index]))
                .collect(),
            Some(group) => self
                .considered
                .iter()
                .copied()
                .filter(|&index| group.has(&games[index]))
                .collect(),
        };
        self.order.sort(&mut self.matches, games);
        let own = self
            .matches
            .iter()
            .map(|&index| &games[index])
            .filter(|game| game.side.is_some());
        self.results = own.map(|game| game.fate).collect();
        let assumed_rating = self.level.is_none().then_some(USUAL_RATING);
        let considered = self.considered.iter().map(|&index| (index, &games[index]));
        self.insights = self
            .is_listed
            .then(|| Insights::of(considered, assumed_rating));
    }

    pub fn sort_by(&mut self, column: Column) {
        self.order = self.order.then_by(column);
        self.matches.sort_unstable();
        self.order.sort(&mut self.matches, &self.games);
    }

    /// Those of the insights' games that have not been compared with the user's peers, newest first.
    fn unreviewed(&self) -> impl Iterator<Item = &Summary> {
        let games = self.considered.iter().map(|&index| &self.games[index]);
        games.filter(|game| game.comparison.is_none())
    }

    /// How long it would take to review the rest of the insights' games.
    pub fn time_to_review(&self) -> Duration {
        reviewing::estimate(self.unreviewed())
    }

    pub fn review_the_rest(&mut self) {
        self.review(self.unreviewed().cloned().collect());
    }

    fn review(&mut self, games: Vec<Summary>) {
        let level = self.level.unwrap_or(USUAL_RATING);
        self.reviewing = (!games.is_empty())
            .then(|| Reviewing::start(games, level, self.store.clone(), self.waker.clone()));
    }

    fn poll_reviewing(&mut self) {
        let studied = self
            .reviewing
            .as_mut()
            .map(Reviewing::poll)
            .unwrap_or_default();
        self.reviewing
            .take_if(|reviewing| reviewing.done == reviewing.total());
        for new in &studied {
            for game in self.games.iter_mut().filter(|game| game.id == new.id) {
                if (&game.path, game.bookmark) == (&new.path, new.bookmark) {
                    game.clone_from(new);
                }
            }
        }
        if !studied.is_empty() {
            self.narrow();
        }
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

    /// Opens a game, at its mistake if the list is about one.
    pub fn open(&mut self, index: usize) {
        let game = self.games[index].clone();
        match self.group {
            Some(Group::Topic(topic)) if let Some(ply) = game.worst_ply(topic) => {
                self.open_at(Moment { game: index, ply })
            }
            _ => {
                _ = self
                    .start(move |_, _| Ok(Message::Fetched(Fetched::Game(game.record()?.into()))))
            }
        }
    }

    pub fn open_at(&mut self, moment: Moment) {
        let game = self.games[moment.game].clone();
        self.start(move |_, _| {
            Ok(Message::Fetched(Fetched::Move(
                game.record()?.into(),
                moment.ply,
            )))
        });
    }

    pub fn try_again(&mut self, moments: &[Moment]) {
        let games: Vec<_> = moments
            .iter()
            .map(|moment| (self.games[moment.game].clone(), moment.ply))
            .collect();
        self.start(move |_, _| {
            let read = games.iter().map(|(game, ply)| Ok((game.record()?, *ply)));
            Ok(Message::Fetched(Fetched::Mistakes(
                read.collect::<Result<_, String>>()?,
            )))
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
                .map_err(|cause| tr!(games_import_failed, path = format!("{path:?}"), cause))?;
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
                outbox.send_progress(Message::Importing(done))
            })
            .map(Message::Imported)
        };
        self.importing = self.start(work).then_some([0, count]);
    }

    /// The games that have been filed by then stay.
    pub fn stop_importing(&self) {
        if let Some(errand) = &self.errand
            && self.importing.is_some()
        {
            errand.stop();
        }
    }

    fn sum_up(&mut self) {
        self.games
            .sort_by_cached_key(|game| std::cmp::Reverse(game.played_at));
        self.revision += 1;
        self.level = usual_level(self.games.iter()).or(self.standing.rating());
        self.narrow();
    }

    /// Handles the jobs' messages. Returns whatever has been fetched.
    pub fn poll(&mut self, problems: &mut Problems) -> Option<Fetched> {
        if self.speech != Speech::current() {
            self.narrow();
        }
        self.poll_reviewing();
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
                // Until the new games have been read, what was made of the old ones would mislead.
                self.is_listed &= !matches!(done.last(), Some(Message::Imported(_)));
                self.refresh();
                return self.handle(done, problems);
            }
        }
        for messages in [listed, done] {
            opened = self.handle(messages, problems).or(opened);
        }
        opened
    }

    fn handle(&mut self, messages: Vec<Message>, problems: &mut Problems) -> Option<Fetched> {
        let mut opened = None;
        let mut has_grown = false;
        for message in messages {
            match message {
                Message::Games(games) => {
                    // The first listing is shown as it comes.
                    if self.is_listed {
                        self.arriving.extend(games);
                    } else if self.games.is_empty() {
                        self.games = games;
                    } else {
                        self.games.extend(games);
                    }
                    has_grown = !self.is_listed;
                }
                Message::Standing(standing) => self.standing = standing,
                Message::Listed => {
                    self.listing = None;
                    if std::mem::replace(&mut self.is_listed, true) {
                        self.games = std::mem::take(&mut self.arriving);
                    }
                    has_grown = false;
                    self.sum_up();
                    // Comparing a game that was reviewed elsewhere is quick, so it is done unasked.
                    if self.reviewing.is_none() {
                        self.review(
                            self.unreviewed()
                                .filter(|game| game.is_reviewed)
                                .cloned()
                                .collect(),
                        );
                    }
                }
                Message::Fetched(fetched) => opened = Some(fetched),
                Message::Deleted(path) => {
                    self.deleted.push(path);
                    self.news = Some(tr!(games_deleted).into());
                }
                Message::Restored => self.news = Some(tr!(games_restored).into()),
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
        if has_grown {
            self.sum_up();
        }
        opened
    }
}
