//! Principal-variation search. The first move is searched in full. Each of the others is only asked
//! whether it is better, which is much cheaper, and searched again if it says that it is.

use arrayvec::ArrayVec;

use super::margins::{NEAR_FIFTY_MOVES, REDUCTION_DEPTH};
use super::picker::{Choice, Picker};
use super::pruning::Verdict;
use super::reach::Singularity;
use super::table::Entry;
use super::value::{self, DRAW, INFINITE, Value, mated_in, null_window};
use super::worker::{Node, Searched, Worker};
use crate::ai::eval::Evaluator;
use crate::ai::search::context::Stopped;
use crate::ai::search::tree::{Bound, Shortcut};
use crate::ai::search::value::Window;
use crate::chess::{BitBoard, Move, rules};

/// More moves than this rarely fail before one succeeds.
const FAILURES_NOTED: usize = 32;

/// What is asked of one position, and what is known of it before its moves are tried.
#[derive(Clone, Copy)]
pub struct Visit {
    pub depth: i32,
    pub window: Window<Value>,
    /// Whether its exact value is wanted: it may lie on the best line.
    pub is_principal: bool,
    /// Whether one of its moves is expected to refute the move that led to it.
    pub expects_cut: bool,
    /// `None` in check.
    pub eval: Option<Value>,
    /// Whether the side to move stands better than on its last turn.
    pub improving: bool,
    pub entry: Option<Entry>,
}

/// What came of trying a position's moves.
pub struct Tried {
    pub value: Value,
    /// A move that raised alpha.
    best: Option<Choice>,
}

impl<E: Evaluator> Worker<'_, E> {
    /// The value for the side to move. Outside `window` it is a bound.
    pub fn search(
        &mut self,
        node: &Node,
        depth: i32,
        window: Window<Value>,
        expects_cut: bool,
    ) -> Searched {
        if depth <= 0 {
            return self.quiesce(node, window);
        }
        let is_principal = window.beta - window.alpha > 1;
        let window = within_reach_of_mate(window, node.ply);
        if window.alpha >= window.beta {
            return Ok(self.took(Shortcut::ForwardPruning, window.alpha));
        }
        let entry = self.team.table.probe(node.key, node.ply);
        if let Some(entry) = entry
            && !is_principal
            && entry.depth >= depth
            && entry.settles(window)
            && node.board.halfmove_clock() < NEAR_FIFTY_MOVES
        {
            return Ok(self.took(Shortcut::TableCutoff, entry.value));
        }
        let eval = (!rules::in_check(&node.board)).then(|| self.evaluate(node));
        self.frames[node.ply].eval = eval;
        self.frames[node.ply + 1].killer = None;
        let last_turn = node
            .ply
            .checked_sub(2)
            .and_then(|ply| self.frames[ply].eval);
        let mut visit = Visit {
            depth,
            window,
            is_principal,
            expects_cut,
            eval,
            improving: eval > last_turn,
            entry,
        };
        if let Some(value) = self.prune_position(node, &visit)? {
            return Ok(value);
        }
        visit.depth -= visit.unguided_reduction();
        let tried = self.try_moves(node, &visit, None)?;
        self.remember(node, &visit, &tried);
        Ok(tried.value)
    }

    /// Searches every move that is worth it, other than `excluded`.
    pub fn try_moves(
        &mut self,
        node: &Node,
        visit: &Visit,
        excluded: Option<Move>,
    ) -> Result<Tried, Stopped> {
        let (board, context, mut window) = (&node.board, node.context(), visit.window);
        let mut picker = Picker::all(
            visit.entry.and_then(|entry| entry.best),
            self.frames[node.ply].killer,
        );
        let mut failed = ArrayVec::<Choice, FAILURES_NOTED>::new();
        let (mut tried, mut count) = (
            Tried {
                value: -INFINITE,
                best: None,
            },
            0,
        );
        while let Some(choice) = picker.next(board, &self.notes.histories, context, BitBoard::FULL)
        {
            if Some(choice.mv) == excluded {
                continue;
            }
            if self.overlooks(node, choice.mv) {
                continue;
            }
            count += 1;
            let is_spared = picker.is_at_good_captures()
                || (self.is_wary() && visit.depth >= REDUCTION_DEPTH && !choice.is_quiet());
            // Until one move is known to escape mate, every move might be the one that does.
            if !value::is_mated(tried.value) && !is_spared {
                match visit.judge_move(board, choice, count, window.alpha) {
                    Verdict::Search => {}
                    Verdict::Skip => continue,
                    // However far behind the mover is, a check might be mate.
                    Verdict::SkipAllQuiets if self.is_wary() => {
                        picker.keep_to_checks(board);
                        if !rules::checks_directly(board, choice.piece, choice.mv) {
                            continue;
                        }
                    }
                    Verdict::SkipAllQuiets => {
                        picker.skip_quiets();
                        continue;
                    }
                }
            }
            let mut depth = visit.depth - 1;
            if count == 1 && excluded.is_none() {
                match self.singularity(node, visit, choice.mv)? {
                    Singularity::Extend(plies) => depth += plies,
                    Singularity::MultiCut(value) => {
                        return Ok(Tried {
                            value: self.took(Shortcut::ReverseFutility, value),
                            best: None,
                        });
                    }
                }
            }
            let value =
                self.search_move(node, &Visit { window, ..*visit }, choice, count, depth)?;
            tried.value = tried.value.max(value);
            if value > window.alpha {
                (window.alpha, tried.best) = (value, Some(choice));
                if visit.is_principal {
                    self.keep(node.ply, choice.mv);
                }
                if value >= window.beta {
                    if choice.is_quiet() {
                        self.frames[node.ply].killer = Some(choice.mv);
                    }
                    self.notes
                        .histories
                        .learn(context, visit.depth, choice, &failed);
                    break;
                }
            }
            _ = failed.try_push(choice);
        }
        if count == 0 {
            tried.value = match excluded {
                Some(_) => window.alpha,
                None if rules::in_check(board) => mated_in(node.ply),
                // There are moves, and it has seen none of them.
                None if rules::has_legal_move(board) => visit.eval.unwrap_or(DRAW),
                None => DRAW,
            };
        } else if let Some(recorder) = &mut self.recorder {
            recorder.cut_the_rest(board, tried.value >= window.beta);
        }
        Ok(tried)
    }

    /// The value of the position's `count`th move, `depth` half-moves beyond it.
    #[inline(always)]
    pub fn search_move(
        &mut self,
        node: &Node,
        visit: &Visit,
        choice: Choice,
        count: i32,
        depth: i32,
    ) -> Searched {
        let (window, probe) = (visit.window, null_window(visit.window.alpha));
        self.try_move(node, choice, window, |worker, child| {
            let depth = depth + worker.check_extension(child, depth);
            if count > 1 || !visit.is_principal {
                let reduction = worker
                    .late_move_reduction(node, visit, choice, count, child)
                    .min(depth - 1);
                if reduction > 0 {
                    let glance = -worker.search(child, depth - reduction, -probe, true)?;
                    if glance <= window.alpha {
                        return Ok(glance);
                    }
                    worker.search_again();
                }
                let value = -worker.search(child, depth, -probe, !visit.expects_cut)?;
                if value <= window.alpha || !visit.is_principal {
                    return Ok(value);
                }
                worker.search_again();
            }
            Ok(-worker.search(child, depth, -window, false)?)
        })
    }

    /// The recorded tree keeps only a position's last search.
    pub fn search_again(&mut self) {
        if let Some(recorder) = &mut self.recorder {
            recorder.begin_again();
        }
    }

    fn remember(&mut self, node: &Node, visit: &Visit, &Tried { value, best }: &Tried) {
        let bound = Bound::of(value, visit.window);
        let entry = Entry {
            best: best.map(|choice| choice.mv),
            value,
            bound,
            depth: visit.depth,
        };
        self.team.table.store(node.key, node.ply, entry);
        // A capture's gain is no error of the evaluator's, and a bound shows an error on one side only.
        if let Some(eval) = visit.eval
            && best.is_none_or(Choice::is_quiet)
            && !value::is_mate(value)
            && entry.settles(null_window(eval))
        {
            self.notes
                .corrections
                .learn(&node.board, value - eval, visit.depth);
        }
    }
}

/// Mate-distance pruning: nothing from here beats mating at once, or is worse than being mated now.
fn within_reach_of_mate(window: Window<Value>, ply: usize) -> Window<Value> {
    Window {
        alpha: window.alpha.max(mated_in(ply)),
        beta: window.beta.min(-mated_in(ply + 1)),
    }
}
