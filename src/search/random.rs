//! Any legal move, by lot.

use super::{Algorithm, Settings};

pub const RANDOM: Algorithm = Algorithm {
    name: "random",
    label: "Random",
    phrase: "random moves",
    about: "Plays any legal move.",
    judges: false,
    knobs: &[],
    defaults: Settings::BASE,
    // The moves come shuffled, and the first is the answer until a search finds a better one.
    run: |_, _| Ok(()),
    record: |_, _| Ok(()),
};
