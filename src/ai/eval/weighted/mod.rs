//! Weighted terms: things that are counted on the board, each with a weight for the opening and one for the endgame.

mod board_view;
mod features;
pub mod file;
mod script;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use board_view::help as script_help;
pub use features::{Feature, weak_pawns};
#[cfg(all(test, feature = "gui"))]
pub use script::forbid_scripts_on_this_thread;
pub use script::{LONGEST_SOURCE as LONGEST_SCRIPT, Script};

use super::{Centipawns, Phase, Term, sign};
use crate::chess::{BitBoard, Board, Color, Square};

/// The limits on a set's terms, on a weight, and on a count. They keep any score far from overflow.
pub const MOST_TERMS: usize = 32;
pub const HEAVIEST: Centipawns = 1_000;
const MOST_COUNTED: i32 = 1_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    BuiltIn(Feature),
    Script(Arc<Script>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WeightedTerm {
    pub kind: Kind,
    /// What each thing counted is worth, in the opening and in the endgame.
    pub weights: [Centipawns; 2],
}

/// Something that a term has counted for one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Counted {
    /// The square of the piece that earns it.
    pub square: Square,
    pub count: i32,
    /// The other squares that show why.
    pub lit: BitBoard,
}

impl WeightedTerm {
    /// A built-in term, with weights that are a fair start.
    pub fn of(feature: Feature) -> Self {
        Self {
            kind: Kind::BuiltIn(feature),
            weights: feature.usual_weights(),
        }
    }

    pub fn name(&self) -> &'static str {
        match &self.kind {
            Kind::BuiltIn(feature) => feature.name(),
            Kind::Script(script) => script.name,
        }
    }

    pub fn script(&self) -> Option<&Arc<Script>> {
        match &self.kind {
            Kind::BuiltIn(_) => None,
            Kind::Script(script) => Some(script),
        }
    }

    /// Its part of the score. Each term is rounded by itself, so that the parts add up to the whole.
    pub fn explain(&self, board: &Board, phase: Phase) -> Term {
        let mut lead = 0;
        let mut shares = Vec::new();
        for side in Color::ALL {
            let counted = match &self.kind {
                Kind::BuiltIn(feature) => feature.counted(board, side),
                Kind::Script(script) => script.run_in_play(board, side),
            };
            for Counted { square, count, .. } in counted {
                let before = self.worth(lead, phase);
                lead += sign(side) * count;
                shares.push((square, self.worth(lead, phase) - before));
            }
        }
        Term {
            name: self.name(),
            shares,
        }
    }

    /// What it is worth to have counted this many more than the other side.
    #[inline]
    pub fn worth(&self, lead: i32, phase: Phase) -> Centipawns {
        phase.blend(lead * self.weights[0], lead * self.weights[1])
    }
}

/// For each term, what it counts for White less what it counts for Black.
#[inline]
pub fn leads(terms: &[WeightedTerm], board: &Board) -> impl Iterator<Item = i32> {
    let built_in = features::leads(board);
    terms.iter().map(move |term| match &term.kind {
        Kind::BuiltIn(feature) => built_in[*feature as usize],
        Kind::Script(script) => {
            let of_side = |side| {
                script
                    .run_in_play(board, side)
                    .iter()
                    .map(|counted| counted.count)
                    .sum::<i32>()
            };
            of_side(Color::White) - of_side(Color::Black)
        }
    })
}

/// The sum of the terms, from White's view.
#[inline(never)]
pub fn score(terms: &[WeightedTerm], board: &Board, phase: Phase) -> Centipawns {
    terms
        .iter()
        .zip(leads(terms, board))
        .map(|(term, lead)| term.worth(lead, phase))
        .sum()
}

/// Why one of these terms has failed while it was scoring a position, if one has.
pub fn failure(terms: &[WeightedTerm]) -> Option<String> {
    terms.iter().find_map(|term| match &term.kind {
        Kind::Script(script) => script.failure().map(|error| {
            tr!(
                terms_failed,
                name = script.name,
                line = error.line,
                cause = error.message
            )
        }),
        Kind::BuiltIn(_) => None,
    })
}
