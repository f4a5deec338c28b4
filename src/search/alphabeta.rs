//! Alpha-beta: minimax's answer for a fraction of the work. Once one reply refutes a move, the
//! other replies need no look.

use super::explorer::{Explorer, Node};
use super::observer::Observer;
use super::quiescence::quiesce;
use super::registry::Task;
use super::root::{self, LookAhead};
use super::score::{Score, Window};
use super::walk::{Stopped, Walk};
use super::{Algorithm, Knob, Settings, ordering};
use crate::chess::{Board, Move, legal_moves};
use crate::eval::{EvalChoice, Evaluator};

pub const ALPHA_BETA: Algorithm = Algorithm {
    name: "alphabeta",
    label: "Alpha-beta",
    phrase: "alpha-beta",
    about: "Finds minimax's move, but skips the lines that cannot change it.",
    judges: true,
    knobs: &[Knob::Depth, Knob::Eval, Knob::Order, Knob::Quiesce],
    defaults: Settings {
        depth: 3,
        eval: EvalChoice::Pst,
        order: true,
        ..Settings::BASE
    },
    run,
    record: run,
};

fn run(task: &Task, walk: &mut Walk<impl Observer>) -> Result<(), Stopped> {
    let Settings { order, quiesce, .. } = *task.settings;
    root::search(task, walk, AlphaBeta { order, quiesce })
}

struct AlphaBeta {
    order: bool,
    quiesce: bool,
}

impl LookAhead for AlphaBeta {
    const PRUNES: bool = true;

    fn score<E: Evaluator>(
        &self,
        explorer: &mut Explorer<E, impl Observer>,
        node: &Node<E>,
        depth: u8,
        mut window: Window,
    ) -> Result<Score, Stopped> {
        if depth == 0 && self.quiesce {
            return quiesce(explorer, node, window);
        }
        if let Some(score) = explorer.game_over(node) {
            return Ok(score);
        }
        if depth == 0 {
            return Ok(explorer.leaf(node));
        }
        let mut moves = legal_moves(&node.board);
        if self.order {
            ordering::sort(&node.board, &mut moves);
        }
        let mut best = Score::WORST;
        for (index, &mv) in moves.iter().enumerate() {
            let score = explorer.try_move(node, mv, window, |explorer, child| {
                self.score(explorer, child, depth - 1, -window)
            })?;
            if score > best {
                best = score;
                explorer.walk.keep(node.ply, mv);
            }
            if best >= window.beta {
                // The opponent has something better than to allow this position.
                explorer.walk.observer.cut(&moves[index + 1..]);
                break;
            }
            window.alpha = window.alpha.max(best);
        }
        Ok(best)
    }

    fn priority(&self, board: &Board, mv: Move) -> i32 {
        if self.order {
            ordering::promise(board, mv)
        } else {
            0
        }
    }
}
