//! The order of a tournament's games. It depends on the plan alone, never on which game ends first.

use std::collections::HashSet;

use fastrand::Rng;

use super::{Plan, openings};
use crate::chess::{Color, Game};

/// One game to be played.
#[derive(Clone)]
pub struct Fixture {
    /// The game's number in the tournament, counted from 1.
    pub number: u64,
    /// The round. In each round, every pair plays one opening twice, once with each colour.
    pub round: u32,
    /// The indices of the entrants that play White and Black.
    pub sides: [usize; Color::NUM],
    pub opening: Game,
    pub seed: u64,
}

/// Who plays whom in each game.
#[derive(Clone, Debug)]
pub struct Schedule {
    /// The pairs that meet, as indices of entrants.
    pub pairs: Vec<[usize; 2]>,
    games_per_pair: u32,
}

impl Schedule {
    pub fn new(entrants: usize, is_gauntlet: bool, games_per_pair: u32) -> Self {
        let firsts = 0..if is_gauntlet { 1 } else { entrants };
        let pairs =
            firsts.flat_map(|first| (first + 1..entrants).map(move |second| [first, second]));
        Self {
            pairs: pairs.collect(),
            games_per_pair,
        }
    }

    pub fn total_games(&self) -> u64 {
        self.pairs.len() as u64 * u64::from(self.games_per_pair)
    }

    /// The round and the sides of the game with this number, if there is one.
    pub fn game(&self, number: u64) -> Option<(u32, [usize; Color::NUM])> {
        let index = number
            .checked_sub(1)
            .filter(|&index| index < self.total_games())?;
        let whole_round = 2 * self.pairs.len() as u64;
        let round = (index / whole_round) as u32;
        let place = (index % whole_round) as usize;
        // With an odd number of games, each pair plays only once in the last round.
        let each = (self.games_per_pair - 2 * round).min(2) as usize;
        let mut sides = self.pairs[place / each];
        sides.rotate_left(place % each);
        Some((round, sides))
    }
}

pub fn fixtures(plan: &Plan) -> impl Iterator<Item = Fixture> + Send + use<> {
    let schedule = plan.schedule();
    let mut rng = Rng::with_seed(plan.seed);
    let mut seeds = rng.fork();
    let mut given = plan.openings.clone();
    let mut seen = HashSet::new();
    rng.shuffle(&mut given);
    let mut latest: Option<(u32, Game)> = None;
    (1..).map_while(move |number| {
        let (round, sides) = schedule.game(number)?;
        latest.take_if(|(earlier, _)| *earlier != round);
        let (_, opening) = latest.get_or_insert_with(|| match given.len() {
            0 => (round, unseen_opening(&mut rng, &mut seen)),
            count => (round, given[round as usize % count].game()),
        });
        Some(Fixture {
            number,
            round,
            sides,
            opening: opening.clone(),
            seed: seeds.u32(..).into(),
        })
    })
}

fn unseen_opening(rng: &mut Rng, seen: &mut HashSet<u64>) -> Game {
    const TRIES: usize = 50;
    let mut tries = std::iter::repeat_with(|| openings::generate(rng)).enumerate();
    tries
        .find(|(index, game)| seen.insert(game.board().hash_without_ep()) || *index == TRIES)
        .map(|(_, game)| game)
        .unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_pair_plays_each_opening_with_both_colours() {
        let plan = Plan::new(
            ["a", "b", "c"].map(|name| (name.into(), "random".parse().unwrap())),
            3,
        );
        let fixtures: Vec<Fixture> = fixtures(&plan).collect();
        let sides: Vec<_> = fixtures.iter().map(|fixture| fixture.sides).collect();
        assert_eq!(
            sides,
            [
                [0, 1],
                [1, 0],
                [0, 2],
                [2, 0],
                [1, 2],
                [2, 1],
                [0, 1],
                [0, 2],
                [1, 2]
            ]
        );
        assert_eq!(fixtures[0].opening, fixtures[5].opening);
        assert_ne!(fixtures[5].opening, fixtures[6].opening);
    }

    #[test]
    fn in_a_gauntlet_only_the_first_meets_everyone() {
        let schedule = Schedule::new(4, true, 10);
        assert_eq!(
            (schedule.total_games(), schedule.pairs),
            (30, vec![[0, 1], [0, 2], [0, 3]])
        );
    }

    #[test]
    fn generated_openings_do_not_repeat() {
        let plan = Plan::new(
            ["a", "b"].map(|name| (name.into(), "random".parse().unwrap())),
            1000,
        );
        let positions: HashSet<u64> = fixtures(&plan)
            .map(|fixture| fixture.opening.board().hash_without_ep())
            .collect();
        assert_eq!(positions.len(), 500);
    }
}
