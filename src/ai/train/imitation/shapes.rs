//! A table as a sum of shapes, each as large as such a shape is likely to be. A penalty on the squares of their
//! weights then smooths the table: a square that was seldom seen takes after its neighbours and its mirror image.

use std::f32::consts::PI;

use crate::chess::Square;

/// The constants here were chosen on the tables that `scripts/benchmarks/imitation.py` names.
const BROADEST: f32 = 2.5;
const LOPSIDED: f32 = 0.7;
const CROSSED: f32 = 0.6;

pub type Table = [f32; Square::NUM];

/// The shapes are the two-dimensional cosine waves, as in JPEG. The flat one is left out, since it changes no move.
pub fn all() -> Vec<Table> {
    let waves = (0..8)
        .flat_map(|files| (0..8).map(move |ranks| [files, ranks]))
        .skip(1);
    waves
        .map(|[files, ranks]| {
            let size = likely_size(files, ranks);
            std::array::from_fn(|square| size * wave(files, square % 8) * wave(ranks, square / 8))
        })
        .collect()
}

fn wave(half_waves: usize, place: usize) -> f32 {
    let height = if half_waves == 0 { 1.0 } else { 2f32.sqrt() };
    height * (PI * half_waves as f32 * (place as f32 + 0.5) / 8.0).cos()
}

/// Broad waves are larger than fine ones, and those that treat both wings alike are larger than those that do not.
fn likely_size(files: usize, ranks: usize) -> f32 {
    let fineness = (files * files + ranks * ranks) as f32;
    let lopsided = if files % 2 == 1 { LOPSIDED } else { 1.0 };
    let crossed = if files > 0 && ranks > 0 { CROSSED } else { 1.0 };
    BROADEST * lopsided * crossed / (1.0 + fineness / 4.0).powf(1.2)
}
