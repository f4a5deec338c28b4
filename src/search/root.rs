//! The top of the tree, which greedy, minimax and alpha-beta share: trying each move and keeping
//! the best, so that all of them break ties in the same way.

use super::explorer::{Explorer, Node};
use super::observer::Observer;
use super::registry::Task;
use super::score::{Score, Window};
use super::walk::{Stopped, Walk};
use crate::chess::{Board, Move};
use crate::eval::{Evaluator, WithEvaluator};

/// A way to score the position after a move.
pub trait LookAhead {
    /// Whether it heeds the window.
    const PRUNES: bool = false;

    /// The score for the side to move, `depth` half-moves on. Outside `window` it may be a bound.
    fn score<E: Evaluator>(
        &self,
        explorer: &mut Explorer<E, impl Observer>,
        node: &Node<E>,
        depth: u8,
        window: Window,
    ) -> Result<Score, Stopped>;

    /// Moves with a higher priority are tried first.
    fn priority(&self, _board: &Board, _mv: Move) -> i32 {
        0
    }
}

/// Leaves the best move as the walk's answer.
pub fn search(
    task: &Task,
    walk: &mut Walk<impl Observer>,
    look_ahead: impl LookAhead,
) -> Result<(), Stopped> {
    task.settings.eval.apply(Root {
        task,
        walk,
        look_ahead,
    })
}

struct Root<'a, 'w, L, O> {
    task: &'a Task<'a>,
    walk: &'a mut Walk<'w, O>,
    look_ahead: L,
}

impl<L: LookAhead, O: Observer> WithEvaluator for Root<'_, '_, L, O> {
    type Output = Result<(), Stopped>;

    fn run<E: Evaluator>(self, evaluator: &E) -> Result<(), Stopped> {
        let Self {
            task,
            walk,
            look_ahead,
        } = self;
        let last_depth = task
            .settings
            .depth
            .min(walk.limits.depth.unwrap_or(u8::MAX))
            .max(1);
        let first_depth = if walk.limits.need_deepening() {
            1
        } else {
            last_depth
        };
        let (mut explorer, root) = Explorer::new(walk, evaluator, task.game);
        let mut moves: Vec<(usize, Move)> = task.moves.iter().copied().enumerate().collect();
        moves.sort_by_key(|&(_, mv)| -look_ahead.priority(&root.board, mv));

        for depth in first_depth..=last_depth {
            let (mut best, mut best_lot) = (Score::WORST, 0);
            for &(lot, mv) in &moves {
                // Among equal moves the lowest lot wins, in whatever order they are tried.
                let alpha = if lot < best_lot {
                    best.just_below()
                } else {
                    best
                };
                let window = Window {
                    alpha,
                    beta: -Score::WORST,
                };
                let score = explorer.try_move(
                    &root,
                    mv,
                    if L::PRUNES { window } else { Window::OPEN },
                    |explorer, child| look_ahead.score(explorer, child, depth - 1, -window),
                )?;
                if score > alpha {
                    (best, best_lot) = (score, lot);
                    explorer.walk.keep(0, mv);
                    // Part of a deeper search is no improvement on the whole of a shallower one.
                    if depth == first_depth {
                        explorer.walk.answer(best, depth);
                    }
                }
            }
            explorer.walk.answer(best, depth);
            if depth < last_depth {
                explorer.walk.tell_progress();
            }
        }
        Ok(())
    }
}
