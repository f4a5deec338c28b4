//! What the user's games add up to: their scores, how they compare with their peers, and what to work on.

mod results;
mod significance;
#[cfg(test)]
mod tests;
mod wording;

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

pub use results::GameResults;
pub use significance::Losses;
pub use wording::Remedy;

use significance::Sums;

use super::{Group, Summary};
use crate::chess::rules::repetition_key;
use crate::chess::{Color, Game};
use crate::review::peers::{Comparison, Topic};

const MOST_FINDINGS: usize = 3;
const MOST_MOMENTS: usize = 6;
/// Nothing is concluded from fewer games than this.
pub const FEWEST_GAMES: usize = 20;
/// An opening is tested once it has this many games, and so have the others.
const FEWEST_IN_AN_OPENING: usize = 8;
/// Accuracy is averaged over this many reviewed games.
pub const RECENT_GAMES: usize = 10;
/// An opening's usual position is looked for up to this many half-moves.
const PLIES_OF_AN_OPENING: usize = 12;

/// A place in one of the games.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    /// The game's index.
    pub game: usize,
    pub ply: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Evidence {
    Opening {
        side: Color,
        name: String,
        here: GameResults,
        elsewhere: GameResults,
    },
    Topic {
        topic: Topic,
        losses: Losses,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub evidence: Evidence,
    pub is_strength: bool,
    /// How many standard errors it is from chance.
    z: f64,
    /// For a topic, the moves that show it, the latest first. For an opening, the position that most of its games reach.
    pub moments: Vec<Moment>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Insights {
    pub results: GameResults,
    /// The results of each group that has any, the one with the most games first.
    pub groups: Vec<(Group, GameResults)>,
    /// How many of the games have been compared with the user's peers, and what was lost on each topic.
    pub compared: usize,
    pub losses: Vec<(Topic, Losses)>,
    /// The average accuracy in the latest reviewed games, and in those before them.
    pub accuracy: [Option<f64>; 2],
    /// The surest comes first.
    pub weaknesses: Vec<Finding>,
    pub strengths: Vec<Finding>,
    /// The rating of the peers, if the user's own is not known.
    pub assumed_rating: Option<u16>,
}

/// A finished game of the user's, with its index.
type Numbered<'a> = (usize, &'a Summary);

impl Finding {
    /// The games behind it.
    pub fn group(&self) -> Group {
        match &self.evidence {
            Evidence::Opening { side, name, .. } => Group::Opening(*side, name.clone()),
            Evidence::Topic { topic, .. } => Group::Topic(*topic),
        }
    }
}

impl Insights {
    /// The games come newest first, each with its index.
    pub fn of<'a>(games: impl Iterator<Item = Numbered<'a>>, assumed_rating: Option<u16>) -> Self {
        let games: Vec<Numbered> = games.filter(|(_, game)| game.points().is_some()).collect();
        let mut groups = HashMap::<Group, GameResults>::new();
        for (_, game) in &games {
            for group in Group::all_of(game) {
                groups.entry(group).or_default().add(game.fate);
            }
        }
        let mut groups = Vec::from_iter(groups);
        groups.sort_by(|(a, of_a), (b, of_b)| {
            let by_games = of_b.games().cmp(&of_a.games());
            by_games.then_with(|| a.sort_key().cmp(&b.sort_key()))
        });
        let comparisons: Vec<&Comparison> = games
            .iter()
            .filter_map(|(_, game)| game.comparison.as_deref())
            .collect();
        let accuracies: Vec<f64> = games.iter().filter_map(|(_, game)| game.accuracy).collect();
        let mean = |index| {
            let some = accuracies.chunks(RECENT_GAMES).nth(index)?;
            Some(some.iter().sum::<f64>() / some.len() as f64)
        };

        let mut findings = of_openings(&games);
        findings.extend(of_topics(&games, &comparisons));
        findings.sort_by(|a, b| b.z.total_cmp(&a.z));
        let surest = |is_strength| {
            let alike = findings
                .iter()
                .filter(|finding| finding.is_strength == is_strength);
            alike.take(MOST_FINDINGS).cloned().collect()
        };
        Self {
            results: games.iter().map(|(_, game)| game.fate).collect(),
            groups,
            compared: comparisons.len(),
            losses: Topic::all()
                .map(|topic| (topic, Losses::on(&[topic], &comparisons)))
                .collect(),
            accuracy: [0, 1].map(mean),
            weaknesses: surest(false),
            strengths: surest(true),
            assumed_rating,
        }
    }

    /// How many more finished games it needs, and how many more reviewed ones.
    pub fn needed(&self) -> [usize; 2] {
        [self.results.games(), self.compared].map(|has| FEWEST_GAMES.saturating_sub(has))
    }
}

fn of_topics(games: &[Numbered], comparisons: &[&Comparison]) -> Vec<Finding> {
    if comparisons.len() < FEWEST_GAMES {
        return Vec::new();
    }
    let finding = |topic| {
        let weakness = significance::weakness(topic, comparisons);
        let z = weakness.or_else(|| significance::strength(topic, comparisons))?;
        let moment = |&(game, summary): &Numbered| {
            Some(Moment {
                game,
                ply: summary.worst_ply(topic)?,
            })
        };
        Some(Finding {
            evidence: Evidence::Topic {
                topic,
                losses: Losses::on(&[topic], comparisons),
            },
            is_strength: weakness.is_none(),
            z,
            moments: games.iter().filter_map(moment).take(MOST_MOMENTS).collect(),
        })
    };
    Topic::all().filter_map(finding).collect()
}

/// The results of some games, with their bare points and those beyond what the ratings foretold.
#[derive(Clone, Copy, Default)]
struct Showing {
    results: GameResults,
    bare: Sums,
    fair: Sums,
}

impl Showing {
    fn add(&mut self, game: &Summary, [bare, fair]: [f64; 2]) {
        self.results.add(game.fate);
        self.bare.add(bare);
        self.fair.add(fair);
    }
}

/// An opening is set against the user's other games with that colour, or against all the others if those are too few.
fn of_openings(games: &[Numbered]) -> Vec<Finding> {
    if games.len() < FEWEST_GAMES {
        return Vec::new();
    }
    let mut overall = Showing::default();
    let mut by_side = [overall; Color::NUM];
    let mut openings = BTreeMap::<_, (Showing, Vec<Numbered>)>::new();
    for &(index, game) in games {
        let (Some(side), Some(bare), Some(fair)) =
            (game.side, game.points(), game.points_beyond_ratings())
        else {
            continue;
        };
        overall.add(game, [bare, fair]);
        by_side[side as usize].add(game, [bare, fair]);
        if let Some(name) = game.family() {
            let (showing, own) = openings.entry((side as usize, name)).or_default();
            showing.add(game, [bare, fair]);
            own.push((index, game));
        }
    }
    openings.retain(|_, (_, own)| own.len() >= FEWEST_IN_AN_OPENING);
    let finding = |(&(side, name), (here, own)): (&(usize, &str), &(Showing, Vec<Numbered>))| {
        let has_enough_alike = by_side[side].results.games() >= own.len() + FEWEST_GAMES;
        let all = if has_enough_alike {
            by_side[side]
        } else {
            overall
        };
        let elsewhere = all.results.without(here.results);
        // It must hold both for the bare scores, which are what the user is told, and against what the ratings foretold.
        let [bare, fair] = [here.bare.shortfall(all.bare), here.fair.shortfall(all.fair)];
        let is_sure = elsewhere.games() >= FEWEST_IN_AN_OPENING
            && significance::is_significant(bare.abs(), openings.len())
            && significance::is_significant(fair * bare.signum(), 1);
        let side = Color::index(side);
        is_sure.then(|| Finding {
            evidence: Evidence::Opening {
                side,
                name: name.into(),
                here: here.results,
                elsewhere,
            },
            is_strength: bare < 0.0,
            z: bare.abs(),
            moments: usual_position(own, side).into_iter().collect(),
        })
    };
    openings.iter().filter_map(finding).collect()
}

/// The deepest position with `side` to move that a third of the latest games reach.
fn usual_position(games: &[Numbered], side: Color) -> Option<Moment> {
    const MOST_GAMES: usize = 300;
    let games = &games[..games.len().min(MOST_GAMES)];
    let openings: Vec<(usize, Game)> = games
        .iter()
        .map(|&(index, game)| (index, game.first_plies(PLIES_OF_AN_OPENING)))
        .collect();
    let commonest = |ply: usize| {
        let mut reached = HashMap::<u64, (usize, Reverse<usize>)>::new();
        for (index, game) in openings.iter().filter(|(_, game)| game.len() >= ply) {
            let key = repetition_key(game.position_at(ply).board());
            reached.entry(key).or_insert((0, Reverse(*index))).0 += 1;
        }
        let (count, Reverse(game)) = reached.into_values().max()?;
        (3 * count >= games.len()).then_some(Moment { game, ply })
    };
    (side as usize..=PLIES_OF_AN_OPENING)
        .step_by(2)
        .filter_map(commonest)
        .last()
}
