//! The tables that this program has so far. One that is wanted is read from the cache folder, or else made in the
//! background and saved there.

use std::fs::{self, File};
use std::io::{self, Cursor, Write};
use std::panic::catch_unwind;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};
use std::time::Duration;

use super::Dtm;
use super::layout::Signature;
use super::retrograde::{self, Metric};
use super::table::{self, Table};
use crate::ai::stop_flag::StopFlag;
use crate::ai::threads;

/// How long a caller will wait for a table. One that is missing is made in the background.
#[derive(Clone, Copy)]
pub enum Wait<'a> {
    /// Never, and a table that is not in the cache is not even made, since that would take time from the search.
    InTimeTrouble,
    Never,
    /// Only for the few milliseconds that it takes to read one from the cache.
    IfCached,
    /// Until it has been made, or the flag is raised.
    Until(&'a StopFlag),
}

struct Slot {
    table: OnceLock<Table>,
    /// The distances to zeroing, for a loser that moves at an odd count and at an even one. They are seldom
    /// needed, so they are not saved.
    to_zeroing: [OnceLock<Table>; 2],
    is_sought: AtomicBool,
    is_wanted: AtomicBool,
    has_failed: AtomicBool,
}

static SLOTS: [Slot; Signature::COUNT] = [const {
    Slot {
        table: OnceLock::new(),
        to_zeroing: [OnceLock::new(), OnceLock::new()],
        is_sought: AtomicBool::new(false),
        is_wanted: AtomicBool::new(false),
        has_failed: AtomicBool::new(false),
    }
}; Signature::COUNT];
static FOLDER: OnceLock<PathBuf> = OnceLock::new();
/// Tables are made one at a time, which bounds the memory and leaves the other cores to the searches.
static MAKING: Mutex<()> = Mutex::new(());

/// Names the cache folder. Without one, the tables last only as long as the program runs.
pub fn keep_in(folder: PathBuf) {
    _ = FOLDER.set(folder);
}

pub fn table(material: Signature, wait: Wait) -> Option<&'static Table> {
    let slot = &SLOTS[material.number()];
    if let Some(table) = slot.table.get() {
        return Some(table);
    }
    let load = move || read(material).map(|table| _ = slot.table.set(table));
    match wait {
        Wait::InTimeTrouble if !slot.is_sought.swap(true, Relaxed) => {
            _ = threads::builder("endgames").spawn(load)
        }
        Wait::InTimeTrouble => {}
        _ if slot.is_wanted.swap(true, Relaxed) => {}
        Wait::Never => make_in_background(material),
        Wait::IfCached | Wait::Until(_) => load().unwrap_or_else(|| make_in_background(material)),
    }
    while let Wait::Until(stop) = wait
        && slot.table.get().is_none()
        && !stop.is_raised()
        && !slot.has_failed.load(Relaxed)
    {
        std::thread::sleep(Duration::from_millis(1));
    }
    slot.table.get()
}

/// Makes the table on this thread, if it has not been made before.
pub fn to_zeroing(material: Signature, loser_moves_at_even: bool) -> &'static Table {
    SLOTS[material.number()].to_zeroing[usize::from(loser_moves_at_even)].get_or_init(|| {
        let metric = Metric::Zeroing {
            loser_moves_at_even,
        };
        let results = retrograde::solve(material, metric, results_of);
        in_memory(material, table::file_of(material, &results))
    })
}

fn make_in_background(material: Signature) {
    let has_failed = &SLOTS[material.number()].has_failed;
    let work = move || has_failed.store(catch_unwind(|| _ = obtain(material)).is_err(), Relaxed);
    if threads::builder("endgames").spawn(work).is_err() {
        has_failed.store(true, Relaxed);
    }
}

fn obtain(material: Signature) -> &'static Table {
    let slot = &SLOTS[material.number()];
    slot.table
        .get_or_init(|| read(material).unwrap_or_else(|| make(material)))
}

/// They are worked out afresh if the table's file has been damaged since it was opened.
fn results_of(material: Signature) -> Vec<Dtm> {
    let afresh = || retrograde::solve(material, Metric::Mate, results_of);
    obtain(material).all_results().unwrap_or_else(afresh)
}

fn make(material: Signature) -> Table {
    for successor in material.successors() {
        obtain(successor);
    }
    let _turn = MAKING.lock();
    let results = retrograde::solve(material, Metric::Mate, results_of);
    let file = table::file_of(material, &results);
    // If it cannot be saved, it is made again the next time that the program needs it.
    let saved = FOLDER
        .get()
        .and_then(|folder| save(&file, folder, &path(folder, material)).ok());
    saved
        .and_then(|()| read(material))
        .unwrap_or_else(|| in_memory(material, file))
}

fn in_memory(material: Signature, file: Vec<u8>) -> Table {
    Table::open(material, Cursor::new(file)).expect("a table that has just been made is whole")
}

fn path(folder: &Path, material: Signature) -> PathBuf {
    folder.join(format!("{material}.dtm"))
}

fn read(material: Signature) -> Option<Table> {
    Table::open(material, File::open(path(FOLDER.get()?, material)).ok()?)
}

fn save(file: &[u8], folder: &Path, path: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let mut draft = tempfile::NamedTempFile::new_in(folder)?;
    draft.write_all(file)?;
    Ok(draft.persist(path).map(drop)?)
}
