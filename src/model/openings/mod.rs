//! A profile's repertoires: changing them, saving them, and knowing how much they cover.

mod sources;
mod survey;
#[cfg(test)]
mod tests;

use std::path::PathBuf;
use std::sync::Arc;

pub use survey::{Line, Survey};

use crate::chess::pgn::Record;
use crate::chess::{Board, Color, Game, Move, Repertoire, names};
use crate::jobs::{Pending, Query, Waker};
use crate::review::USUAL_RATING;
use crate::store::{Awaited, Document, FORMAT_TAG, SavedGame, Saver, Store};
use crate::text::words;
use sources::Addition;
use survey::Replies;

/// The two repertoires, White's first.
pub type Repertoires = [Arc<Repertoire>; Color::NUM];

const MOST_UNDONE: usize = 50;
const QUEUE: &str = "openings";

pub struct Openings {
    store: Store,
    saver: Saver,
    waker: Waker,
    repertoires: Repertoires,
    /// It counts the changes to them.
    revision: u64,
    /// The files, if they could not be read at first.
    awaited: Option<Awaited<[Record; Color::NUM]>>,
    /// Each side's earlier states, the latest last.
    earlier: [Vec<Arc<Repertoire>>; Color::NUM],
    /// The rating of the players that the user meets, if it is known.
    pub rating: Option<u16>,
    replies: Arc<Replies>,
    surveying: Query<(u64, u16), [Survey; Color::NUM]>,
    surveys: Option<Arc<[Survey; Color::NUM]>>,
    /// The additions that are being made, each with the side that it was asked for.
    adding: Vec<(Color, Pending<Result<Addition, String>>)>,
    /// What the last change did, or why it was not made.
    pub news: Option<String>,
}

fn rating_tag(side: Color) -> String {
    format!("{}Elo", names::side_tag(!side))
}

fn repertoire_in(record: &Record, side: Color) -> Repertoire {
    let mut repertoire = Repertoire::new(side);
    repertoire.add_tree(&record.tree);
    repertoire
}

/// Puts a repertoire in a record, with the tags by which other programs show it.
fn written(repertoire: &Repertoire, mut record: Record) -> Record {
    let side = names::side_tag(repertoire.side);
    record.tree = repertoire.tree();
    record.set_tag("Event", format!("Repertoire for {side}"));
    record.set_tag("Orientation", side.to_lowercase());
    record
}

impl Openings {
    pub fn open(store: Store, saver: Saver, waker: Waker) -> Self {
        let read = Color::ALL.map(|side| store.read_repertoire(side).ok());
        let is_whole = read.iter().all(Option::is_some);
        let mut openings = Self {
            repertoires: Color::ALL.map(|side| Repertoire::new(side).into()),
            revision: 0,
            awaited: (!is_whole).then(|| saver.read(QUEUE, &store, Store::open_repertoires)),
            earlier: Default::default(),
            rating: None,
            replies: Arc::default(),
            surveying: Query::default(),
            surveys: None,
            adding: Vec::new(),
            news: None,
            store,
            saver,
            waker,
        };
        openings.take_in(&read.map(Option::unwrap_or_default));
        openings
    }

    fn take_in(&mut self, records: &[Record; Color::NUM]) {
        for (side, record) in Color::ALL.into_iter().zip(records) {
            Arc::make_mut(&mut self.repertoires[side as usize]).add_tree(&record.tree);
            self.rating = self
                .rating
                .or_else(|| record.tag(&rating_tag(side))?.parse().ok());
        }
        self.earlier = Default::default();
        self.revision += 1;
    }

    pub fn repertoires(&self) -> &Repertoires {
        &self.repertoires
    }

    pub fn of(&self, side: Color) -> &Repertoire {
        &self.repertoires[side as usize]
    }

    /// The level of the players that the user meets.
    pub fn level(&self) -> u16 {
        crate::ai::algorithms::casual::level::nearest(self.rating.unwrap_or(USUAL_RATING))
    }

    /// The latest surveys. They stay while newer ones are made, so that nothing blinks.
    pub fn surveys(&self) -> Option<&Arc<[Survey; Color::NUM]>> {
        self.surveys.as_ref()
    }

    /// A repertoire as a PGN file for other programs.
    pub fn export(&self, side: Color) -> String {
        written(self.of(side), Record::default()).to_string()
    }

    pub fn change(&mut self, side: Color, change: impl FnOnce(&mut Repertoire)) {
        let mut changed = self.repertoires.clone();
        change(Arc::make_mut(&mut changed[side as usize]));
        self.news = match self
            .of(side)
            .len()
            .saturating_sub(changed[side as usize].len())
        {
            moves @ 2.. => Some(tr!(openings_taken_out, moves)),
            _ => None,
        };
        self.replace(changed);
    }

    /// Sets a prepared move's comment. Undo passes over it, since it is called for each letter that is typed.
    pub fn annotate(&mut self, side: Color, board: &Board, mv: Move, comment: String) {
        let mut changed = self.repertoires.clone();
        Arc::make_mut(&mut changed[side as usize])
            .add(board, mv)
            .comment = comment;
        let before = self.repertoires[side as usize].clone();
        for earlier in &mut self.earlier[side as usize] {
            if earlier.branch(board, mv).is_some() {
                Arc::make_mut(earlier).follow(&before, &changed[side as usize]);
            }
        }
        self.set(changed);
    }

    fn replace(&mut self, changed: Repertoires) {
        for (old, new) in self
            .repertoires
            .iter()
            .zip(&changed)
            .filter(|(old, new)| old != new)
        {
            let earlier = &mut self.earlier[new.side as usize];
            earlier.push(old.clone());
            earlier.drain(..earlier.len().saturating_sub(MOST_UNDONE));
        }
        self.set(changed);
    }

    pub fn can_undo(&self, side: Color) -> bool {
        !self.earlier[side as usize].is_empty()
    }

    pub fn undo(&mut self, side: Color) {
        self.news = None;
        let mut changed = self.repertoires.clone();
        if let Some(earlier) = self.earlier[side as usize].pop() {
            changed[side as usize] = earlier;
            self.set(changed);
        }
    }

    /// Only the difference is saved, since another window may have changed the file too.
    fn set(&mut self, changed: Repertoires) {
        let before = std::mem::replace(&mut self.repertoires, changed.clone());
        self.revision += 1;
        let rating = self.rating.map(|rating| rating.to_string());
        for (old, new) in before
            .into_iter()
            .zip(changed)
            .filter(|(old, new)| old != new)
        {
            let side = new.side;
            let rating = rating.clone();
            let change = move |record: Record| {
                let mut filed = repertoire_in(&record, side);
                filed.follow(&old, &new);
                let mut record = written(&filed, record);
                record.set_tag(FORMAT_TAG, SavedGame::VERSION.to_string());
                record.set_or_remove_tag(&rating_tag(side), rating.as_deref());
                record
            };
            self.saver.keep(QUEUE, &self.store, move |store| {
                store.change_repertoire(side, &change)
            });
        }
    }

    /// Starts to add the lines of a PGN file or a study. A game that does not say whose it is goes to `side`.
    pub fn import(&mut self, path: PathBuf, side: Color) {
        let before = self.repertoires.clone();
        let work = Pending::start("repertoire", &self.waker, move |stop| {
            sources::from_file(&path, side, before, stop)
                .map_err(|cause| tr!(openings_add_failed, path = words::quoted(&path), cause))
        });
        self.adding.push((side, work));
    }

    /// Starts to add the lines that come up again and again in the user's games as `side`. `games` gives those, newest
    /// first, and is told how many of their half-moves are wanted.
    pub fn learn_from<I: Iterator<Item = Game>>(
        &mut self,
        side: Color,
        games: impl FnOnce(usize) -> I,
    ) {
        let before = self.repertoires.clone();
        let games: Vec<Game> = games(sources::PLIES_OF_HABIT)
            .take(sources::LATEST_GAMES)
            .collect();
        let work = Pending::start("repertoire", &self.waker, move |stop| {
            Ok(sources::from_games(&games, side, before, stop))
        });
        self.adding.push((side, work));
    }

    pub fn is_adding(&self, side: Color) -> bool {
        self.adding.iter().any(|(own, _)| *own == side)
    }

    pub fn poll(&mut self) {
        if let Some(records) = self.awaited.as_ref().and_then(Awaited::take) {
            self.take_in(&records);
        }
        for (side, mut work) in std::mem::take(&mut self.adding) {
            match work.take_result() {
                Some(Ok(addition)) => self.add(addition),
                Some(Err(cause)) => self.news = Some(words::sentence(&cause)),
                None => self.adding.push((side, work)),
            }
        }
        self.follow_surveys();
    }

    /// The user may have changed their lines while the addition was being made.
    fn add(
        &mut self,
        Addition {
            before,
            after,
            news,
        }: Addition,
    ) {
        let mut changed = self.repertoires.clone();
        for (own, (old, new)) in changed.iter_mut().zip(before.iter().zip(&after)) {
            Arc::make_mut(own).follow(old, new);
            Arc::make_mut(own).drop_unreachable();
        }
        self.replace(changed);
        self.news = Some(news);
    }

    fn follow_surveys(&mut self) {
        if self
            .repertoires
            .iter()
            .all(|repertoire| repertoire.is_empty())
        {
            self.surveying.clear();
            self.surveys = None;
            return;
        }
        let repertoires = self.repertoires.clone();
        let replies = self.replies.clone();
        let question = (self.revision, self.level());
        self.surveying
            .ask("survey", &question, &self.waker, move |(_, level), stop| {
                repertoires.map(|repertoire| Survey::of(repertoire, level, &replies, stop))
            });
        if let Some(Ok(surveys)) = self.surveying.take() {
            self.surveys = Some(surveys.into());
        }
    }
}
