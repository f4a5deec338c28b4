//! The entrants of an event while they are being chosen.

use std::path::{Path, PathBuf};

use super::saved_plan::MOST_ENTRANTS;
use crate::ai::algorithms::fixed_depth::AlphaBeta;
use crate::ai::eval::{EvalChoice, TablesFile, as_code};
use crate::arena::{Entrant, distinct_names};
use crate::chess::TimeControl;
use crate::jobs::{Pending, Waker};
use crate::players::{OPPONENTS, PlayerSpec};
use crate::text::words;
use crate::text::words::quoted;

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
}

impl FieldEntry {
    pub fn new(spec: PlayerSpec) -> Self {
        Self {
            spec,
            typed_name: String::new(),
            clock: None,
            fault: None,
        }
    }

    /// Whether the typed name is that of a named opponent that plays differently.
    pub fn is_impostor(&self) -> bool {
        let is_typed = |name: &str| name.eq_ignore_ascii_case(self.typed_name.trim());
        OPPONENTS.iter().any(|named| is_typed(named.short_name()))
            && (!is_typed(&self.spec.name()) || self.clock.is_some())
    }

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
                ..self.0[index].clone()
            },
        );
    }

    /// Adds those of a class that are not in it yet, and brings the others up to date. Returns how many had no room.
    pub fn add_class(&mut self, class: Vec<FieldEntry>) -> usize {
        let mut left_out = 0;
        for new in class {
            let has_room = self.has_room();
            match self
                .0
                .iter_mut()
                .find(|old| old.spec.to_string() == new.spec.to_string())
            {
                Some(old) => {
                    old.spec = new.spec;
                    old.fault = new.fault;
                }
                None if has_room => self.0.push(new),
                None => left_out += 1,
            }
        }
        left_out
    }
}

/// A folder of evaluator files, each given the Table reader's search and its file's name.
#[derive(Default)]
pub struct Class {
    pub entries: Vec<FieldEntry>,
    /// Why each of the other evaluator files cannot be used.
    pub problems: Vec<String>,
}

impl Class {
    /// Reads the folder in the background.
    pub fn load(folder: PathBuf, waker: &Waker) -> Pending<Result<Self, String>> {
        Pending::start("class", waker, move |_| Self::read(&folder))
    }

    pub(super) fn read(folder: &Path) -> Result<Self, String> {
        let listing = folder
            .read_dir()
            .map_err(|error| format!("cannot read {}: {error}", quoted(folder)))?;
        let is_evaluator = |path: &PathBuf| {
            let is_hidden = path
                .file_name()
                .is_some_and(|name| name.to_string_lossy().starts_with('.'));
            path.is_file()
                && !is_hidden
                && (as_code::may_hold_tables(path)
                    || path.extension().is_some_and(|end| end == "nnue"))
        };
        let mut paths: Vec<PathBuf> = listing
            .flatten()
            .map(|entry| entry.path())
            .filter(is_evaluator)
            .collect();
        match paths.len() {
            0 => {
                return Err(format!(
                    "{} holds no evaluator file, such as one saved in Tables",
                    quoted(folder)
                ));
            }
            count if count > MOST_ENTRANTS => {
                return Err(format!(
                    "{} holds more than {MOST_ENTRANTS} evaluator files",
                    quoted(folder)
                ));
            }
            _ => paths.sort(),
        }
        let mut class = Self::default();
        for path in paths {
            match path.to_string_lossy().parse::<EvalChoice>() {
                Ok(eval) => class.entries.push(FieldEntry {
                    fault: eval
                        .try_out()
                        .err()
                        .map(|fault| format!("It will forfeit games, since {fault}.")),
                    typed_name: TablesFile::label_for(&path),
                    ..FieldEntry::new(PlayerSpec::of(AlphaBeta {
                        eval,
                        ..AlphaBeta::default()
                    }))
                }),
                Err(error) => class.problems.push(error.to_string()),
            }
        }
        Ok(class)
    }
}
