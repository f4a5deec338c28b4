//! The sequential probability ratio test (SPRT), which ends a match as soon as its result is significant.

use std::str::FromStr;

use super::Tally;
use super::tally::score_of;

/// A test of H0, "the first player is `elo0` stronger", against H1, "it is `elo1` stronger". Both error
/// rates (alpha and beta) are 5%.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprt {
    pub elo0: f64,
    pub elo1: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub enum Verdict {
    H0,
    H1,
}

impl Sprt {
    /// The log-likelihood ratio at which a hypothesis is accepted: ln(0.95 / 0.05).
    pub const BOUND: f64 = 2.944;

    /// The log-likelihood ratio, taking the score as normally distributed.
    pub fn llr(&self, tally: &Tally) -> f64 {
        let (score0, score1) = (score_of(self.elo0), score_of(self.elo1));
        tally.score().map_or(0.0, |(mean, variance)| {
            (score1 - score0) * (2.0 * mean - score0 - score1) / (2.0 * variance)
        })
    }

    pub fn verdict(&self, tally: &Tally) -> Option<Verdict> {
        /// With fewer games, the estimate of the variance is too rough to trust.
        const FEWEST_GAMES: u32 = 20;
        let llr = self.llr(tally);
        (tally.games() >= FEWEST_GAMES && llr.abs() >= Self::BOUND).then_some(if llr > 0.0 {
            Verdict::H1
        } else {
            Verdict::H0
        })
    }
}

impl FromStr for Sprt {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let elo = |part: &str| {
            part.trim()
                .parse()
                .ok()
                .filter(|elo: &f64| elo.abs() <= 2000.0)
        };
        match text
            .split_once(',')
            .map(|(elo0, elo1)| (elo(elo0), elo(elo1)))
        {
            Some((Some(elo0), Some(elo1))) if elo0 < elo1 => Ok(Self { elo0, elo1 }),
            _ => Err(format!(
                "{text:?} is not two Elo differences with the lower first, such as 0,10"
            )),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::session::arena::tally::tests::add_simulated_pair;

    #[test]
    fn it_is_wrong_about_one_time_in_twenty_at_either_hypothesis() {
        let (sprt, mut rng) = ("0,30".parse::<Sprt>().unwrap(), fastrand::Rng::with_seed(1));
        for (elo, truth) in [(0.0, Verdict::H0), (30.0, Verdict::H1)] {
            let is_wrong = |_: &u32| {
                let mut tally = Tally::default();
                while sprt.verdict(&tally).is_none() {
                    add_simulated_pair(&mut tally, &mut rng, elo, 1.0);
                }
                sprt.verdict(&tally) != Some(truth)
            };
            let per_cent = (0..2000).filter(is_wrong).count() as f64 / 20.0;
            assert!((2.5..=6.5).contains(&per_cent), "{truth:?}: {per_cent}%");
        }
    }
}
