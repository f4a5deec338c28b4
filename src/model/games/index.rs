//! Listing the folder of games. A file is read again only if it has changed since the last listing.

use std::collections::HashMap;
use std::sync::Arc;

use super::{Fate, Summary};
use crate::ai::stop_flag::StopFlag;
use crate::ai::threads;
use crate::review::peers::Comparison;
use crate::store::{Cache, Stamp, Store};

/// Of the files that must be read, the newest are shown at once, and the rest in large batches, since each batch
/// costs a few frames.
const FIRST_BATCH: usize = 200;
const BATCH: usize = 10_000;

/// Each comparison is kept with its game's [`Summary::id`].
pub fn comparisons(store: &Store) -> Cache<(u64, Comparison)> {
    store.cache("comparisons-1.bin")
}

/// Calls `tell` with each batch of games, the newest files first.
pub fn list(store: &Store, stop: &StopFlag, mut tell: impl FnMut(Vec<Summary>)) {
    let index: Cache<(Stamp, Vec<Summary>)> = store.cache("games-1.bin");
    let (mut known, stamps) = rayon::join(
        || HashMap::<_, _>::from_iter(index.read()),
        || store.games_stamps(),
    );
    let compared = comparisons(store).read().into_iter();
    let compared: HashMap<_, _> = compared.map(|(id, found)| (id, Arc::new(found))).collect();
    let mut files = Vec::from_iter(
        stamps
            .into_iter()
            .map(|stamp| (known.remove(&stamp), stamp)),
    );
    let unknown = Vec::from_iter((0..files.len()).filter(|&place| files[place].0.is_none()));
    if known.len() > FIRST_BATCH + files.len() / 10 {
        // The entries of files that have changed or gone are dropped once there are many.
        let kept = files
            .iter()
            .filter_map(|(games, stamp)| Some((stamp.clone(), games.clone()?)));
        index.replace(&Vec::from_iter(kept));
    }
    let (newest, rest) = unknown.split_at(unknown.len().min(FIRST_BATCH));
    let mut told = 0;
    for batch in [newest].into_iter().chain(rest.chunks(BATCH)) {
        let read = threads::on_all_cores(0..batch.len() as u64, stop, |place| {
            let stamp = &files[batch[place as usize]].1;
            (stamp.clone(), Summary::of_file(&store.path_of_game(stamp)))
        });
        // A file that gave nothing, or a game that could not be read, may have been out of reach for a moment.
        let is_sound = |games: &[Summary]| games.iter().any(|game| game.fate != Fate::Unreadable);
        index.add(read.iter().filter(|(_, games)| is_sound(games)));
        if stop.is_raised() {
            return;
        }
        for (&place, (_, games)) in batch.iter().zip(read) {
            files[place].0 = Some(games);
        }
        let mut games = Vec::with_capacity(files.len() - told);
        while let Some((ready, stamp)) = files.get_mut(told)
            && let Some(ready) = ready.take()
        {
            games.extend(ready.into_iter().map(|game| Summary {
                path: store.path_of_game(stamp),
                comparison: compared.get(&game.id).cloned(),
                ..game
            }));
            told += 1;
        }
        tell(games);
    }
}
