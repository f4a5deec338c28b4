//! The named opponents, which follow the development of computer chess step by step.

use std::sync::LazyLock;

use super::{BuiltIn, PlayerSpec, WrittenSpec};
use crate::ai::algorithms::Setting;
use crate::ai::algorithms::casual::level::{self, RATINGS};
use crate::language::in_english;

#[derive(Debug)]
pub struct Opponent {
    /// It is in English, as files have it. The window shows it through `words::player`.
    pub name: &'static str,
    about: fn() -> &'static str,
    pub spec: PlayerSpec,
    /// Whether a new tournament includes it. It starts with a few whose games take only a moment.
    is_quick: bool,
}

const FINISHER: &str = "alphabeta:depth=5,quiesce=on,eval=phased";
const TABLE_READER: &str = "alphabeta:depth=3,eval=pst";
const BEGINNER: &str = "casual:elo=400";
const MASTER: &str = "modern";

/// The named opponents.
pub static OPPONENTS: LazyLock<Vec<Opponent>> = LazyLock::new(|| {
    let slow = |name, spec, about: fn() -> &'static str| Opponent {
        name,
        about,
        spec: own_spec(spec),
        is_quick: false,
    };
    let quick = |name, spec, about: fn() -> &'static str| Opponent {
        is_quick: true,
        ..slow(name, spec, about)
    };
    vec![
        quick("Coin flipper", "random", || tr!(players_about_coin_flipper)),
        slow("Gambler", "mcts:visits=200,playouts=on", || {
            tr!(players_about_gambler)
        }),
        quick("Grabber", "greedy:eval=pst", || tr!(players_about_grabber)),
        quick("Look-ahead", "minimax:depth=2,eval=material", || {
            tr!(players_about_look_ahead)
        }),
        slow("SOMA, 1961", "soma", || tr!(players_about_soma)),
        slow("Shannon A, 1950", "shannon", || {
            tr!(players_about_shannon_a)
        }),
        quick("Table reader", TABLE_READER, || {
            tr!(players_about_table_reader)
        }),
        quick("Pruner", "alphabeta:depth=4,eval=material", || {
            tr!(players_about_pruner)
        }),
        slow("Bernstein, 1957", "bernstein", || {
            tr!(players_about_bernstein)
        }),
        quick("Turochamp, 1948", "turochamp", || {
            tr!(players_about_turochamp)
        }),
        slow("Shannon B, 1950", "shannon:depth=4,type=b", || {
            tr!(players_about_shannon_b)
        }),
        slow("Finisher", FINISHER, || tr!(players_about_finisher)),
        slow("Little Zero", "mcts:visits=3200", || {
            tr!(players_about_little_zero)
        }),
        slow("Levels", BEGINNER, || tr!(players_about_levels)),
        slow("Learner", "learner", || tr!(players_learner_summary)),
        slow("Master", MASTER, || tr!(players_about_master)),
    ]
});

/// The named opponents by name, with each named level in place of "Levels".
pub fn listed_players() -> Vec<(String, PlayerSpec)> {
    let machines = OPPONENTS
        .iter()
        .filter(|opponent| opponent.spec.as_level().is_none());
    let machines = machines.map(|opponent| (opponent.name.into(), opponent.spec.clone()));
    let levels = level::named_ratings().map(PlayerSpec::level);
    machines
        .chain(levels.map(|level| (level.name(), level)))
        .collect()
}

/// Reads one of the specs that are written in this file. A test reads them all.
fn own_spec(text: &str) -> PlayerSpec {
    text.parse()
        .and_then(WrittenSpec::resolve_untaught)
        .expect("the named opponents' specs are valid")
}

/// Two players worth watching together.
pub struct Pairing {
    specs: [&'static str; 2],
    about: fn() -> &'static str,
}

/// In each the two are about as strong, and think in different ways.
pub const PAIRINGS: [Pairing; 5] = [
    Pairing {
        specs: ["turochamp", TABLE_READER],
        about: || tr!(players_pairing_turing),
    },
    Pairing {
        specs: ["shannon", "casual:elo=1200"],
        about: || tr!(players_pairing_habits),
    },
    Pairing {
        specs: ["bernstein", TABLE_READER],
        about: || tr!(players_pairing_seven),
    },
    Pairing {
        specs: ["shannon:depth=4,type=b", "casual:elo=1800"],
        about: || tr!(players_pairing_plan),
    },
    Pairing {
        specs: [FINISHER, "casual:elo=2200"],
        about: || tr!(players_pairing_expert),
    },
];

impl Pairing {
    pub fn about(&self) -> &'static str {
        (self.about)()
    }

    pub fn players(&self) -> [PlayerSpec; 2] {
        self.specs.map(own_spec)
    }
}

impl Opponent {
    pub fn not_rated() -> &'static str {
        tr!(players_not_rated)
    }

    /// One line on how it plays.
    pub fn about(&self) -> &'static str {
        (self.about)()
    }

    /// The player that a newcomer meets first, since its table shows what the program is for.
    pub fn first() -> PlayerSpec {
        own_spec(TABLE_READER)
    }

    pub fn weakest_level() -> PlayerSpec {
        own_spec(BEGINNER)
    }

    pub fn strongest() -> PlayerSpec {
        own_spec(MASTER)
    }

    /// The machines that *New game* shows, each with its gist in three words.
    pub fn featured() -> impl Iterator<Item = (&'static Self, &'static str)> {
        let gists = [
            ("turochamp", tr!(players_gist_turochamp)),
            (TABLE_READER, tr!(players_gist_table_reader)),
            ("learner", tr!(players_gist_learner)),
            (MASTER, tr!(players_gist_master)),
        ];
        gists
            .into_iter()
            .filter_map(|(spec, gist)| Some((Self::matching(&own_spec(spec))?, gist)))
    }

    /// The opponents whose games take only a moment.
    pub fn quick() -> impl Iterator<Item = &'static Self> {
        OPPONENTS.iter().filter(|opponent| opponent.is_quick)
    }

    /// Formats its rating for the list of opponents.
    pub fn strength(&self) -> String {
        match self.spec.measured_rating() {
            _ if self.spec.as_level().is_some() => {
                tr!(
                    players_rating_range,
                    lowest = RATINGS.start(),
                    highest = RATINGS.end()
                )
            }
            Some(rating) => rating.to_string(),
            None => Self::not_rated().into(),
        }
    }

    /// The name without its year, to fit in a sentence.
    pub fn short_name(&self) -> &'static str {
        self.name
            .split_once(',')
            .map_or(self.name, |(name, _)| name)
    }

    /// The named opponent that plays as this player does, whatever its name and seed.
    pub fn matching(spec: &PlayerSpec) -> Option<&'static Self> {
        let essence = |own: &BuiltIn| {
            own.read_settings(|setting| match setting {
                Setting::Evaluator(eval) => Some(eval.to_string()),
                other => in_english(|| other.phrase()),
            })
        };
        let wanted = spec.built_in()?;
        OPPONENTS.iter().find(|opponent| {
            opponent.spec.built_in().is_some_and(|own| {
                own.algorithm.about().name == wanted.algorithm.about().name
                    && essence(own) == essence(wanted)
            })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn name_of(spec: &PlayerSpec) -> &'static str {
        Opponent::matching(spec).unwrap().name
    }

    #[test]
    fn the_machines_are_listed_from_the_weakest_up() {
        let machines = OPPONENTS.iter().filter(|one| one.spec.as_level().is_none());
        let ratings = machines.filter_map(|one| Some(one.spec.measured_rating()?.elo));
        assert!(ratings.is_sorted());
    }

    #[test]
    fn every_named_opponent_is_a_player_and_is_known_by_its_spec() {
        for opponent in OPPONENTS.iter() {
            assert_eq!(name_of(&opponent.spec), opponent.name);
        }
        assert_eq!(
            [Opponent::first(), Opponent::strongest()]
                .each_ref()
                .map(name_of),
            ["Table reader", "Master"]
        );
        for pairing in &PAIRINGS {
            let [first, second] = pairing.players().map(|player| player.rating().unwrap());
            assert!(first.abs_diff(second) <= 200, "{}", pairing.about());
        }
    }
}
