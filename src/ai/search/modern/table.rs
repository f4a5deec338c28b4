//! The transposition table: what was found in each position, for when it is reached again.
//!
//! An entry is one atomic word, so threads share the table without locks and never see half of one.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::value::{Value, postponed};
use crate::ai::search::tree::Bound;
use crate::ai::search::value::Window;
use crate::ai::simd;
use crate::chess::{Move, Piece, Square};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Entry {
    /// Two positions can share an entry, so this may be illegal.
    pub best: Option<Move>,
    pub value: Value,
    pub bound: Bound,
    pub depth: i32,
}

impl Entry {
    /// Whether the value says all that a search within `window` would.
    #[inline]
    pub fn settles(&self, window: Window<Value>) -> bool {
        match self.bound {
            Bound::Exact => true,
            Bound::Lower => self.value >= window.beta,
            Bound::Upper => self.value <= window.alpha,
        }
    }
}

/// From the low end: 16 bits each of key, move and value, 8 of depth, 2 of bound and 6 of age.
#[derive(Clone, Copy)]
struct Word(u64);

const AGES: u8 = 64;

impl Word {
    #[inline]
    fn new(key: u64, entry: Entry, age: u8) -> Self {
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
        let (value, depth) = (u64::from(entry.value as u16), u64::from(entry.depth as u8));
        Self(
            key & 0xffff
                | mv << 16
                | value << 32
                | depth << 48
                | bound << 56
                | u64::from(age) << 58,
        )
    }

    #[inline]
    fn is_for(self, key: u64) -> bool {
        self.0 as u16 == key as u16 && self.0 != 0
    }

    #[inline]
    fn entry(self) -> Entry {
        let mv = (self.0 >> 16) as u16 as usize;
        Entry {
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
        }
    }

    /// Deep entries cost the most to find again, and those of earlier searches are rarely needed.
    #[inline]
    fn worth(self, age: u8) -> i32 {
        let searches_ago = age.wrapping_sub((self.0 >> 58) as u8) % AGES;
        if self.0 == 0 {
            i32::MIN
        } else {
            i32::from((self.0 >> 48) as u8) - 4 * i32::from(searches_ago)
        }
    }
}

#[derive(Default)]
#[repr(align(32))]
struct Bucket([AtomicU64; 4]);

/// glibc keeps a freed block of up to 32 MB for its thread, and every game has new threads. So a large
/// table asks for more than that, of which the part that is never touched costs nothing.
const ALWAYS_RETURNED: usize = 33 << 20;
const LARGE_MEGABYTES: u32 = 8;

#[derive(Default)]
pub struct Table {
    buckets: Vec<Bucket>,
    megabytes: u32,
    age: u8,
}

impl Table {
    /// A new size empties it. If the system refuses so much, it takes what it can get.
    pub fn resize(&mut self, megabytes: u32) {
        if self.megabytes != megabytes || self.buckets.is_empty() {
            *self = Self {
                megabytes,
                ..Self::default()
            };
            let mut count =
                (megabytes as usize).max(1).saturating_mul(1 << 20) / size_of::<Bucket>();
            if megabytes >= LARGE_MEGABYTES {
                _ = self
                    .buckets
                    .try_reserve_exact(count.max(ALWAYS_RETURNED / size_of::<Bucket>()));
            }
            while count > 1 && self.buckets.try_reserve_exact(count).is_err() {
                count /= 2;
            }
            self.buckets.resize_with(count, Bucket::default);
        }
    }

    pub fn grow_older(&mut self) {
        self.age = (self.age + 1) % AGES;
    }

    #[inline]
    fn bucket(&self, key: u64) -> &[AtomicU64; 4] {
        &self.buckets[((u128::from(key) * self.buckets.len() as u128) >> 64) as usize].0
    }

    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        simd::prefetch(self.bucket(key));
    }

    /// A mate is stored as seen from its own position, which may be `ply` from the root this time.
    #[inline]
    pub fn probe(&self, key: u64, ply: usize) -> Option<Entry> {
        let mut words = self.bucket(key).iter().map(|slot| Word(slot.load(Relaxed)));
        let entry = words.find(|word| word.is_for(key))?.entry();
        Some(Entry {
            value: postponed(entry.value, ply as i32),
            ..entry
        })
    }

    #[inline]
    pub fn store(&self, key: u64, ply: usize, mut entry: Entry) {
        let bucket = self.bucket(key);
        let (mut place, mut least) = (&bucket[0], i32::MAX);
        for slot in bucket {
            let word = Word(slot.load(Relaxed));
            let worth = word.worth(self.age);
            if word.is_for(key) {
                if entry.bound != Bound::Exact && entry.depth + 4 <= worth {
                    return;
                }
                (place, entry.best) = (slot, entry.best.or(word.entry().best));
                break;
            }
            if worth < least {
                (place, least) = (slot, worth);
            }
        }
        entry.value = postponed(entry.value, -(ply as i32));
        place.store(Word::new(key, entry, self.age).0, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::search::modern::value::mated_in;

    #[test]
    fn a_mate_keeps_its_distance_from_the_position() {
        let mut table = Table::default();
        table.resize(1);
        let entry = Entry {
            best: "a7b8n".parse().ok(),
            value: mated_in(9),
            bound: Bound::Upper,
            depth: 5,
        };
        table.store(77, 6, entry);
        assert_eq!(
            table.probe(77, 2),
            Some(Entry {
                value: mated_in(5),
                ..entry
            })
        );
        assert_eq!([table.probe(78, 2), table.probe(0, 2)], [None, None]);
    }
}
