//! Fitting the weights of an evaluator's terms to games that it plays against itself. Its tables are left as they are.

use std::path::Path;

use super::self_play;
use crate::ai::eval::weighted::{self, HEAVIEST};
use crate::ai::eval::{Centipawns, EvalChoice, Phase, Tables, TablesFile, fit};
use crate::ai::stop_flag::StopFlag;
use crate::ai::threads;
use crate::chess::Board;

pub const GAMES: u64 = 2_000;
const GAMES_IN_A_ROUND: u64 = 40;
const NODES: u64 = 300;
const TD_LAMBDA: f32 = 0.9;
/// A weight is pulled back to where it began, as if it were known to within this many centipawns. That holds a rare
/// term steady until it has been seen often enough.
const DOUBT: f32 = 30.0;
/// The positions of one game are so alike that this many are worth one independent example.
const POSITIONS_TO_AN_EXAMPLE: f32 = 8.0;
const SWEEPS: usize = 3;

struct Example {
    /// What each weight is multiplied by: every term's opening weight, and then its endgame weight.
    inputs: Vec<f32>,
    /// The score with the weights as they are now.
    score: f32,
    target: f32,
}

impl Example {
    fn new(tables: &Tables, weights: &[f32], board: &Board, target: f32) -> Self {
        let share = Phase::of(board).opening_share();
        let inputs: Vec<f32> = weighted::leads(&tables.terms, board)
            .flat_map(|lead| [lead as f32 * share, lead as f32 * (1.0 - share)])
            .collect();
        let of_terms: f32 = inputs
            .iter()
            .zip(weights)
            .map(|(input, weight)| input * weight)
            .sum();
        Self {
            score: tables.of_squares(board) as f32 + of_terms,
            inputs,
            target,
        }
    }
}

/// Logistic regression, by a step of Newton's method on each weight in turn.
fn sweep(examples: &mut [Example], weights: &mut [f32], start: &[f32]) {
    for (index, weight) in weights.iter_mut().enumerate() {
        let prior = POSITIONS_TO_AN_EXAMPLE / DOUBT.powi(2);
        let mut slope = prior * (*weight - start[index]);
        let mut curvature = prior;
        for example in examples
            .iter()
            .filter(|example| example.inputs[index] != 0.0)
        {
            let input = example.inputs[index] / fit::SCALE;
            let expected = fit::expectation(example.score);
            slope += (expected - example.target) * input;
            curvature += expected * (1.0 - expected) * input * input;
        }
        let fitted = (*weight - (slope / curvature).clamp(-DOUBT, DOUBT))
            .clamp(-HEAVIEST as f32, HEAVIEST as f32);
        for example in examples.iter_mut() {
            example.score += (fitted - *weight) * example.inputs[index];
        }
        *weight = fitted;
    }
}

/// Calls `tell` after each round, with the games played and the evaluator so far. An error says why a script failed.
pub fn fit(
    mut tables: Tables,
    games: u64,
    seed: u64,
    stop: &StopFlag,
    mut tell: impl FnMut(u64, &Tables),
) -> Result<(), String> {
    let start: Vec<f32> = tables
        .terms
        .iter()
        .flat_map(|term| term.weights.map(|weight| weight as f32))
        .collect();
    let mut weights = start.clone();
    let mut examples = Vec::new();
    for first in (0..games).step_by(GAMES_IN_A_ROUND as usize) {
        let round = first..games.min(first + GAMES_IN_A_ROUND);
        let eval = EvalChoice::File(TablesFile::new(Path::new("fitting"), tables.clone()).into());
        let played = threads::on_all_cores(round.clone(), stop, |number| {
            let game = self_play::play(&eval, NODES, seed.wrapping_add(number));
            game.targets(TD_LAMBDA)
                .map(|(board, target)| Example::new(&tables, &weights, board, target))
                .collect::<Vec<_>>()
        });
        eval.failure().map_or(Ok(()), Err)?;
        if stop.is_raised() {
            break;
        }
        examples.extend(played.into_iter().flatten());
        for _ in 0..SWEEPS {
            sweep(&mut examples, &mut weights, &start);
        }
        for (term, own) in tables.terms.iter_mut().zip(weights.as_chunks::<2>().0) {
            term.weights = own.map(|weight| weight.round() as Centipawns);
        }
        tell(round.end, &tables);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::eval::parse_tables;

    #[test]
    fn self_play_finds_that_mobility_is_good() {
        let tables =
            parse_tables("base = 'material'\n[[term]]\nname = 'bishop_mobility'\nweight = -20")
                .unwrap();
        let mut fitted = Vec::new();
        fit(tables, 120, 1, &StopFlag::default(), |games, tables| {
            fitted.push((games, tables.terms[0].weights[0]))
        })
        .unwrap();
        assert!(
            matches!(fitted[..], [(40, _), (80, _), (120, -5..)]),
            "{fitted:?}"
        );
    }
}
