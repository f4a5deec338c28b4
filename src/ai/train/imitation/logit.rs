//! The conditional logit, and fitting it.

use super::choices::{HABITS, NO_CELL, QuietChoice};
use super::shapes::{self, Table};
use crate::ai::eval::fit::{CELLS, Pair};
use crate::ai::stop_flag::StopFlag;
use crate::chess::{Piece, Square};

/// The share of moves that are taken to be made for reasons that tables cannot show, such as a tactic.
const LAPSES: f32 = 0.25;
/// The shapes are sized for a player with this [`spread`]. One that goes by tables alone has about half of it.
const SHARP_SPREAD: f32 = 5.0;
const LARGEST_PENALTY: f32 = 100.0;
const STEPS: u32 = 160;
const LEARNING_RATE: f32 = 0.3;
const MOMENTUM: f32 = 0.9;

/// The cells, and then [`NO_CELL`].
pub type Cells = [Pair; CELLS + 1];

/// Each piece has a weight for each shape in both phases, and one for how the phases differ. The habits' come last.
pub struct Logit {
    shapes: Vec<Table>,
    weights: Vec<f32>,
}

impl Logit {
    /// Minimises the choices' surprise plus half the squares of the weights, with Adam.
    pub fn fit(choices: &[QuietChoice], stop: &StopFlag) -> Self {
        let shapes = shapes::all();
        let count = Piece::NUM * shapes.len() * 2 + HABITS;
        let mut model = Self {
            shapes,
            weights: vec![0.0; count],
        };
        let mut moments = vec![[0.0f32; 2]; count];

        let mut penalty = 1.0;
        for step in (1..=STEPS).take_while(|_| !stop.is_raised()) {
            let rate = LEARNING_RATE * (1.0 - step as f32 / STEPS as f32);
            // A player who chooses loosely has smaller weights, so the same penalty would leave its tables rough.
            if step == STEPS / 3 {
                let own = spread(choices, &model.cells());

                penalty = (SHARP_SPREAD / own).powi(2).clamp(1.0, LARGEST_PENALTY);
            }
            let gradient = model.gradient(choices);
            for ((weight, [mean, square]), slope) in
                model.weights.iter_mut().zip(&mut moments).zip(gradient)
            {
                let slope = slope + penalty * *weight;
                *mean += (1.0 - MOMENTUM) * (slope - *mean);
                *square += (1.0 / step as f32).max(0.05) * (slope * slope - *square);
                *weight -= rate * *mean / (square.sqrt() + f32::EPSILON);
            }
        }
        model
    }

    /// What the weight that both phases share, and the one in which they differ, count for in each phase. The king
    /// differs most, since it hides at first and fights in the end.
    fn phases(piece: Piece) -> [Pair; 2] {
        let difference = if piece == Piece::King { 0.4 } else { 0.18 };
        [[1.0, 1.0], [difference, -difference]]
    }

    pub fn cells(&self) -> Cells {
        let mut cells = [[0.0; 2]; CELLS + 1];
        let mut weights = self.weights.iter();
        for (piece, table) in Piece::ALL
            .into_iter()
            .zip(cells.chunks_exact_mut(Square::NUM))
        {
            for shape in &self.shapes {
                for (shares, weight) in Self::phases(piece).iter().zip(&mut weights) {
                    for (cell, height) in table.iter_mut().zip(shape) {
                        cell[0] += weight * shares[0] * height;
                        cell[1] += weight * shares[1] * height;
                    }
                }
            }
        }
        cells
    }

    pub fn habits(&self) -> [f32; HABITS] {
        std::array::from_fn(|habit| self.weights[self.weights.len() - HABITS + habit])
    }

    fn gradient(&self, choices: &[QuietChoice]) -> Vec<f32> {
        let cells = self.cells();
        let habits = self.habits();
        let mut by_cell = [[0.0; 2]; CELLS + 1];
        let mut by_habits = [0.0; 1 << HABITS];
        let mut odds = Vec::new();

        for choice in choices {
            odds.clear();
            odds.extend(scores(choice, &cells, &habits));
            let best = odds.iter().copied().fold(f32::MIN, f32::max);
            for score in &mut odds {
                *score = (*score - best).exp();
            }
            let total: f32 = odds.iter().sum();
            // A move that was probably a lapse teaches the tables little.
            let by_tables = (1.0 - LAPSES) * odds[0] / total;
            let trust = by_tables / (by_tables + LAPSES / odds.len() as f32);
            odds[0] -= total;
            for (alternative, odds) in choice.alternatives.iter().zip(&odds) {
                let slope = trust * odds / total;
                let slopes = [
                    slope * choice.opening_share,
                    slope * (1.0 - choice.opening_share),
                ];
                for (&reached, &left) in alternative
                    .reached
                    .iter()
                    .zip(&alternative.left)
                    .take_while(|&(&cell, _)| cell != NO_CELL)
                {
                    for phase in 0..2 {
                        by_cell[usize::from(reached)][phase] += slopes[phase];
                        by_cell[usize::from(left)][phase] -= slopes[phase];
                    }
                }
                by_habits[usize::from(alternative.habits)] += slope;
            }
        }
        let mut gradient = Vec::new();
        for (piece, table) in Piece::ALL
            .into_iter()
            .zip(by_cell.chunks_exact(Square::NUM))
        {
            for shape in &self.shapes {
                let [opening, endgame] = [0, 1].map(|phase| {
                    table
                        .iter()
                        .zip(shape)
                        .map(|(cell, height)| cell[phase] * height)
                        .sum::<f32>()
                });
                gradient.extend(
                    Self::phases(piece).map(|shares| shares[0] * opening + shares[1] * endgame),
                );
            }
        }
        gradient.extend((0..HABITS).map(|habit| {
            by_habits
                .iter()
                .enumerate()
                .filter(|(bits, _)| bits >> habit & 1 == 1)
                .map(|(_, slope)| slope)
                .sum::<f32>()
        }));
        gradient
    }
}

/// What each alternative gains.
pub fn scores<'a>(
    choice: &'a QuietChoice,
    cells: &'a Cells,
    habits: &'a [f32; HABITS],
) -> impl Iterator<Item = f32> + 'a {
    let worth = |cell: u16| {
        let [opening, endgame] = cells[usize::from(cell)];
        endgame + choice.opening_share * (opening - endgame)
    };
    choice.alternatives.iter().map(move |alternative| {
        let mut score = alternative.reached.map(worth).iter().sum::<f32>()
            - alternative.left.map(worth).iter().sum::<f32>();
        let mut bits = alternative.habits;
        while bits != 0 {
            score += habits[bits.trailing_zeros() as usize];
            bits &= bits - 1;
        }
        score
    })
}

/// The usual standard deviation of the alternatives' gains within one choice.
pub fn spread(choices: &[QuietChoice], cells: &Cells) -> f32 {
    let variance = |choice: &QuietChoice| {
        let gains: Vec<f32> = scores(choice, cells, &[0.0; HABITS]).collect();
        let mean = gains.iter().sum::<f32>() / gains.len() as f32;
        gains.iter().map(|gain| (gain - mean).powi(2)).sum::<f32>() / gains.len() as f32
    };
    (choices.iter().map(variance).sum::<f32>() / choices.len() as f32).sqrt()
}
