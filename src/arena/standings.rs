//! The cross table.

use std::collections::{BTreeMap, HashMap};

use super::Tally;
use super::league_table::{self, LeagueRow};
use crate::ai::search::Effort;
use crate::chess::{Color, Outcome};
use crate::language::in_english;
use crate::text::words;

#[derive(Clone, Debug, Default)]
pub struct Standings {
    pub names: Vec<String>,
    /// Each pair's results, from the point of view of the lower index, which comes first in the key.
    tallies: BTreeMap<[usize; 2], Tally>,
    /// For each pair and round, the half-points of the game that ended first, kept until the other ends.
    unpaired: HashMap<([usize; 2], u32), usize>,
    /// How many games ended in each way.
    pub endings: BTreeMap<&'static str, u64>,
    /// How often each entrant forfeited for each reason.
    pub faults: BTreeMap<(usize, String), u64>,
    /// For each engine and its limit, the number of games in which it mostly fell short of that.
    pub shortfalls: BTreeMap<(usize, Effort), u64>,
}

impl Standings {
    pub fn new(names: Vec<String>) -> Self {
        Self {
            names,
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
    pub fn warnings(&self) -> impl Iterator<Item = String> {
        let name = |entrant: &usize| words::player(&self.names[*entrant]);
        let forfeits = self.faults.iter().map(move |((entrant, reason), count)| {
            tr!(watch_forfeited_because, name = name(entrant), count, reason)
        });
        let shortfalls = self
            .shortfalls
            .iter()
            .map(move |((entrant, limit), count)| {
                tr!(
                    watch_stopped_short,
                    name = name(entrant),
                    limit = limit.to_string(),
                    count
                )
            });
        forfeits.chain(shortfalls)
    }

    /// The shortfalls with their reasons in English, for JSON.
    pub fn shortfall_reasons(&self) -> BTreeMap<(usize, String), u64> {
        let described = |(&(entrant, limit), &games): (&(usize, Effort), &u64)| {
            let reason = in_english(|| format!("stopped far short of its limit of {limit}"));
            ((entrant, reason), games)
        };
        self.shortfalls.iter().map(described).collect()
    }

    /// How many games an entrant has forfeited.
    pub fn forfeits(&self, entrant: usize) -> u64 {
        let own = self
            .faults
            .iter()
            .filter(|((forfeiter, _), _)| *forfeiter == entrant);
        own.map(|(_, games)| games).sum()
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

    /// The entrants with their ratings, the best first.
    pub fn table(&self) -> Vec<LeagueRow> {
        let meetings: Vec<_> = self
            .tallies
            .iter()
            .map(|(&pair, tally)| (pair, tally.wins_draws_losses()))
            .collect();
        league_table::rank(&self.names, &meetings)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::Ending;

    #[test]
    fn results_are_credited_whoever_had_white() {
        let mut standings = Standings::new(["a", "b", "c"].map(String::from).into());
        standings.add([2, 0], 0, &Outcome::win(Color::White, Ending::Checkmate));
        standings.add(
            [0, 2],
            0,
            &Outcome::forfeit(Color::White, "it fell over".into()),
        );
        standings.add([1, 2], 0, &Outcome::draw(Ending::Stalemate));
        assert_eq!(standings.between(0, 2).wins_draws_losses(), [0, 0, 2]);
        let rows: Vec<_> = standings
            .table()
            .iter()
            .map(|row| (row.player, row.games, row.points))
            .collect();
        assert_eq!(rows, [(2, 3, 2.5), (1, 1, 0.5), (0, 2, 0.0)]);
        assert_eq!(standings.faults[&(0, "it fell over".into())], 1);
    }
}
