//! The transposition table, which stores each position's search result for when it is reached again.
//!
//! An entry is one atomic word, so threads share the table without locks and never read a half-written entry.

use std::hint::select_unpredictable;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use memmap2::MmapMut;
use zerocopy::FromBytes;

use super::value::{Value, shift_mate};
use crate::ai::search::tree::Bound;
use crate::ai::search::value::Window;
use crate::ai::simd;
use crate::chess::{Move, Piece, Square};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TableEntry {
    /// The best move found. It may be illegal, because two positions' keys can collide.
    pub best: Option<Move>,
    pub value: Value,
    pub bound: Bound,
    pub depth: i32,
    /// Whether the position has ever been a PV node.
    pub was_pv: bool,
}

impl TableEntry {
    /// Whether the value is exact, or a bound that puts the score outside `window`.
    #[inline]
    pub fn allows_cutoff(&self, window: Window<Value>) -> bool {
        match self.bound {
            Bound::Exact => true,
            Bound::Lower => self.value >= window.beta,
            Bound::Upper => self.value <= window.alpha,
        }
    }
}

/// An entry in 64 bits. From the low end: 16 bits each of key, move and value, 8 of depth, 2 of bound, 1
/// of `was_pv` and 5 of generation.
#[derive(Clone, Copy)]
struct PackedEntry(u64);

const GENERATIONS: u8 = 32;

impl PackedEntry {
    #[inline]
    fn new(key: u64, entry: TableEntry, generation: u8) -> Self {
        let mv = entry.best.map_or(0, |mv| {
            mv.from as u64
                | (mv.to as u64) << 6
                | mv.promotion.map_or(0, |piece| piece as u64) << 12
        });
        let bound = match entry.bound {
            Bound::Exact => 1,
            Bound::Upper => 2,
            Bound::Lower => 3,
        };
        let value = u64::from(entry.value as u16);
        let depth = u64::from(entry.depth as u8);
        Self(
            key & 0xffff
                | mv << 16
                | value << 32
                | depth << 48
                | bound << 56
                | u64::from(entry.was_pv) << 58
                | u64::from(generation) << 59,
        )
    }

    #[inline]
    fn matches_key(self, key: u64) -> bool {
        (self.0 as u16 == key as u16) & (self.0 != 0)
    }

    #[inline]
    fn entry(self) -> TableEntry {
        let mv = (self.0 >> 16) as u16 as usize;
        TableEntry {
            best: (mv != 0).then(|| Move {
                from: Square::index(mv & 63),
                to: Square::index(mv >> 6 & 63),
                promotion: Piece::try_index(mv >> 12).filter(|&piece| piece != Piece::Pawn),
            }),
            value: ((self.0 >> 32) as i16).into(),
            bound: match self.0 >> 56 & 3 {
                1 => Bound::Exact,
                2 => Bound::Upper,
                _ => Bound::Lower,
            },
            depth: ((self.0 >> 48) as u8).into(),
            was_pv: self.0 >> 58 & 1 != 0,
        }
    }

    /// The entry with the lowest priority is replaced first. Deep entries cost the most to recompute, and
    /// entries from earlier searches are rarely needed.
    #[inline]
    fn priority(self, generation: u8) -> i32 {
        let age = generation.wrapping_sub((self.0 >> 59) as u8) % GENERATIONS;
        if self.0 == 0 {
            i32::MIN
        } else {
            i32::from((self.0 >> 48) as u8) - 4 * i32::from(age)
        }
    }
}

type Bucket = [AtomicU64; 4];

/// The table's memory. It is mapped straight from the system, so that it can have huge pages, which make a look-up
/// cheaper, and so that freeing it gives it back.
pub struct TableMemory {
    pages: MmapMut,
    pub megabytes: u32,
    generation: u8,
}

impl TableMemory {
    /// If the system refuses that much, the size is halved until it does not.
    pub fn new(megabytes: u32) -> Self {
        let wanted = (megabytes as usize).max(1).saturating_mul(1 << 20);
        let mut pages = (0..usize::BITS)
            .find_map(|halvings| {
                MmapMut::map_anon((wanted >> halvings).next_multiple_of(size_of::<Bucket>())).ok()
            })
            .expect("there is memory for one bucket");
        #[cfg(target_os = "linux")]
        let _ = pages.advise(memmap2::Advice::HugePage);
        // This makes the system supply the pages now, and not while the clock is running.
        pages.fill(0);
        Self {
            pages,
            megabytes,
            generation: 0,
        }
    }

    pub fn clear(&mut self) {
        self.pages.fill(0);
        self.generation = 0;
    }

    pub fn new_search(&mut self) -> TranspositionTable<'_> {
        self.generation = (self.generation + 1) % GENERATIONS;
        TranspositionTable {
            buckets: <[Bucket]>::mut_from_bytes(&mut self.pages)
                .expect("the pages hold whole buckets"),
            generation: self.generation,
        }
    }
}

#[derive(Clone, Copy)]
pub struct TranspositionTable<'a> {
    buckets: &'a [Bucket],
    generation: u8,
}

impl TranspositionTable<'_> {
    #[inline]
    fn bucket(&self, key: u64) -> &Bucket {
        &self.buckets[((u128::from(key) * self.buckets.len() as u128) >> 64) as usize]
    }

    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        simd::prefetch(self.bucket(key));
    }

    /// Looks up a position. A mate score is stored relative to its own position, so `ply` converts it back to
    /// a distance from the root.
    #[inline(always)]
    pub fn probe(&self, key: u64, ply: usize) -> Option<TableEntry> {
        // At most one slot matches, and finding it without a branch is quicker than stopping at it.
        let entries = self
            .bucket(key)
            .iter()
            .map(|slot| PackedEntry(slot.load(Relaxed)));
        let found = entries.rfold(PackedEntry(0), |found, packed| {
            select_unpredictable(packed.matches_key(key), packed, found)
        });
        let entry = (found.0 != 0).then(|| found.entry())?;
        Some(TableEntry {
            value: shift_mate(entry.value, ply as i32),
            ..entry
        })
    }

    #[inline(always)]
    pub fn store(&self, key: u64, ply: usize, mut entry: TableEntry) {
        let bucket = self.bucket(key);
        let mut target = &bucket[0];
        let mut lowest_priority = i32::MAX;
        for slot in bucket {
            let packed = PackedEntry(slot.load(Relaxed));
            let priority = packed.priority(self.generation);
            if packed.matches_key(key) {
                if entry.bound != Bound::Exact && entry.depth + 4 <= priority {
                    return;
                }
                target = slot;
                entry.best = entry.best.or(packed.entry().best);
                break;
            }
            if priority < lowest_priority {
                target = slot;
                lowest_priority = priority;
            }
        }
        entry.value = shift_mate(entry.value, -(ply as i32));
        target.store(PackedEntry::new(key, entry, self.generation).0, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::search::modern::value::mated_in;

    #[test]
    fn a_mate_keeps_its_distance_from_the_position() {
        let mut memory = TableMemory::new(1);
        let table = memory.new_search();
        let entry = TableEntry {
            best: "a7b8n".parse().ok(),
            value: mated_in(9),
            bound: Bound::Upper,
            depth: 5,
            was_pv: true,
        };
        table.store(77, 6, entry);
        assert_eq!(
            table.probe(77, 2),
            Some(TableEntry {
                value: mated_in(5),
                ..entry
            })
        );
        assert_eq!([table.probe(78, 2), table.probe(0, 2)], [None, None]);
    }
}
