//! What a player keeps from one move to the next.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::Options;
use super::correction::Corrections;
use super::history::Histories;
use super::table::Table;

/// Threads beyond these take their memory from the table's, and at most half of it.
const FREE_THREADS: u32 = 4;
const MEGABYTES_A_THREAD: u32 = 2;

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
    pub fn reserve(&self, options: Options) {
        self.lock().begin_search(options);
    }
}

impl Contents {
    /// The table, the first thread's notes, and the other threads'.
    pub fn begin_search(&mut self, options: Options) -> (&Table, &mut Notes, &mut [Notes]) {
        let paid_for = options
            .threads
            .saturating_sub(FREE_THREADS)
            .min(options.hash / 2 / MEGABYTES_A_THREAD);
        let threads = options.threads.min(FREE_THREADS + paid_for);
        self.table
            .resize(options.hash - paid_for * MEGABYTES_A_THREAD);
        self.table.grow_older();
        self.others
            .resize_with((threads as usize).saturating_sub(1), Notes::default);
        (
            &self.table,
            self.first.get_or_insert_default(),
            &mut self.others,
        )
    }
}
