//! Performance ratings from games against rated opponents, and the level that the user should play next.

use crate::ai::algorithms::casual::level::RATINGS;
use crate::session::job::{Pending, Waker};
use crate::session::store::{GameResult, Store};

/// Each game has this fraction of the weight of the game after it, since people improve.
const DECAY_PER_GAME: f64 = 0.95;

/// Returns the performance rating: the one whose expected score equals the actual score. Each game is
/// given as the opponent's rating, the points scored and a weight.
pub fn performance(games: &[(f64, f64, f64)]) -> f64 {
    let surplus = |rating: f64| {
        games
            .iter()
            .map(|(other, points, weight)| {
                weight * (points - 1.0 / (1.0 + 10f64.powf((other - rating) / 400.0)))
            })
            .sum::<f64>()
    };
    let (mut low, mut high) = (0.0f64, 4000.0);
    while high - low > 0.1 {
        let middle = low.midpoint(high);
        *if surplus(middle) > 0.0 {
            &mut low
        } else {
            &mut high
        } = middle;
    }
    low
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    /// The user's rating, to the nearest 50.
    pub rating: u16,
    /// The level to play next.
    pub suggestion: u16,
    pub wins_draws_losses: [usize; 3],
}

impl Standing {
    /// Computes the standing in the background, from the saved results.
    pub fn load(store: Store, waker: &Waker) -> Option<Pending<Result<Option<Self>, String>>> {
        Pending::start("rating", waker, move |_| {
            let results = store.read_results().map_err(|error| error.to_string())?;
            Ok(Self::of(&results))
        })
    }

    /// Computes the standing from the results. Returns `None` if there are none.
    pub fn of(results: &[GameResult]) -> Option<Self> {
        let last = results.last()?;
        let weights = std::iter::successors(Some(1.0), |weight| Some(weight * DECAY_PER_GAME));
        let mut games: Vec<_> = results
            .iter()
            .rev()
            .zip(weights)
            .map(|(game, weight)| (f64::from(game.rating), game.points, weight))
            .collect();
        // A half-weight draw against the average opponent keeps the rating finite after only wins or losses.
        let usual = games.iter().map(|game| game.0 * game.2).sum::<f64>()
            / games.iter().map(|game| game.2).sum::<f64>();
        games.push((usual, 0.5, 0.5));
        let rating = performance(&games);
        let rounded = |step: f64| ((rating / step).round() * step) as u16;
        let count = |points| {
            results
                .iter()
                .filter(|game| game.points.total_cmp(&0.5) == f64::total_cmp(&points, &0.5))
                .count()
        };
        let suggestion = if last.points > 0.5 {
            rounded(100.0).max(last.rating.saturating_add(100) / 100 * 100)
        } else {
            rounded(100.0)
        };
        Some(Self {
            rating: rounded(50.0),
            suggestion: suggestion.clamp(*RATINGS.start(), *RATINGS.end()),
            wins_draws_losses: [1.0, 0.5, 0.0].map(count),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn standing(games: &[(u16, f64)]) -> Standing {
        let home = tempfile::tempdir().unwrap();
        let store = Store::at(home.path().into());
        for &(rating, points) in games {
            store
                .add_result(GameResult {
                    date: String::new(),
                    opponent: "a \"b\"".into(),
                    rating,
                    points,
                })
                .unwrap();
        }
        Standing::of(&store.read_results().unwrap()).unwrap()
    }

    #[test]
    fn the_estimate_follows_the_results() {
        assert_eq!(performance(&[(1000.0, 0.75, 1.0)]).round(), 1191.0);
        assert_eq!(
            standing(&[(1200, 0.5); 4]),
            Standing {
                rating: 1200,
                suggestion: 1200,
                wins_draws_losses: [0, 4, 0]
            }
        );
        assert_eq!(standing(&[(400, 1.0)]).suggestion, 700);
        assert_eq!(standing(&[(400, 0.0)]).suggestion, 400);
        assert_eq!(standing(&[(800, 1.0), (1200, 0.0)]).rating, 1000);
    }
}
