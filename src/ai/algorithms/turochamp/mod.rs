//! Turochamp, the paper machine of Alan Turing and David Champernowne. `docs/reference/turochamp.md` gives
//! its rules.

mod considerable;

mod search;
mod worksheet;

pub use worksheet::Calculation;

use super::fixed_depth::AlphaBeta;
use super::{About, Algorithm, TreeStyle};
use crate::ai::eval::EvalChoice;
use crate::ai::explain::{Explanation, PlayedMove};
use crate::ai::search::budget::Budgeted;
use crate::ai::search::{Listeners, Report, SearchTask};

#[derive(Clone, Debug, PartialEq)]
pub struct Turochamp;

impl Algorithm for Turochamp {
    fn about(&self) -> About {
        About {
            name: "turochamp",
            label: "Turochamp",
            phrase: "Turing's paper machine",
            summary: "Turing's rules: a move, a reply, then captures until none is worth making.",
        }
    }

    fn choose(&self, task: SearchTask, listeners: Listeners) -> Report {
        search::Rules.search(task, listeners)
    }

    fn explain(&self, played: &PlayedMove) -> Option<Explanation> {
        let mut explanation =
            Explanation::from_scores(played, &EvalChoice::Turochamp, played.score_every_move()?);
        if !explanation.candidates.is_empty() {
            let calculation = Calculation::new(played.game, &explanation.candidates);
            explanation.sentence = played
                .obvious_reason()
                .unwrap_or_else(|| calculation.sentence());
            explanation.worksheet = Some(calculation.worksheet());
        }
        Some(explanation)
    }

    fn evaluator(&self) -> Option<&EvalChoice> {
        Some(&EvalChoice::Turochamp)
    }

    /// Its tree has the shape of a shallow alpha-beta search with quiescence.
    fn tree_style(&self) -> Option<TreeStyle> {
        AlphaBeta {
            depth: search::FULL_WIDTH,
            eval: EvalChoice::Turochamp,
            order: true,
            quiesce: true,
        }
        .tree_style()
    }
}
