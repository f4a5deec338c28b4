//! A list that gives up its moves best first. Most are never asked for, so it is not sorted.

use arrayvec::ArrayVec;

use super::move_info::MoveInfo;
use crate::chess::MAX_MOVES;

/// The keys are compared this many at a time, by SIMD instructions and without a branch.
const CHUNK: usize = 16;
const PLACE_BITS: u32 = MAX_MOVES.next_power_of_two().ilog2();
const TAKEN: i32 = i32::MIN;

pub struct ScoredMoves {
    moves: ArrayVec<MoveInfo, MAX_MOVES>,
    /// Each move's score, with its place in `moves` in the low bits.
    keys: ArrayVec<[i32; CHUNK], { MAX_MOVES.div_ceil(CHUNK) }>,
    left: usize,
}

impl ScoredMoves {
    #[inline(always)]
    pub fn new() -> Self {
        Self {
            moves: ArrayVec::new(),
            keys: ArrayVec::new(),
            left: 0,
        }
    }

    /// Replaces the list with the moves that `generate` adds to it.
    #[inline(always)]
    pub fn fill(
        &mut self,
        generate: impl FnOnce(&mut ArrayVec<MoveInfo, MAX_MOVES>),
        score: impl Fn(MoveInfo) -> i32,
    ) {
        self.moves.clear();
        self.keys.clear();
        generate(&mut self.moves);
        self.left = self.moves.len();
        for (chunk, moves) in self.moves.chunks(CHUNK).enumerate() {
            self.keys.push([TAKEN; CHUNK]);
            for (lane, (key, &move_info)) in self.keys[chunk].iter_mut().zip(moves).enumerate() {
                *key = score(move_info) << PLACE_BITS | (chunk * CHUNK + lane) as i32;
            }
        }
    }

    #[inline(always)]
    pub fn take_best(&mut self) -> Option<MoveInfo> {
        self.left = self.left.checked_sub(1)?;
        let mut best = [TAKEN; CHUNK];
        for keys in &self.keys {
            for lane in 0..CHUNK {
                best[lane] = best[lane].max(keys[lane]);
            }
        }
        let place = best.into_iter().fold(TAKEN, i32::max) as usize % (1 << PLACE_BITS);
        self.keys[place / CHUNK][place % CHUNK] = TAKEN;
        Some(self.moves[place])
    }
}
