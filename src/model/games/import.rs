//! Taking in a file of the user's games from a chess site.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::path::Path;

use crate::ai::stop_flag::StopFlag;
use crate::chess::pgn::{PgnError, Record};
use crate::chess::{Color, Game, names};
use crate::game::ownership;
use crate::model::library::Source;
use crate::store::{Store, StoreError};
use crate::text::words;

/// A larger file is a whole site's games, and not one person's.
const MOST_GAMES: usize = 100_000;
const NAMES_OFFERED: usize = 5;
/// This many games are filed at once, and then the progress is told.
const BATCH: usize = 1000;

/// The names that appear most in a file, each with its number of games.
pub fn likely_names(path: &Path, stop: &StopFlag) -> Result<Vec<(String, u64)>, String> {
    let source = Source::File(path.into());
    let mut counts = HashMap::<String, u64>::new();
    let (mut games, _) = source.open().map_err(|error| error.to_string())?;
    for (index, header) in std::iter::from_fn(|| games.next_header())
        .take_while(|_| !stop.is_raised())
        .enumerate()
    {
        if index == MOST_GAMES {
            return Err(tr!(games_import_too_many, most = MOST_GAMES));
        }
        for name in header.map_err(|error| error.to_string())?.fields()[..Color::NUM]
            .iter()
            .filter(|name| !name.is_empty())
        {
            *counts.entry((*name).into()).or_default() += 1;
        }
    }
    let mut names: Vec<_> = counts.into_iter().collect();
    // A game that was exported from here calls the user "Human".
    names.sort_by_key(|(name, count)| (Reverse(*count), name != "Human", name.clone()));
    names.truncate(NAMES_OFFERED);
    Some(names)
        .filter(|names| !names.is_empty())
        .ok_or(tr!(games_import_no_names).into())
}

/// The side that a player had in a game, if they played in it.
pub fn side_of(record: &Record, name: &str) -> Option<Color> {
    let name = words::name_key(name);
    let is_theirs = |&side: &Color| {
        record
            .tag(names::side_tag(side))
            .is_some_and(|player| words::name_key(player) == name)
    };
    Color::ALL.into_iter().find(is_theirs)
}

/// A number that is the same whenever the same game is imported.
fn game_id(record: &Record) -> u32 {
    let mut sum = flate2::Crc::new();
    for tag in [
        "White",
        "Black",
        "Date",
        "Round",
        "UTCTime",
        "StartTime",
        "EndTime",
    ] {
        sum.update(record.tag(tag).unwrap_or_default().as_bytes());
    }
    for mv in record.tree.main_line().moves().iter() {
        sum.update(mv.to_string().as_bytes());
    }
    sum.sum()
}

/// The name of an imported game's file.
fn import_id(record: &Record) -> String {
    let date = record.tag("Date").unwrap_or_default().chars();
    let digits: String = date.filter(char::is_ascii_digit).take(8).collect();
    format!("{digits}{:010}", game_id(record))
}

/// The games that were played here, by the date and time of their start. An exported one has no other mark.
struct PlayedHere(HashMap<[String; 2], Vec<Game>>);

impl PlayedHere {
    fn start_of(record: &Record) -> Option<[String; 2]> {
        Some([record.tag("Date")?, record.tag("Time")?].map(String::from))
    }

    fn read(store: &Store) -> Self {
        let mut games = HashMap::<_, Vec<_>>::new();
        for record in store.games_played_here() {
            if let Some(start) = Self::start_of(&record) {
                games
                    .entry(start)
                    .or_default()
                    .push(record.tree.main_line());
            }
        }
        Self(games)
    }

    /// A game may have been exported before it was over.
    fn has(&self, record: &Record) -> bool {
        let Some(own) = Self::start_of(record).and_then(|start| self.0.get(&start)) else {
            return false;
        };
        let game = record.tree.main_line();
        own.iter()
            .any(|own| own.start() == game.start() && own.moves().starts_with(game.moves()))
    }
}

/// What an import did.
#[derive(Default)]
pub struct ImportReport {
    added: u64,
    known: u64,
    of_others: u64,
    /// The games that had been imported as the other side's.
    pub changed_sides: Vec<Record>,
    faults: Vec<String>,
    was_stopped: bool,
}

impl ImportReport {
    pub fn news(&self) -> String {
        let mut news = vec![match self.was_stopped {
            true => tr!(games_import_stopped, games = self.added),
            false => tr!(games_imported, games = self.added),
        }];
        if !self.changed_sides.is_empty() {
            news.push(tr!(
                games_import_changed_sides,
                games = self.changed_sides.len()
            ));
        }
        if self.known > 0 {
            news.push(tr!(games_import_left_known, games = self.known));
        }
        if self.of_others > 0 {
            news.push(tr!(games_import_left_others, games = self.of_others));
        }
        if let Some(fault) = self.faults.first() {
            news.push(tr!(games_import_left_unreadable, games = self.faults.len()));
            news.push(tr!(games_import_first_fault, fault));
        }
        news.join(" ")
    }

    /// Files games that have the user's side in them.
    fn add(&mut self, records: Vec<Record>, store: &Store) -> Result<(), StoreError> {
        for (is_new, record) in store.import_games(&records)?.into_iter().zip(records) {
            let change_side = |filed: &mut Record| match ownership::user_side(&record) {
                Some(side) if ownership::user_side(filed) != Some(side) => {
                    ownership::set_user_side(filed, side);
                    true
                }
                _ => false,
            };
            if is_new {
                self.added += 1;
            } else if store.change_imported_game(&record, change_side)? {
                self.changed_sides.push(record);
            } else {
                self.known += 1;
            }
        }
        Ok(())
    }
}

/// Imports the games that `name` played, and calls `tell` with how many of them have been done.
pub fn import(
    path: &Path,
    name: &str,
    store: &Store,
    stop: &StopFlag,
    tell: impl Fn(u64),
) -> Result<ImportReport, String> {
    let source = Source::File(path.into());
    let (games, _) = source.open().map_err(|error| error.to_string())?;
    let played_here = PlayedHere::read(store);
    let mut report = ImportReport::default();
    let mut batch = Vec::new();
    let file = |report: &mut ImportReport, batch| {
        report.add(batch, store).map_err(|error| error.to_string())
    };
    for game in games.take(MOST_GAMES).take_while(|_| !stop.is_raised()) {
        let mut record = match game {
            Ok(record) => record,
            Err(fault @ PgnError::InGame { .. }) => {
                report.faults.push(fault.to_string());
                continue;
            }
            Err(error) => return file(&mut report, batch).and(Err(error.to_string())),
        };
        match side_of(&record, name) {
            None => report.of_others += 1,
            Some(_) if played_here.has(&record) => report.known += 1,
            Some(side) => {
                ownership::set_user_side(&mut record, side);
                record.set_tag(Store::IMPORT_TAG, import_id(&record));
                batch.push(record);
            }
        }
        if batch.len() == BATCH {
            file(&mut report, std::mem::take(&mut batch))?;
            tell(report.added + report.known + report.changed_sides.len() as u64);
        }
    }
    report.was_stopped = stop.is_raised();
    file(&mut report, batch)?;
    Ok(report)
}
