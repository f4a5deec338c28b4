//! Fitting the policy of the Monte Carlo tree search to the moves that self-play chose.

use super::self_play::SelfPlayGame;
use crate::ai::search::mcts::policy::{self, PolicyFacts, PolicyScene, WEIGHTS};
use crate::chess::legal_moves;

const EPOCHS: usize = 3;
const LEARNING_RATE: f32 = 0.1;
/// One game in this many is kept back, to measure the fit.
const KEPT_BACK: usize = 20;

/// The facts of each legal move of a position. The move that was chosen comes first.
type Sample = Box<[PolicyFacts]>;

#[derive(Default)]
pub struct PolicySamples {
    games: usize,
    pub training: Vec<Sample>,
    kept_back: Vec<Sample>,
}

impl PolicySamples {
    pub fn add(&mut self, game: &SelfPlayGame) {
        self.games += 1;
        let samples = if self.games.is_multiple_of(KEPT_BACK) {
            &mut self.kept_back
        } else {
            &mut self.training
        };
        for (before, turn) in game.turns.iter().zip(game.turns.iter().skip(1)) {
            let scene = PolicyScene::of(&turn.board, Some(before.best.to));
            let mut moves = legal_moves(&turn.board);
            moves.sort_by_key(|&mv| mv != turn.best);
            samples.push(moves.iter().map(|&mv| scene.facts(mv)).collect());
        }
    }

    /// Raises the chance of each chosen move by gradient descent, with a step size for each weight (AdaGrad).
    pub fn fit(&mut self) -> Vec<f32> {
        let mut weights = vec![0.0; WEIGHTS];
        let mut squares = vec![1.0f32; WEIGHTS];
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..EPOCHS {
            rng.shuffle(&mut self.training);
            for sample in &self.training {
                for (index, (facts, chance)) in
                    sample.iter().zip(chances(&weights, sample)).enumerate()
                {
                    let slope = chance - f32::from(index == 0);
                    for weight in facts.map(usize::from) {
                        squares[weight] += slope * slope;
                        weights[weight] -= LEARNING_RATE * slope / squares[weight].sqrt();
                    }
                }
            }
        }
        weights
    }

    /// How often the first guess is the chosen move, in the games that were kept back.
    pub fn accuracy(&self, weights: &[f32]) -> Option<f32> {
        let is_guessed = |sample: &&Sample| {
            let chances = chances(weights, sample);
            chances[1..].iter().all(|&other| other < chances[0])
        };
        (!self.kept_back.is_empty()).then(|| {
            self.kept_back.iter().filter(is_guessed).count() as f32 / self.kept_back.len() as f32
        })
    }
}

fn chances(weights: &[f32], sample: &[PolicyFacts]) -> Vec<f32> {
    let mut scores: Vec<f32> = sample
        .iter()
        .map(|facts| policy::score(weights, facts))
        .collect();
    policy::softmax(&mut scores);
    scores
}

/// The weights as `assets/policy.txt` holds them.
pub fn to_text(weights: &[f32]) -> String {
    let line = |row: &[f32]| {
        row.iter()
            .map(|weight| ((100.0 * weight).round() as i32).to_string())
            .collect::<Vec<_>>()
            .join(" ")
            + "\n"
    };
    format!(
        "# The weights of the tree search's policy, in hundredths. Made by: scripts/train-policy\n{}",
        weights.chunks(32).map(line).collect::<String>()
    )
}
