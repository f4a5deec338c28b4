//! One side's results, and the Elo difference that they show.
//!
//! The two games of an opening are not independent: a lopsided opening makes a win and a loss likely.
//! So the variance is measured over *pairs* of games (the pentanomial model).

use std::fmt;

use crate::text::words;

/// The z-score of a two-sided 95% confidence interval.
const Z: f64 = 1.96;
/// A prior: the variance, in points, of one extra pair of games decided by coin tosses. It keeps a
/// short run of identical pairs from looking certain.
const PRIOR_VARIANCE: f64 = 0.5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// The numbers of losses, draws and wins, indexed by the half-points won.
    games: [u32; 3],
    /// The pentanomial counts: the numbers of finished pairs, indexed by the half-points won.
    pairs: [u32; 5],
    /// The same counts as `games`, for the games whose pair is not yet complete.
    singles: [u32; 3],
}

impl Tally {
    /// Adds a game. `partner` is the result of the other game of its pair, if that was added before.
    pub fn add(&mut self, half_points: usize, partner: Option<usize>) {
        self.games[half_points] += 1;
        match partner {
            Some(earlier) => {
                self.singles[earlier] -= 1;
                self.pairs[earlier + half_points] += 1;
            }
            None => self.singles[half_points] += 1,
        }
    }

    /// Returns the same results from the opponent's point of view.
    pub fn reversed(mut self) -> Self {
        self.games.reverse();
        self.pairs.reverse();
        self.singles.reverse();
        self
    }

    pub fn plus(self, other: Self) -> Self {
        fn sum<const N: usize>(a: [u32; N], b: [u32; N]) -> [u32; N] {
            std::array::from_fn(|index| a[index] + b[index])
        }
        Self {
            games: sum(self.games, other.games),
            pairs: sum(self.pairs, other.pairs),
            singles: sum(self.singles, other.singles),
        }
    }

    pub fn wins_draws_losses(&self) -> [u32; 3] {
        [self.games[2], self.games[1], self.games[0]]
    }

    pub fn games(&self) -> u32 {
        self.games.iter().sum()
    }

    pub fn points(&self) -> f64 {
        f64::from(self.games[2]) + f64::from(self.games[1]) / 2.0
    }

    /// The share of the points won, and that share's variance with a prior of so many pairs of games.
    pub(super) fn score(&self, prior_pairs: f64) -> Option<(f64, f64)> {
        let games = Some(f64::from(self.games())).filter(|&games| games > 0.0)?;
        let mean = self.points() / games;
        let spread = |counts: &[u32], size: f64| -> f64 {
            (0..)
                .zip(counts)
                .map(|(half_points, &count)| {
                    f64::from(count) * (f64::from(half_points) / 2.0 - size * mean).powi(2)
                })
                .sum()
        };
        Some((
            mean,
            (spread(&self.pairs, 2.0) + spread(&self.singles, 1.0) + prior_pairs * PRIOR_VARIANCE)
                / games.powi(2),
        ))
    }

    /// Estimates the Elo difference. Returns `None` before the first game.
    pub fn elo(&self) -> Option<Elo> {
        let (mean, variance) = self.score(1.0)?;
        // A score of 0% or 100% is estimated as if one game had been drawn, to keep the Elo finite.
        let half_a_game = 0.5 / f64::from(self.games());
        let tempered = mean.clamp(half_a_game, 1.0 - half_a_game);
        // This is the Wilson score interval, which stays between 0 and 1. Its sample size is the number
        // of coin tosses that would have this variance.
        let tosses = tempered * (1.0 - tempered) / variance;
        let pull = Z * Z / tosses;
        let reach = (pull * mean * (1.0 - mean) + pull * pull / 4.0).sqrt();
        let end = |reach: f64| elo_of((mean + pull / 2.0 + reach) / (1.0 + pull));
        Some(Elo {
            estimate: elo_of(tempered),
            low: (mean > 0.0).then(|| end(-reach)),
            high: (mean < 1.0).then(|| end(reach)),
        })
    }
}

/// Writes the tally as "14 won, 9 drawn, 13 lost".
impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [wins, draws, losses] = self.wins_draws_losses();
        f.write_str(&tr!(watch_tally, wins, draws, losses))
    }
}

fn elo_of(score: f64) -> f64 {
    400.0 * (score / (1.0 - score)).log10()
}

/// An Elo difference with its 95% confidence interval. A score of 0% or 100% leaves one end open.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Elo {
    pub estimate: f64,
    pub low: Option<f64>,
    pub high: Option<f64>,
}

impl Elo {
    /// Returns half the interval's width or, if one end is open, the distance to the other end.
    pub fn error(&self) -> f64 {
        match (self.low, self.high) {
            (Some(low), Some(high)) => (high - low) / 2.0,
            (low, high) => (low.or(high).unwrap_or(self.estimate) - self.estimate).abs(),
        }
    }

    /// Whether the first player is the stronger. Returns `None` if the interval includes zero.
    pub fn is_stronger(&self) -> Option<bool> {
        let ahead = self.low.is_some_and(|low| low > 0.0);
        let behind = self.high.is_some_and(|high| high < 0.0);
        (ahead || behind).then_some(ahead)
    }
}

/// Writes the difference as "+10 ±95", or as "≥ +166" if one end of the interval is open.
impl fmt::Display for Elo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let whole = |elo: f64| words::signed(elo.round() as i32);
        f.pad(&match (self.low, self.high) {
            (Some(low), None) => format!("≥ {}", whole(low)),
            (None, Some(high)) => format!("≤ {}", whole(high)),
            _ => format!("{} ±{:.0}", whole(self.estimate), self.error()),
        })
    }
}

#[cfg(test)]
pub(super) mod tests {
    use fastrand::Rng;

    use super::*;
    use crate::players::rating::score_of;

    /// Adds a simulated pair of games between players exactly `elo` apart. The opening favours one
    /// player in the first game and the other in the second, by up to `bias` of the way to a certain
    /// result.
    pub fn add_simulated_pair(tally: &mut Tally, rng: &mut Rng, elo: f64, bias: f64) {
        let score = score_of(elo);
        let shift = bias * score.min(1.0 - score) * rng.f64();
        let [first, second] = [score + shift, score - shift].map(|expected| {
            let draws = 0.6 * expected.min(1.0 - expected);
            let luck = rng.f64();
            usize::from(luck < expected - draws / 2.0) + usize::from(luck < expected + draws / 2.0)
        });
        tally.add(first, None);
        tally.add(second, Some(first));
    }

    fn of_pairs(pairs: &[[usize; 2]]) -> Tally {
        let mut tally = Tally::default();
        for &[first, second] in pairs {
            tally.add(first, None);
            tally.add(second, Some(first));
        }
        tally
    }

    #[test]
    fn the_interval_holds_the_true_difference_95_times_in_100() {
        let mut rng = Rng::with_seed(1);
        for (elo, bias, pairs) in [
            (0.0, 0.0, 50),
            (100.0, 1.0, 50),
            (-350.0, 0.5, 100),
            (30.0, 1.0, 500),
            (150.0, 0.5, 10),
        ] {
            let holds = |_: &u32| {
                let mut tally = Tally::default();
                for _ in 0..pairs {
                    add_simulated_pair(&mut tally, &mut rng, elo, bias);
                }
                let Elo { low, high, .. } = tally.elo().unwrap();
                low.is_none_or(|low| low <= elo) && high.is_none_or(|high| elo <= high)
            };
            let per_cent = (0..4000).filter(holds).count() as f64 / 40.0;
            assert!(
                (93.5..=97.5).contains(&per_cent),
                "{elo} Elo, {pairs} pairs: {per_cent}%"
            );
        }
    }

    #[test]
    fn three_points_in_four_are_191_elo() {
        let tally = of_pairs(&[[2, 1]; 50]);
        assert_eq!(
            [tally, tally.reversed()].map(|tally| tally.elo().unwrap().estimate.round()),
            [191.0, -191.0]
        );
    }

    #[test]
    fn openings_that_decide_the_game_do_not_widen_the_interval() {
        let error = |pairs: &[[usize; 2]]| of_pairs(&pairs.repeat(25)).elo().unwrap().error();
        assert!(error(&[[2, 0], [0, 2]]) < error(&[[2, 2], [0, 0]]) / 4.0);
    }

    #[test]
    fn a_clean_sweep_gives_a_bound() {
        let sweep = of_pairs(&[[2, 2]; 5]);
        assert_eq!(
            [sweep, sweep.reversed()].map(|tally| tally.elo().unwrap().to_string()),
            ["≥ +157", "≤ −157"]
        );
        assert!(sweep.elo().unwrap().estimate.is_finite() && Tally::default().elo().is_none());
    }
}
