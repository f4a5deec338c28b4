//! The named opponents, which retrace the field step by step.

use std::sync::LazyLock;

use super::PlayerSpec;

#[derive(Debug)]
pub struct Opponent {
    pub name: &'static str,
    pub about: &'static str,
    pub spec: PlayerSpec,
}

const ROSTER: [(&str, &str, &str); 6] = [
    ("Coin flipper", "random", "Plays any legal move, by lot."),
    (
        "Grabber",
        "greedy:eval=pst",
        "Takes what it can, and never expects a reply.",
    ),
    (
        "Look-ahead",
        "minimax:depth=2,eval=material",
        "Sees your best reply, and counts the pieces.",
    ),
    (
        "Pruner",
        "alphabeta:depth=4,eval=material",
        "Sees four half-moves by skipping hopeless lines.",
    ),
    (
        "Table reader",
        "alphabeta:depth=3,eval=pst",
        "Sees three half-moves and likes good squares.",
    ),
    (
        "Turochamp, 1948",
        "turochamp",
        "Turing's rules, first run with pencil and paper.",
    ),
];

const FIRST_OPPONENT: usize = 1;

pub static OPPONENTS: LazyLock<Vec<Opponent>> = LazyLock::new(|| {
    let opponent = |&(name, spec, about): &(_, &str, _)| {
        Some(Opponent {
            name,
            about,
            spec: spec.parse().ok()?,
        })
    };
    ROSTER.iter().filter_map(opponent).collect()
});

impl Opponent {
    /// The one that a newcomer meets, and can beat.
    pub fn first() -> &'static Self {
        &OPPONENTS[FIRST_OPPONENT]
    }

    /// Without its year, to fit in a sentence.
    pub fn short_name(&self) -> &'static str {
        self.name
            .split_once(',')
            .map_or(self.name, |(name, _)| name)
    }

    /// The named opponent that plays like `spec`, whatever its seed.
    pub fn matching(spec: &PlayerSpec) -> Option<&'static Self> {
        let PlayerSpec::BuiltIn(mut unseeded) = spec.clone();
        unseeded.seed = None;
        let unseeded = PlayerSpec::BuiltIn(unseeded);
        OPPONENTS.iter().find(|opponent| opponent.spec == unseeded)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_named_opponent_is_a_player_and_is_known_by_its_spec() {
        for (name, spec, _) in ROSTER {
            assert_eq!(
                Opponent::matching(&spec.parse().unwrap()).unwrap().name,
                name
            );
        }
        assert_eq!(Opponent::first().name, "Grabber");
    }
}
