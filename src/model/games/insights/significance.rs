//! Whether a difference is more than chance. Each test counts whole games, since the moves of one game go together.

use crate::review::peers::{Comparison, Topic};

/// A player with nothing to mend is told of a weak opening at most this often, and of a weak topic as often again.
const FALSE_ALARMS: f64 = 0.025;
/// One player's losses must be this many times another's to be worth a word. The model of people is itself out by up to
/// a fifth on some topics.
const LEAST_RATIO: f64 = 1.3;
/// Of a kind of mistake, the player or their peers must have made at least this many.
const FEWEST_MISTAKES: f64 = 8.0;

/// Whether a difference of `z` standard errors stands out among so many `tests`, by Bonferroni's rule.
pub fn is_significant(z: f64, tests: usize) -> bool {
    let by_chance = libm::erfc(z / std::f64::consts::SQRT_2) / 2.0;
    by_chance * (tests as f64) < FALSE_ALARMS
}

/// Some values, summed up.
#[derive(Clone, Copy, Default)]
pub struct Sums {
    count: f64,
    sum: f64,
    squares: f64,
}

impl Sums {
    pub fn add(&mut self, value: f64) {
        self.count += 1.0;
        self.sum += value;
        self.squares += value * value;
    }

    /// By how many standard errors their mean is below that of the rest of `all`.
    pub fn shortfall(self, all: Self) -> f64 {
        let others = all.count - self.count;
        let variance = (all.squares - all.sum * all.sum / all.count) / (all.count - 1.0);
        let error = (variance * (1.0 / self.count + 1.0 / others)).sqrt();
        // Where all are alike, rounding may leave a trace of variance.
        if error > 1e-6 {
            ((all.sum - self.sum) / others - self.sum / self.count) / error
        } else {
            0.0
        }
    }
}

/// What a player lost in some games, and what their peers would have.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Losses {
    pub own: f64,
    pub peers: f64,
}

impl Losses {
    pub fn on(topics: &[Topic], games: &[&Comparison]) -> Self {
        let tallies = || {
            games
                .iter()
                .flat_map(|game| topics.iter().map(|&topic| game[topic]))
        };
        Self {
            own: tallies().map(|tally| f64::from(tally.own)).sum(),
            peers: tallies().map(|tally| f64::from(tally.peers)).sum(),
        }
    }

    /// The same for all the moves, or all the mistakes, that are not of this topic.
    fn beside(topic: Topic, games: &[&Comparison]) -> Self {
        let whole = Self::on(
            if topic.is_mistake() {
                &Topic::MISTAKES
            } else {
                &Topic::PHASES
            },
            games,
        );
        let part = Self::on(&[topic], games);
        Self {
            own: whole.own - part.own,
            peers: whole.peers - part.peers,
        }
    }

    pub fn ratio(self) -> f64 {
        self.own / self.peers.max(0.01)
    }

    /// How the player does beside their peers: "35% worse".
    pub fn difference(self) -> String {
        match (100.0 * (self.ratio() - 1.0)).round() as i32 {
            0 => tr!(insights_same).into(),
            percent @ ..0 => tr!(insights_better, percent = -percent),
            percent => tr!(insights_worse, percent),
        }
    }

    /// How much the player loses beyond `times` what their peers would.
    fn excess(self, times: f64) -> f64 {
        self.own - times * self.peers
    }

    /// Whether there is enough of it to compare.
    pub fn is_telling(self, topic: Topic) -> bool {
        /// The winning chances, in points, that a mistake loses on average.
        const A_MISTAKE: f64 = 25.0;
        let unit = if topic.is_mistake() { 1.0 } else { A_MISTAKE };
        self.own.max(self.peers) >= FEWEST_MISTAKES * unit
    }
}

/// The sum of the games' differences, in standard errors. A rare event may never have happened, so the spread is taken to
/// be no less than that of `times` the peers' own.
fn z_score(
    topic: Topic,
    games: &[&Comparison],
    times: f64,
    difference: impl Fn(&[&Comparison]) -> f64,
) -> f64 {
    let differences: Vec<f64> = games.chunks(1).map(difference).collect();
    let sum: f64 = differences.iter().sum();
    let mean = sum / games.len() as f64;
    let seen: f64 = differences
        .iter()
        .map(|difference| (difference - mean).powi(2))
        .sum();
    let expected: f64 = games
        .iter()
        .map(|game| f64::from(game[topic].variance))
        .sum();
    sum / seen.max(times * expected).sqrt().max(f64::EPSILON)
}

/// How surely a topic is a weakness, in standard errors, if it is one. A player who falls short of their peers at
/// everything must fall further short at this.
pub fn weakness(topic: Topic, games: &[&Comparison]) -> Option<f64> {
    let here = Losses::on(&[topic], games);
    let elsewhere = Losses::beside(topic, games);
    let usual = elsewhere.ratio().max(1.0);
    // The usual ratio is itself only an estimate, which each game helps to make.
    let leverage = if usual > 1.0 {
        here.peers / elsewhere.peers.max(0.01)
    } else {
        0.0
    };
    let z = z_score(topic, games, usual, |game| {
        Losses::on(&[topic], game).excess(usual)
            - leverage * Losses::beside(topic, game).excess(usual)
    });
    let stands_out = here.is_telling(topic) && here.ratio() >= LEAST_RATIO * usual;
    (stands_out && is_significant(z, Topic::COUNT)).then_some(z)
}

/// How surely a player does better than their peers at a topic, in standard errors, if they do.
pub fn strength(topic: Topic, games: &[&Comparison]) -> Option<f64> {
    let here = Losses::on(&[topic], games);
    let z = z_score(topic, games, 1.0, |game| {
        -Losses::on(&[topic], game).excess(1.0)
    });
    let stands_out = here.is_telling(topic) && LEAST_RATIO * here.ratio() <= 1.0;
    (stands_out && is_significant(z, Topic::COUNT)).then_some(z)
}
