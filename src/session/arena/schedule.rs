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

pub fn fixtures(plan: &Plan) -> impl Iterator<Item = Fixture> + Send + use<> {
    let (pairs, games) = (plan.pairs(), plan.games_per_pair);
    let mut rng = Rng::with_seed(plan.seed);
    let (mut seeds, mut given, mut seen) = (rng.fork(), plan.openings.clone(), HashSet::new());
    rng.shuffle(&mut given);
    let meetings = (0..games.div_ceil(2)).flat_map(move |round| {
        let opening = match given.len() {
            0 => unseen_opening(&mut rng, &mut seen),
            count => given[round as usize % count].clone(),
        };
        let both_colours = |&[first, second]: &[usize; 2]| {
            [[first, second], [second, first]]
                .into_iter()
                .take((games - 2 * round) as usize)
        };
        pairs
            .iter()
            .flat_map(both_colours)
            .map(|sides| (round, sides, opening.clone()))
            .collect::<Vec<_>>()
    });
    (1..)
        .zip(meetings)
        .map(move |(number, (round, sides, opening))| Fixture {
            number,
            round,
            sides,
            opening,
            seed: seeds.u32(..).into(),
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
