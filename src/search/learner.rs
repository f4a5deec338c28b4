//! How a learner plays: the modern search on its own tables, without the moves that it regrets.

use std::collections::BTreeSet;

use super::modern::Search;
use super::observer::Observer;
use super::registry::Task;
use super::walk::{Stopped, Walk};
use super::{Algorithm, Effort, Knob, Settings};
use crate::chess::{Move, Position};

pub const LEARNER: Algorithm = Algorithm {
    name: "learner",
    label: "Learner",
    phrase: "self-taught tables",
    about: "Starts from blank tables, and learns from every game.",
    judges: true,
    knobs: &[Knob::Name],
    defaults: Settings {
        effort: Some(Effort::Nodes(5000)),
        ..Settings::BASE
    },
    run,
    record: run,
};

/// Moves that went on to lose, each written as its position's FEN without the counters, then the move.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Regrets(BTreeSet<String>);

impl Regrets {
    fn entry(position: &Position, mv: Move) -> String {
        let fen = position.to_string();
        format!(
            "{} {mv}",
            fen.split(' ').take(3).collect::<Vec<_>>().join(" ")
        )
    }

    pub fn add(&mut self, position: &Position, mv: Move) {
        self.0.insert(Self::entry(position, mv));
    }

    fn has(&self, position: &Position, mv: Move) -> bool {
        !self.0.is_empty() && self.0.contains(&Self::entry(position, mv))
    }
}

fn run(task: &Task, walk: &mut Walk<impl Observer>) -> Result<(), Stopped> {
    let is_regretted = |mv| {
        task.settings
            .regrets
            .as_ref()
            .is_some_and(|regrets| regrets.has(task.game.position(), mv))
    };
    let untried: Vec<Move> = task
        .moves
        .iter()
        .copied()
        .filter(|&mv| !is_regretted(mv))
        .collect();
    let task = Task {
        moves: if untried.is_empty() {
            task.moves
        } else {
            &untried
        },
        ..*task
    };
    walk.report = task.settings.eval.apply(Search::new(&task, walk));
    Ok(())
}
