//! The cross table.

use std::collections::{BTreeMap, HashMap};

use super::{Plan, Tally};
use crate::chess::{Color, Outcome};
use crate::text::words;

#[derive(Clone, Debug, Default)]
pub struct Standings {
    entrants: usize,
    /// Each pair's results, from the point of view of the lower index, which comes first in the key.
    tallies: HashMap<[usize; 2], Tally>,
    /// For each pair and round, the half-points of the game that ended first, kept until the other ends.
    unpaired: HashMap<([usize; 2], u32), usize>,
    /// How many games ended in each way.
    pub endings: BTreeMap<&'static str, u64>,
    /// How often each entrant forfeited for each reason.
    pub faults: BTreeMap<(usize, String), u64>,
    /// For each engine, how it mostly fell short of its limit, and in how many games.
    pub shortfalls: BTreeMap<(usize, String), u64>,
}

impl Standings {
    pub fn new(entrants: usize) -> Self {
        Self {
            entrants,
            ..Self::default()
        }
    }

    /// Adds a game's result. `sides` holds the indices of the entrants that played White and Black.
    pub fn add(&mut self, sides: [usize; Color::NUM], round: u32, outcome: &Outcome) {
        let pair = [sides[0].min(sides[1]), sides[0].max(sides[1])];
        let half_points = outcome.winner.map_or(1, |winner| {
            if sides[winner as usize] == pair[0] {
                2
            } else {
                0
            }
        });
        let partner = self.unpaired.remove(&(pair, round));
        if partner.is_none() {
            self.unpaired.insert((pair, round), half_points);
        }
        self.tallies
            .entry(pair)
            .or_default()
            .add(half_points, partner);
        *self.endings.entry(outcome.ending.label()).or_default() += 1;
        if let Some((winner, fault)) = outcome.winner.zip(outcome.fault.clone()) {
            *self
                .faults
                .entry((sides[!winner as usize], fault))
                .or_default() += 1;
        }
    }

    /// A sentence, with no full stop, on each kind of forfeit and shortfall.
    pub fn warnings(&self, plan: &Plan) -> impl Iterator<Item = String> {
        let (name, games) = (
            |entrant: &usize| &plan.entrants[*entrant].name,
            |count: &u64| words::counted(*count, "game"),
        );
        let forfeits = self.faults.iter().map(move |((entrant, reason), count)| {
            format!("{} forfeited {}: {reason}", name(entrant), games(count))
        });
        let shortfalls = self.shortfalls.iter().map(move |((entrant, how), count)| {
            format!("{} {how} on most moves of {}", name(entrant), games(count))
        });
        forfeits.chain(shortfalls)
    }

    pub fn games(&self) -> u64 {
        self.endings.values().sum()
    }

    /// Returns the results between two entrants, from `first`'s point of view.
    pub fn between(&self, first: usize, second: usize) -> Tally {
        let tally = self
            .tallies
            .get(&[first.min(second), first.max(second)])
            .copied()
            .unwrap_or_default();
        if first < second {
            tally
        } else {
            tally.reversed()
        }
    }

    pub fn against_the_field(&self, entrant: usize) -> Tally {
        (0..self.entrants)
            .map(|other| self.between(entrant, other))
            .fold(Tally::default(), Tally::plus)
    }

    /// The entrants, best first.
    pub fn ranking(&self) -> Vec<usize> {
        let score = |&entrant: &usize| {
            self.against_the_field(entrant)
                .score()
                .map_or(0.5, |(mean, _)| mean)
        };
        let mut ranking: Vec<usize> = (0..self.entrants).collect();
        ranking.sort_by(|a, b| score(b).total_cmp(&score(a)));
        ranking
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::Ending;

    #[test]
    fn results_are_credited_whoever_had_white() {
        let mut standings = Standings::new(3);
        standings.add([2, 0], 0, &Outcome::win(Color::White, Ending::Checkmate));
        standings.add(
            [0, 2],
            0,
            &Outcome::forfeit(Color::White, "it fell over".into()),
        );
        standings.add([1, 2], 0, &Outcome::draw(Ending::Stalemate));
        assert_eq!(standings.between(0, 2).wins_draws_losses(), [0, 0, 2]);
        assert_eq!(
            standings.against_the_field(2).wins_draws_losses(),
            [2, 1, 0]
        );
        assert_eq!(standings.ranking(), [2, 1, 0]);
        assert_eq!(standings.faults[&(0, "it fell over".into())], 1);
    }
}
