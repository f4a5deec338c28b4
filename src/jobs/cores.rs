//! Who gets the cores. Each part of the program says what it is doing, and only this decides who gives way.

use std::collections::BTreeMap;

/// What the cores are wanted for, from the least pressing to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Demand {
    Nothing,
    /// Work that the user has asked for, or may ask for at any moment, such as a match or an analysis.
    Work,
    /// A game on the screen, whose AI should answer as quickly as ever.
    Game,
}

#[derive(Default)]
pub struct Cores(BTreeMap<&'static str, Demand>);

impl Cores {
    /// The demand stands until the same owner makes another.
    pub fn claim(&mut self, owner: &'static str, demand: Demand) {
        self.0.insert(owner, demand);
    }

    pub fn must_matches_spare_one(&self) -> bool {
        self.greatest() == Demand::Game
    }

    /// Whether work that nobody has asked for may run, such as the review of past games.
    pub fn are_free(&self) -> bool {
        self.greatest() == Demand::Nothing
    }

    fn greatest(&self) -> Demand {
        self.0.values().copied().max().unwrap_or(Demand::Nothing)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_most_pressing_claim_decides_until_it_is_withdrawn() {
        let mut cores = Cores::default();
        cores.claim("play", Demand::Game);
        cores.claim("tabs", Demand::Work);
        assert!(cores.must_matches_spare_one());
        cores.claim("play", Demand::Nothing);
        assert!(!cores.must_matches_spare_one() && !cores.are_free());
        cores.claim("tabs", Demand::Nothing);
        assert!(cores.are_free());
    }
}
