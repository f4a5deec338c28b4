//! How sharply the likelihood falls as the ratings of one linked group move: its Fisher information. The inverse
//! of that matrix is the ratings' covariance.

use fastrand::Rng;
use rayon::prelude::*;

use super::PULL;

/// A variance costs one solve to find exactly, so those of a larger group are estimated from random samples.
const MOST_SOLVED_EXACTLY: usize = 300;
/// How many pairs of players all of a large group's solves may go through in each of their steps.
const PAIRS_SAMPLED: usize = 4_000_000;
const FEWEST_SAMPLES: usize = 32;

pub struct Information {
    pairs: Vec<([usize; 2], f64)>,
    diagonal: Vec<f64>,
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

impl Information {
    pub fn new(players: usize) -> Self {
        Self {
            pairs: Vec::new(),
            diagonal: vec![PULL; players],
        }
    }

    pub fn add(&mut self, pair: [usize; 2], weight: f64) {
        for player in pair {
            self.diagonal[player] += weight;
        }
        self.pairs.push((pair, weight));
    }

    fn times(&self, vector: &[f64]) -> Vec<f64> {
        let mut image: Vec<f64> = vector.iter().map(|part| PULL * part).collect();
        for &([first, second], weight) in &self.pairs {
            let flow = weight * (vector[first] - vector[second]);
            image[first] += flow;
            image[second] -= flow;
        }
        image
    }

    /// Solves `self * x = target` by conjugate gradients, which stay quick when few of the players have met.
    pub fn solve(&self, target: &[f64]) -> Vec<f64> {
        const MOST_STEPS: usize = 300;
        let scaled = |vector: &[f64]| -> Vec<f64> {
            vector
                .iter()
                .zip(&self.diagonal)
                .map(|(a, b)| a / b)
                .collect()
        };
        let mut x = vec![0.0; target.len()];
        let mut residual = target.to_vec();
        let mut direction = scaled(target);
        let mut size = dot(&residual, &direction);
        let enough = size * 1e-10;
        for _ in 0..MOST_STEPS {
            if size <= enough {
                break;
            }
            let image = self.times(&direction);
            let length = size / dot(&direction, &image);
            for index in 0..x.len() {
                x[index] += length * direction[index];
                residual[index] -= length * image[index];
            }
            let next = scaled(&residual);
            let before = std::mem::replace(&mut size, dot(&residual, &next));
            for (part, next) in direction.iter_mut().zip(next) {
                *part = next + size / before * *part;
            }
        }
        x
    }

    /// The variance of each player's rating against the group's average.
    pub fn variances(&self) -> Vec<f64> {
        let players = self.diagonal.len();
        let samples = (PAIRS_SAMPLED / self.pairs.len().max(1)).max(FEWEST_SAMPLES);
        if players > samples.max(MOST_SOLVED_EXACTLY) {
            return self.sampled_variances(samples);
        }
        (0..players)
            .map(|player| self.exact_variance(player))
            .collect()
    }

    fn exact_variance(&self, player: usize) -> f64 {
        let players = self.diagonal.len();
        let against_average: Vec<f64> = (0..players)
            .map(|other| f64::from(other == player) - 1.0 / players as f64)
            .collect();
        dot(&against_average, &self.solve(&against_average))
    }

    /// A rating varies by a known amount around what its opponents' ratings make likeliest. Only the
    /// variance of that likeliest value has to be sampled.
    fn sampled_variances(&self, samples: usize) -> Vec<f64> {
        let likeliest: Vec<Vec<f64>> = (0..samples as u64)
            .into_par_iter()
            .map(|seed| {
                let noise = self.noise(&mut Rng::with_seed(seed));
                let ratings = self.solve(&noise);
                (0..ratings.len())
                    .map(|player| ratings[player] - noise[player] / self.diagonal[player])
                    .collect()
            })
            .collect();
        let variance = |(player, own): (usize, &f64)| {
            let squares = likeliest.iter().map(|sample| sample[player].powi(2));
            1.0 / own + squares.sum::<f64>() / samples as f64
        };
        self.diagonal.iter().enumerate().map(variance).collect()
    }

    /// A random vector that sums to zero, and whose covariance is this matrix.
    fn noise(&self, rng: &mut Rng) -> Vec<f64> {
        let mut draw = |variance: f64| {
            if rng.bool() {
                variance.sqrt()
            } else {
                -variance.sqrt()
            }
        };
        let mut noise: Vec<f64> = self.diagonal.iter().map(|_| draw(PULL)).collect();
        let mean = noise.iter().sum::<f64>() / noise.len() as f64;
        for part in &mut noise {
            *part -= mean;
        }
        for &([first, second], weight) in &self.pairs {
            let flow = draw(weight);
            noise[first] += flow;
            noise[second] -= flow;
        }
        noise
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sampled_variances_are_near_the_exact_ones_even_across_a_single_link() {
        let mut rng = Rng::with_seed(1);
        let mut information = Information::new(400);
        for player in 0..400 {
            for _ in 0..3 {
                let other = player / 200 * 200 + (player + rng.usize(1..200)) % 200;
                information.add([player, other], 0.25);
            }
        }
        information.add([0, 200], 0.25);
        for (player, sampled) in information
            .sampled_variances(FEWEST_SAMPLES)
            .into_iter()
            .enumerate()
        {
            let ratio = (sampled / information.exact_variance(player)).sqrt();
            assert!((0.8..1.25).contains(&ratio), "{player}: {ratio}");
        }
    }
}
