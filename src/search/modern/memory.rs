//! What a player keeps from one move to the next.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::correction::Corrections;
use super::history::Histories;
use super::table::Table;
use crate::search::Settings;

/// Empty until a search needs it.
#[derive(Default)]
pub struct Memory(Mutex<Contents>);

#[derive(Default)]
pub(super) struct Contents {
    table: Table,
    first: Option<Notes>,
    others: Vec<Notes>,
}

/// One thread's own experience.
#[derive(Default)]
pub(super) struct Notes {
    pub histories: Histories,
    pub corrections: Corrections,
}

impl Memory {
    pub(super) fn lock(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Takes the room that a search will need, so that the time is not spent on the clock.
    pub fn reserve(&self, settings: &Settings) {
        self.lock().begin_search(settings);
    }
}

impl Contents {
    /// The table, the first thread's notes, and the other threads'.
    pub fn begin_search(&mut self, settings: &Settings) -> (&Table, &mut Notes, &mut [Notes]) {
        self.table.resize(settings.hash);
        self.table.grow_older();
        self.others.resize_with(
            usize::from(settings.threads).saturating_sub(1),
            Notes::default,
        );
        (
            &self.table,
            self.first.get_or_insert_default(),
            &mut self.others,
        )
    }
}
