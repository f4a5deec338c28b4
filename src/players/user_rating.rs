//! The user's Glicko-2 rating, worked out afresh from their results, and the level that they should play next.

use jiff::civil::Date;
use skillratings::Outcomes;
use skillratings::glicko2::{self, Glicko2Config, Glicko2Rating};

use super::PlayerSpec;
use crate::ai::algorithms::casual::level::RATINGS;
use crate::store::{Awaited, RatedResult, Results, Saver, Store};

const NEWCOMER: Glicko2Rating = Glicko2Rating {
    rating: 1000.0,
    deviation: 350.0,
    volatility: 0.06,
};
/// How uncertain a rating is that the user gave themselves.
const OWN_GUESS_DEVIATION: f64 = 200.0;
/// How uncertain the rating is of an opponent that no longer has a measured one.
const UNKNOWN_DEVIATION: f64 = 150.0;
/// With a wider margin than this, the rating is shown to the nearest fifty.
const SETTLED_MARGIN: f64 = 150.0;
/// The rating grows less certain for each period of this many days with no game.
const DAYS_IN_PERIOD: i32 = 5;

/// The rating after one game.
#[derive(Clone, Debug, PartialEq)]
pub struct Estimate {
    pub date: String,
    pub rating: f64,
    /// The true rating is within this of the estimate, 19 times in 20.
    pub margin: f64,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct UserRating {
    /// The estimate after each rated game, the oldest first.
    pub history: Vec<Estimate>,
    last: Option<RatedResult>,
    /// The rating that the user gave themselves, before any game.
    pub first_rating: Option<u16>,
    /// Whether they have yet to be asked for that.
    pub is_newcomer: bool,
}

/// How uncertain the rating is that a result has for its opponent. It may have been measured better since.
fn opponents_deviation(result: &RatedResult) -> f64 {
    let opponent = PlayerSpec::self_contained(&result.opponent);
    let measured = opponent.and_then(|opponent| opponent.measured_rating());
    measured.map_or(UNKNOWN_DEVIATION, |now| {
        now.deviation
            .hypot(f64::from(now.elo - i32::from(result.rating)))
    })
}

impl UserRating {
    /// The saver's queue for the file of results.
    pub const QUEUE: &str = "results";

    /// Computes the standing in the background, from the saved results.
    pub fn load(store: &Store, saver: &Saver) -> Awaited<Self> {
        saver.read(Self::QUEUE, store, |store| {
            let (results, news) = store.open_results()?;
            Ok((Self::of(&results), news))
        })
    }

    /// Takes and saves the answer to how well the user plays, which may be none.
    pub fn start_at(&mut self, rating: Option<u16>, store: &Store, saver: &Saver) {
        self.is_newcomer = false;
        self.first_rating = rating;
        saver.keep(Self::QUEUE, store, move |store| store.start_rating(rating));
    }

    pub fn of(saved: &Results) -> Self {
        let results = &saved.game;
        let mut own = saved.first_rating.map_or(NEWCOMER, |rating| Glicko2Rating {
            rating: rating.into(),
            deviation: OWN_GUESS_DEVIATION,
            ..NEWCOMER
        });
        let mut last_played = None::<Date>;
        let step = |result: &RatedResult| {
            let date = Date::strptime("%Y.%m.%d", &result.date).ok();
            let idle_days = date
                .zip(std::mem::replace(&mut last_played, date))
                .map_or(0, |(now, then)| (now - then).get_days());
            for _ in 0..idle_days.min(10_000) / DAYS_IN_PERIOD {
                own = glicko2::decay_deviation(&own);
            }
            let opponent = Glicko2Rating {
                rating: result.rating.into(),
                deviation: opponents_deviation(result),
                ..NEWCOMER
            };
            let outcome = match result.points {
                0.75.. => Outcomes::WIN,
                0.25.. => Outcomes::DRAW,
                _ => Outcomes::LOSS,
            };
            own = glicko2::glicko2(&own, &opponent, &outcome, &Glicko2Config::new()).0;
            own.rating = own.rating.max(0.0);
            Estimate {
                date: result.date.clone(),
                rating: own.rating,
                margin: glicko2::confidence_interval(&own).1 - own.rating,
            }
        };
        Self {
            history: results.iter().map(step).collect(),
            last: results.last().cloned(),
            first_rating: saved.first_rating,
            is_newcomer: results.is_empty() && !saved.has_answered_offer,
        }
    }

    pub fn rating(&self) -> Option<u16> {
        self.history
            .last()
            .map(|latest| latest.rating.round() as u16)
            .or(self.first_rating)
    }

    /// The rating no more exactly than it is known, such as "about 1200".
    pub fn in_words(&self) -> Option<String> {
        let rating = self.rating()?;
        Some(match self.history.last() {
            Some(latest) if latest.margin <= SETTLED_MARGIN => rating.to_string(),
            _ => tr!(
                players_rating_about,
                rating = rating.saturating_add(25) / 50 * 50
            ),
        })
    }

    /// What the last game changed the rating by, unless there was no rating before it.
    pub fn change(&self) -> Option<i32> {
        let (after, earlier) = self.history.split_last()?;
        let before = earlier
            .last()
            .map(|before| before.rating)
            .or(self.first_rating.map(f64::from))?;
        Some((after.rating.round() - before.round()) as i32)
    }

    /// A level for after a loss to an opponent with this rating, unless there is none below it.
    pub fn easier_than(&self, winner: u16) -> Option<u16> {
        let below = (winner.saturating_sub(100) / 100 * 100).min(*RATINGS.end());
        let level = self
            .suggestion(Some(winner))
            .map_or(below, |level| level.min(below));
        RATINGS.contains(&level).then_some(level)
    }

    /// The level to play next. After a win it is above the opponent that was beaten, and after a loss it is
    /// never above the one that won. `lost_to` is the rating of the winner of a later game that was not rated.
    pub fn suggestion(&self, lost_to: Option<u16>) -> Option<u16> {
        let nearest = self.rating()?.saturating_add(50) / 100 * 100;
        let Some(last) = &self.last else {
            return Some(
                nearest
                    .min(lost_to.unwrap_or(nearest))
                    .clamp(*RATINGS.start(), *RATINGS.end()),
            );
        };
        let above_the_beaten = if last.points > 0.5 {
            last.rating.saturating_add(100) / 100 * 100
        } else {
            0
        };
        let wanted = nearest
            .max(above_the_beaten)
            .clamp(*RATINGS.start(), *RATINGS.end());
        let winners = lost_to
            .into_iter()
            .chain((last.points < 0.5).then_some(last.rating));
        Some(winners.fold(wanted, u16::min)).filter(|rating| RATINGS.contains(rating))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(games: &[(&str, u16, f64)]) -> UserRating {
        let result = |&(date, rating, points): &(&str, u16, f64)| RatedResult {
            date: date.into(),
            opponent: String::new(),
            rating,
            points,
        };
        UserRating::of(&Results {
            game: games.iter().map(result).collect(),
            ..Results::default()
        })
    }

    #[test]
    fn the_rating_settles_with_games_and_grows_less_certain_without_them() {
        let mut games = vec![("2026.01.01", 1400, 0.5); 30];
        let settled = after(&games);
        assert!(
            settled.rating().unwrap().abs_diff(1400) < 40
                && settled.history[29].margin < settled.history[0].margin / 3.0
        );
        games.push(("2027.01.01", 1400, 0.5));
        assert!(after(&games).history[30].margin > settled.history[29].margin + 50.0);
    }

    #[test]
    fn a_rating_is_round_until_it_has_settled_and_changes_from_the_users_own_guess() {
        let mut first = after(&[("", 1300, 0.0)]);
        assert_eq!(first.change(), None);
        assert_eq!(first.in_words().unwrap(), "about 950");
        first.first_rating = Some(1000);
        assert_eq!(
            first.change(),
            first.rating().map(|now| i32::from(now) - 1000)
        );
        let settled = after(&[("", 1413, 0.5); 60]);
        assert_eq!(
            settled.in_words(),
            settled.rating().map(|it| it.to_string())
        );
    }

    #[test]
    fn after_a_loss_no_level_above_the_winner_is_suggested() {
        let strong = [("", 2000, 1.0); 20];
        let then = |last| after(&[&strong[..], &[last]].concat());
        assert_eq!(then(("", 850, 0.0)).suggestion(None), Some(850));
        assert_eq!(then(("", 0, 0.0)).suggestion(None), None);
        assert_eq!(then(("", 2000, 1.0)).suggestion(Some(1200)), Some(1200));
        assert_eq!(then(("", 1400, 0.0)).easier_than(1400), Some(1300));
        assert_eq!(UserRating::default().easier_than(400), None);
        assert!(after(&[("", 1200, 1.0)]).suggestion(None) > Some(1200));
    }

    #[test]
    fn a_win_counts_for_less_against_an_opponent_whose_rating_was_wrong() {
        let after_beating = |opponent: &str| {
            let win = RatedResult {
                date: String::new(),
                opponent: opponent.into(),
                rating: 1200,
                points: 1.0,
            };
            UserRating::of(&Results {
                game: vec![win],
                ..Results::default()
            })
            .history
            .remove(0)
        };
        let [known, wrong] = ["casual:elo=1200", "greedy:eval=pst"].map(after_beating);
        assert!(wrong.rating < known.rating - 50.0 && wrong.margin > known.margin);
    }
}
