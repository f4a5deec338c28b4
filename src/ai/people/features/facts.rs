//! How a fact is sorted into cases, and how those pick a row of weights.

use crate::ai::eval::Centipawns;
use crate::ai::people::lookahead::MATE;
use crate::chess::{Piece, Square};

/// The upper ends of the classes that a loss or a gain is sorted into, in centipawns.
const SIZES: [Centipawns; 19] = [
    0,
    4,
    9,
    15,
    22,
    30,
    40,
    52,
    66,
    85,
    110,
    140,
    180,
    240,
    320,
    450,
    700,
    1200,
    MATE / 2,
];

/// One of a number of cases.
#[derive(Clone, Copy)]
pub struct Case(pub usize, pub usize);

pub fn flag(holds: bool) -> Case {
    Case(holds.into(), 2)
}

pub fn count(number: impl TryInto<usize>, cases: usize) -> Case {
    Case(number.try_into().unwrap_or(0).min(cases - 1), cases)
}

pub fn kind(piece: Piece) -> Case {
    Case(piece as usize, Piece::NUM)
}

pub fn any_kind(piece: Option<Piece>) -> Case {
    Case(
        piece.map_or(Piece::NUM, |piece| piece as usize),
        Piece::NUM + 1,
    )
}

pub fn size(amount: Centipawns) -> Case {
    Case(SIZES.partition_point(|&end| end < amount), SIZES.len() + 1)
}

pub fn rough_size(amount: Centipawns) -> Case {
    count(size(amount).0.saturating_sub(6) / 2, 7)
}

pub fn gaps(from: Square, to: Square) -> [Case; 2] {
    let files = (from.file() as usize).abs_diff(to.file() as usize);
    let ranks = (from.rank() as usize).abs_diff(to.rank() as usize);
    [Case(files, 8), Case(ranks, 8)]
}

pub fn distance(from: Square, to: Square) -> Case {
    let [files, ranks] = gaps(from, to);
    Case(files.0.max(ranks.0), 8)
}

/// Gives each fact a block of rows of its own, in the order that the facts are stated.
pub struct Facts<'a> {
    pub rows: &'a mut Vec<u16>,
    pub next: usize,
}

impl Facts<'_> {
    /// States a fact any number of times. `sizes` has the number of cases of each of its parts.
    #[inline(always)]
    pub fn each<const N: usize>(
        &mut self,
        sizes: [usize; N],
        facts: impl IntoIterator<Item = [Case; N]>,
    ) {
        for fact in facts {
            debug_assert_eq!(fact.map(|part| part.1), sizes);
            let index = fact
                .iter()
                .fold(0, |index, Case(case, cases)| index * cases + case);
            self.rows.push((self.next + index) as u16);
        }
        self.next += sizes.iter().product::<usize>();
    }

    #[inline(always)]
    pub fn one<const N: usize>(&mut self, fact: [Case; N]) {
        self.each(fact.map(|part| part.1), [fact]);
    }
}
