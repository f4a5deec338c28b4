//! The entrants of an event while they are being chosen.

use std::path::{Path, PathBuf};

use crate::arena::{Entrant, distinct_names};
use crate::chess::TimeControl;
use crate::jobs::{Pending, Waker};
use crate::players::{FilePlayer, MOST_ENTRANTS, OPPONENTS, PlayerSpec};
use crate::text::words;

const LONGEST_NAME: usize = 60;

#[derive(Clone, Debug)]
pub struct FieldEntry {
    pub spec: PlayerSpec,
    /// The name that the user has typed. If it is blank, the player's own is used.
    pub typed_name: String,
    /// Its own clock, in place of the event's.
    pub clock: Option<TimeControl>,
    /// Why it will forfeit its games, if a script in its file has a mistake.
    pub fault: Option<String>,
    /// Its file, if it was entered with a folder.
    file: Option<PathBuf>,
}

impl FieldEntry {
    pub fn new(spec: PlayerSpec) -> Self {
        Self {
            spec,
            typed_name: String::new(),
            clock: None,
            fault: None,
            file: None,
        }
    }

    /// Whether the typed name is that of a named opponent that plays differently.
    pub fn is_impostor(&self) -> bool {
        let is_typed = |name: &str| name.eq_ignore_ascii_case(self.typed_name.trim());
        OPPONENTS.iter().any(|named| is_typed(named.short_name()))
            && (!is_typed(&self.spec.name()) || self.clock.is_some())
    }

    /// It is saved, and so is in English.
    fn wanted_name(&self) -> String {
        match (
            words::shortened(self.typed_name.trim(), LONGEST_NAME),
            self.clock,
        ) {
            (typed, _) if !typed.is_empty() && !self.is_impostor() => typed.trim_end().into(),
            (_, Some(clock)) => format!("{} at {clock}", self.spec.name()),
            (_, None) => self.spec.name(),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Field(pub Vec<FieldEntry>);

impl Field {
    pub fn of(players: impl IntoIterator<Item = PlayerSpec>) -> Self {
        Self(players.into_iter().map(FieldEntry::new).collect())
    }

    /// No two are the same.
    pub fn names(&self) -> Vec<String> {
        distinct_names(self.0.iter().map(FieldEntry::wanted_name))
    }

    /// `clock` is for those that have none of their own.
    pub fn entrants(&self, clock: Option<TimeControl>) -> Vec<Entrant> {
        let entrant = |(entry, name): (&FieldEntry, String)| Entrant {
            name,
            spec: entry.spec.clone(),
            clock: entry.clock.or(clock),
        };
        self.0.iter().zip(self.names()).map(entrant).collect()
    }

    pub fn has_room(&self) -> bool {
        self.0.len() < MOST_ENTRANTS
    }

    /// Puts a copy of an entry after it. The copy goes by the player's own name, which follows its settings.
    pub fn copy(&mut self, index: usize) {
        self.0.insert(
            index + 1,
            FieldEntry {
                typed_name: String::new(),
                file: None,
                ..self.0[index].clone()
            },
        );
    }

    /// The other entries from this one's folder whose search differs from its own, each as it would be with that search.
    pub fn classmates_with_search_of(&self, index: usize) -> Vec<(usize, PlayerSpec)> {
        let model = &self.0[index];
        let folder = |entry: &FieldEntry| Some(entry.file.as_ref()?.parent()?.to_owned());
        let changed = |(index, entry): (usize, &FieldEntry)| {
            let spec = with_search(&entry.spec, &model.spec)?;
            (folder(entry)? == folder(model)? && spec != entry.spec).then_some((index, spec))
        };
        self.0.iter().enumerate().filter_map(changed).collect()
    }

    /// Adds those of a class that are not in it yet, and brings the others up to date. Returns how many had no room.
    pub fn add_class(&mut self, class: Vec<FieldEntry>) -> usize {
        let mut left_out = 0;
        for new in class {
            let has_room = self.has_room();
            match self.0.iter_mut().find(|old| old.file == new.file) {
                Some(old) => {
                    old.spec = with_search(&new.spec, &old.spec).unwrap_or(new.spec);
                    old.fault = new.fault;
                }
                None if has_room => self.0.push(new),
                None => left_out += 1,
            }
        }
        left_out
    }
}

/// One player's evaluator with another's search.
fn with_search(player: &PlayerSpec, searcher: &PlayerSpec) -> Option<PlayerSpec> {
    searcher
        .built_in()?
        .with_evaluator(player.evaluator()?.clone())
        .map(PlayerSpec::BuiltIn)
}

/// A folder of engines and evaluator files, each under its file's name.
#[derive(Default)]
pub struct Class {
    pub entries: Vec<FieldEntry>,
    /// Why each of the other files cannot be used.
    pub problems: Vec<String>,
}

impl Class {
    /// Reads the folder in the background.
    pub fn load(folder: PathBuf, waker: &Waker) -> Pending<Result<Self, String>> {
        Pending::start("class", waker, move |_| Self::read(&folder))
    }

    pub(super) fn read(folder: &Path) -> Result<Self, String> {
        let mut class = Self::default();
        for path in FilePlayer::paths_in(folder)? {
            match FilePlayer::read(&path, &FilePlayer::usual_search()) {
                Ok(FilePlayer { name, spec }) => class.entries.push(FieldEntry {
                    fault: spec.evaluator().and_then(|eval| eval.try_out().err()),
                    typed_name: name,
                    file: Some(path),
                    ..FieldEntry::new(spec)
                }),
                Err(cause) => class.problems.push(cause),
            }
        }
        Ok(class)
    }
}
