//! The named opponents, which retrace the field step by step.

use std::sync::LazyLock;

use super::{BuiltIn, PlayerSpec};
use crate::search::Knob;
use crate::search::casual::level::RATINGS;

#[derive(Debug)]
pub struct Opponent {
    pub name: &'static str,
    pub about: &'static str,
    pub spec: PlayerSpec,
    /// An estimate from engine games, for all but the levels.
    pub rating: Option<u16>,
}

/// The ratings are from `scripts/bench ratings glaurung`.
const ROSTER: [(&str, &str, &str, Option<u16>); 10] = [
    (
        "Coin flipper",
        "random",
        "Plays any legal move, by lot.",
        Some(0),
    ),
    (
        "Grabber",
        "greedy:eval=pst",
        "Takes what it can, and never expects a reply.",
        Some(480),
    ),
    (
        "Look-ahead",
        "minimax:depth=2,eval=material",
        "Sees your best reply, and counts the pieces.",
        Some(980),
    ),
    (
        "Pruner",
        "alphabeta:depth=4,eval=material",
        "Sees four half-moves by skipping hopeless lines.",
        Some(1270),
    ),
    (
        "Table reader",
        "alphabeta:depth=3,eval=pst",
        "Sees three half-moves and likes good squares.",
        Some(1240),
    ),
    (
        "Turochamp, 1948",
        "turochamp",
        "Turing's rules, first run with pencil and paper.",
        Some(1460),
    ),
    (
        "Finisher",
        "alphabeta:depth=5,quiesce=on,eval=phased",
        "Sees five half-moves, and can finish an ending.",
        Some(2040),
    ),
    (
        "Levels",
        "casual:elo=400",
        "Errs as people do, from beginner to expert.",
        None,
    ),
    (
        "Learner",
        "learner",
        "Starts from blank tables, and learns from every game.",
        Some(1780),
    ),
    (
        "Master",
        "modern",
        "A modern search, judging by a neural network.",
        Some(3280),
    ),
];

const FINISHER: usize = 6;
const FIRST_OPPONENT: usize = 7;
const STRONGEST: usize = 9;

/// Two players worth watching together.
pub struct Pairing {
    specs: [&'static str; 2],
    pub about: &'static str,
}

pub const PAIRINGS: [Pairing; 4] = [
    Pairing {
        // Without quiescence the Table reader falls behind, and Turochamp draws half its wins by repetition.
        specs: ["turochamp", "alphabeta:quiesce=on"],
        about: "1948 meets tables that finish their exchanges.",
    },
    Pairing {
        specs: ["alphabeta", "greedy:eval=pst"],
        about: "The same tables, with and without foresight.",
    },
    Pairing {
        specs: [ROSTER[FINISHER].1, "alphabeta:depth=4,eval=material"],
        about: "Knowing the squares beats counting the pieces.",
    },
    Pairing {
        specs: [ROSTER[FINISHER].1, "turochamp"],
        about: "The last classic step meets the first.",
    },
];

impl Pairing {
    pub fn players(&self) -> [PlayerSpec; 2] {
        self.specs.map(|spec| {
            spec.parse()
                .unwrap_or_else(|_| Opponent::first().spec.clone())
        })
    }
}

pub static OPPONENTS: LazyLock<Vec<Opponent>> = LazyLock::new(|| {
    let opponent = |&(name, spec, about, rating): &(_, &str, _, _)| {
        Some(Opponent {
            name,
            about,
            spec: PlayerSpec::as_written(spec).ok()?,
            rating,
        })
    };
    ROSTER.iter().filter_map(opponent).collect()
});

impl Opponent {
    /// The one that a newcomer meets, and can beat.
    pub fn first() -> &'static Self {
        &OPPONENTS[FIRST_OPPONENT]
    }

    pub fn strongest() -> &'static Self {
        &OPPONENTS[STRONGEST]
    }

    /// Those whose games take a moment, for a tournament that should not take long.
    pub fn quick() -> &'static [Self] {
        &OPPONENTS[..FINISHER]
    }

    /// Its rating, for a list.
    pub fn strength(&self) -> String {
        match self.rating {
            Some(rating) if self.spec.learner().is_some() => format!("{rating} at first"),
            Some(rating) => rating.to_string(),
            None => format!("{} to {}", RATINGS.start(), RATINGS.end()),
        }
    }

    /// Without its year, to fit in a sentence.
    pub fn short_name(&self) -> &'static str {
        self.name
            .split_once(',')
            .map_or(self.name, |(name, _)| name)
    }

    /// The named opponent with this algorithm, evaluator and depth, whatever its switches and seed.
    pub fn matching(spec: &PlayerSpec) -> Option<&'static Self> {
        fn essence(spec: &PlayerSpec) -> Option<impl PartialEq> {
            spec.built_in().map(
                |BuiltIn {
                     algorithm,
                     settings,
                     ..
                 }| {
                    (
                        algorithm.name,
                        settings.depth,
                        algorithm
                            .knobs
                            .contains(&Knob::Eval)
                            .then_some(&settings.eval),
                    )
                },
            )
        }
        OPPONENTS
            .iter()
            .find(|opponent| essence(&opponent.spec) == essence(spec))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_named_opponent_is_a_player_and_is_known_by_its_spec() {
        for (name, spec, ..) in ROSTER {
            assert_eq!(
                Opponent::matching(&spec.parse().unwrap()).unwrap().name,
                name
            );
        }
        assert_eq!(
            [Opponent::first().name, Opponent::strongest().name],
            ["Levels", "Master"]
        );
        for spec in PAIRINGS.iter().flat_map(|pairing| pairing.specs) {
            assert!(
                Opponent::matching(&spec.parse().unwrap()).is_some(),
                "{spec}"
            );
        }
    }
}
