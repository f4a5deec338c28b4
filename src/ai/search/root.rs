//! The root of a fixed-depth search. Minimax and alpha-beta share it, so that both break ties in the
//! same way and choose the same move.

use super::alphabeta::{Refinements, alpha_beta};
use super::context::{Context, ObservedSearch, Stopped};
use super::explorer::Explorer;
use super::game_tree::GameTree;
use super::minimax::negamax;
use super::observer::Observer;
use super::value::{Value, Window};
use super::{SearchTask, ordering};
use crate::ai::eval::{EvalChoice, Evaluator, WithEvaluator};
use crate::chess::Move;

#[derive(Clone, Copy)]
pub struct FixedDepth<'a> {
    pub eval: &'a EvalChoice,
    pub depth: u8,
    /// The search is alpha-beta if this is `Some`, and minimax if it is `None`.
    pub pruning: Option<Refinements>,
}

impl ObservedSearch for FixedDepth<'_> {
    /// These depths usually take a moment. Whoever asks for more expects to wait.
    fn has_budget(self) -> bool {
        self.pruning
            .is_some_and(|with| self.depth <= if with.order { 5 } else { 3 })
    }

    fn run(self, task: SearchTask, context: &mut Context<impl Observer>) -> Result<(), Stopped> {
        self.eval.apply(Root {
            search: self,
            task,
            context,
        })
    }
}

struct Root<'a, 'c, O> {
    search: FixedDepth<'a>,
    task: SearchTask<'a>,
    context: &'a mut Context<'c, O>,
}

impl<O: Observer> WithEvaluator for Root<'_, '_, O> {
    type Output = Result<(), Stopped>;

    fn run<E: Evaluator>(self, evaluator: &E) -> Result<(), Stopped> {
        let Self {
            search,
            task,
            context,
        } = self;
        let last_depth = search
            .depth
            .min(task.limits.depth.unwrap_or(u8::MAX))
            .max(1);
        let first_depth = if task.limits.need_deepening() {
            1
        } else {
            last_depth
        };
        let (mut tree, root) = Explorer::new(context, evaluator, task.game);
        // Each move keeps its rank in the tie-break, in whatever order the moves are tried.
        let mut moves: Vec<(usize, Move)> = task.moves.iter().copied().enumerate().collect();
        if search.pruning.is_some_and(|with| with.order) {
            moves.sort_by_key(|&(_, mv)| -ordering::mvv_lva(task.game.board(), mv));
        }

        // This loop is iterative deepening.
        for depth in first_depth..=last_depth {
            tree.context.begin_pass(depth);
            let mut best = Value::WORST;
            let mut best_rank = 0;
            for &(rank, mv) in &moves {
                // A move that would win the tie-break only has to equal the best so far.
                let alpha = if rank < best_rank {
                    best.just_below()
                } else {
                    best
                };
                let window = Window {
                    alpha,
                    beta: -Value::WORST,
                };
                let value = match search.pruning {
                    None => tree.try_move(&root, mv, |tree, child| {
                        Ok(-negamax(tree, child, depth - 1)?)
                    }),
                    Some(with) => tree.try_move_within(&root, mv, window, |tree, child| {
                        Ok(-alpha_beta(tree, child, depth - 1, -window, with)?)
                    }),
                }?;
                if value > alpha {
                    best = value;
                    best_rank = rank;
                    tree.update_pv(&root, mv);
                    // A later iteration's result counts only once that iteration is complete.
                    if depth == first_depth {
                        tree.context.set_result(best, depth);
                    }
                }
            }
            tree.context.set_result(best, depth);
            if depth < last_depth {
                tree.context.tell_progress();
            }
        }
        Ok(())
    }
}
