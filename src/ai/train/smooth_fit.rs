//! The tuner's last fit, which makes tables that a person can read.
//!
//! A free fit may put any number on a square that it has hardly seen. It also counts a pawn as half of one in the
//! opening, when a lead decides less. This fit ties each square to its neighbours, and holds the pawn at its usual
//! worth.

use super::adam;
use crate::ai::eval::fit::{self, CELLS, Example, FitModel, Pair};
use crate::ai::eval::{Endings, PHASED, Tables};
use crate::chess::{Piece, Square, rules};

/// How much a lead in the opening, and in the endgame, counts towards the result.
const STRETCH: Pair = [0.8, 1.1];
/// The pull of a square's change towards each neighbour's, relative to one example's gradient.
const SMOOTHNESS: f32 = 1.0;
/// The pull of each piece's average worth towards its usual one, in the same unit.
const VALUE_PULLS: [f32; Piece::NUM] = [3000.0, 20.0, 20.0, 20.0, 20.0, 0.0];
/// A square is seldom seen if its evidence is less than this share of the examples.
const SELDOM: f32 = 0.001;

pub fn fit(examples: &[&Example], rng: &mut fastrand::Rng) -> Tables {
    let mut model = FitModel::new(Tables {
        endings: Endings::All,
        ..PHASED.clone()
    });
    let start = model.cells();
    let count = examples.len().max(1) as f32;
    let mut evidence = [Pair::default(); CELLS];
    for example in examples.iter() {
        example.add_evidence(&mut evidence);
    }
    adam::optimise(&mut model, examples, rng, STRETCH, |cells, gradient| {
        for phase in 0..2 {
            let change = |cell: usize| cells[cell][phase] - start[cell][phase];
            for (cell, neighbour) in neighbours() {
                gradient[cell][phase] += SMOOTHNESS * (change(cell) - change(neighbour)) / count;
            }
            for (piece, pull) in VALUE_PULLS.into_iter().enumerate() {
                let own = piece * Square::NUM..(piece + 1) * Square::NUM;
                let seen = own
                    .clone()
                    .map(|cell| evidence[cell][phase])
                    .sum::<f32>()
                    .max(1.0);
                let mean = own
                    .clone()
                    .map(|cell| evidence[cell][phase] * change(cell))
                    .sum::<f32>()
                    / seen;
                for cell in own {
                    gradient[cell][phase] += pull * mean * evidence[cell][phase] / seen / count
                }
            }
        }
    });
    let mut tables = model.tables();
    fit::mark_seldom_seen(&mut tables, SELDOM * count, |cell| evidence[cell]);
    tables
}

/// Each cell with each of the cells beside, above and below it in its table.
fn neighbours() -> impl Iterator<Item = (usize, usize)> {
    Piece::ALL.into_iter().flat_map(|piece| {
        let cell = move |square: Square| {
            rules::can_stand(piece, square)
                .then_some(piece as usize * Square::NUM + square as usize)
        };
        Square::ALL.into_iter().flat_map(move |square| {
            [(-1, 0), (1, 0), (0, -1), (0, 1)]
                .into_iter()
                .filter_map(move |(files, ranks)| {
                    cell(square).zip(cell(square.try_offset(files, ranks)?))
                })
        })
    })
}
