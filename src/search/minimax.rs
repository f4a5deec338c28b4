//! Minimax: try every move, every reply and so on, and assume that each side picks its best.
//!
//! What is good for one side is exactly as bad for the other, so one function serves both: it
//! takes the highest score, and `try_move` negates the opponent's.

use super::explorer::{Explorer, Node};
use super::observer::Observer;
use super::registry::Task;
use super::root::{self, LookAhead};
use super::score::{Score, Window};
use super::walk::{Stopped, Walk};
use super::{Algorithm, Knob, Settings};
use crate::chess::legal_moves;
use crate::eval::{EvalChoice, Evaluator};

pub const MINIMAX: Algorithm = Algorithm {
    name: "minimax",
    label: "Minimax",
    phrase: "minimax",
    about: "Tries every line to a fixed depth, and expects the best reply to each move.",
    judges: true,
    knobs: &[Knob::Depth, Knob::Eval],
    defaults: Settings {
        depth: 2,
        eval: EvalChoice::Pst,
        ..Settings::BASE
    },
    run,
    record: run,
};

fn run(task: &Task, walk: &mut Walk<impl Observer>) -> Result<(), Stopped> {
    root::search(task, walk, Minimax)
}

struct Minimax;

impl LookAhead for Minimax {
    fn score<E: Evaluator>(
        &self,
        explorer: &mut Explorer<E, impl Observer>,
        node: &Node<E>,
        depth: u8,
        _: Window,
    ) -> Result<Score, Stopped> {
        minimax(explorer, node, depth)
    }
}

#[inline(always)]
fn minimax<E: Evaluator>(
    explorer: &mut Explorer<E, impl Observer>,
    node: &Node<E>,
    depth: u8,
) -> Result<Score, Stopped> {
    match explorer.game_over(node) {
        Some(score) => Ok(score),
        None if depth == 0 => Ok(explorer.leaf(node)),
        None => best_move(explorer, node, depth),
    }
}

fn best_move<E: Evaluator>(
    explorer: &mut Explorer<E, impl Observer>,
    node: &Node<E>,
    depth: u8,
) -> Result<Score, Stopped> {
    let mut best = Score::WORST;
    for &mv in &legal_moves(&node.board) {
        let score = explorer.try_move(node, mv, Window::OPEN, |explorer, child| {
            minimax(explorer, child, depth - 1)
        })?;
        if score > best {
            best = score;
            explorer.walk.keep(node.ply, mv);
        }
    }
    Ok(best)
}
