//! The move that looks best at once, with no thought for the reply.

use super::explorer::{Explorer, Node};
use super::observer::Observer;
use super::registry::Task;
use super::root::{self, LookAhead};
use super::score::{Score, Window};
use super::walk::{Stopped, Walk};
use super::{Algorithm, Knob, Settings};
use crate::eval::{EvalChoice, Evaluator};

pub const GREEDY: Algorithm = Algorithm {
    name: "greedy",
    label: "Greedy",
    phrase: "greedy",
    about: "Plays the move that looks best at once, and never considers the reply.",
    judges: true,
    knobs: &[Knob::Eval],
    defaults: Settings {
        depth: 1,
        eval: EvalChoice::Material,
        ..Settings::BASE
    },
    run,
    record: run,
};

fn run(task: &Task, walk: &mut Walk<impl Observer>) -> Result<(), Stopped> {
    root::search(task, walk, Greedy)
}

struct Greedy;

impl LookAhead for Greedy {
    fn score<E: Evaluator>(
        &self,
        explorer: &mut Explorer<E, impl Observer>,
        node: &Node<E>,
        _: u8,
        _: Window,
    ) -> Result<Score, Stopped> {
        Ok(explorer
            .game_over(node)
            .unwrap_or_else(|| explorer.leaf(node)))
    }
}
