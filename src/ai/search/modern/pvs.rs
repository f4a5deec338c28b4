//! Principal variation search (PVS). The first move is searched with the full window. Each later move gets a
//! much cheaper null-window search, and is searched again only if it beats alpha.

use arrayvec::ArrayVec;

use super::extensions::SingularResult;
use super::move_info::MoveInfo;
use super::move_picker::MovePicker;
use super::node::{NodeState, SearchNode};
use super::parameters::{self, NEAR_FIFTY_MOVES};
use super::pruning::MovePruning;
use super::threats::Threats;
use super::transposition::TableEntry;
use super::value::{self, DRAW, INFINITE, Value, mated_in, null_window};
use super::worker::{SearchResult, Worker};
use crate::ai::eval::Evaluator;
use crate::ai::search::context::Stopped;
use crate::ai::search::techniques::Technique;
use crate::ai::search::tree::{Bound, Shortcut};
use crate::ai::search::value::Window;
use crate::chess::{BitBoard, Move, rules};

/// At most this many moves get a history penalty after a cutoff. A cutoff rarely comes later than that.
const MAX_SEARCHED_MOVES: usize = 32;

/// The result of searching a node's moves.
pub struct MoveLoopResult {
    pub value: Value,
    /// The last move that raised alpha, if any did.
    best: Option<MoveInfo>,
}

impl<E: Evaluator> Worker<'_, E> {
    /// Returns the score for the side to move. The search is fail-soft: a score outside `window` is a bound.
    #[inline(always)]
    pub fn search(
        &mut self,
        node: &SearchNode,
        depth: i32,
        window: Window<Value>,
        cut_node: bool,
    ) -> SearchResult {
        if depth <= 0 {
            return self.quiesce(node, window);
        }
        self.with_instructions(
            #[inline(always)]
            move |worker| worker.search_node(node, depth, window, cut_node),
        )
    }

    #[inline(always)]
    fn search_node(
        &mut self,
        node: &SearchNode,
        depth: i32,
        window: Window<Value>,
        cut_node: bool,
    ) -> SearchResult {
        let is_pv = window.beta - window.alpha > 1;
        let window = match self.techniques.has(Technique::MateDistance) {
            true => mate_distance_pruning(window, node.ply),
            false => window,
        };
        if window.alpha >= window.beta {
            self.record_pruning(Technique::MateDistance);
            return Ok(self.record_shortcut(Shortcut::ForwardPruning, window.alpha));
        }
        // The evaluation comes first, because the table's entry is still on its way into the cache.
        let eval = self.evaluate_unless_in_check(node);
        let entry = self.shared.table.probe(node.key, node.ply);
        if let Some(entry) = entry
            && !is_pv
            && entry.depth >= depth
            && entry.allows_cutoff(window)
            && node.board.halfmove_clock() < NEAR_FIFTY_MOVES
        {
            return Ok(self.record_shortcut(Shortcut::TableCutoff, entry.value));
        }
        self.stack[node.ply].eval = eval;
        self.stack[node.ply + 2].cutoffs = 0;
        let previous_eval = node.ply.checked_sub(2).and_then(|ply| self.stack[ply].eval);
        if let Some(gain) = self.gain_of_last_move(node)
            && let Some((context, quiet)) = self.stack[node.ply - 1].quiet
            && entry.is_none()
            && self.techniques.has(Technique::History)
        {
            self.thread_data.histories.update_butterfly(
                context,
                quiet,
                parameters::evaluation_gain_bonus(self.tuning, gain),
            );
        }
        let mut state = NodeState {
            depth: depth + self.hindsight(node, depth),
            window,
            is_pv,
            was_pv: is_pv || entry.is_some_and(|entry| entry.was_pv),
            cut_node,
            eval,
            improving: eval > previous_eval,
            entry,
            threats: &Threats::against_mover(&node.board),
            tuning: self.tuning,
        };
        if let Some(value) = self.prune_node(node, &state)? {
            return Ok(value);
        }
        if self.techniques.has(Technique::Iir)
            && let plies @ 1.. = state.internal_iterative_reduction()
        {
            state.depth -= plies;
            self.record_reduction(Technique::Iir, plies);
        }
        let result = self.move_loop(node, &state, None)?;
        self.store_result(node, &state, &result);
        // No move here was good enough, so the move that led here was a good one.
        if result.value <= window.alpha
            && let Some((context, quiet)) = self.stack[node.ply - 1].quiet
            && self.techniques.has(Technique::History)
        {
            let bonus = parameters::fail_low_bonus(state.depth, cut_node);
            self.thread_data
                .histories
                .update_move(context, quiet, bonus);
        }
        Ok(result.value)
    }

    /// Searches every move that is not pruned. A singular search leaves out the move `excluded`.
    #[inline(always)]
    pub fn move_loop(
        &mut self,
        node: &SearchNode,
        state: &NodeState,
        excluded: Option<Move>,
    ) -> Result<MoveLoopResult, Stopped> {
        self.with_instructions(
            #[inline(always)]
            move |worker| worker.search_moves(node, state, excluded),
        )
    }

    #[inline(always)]
    fn search_moves(
        &mut self,
        node: &SearchNode,
        state: &NodeState,
        excluded: Option<Move>,
    ) -> Result<MoveLoopResult, Stopped> {
        let board = &node.board;
        let context = node.context(self.tuning, state.threats);
        let mut window = state.window;
        let mut picker = MovePicker::new(
            state.entry.and_then(|entry| entry.best),
            self.techniques,
            self.tuning,
        );
        let mut searched_moves = ArrayVec::<MoveInfo, MAX_SEARCHED_MOVES>::new();
        let mut result = MoveLoopResult {
            value: -INFINITE,
            best: None,
        };
        let mut move_count = 0;
        while let Some(move_info) = picker.next(
            board,
            &self.thread_data.histories,
            context,
            state.threats,
            BitBoard::FULL,
        ) {
            if Some(move_info.mv) == excluded {
                continue;
            }

            move_count += 1;
            let history = self.thread_data.histories.score(context, move_info);
            // Nothing is pruned until some move avoids being mated, since any move might be the only defence.
            if !value::is_mated(result.value) && !picker.is_at_good_captures() {
                match state.prune_move(
                    self.techniques,
                    board,
                    move_info,
                    move_count,
                    history,
                    window.alpha,
                ) {
                    MovePruning::Search => {}
                    MovePruning::Skip(technique) => {
                        self.record_pruning(technique);
                        continue;
                    }
                    MovePruning::SkipAllQuiets(technique) => {
                        self.record_pruning(technique);
                        picker.skip_quiets();
                        continue;
                    }
                }
            }
            let mut depth = state.depth - 1;
            if move_count == 1 && excluded.is_none() {
                match self.singular_extension(node, state, move_info.mv)? {
                    SingularResult::Extend(plies) => depth += plies,
                    SingularResult::MultiCut(value) => {
                        return Ok(MoveLoopResult {
                            value: self.record_shortcut(Shortcut::MultiCut, value),
                            best: None,
                        });
                    }
                }
            }
            let value = self.search_move(
                node,
                &NodeState { window, ..*state },
                move_info,
                move_count,
                history,
                depth,
            )?;
            result.value = result.value.max(value);
            if value > window.alpha {
                window.alpha = value;
                result.best = Some(move_info);
                if state.is_pv {
                    self.update_pv(node.ply, move_info.mv);
                }
                if value >= window.beta {
                    self.stack[node.ply].cutoffs += 1;
                    if self.techniques.has(Technique::History) {
                        self.thread_data.histories.update(
                            self.tuning,
                            context,
                            state.depth
                                + i32::from(state.eval.is_some_and(|eval| eval < window.beta)),
                            move_info,
                            &searched_moves,
                        );
                    }
                    break;
                }
            }
            _ = searched_moves.try_push(move_info);
            if picker.has_yet_to_generate_quiets()
                && !value::is_mated(result.value)
                && let Some(technique) =
                    state.prunes_all_quiets(self.techniques, board, move_count + 1, window.alpha)
            {
                self.record_pruning(technique);
                picker.skip_quiets();
            }
        }
        if move_count == 0 {
            result.value = match excluded {
                Some(_) => window.alpha,
                None if rules::in_check(board) => mated_in(node.ply),

                None => DRAW,
            };
        } else if let Some(recorder) = &mut self.recorder {
            recorder.cut_the_rest(board, result.value >= window.beta);
        }
        Ok(result)
    }

    /// Returns the score of the node's `move_count`th move, searched `depth` plies further. A late move gets
    /// a reduced null-window search first, then one at full depth, then one with the full window, for as long
    /// as it beats alpha.
    #[inline(always)]
    pub fn search_move(
        &mut self,
        node: &SearchNode,
        state: &NodeState,
        move_info: MoveInfo,
        move_count: i32,
        history: i32,
        depth: i32,
    ) -> SearchResult {
        self.stack[node.ply].quiet = move_info
            .is_quiet()
            .then(|| (node.context(self.tuning, state.threats), move_info));
        let window = state.window;
        let zero_window = null_window(state.window.alpha);
        self.try_move(
            node,
            move_info,
            window,
            #[inline(always)]
            |worker, child| {
                let mut depth = depth + worker.check_extension(child, depth);
                if move_count > 1 || !state.is_pv {
                    let reduction = worker
                        .late_move_reduction(state, move_info, move_count, history, child)
                        .min(depth - 1);
                    if reduction > 0 {
                        worker.stack[node.ply].reduction = reduction;
                        worker.record_reduction(Technique::Lmr, reduction);
                        let reduced_value =
                            -worker.search(child, depth - reduction, -zero_window, true)?;
                        worker.stack[node.ply].reduction = 0;
                        if reduced_value <= window.alpha {
                            return Ok(reduced_value);
                        }
                        // A move that is far better than the others deserves more depth than they had.
                        depth += i32::from(
                            reduced_value > window.alpha + parameters::deeper_search_margin(depth)
                                && worker.may_extend(node),
                        );
                        worker.restart_recording();
                    }
                    if !state.is_pv || worker.techniques.has(Technique::Pvs) {
                        let value = -worker.search(child, depth, -zero_window, !state.cut_node)?;
                        if value <= window.alpha || !state.is_pv {
                            return Ok(value);
                        }
                        worker.restart_recording();
                    }
                }
                Ok(-worker.search(child, depth, -window, false)?)
            },
        )
    }

    /// Discards the recorded subtree before a re-search, because the tree keeps only a node's last search.
    #[inline]
    pub fn restart_recording(&mut self) {
        if let Some(recorder) = &mut self.recorder {
            recorder.begin_again();
        }
    }

    #[inline(always)]
    fn store_result(
        &mut self,
        node: &SearchNode,
        state: &NodeState,
        &MoveLoopResult { value, best }: &MoveLoopResult,
    ) {
        let bound = Bound::of(value, state.window);
        let entry = TableEntry {
            best: best.map(|move_info| move_info.mv),
            value,
            bound,
            depth: state.depth,
            was_pv: state.was_pv,
        };
        if self.techniques.has(Technique::Table) {
            self.shared.table.store(node.key, node.ply, entry);
        }
        // Update the correction history, unless the best move is a capture or promotion, whose gain is not an
        // evaluation error. A bound counts only if it proves that the evaluation was too high or too low.
        if let Some(eval) = state.eval
            && best.is_none_or(MoveInfo::is_quiet)
            && !value::is_mate(value)
            && entry.allows_cutoff(null_window(eval))
            && self.techniques.has(Technique::Correction)
        {
            self.thread_data.correction_history.update(
                self.tuning,
                node,
                value - eval,
                state.depth,
            );
        }
    }
}

/// Mate distance pruning: no score here can beat mating next move, or be worse than being mated now.
fn mate_distance_pruning(window: Window<Value>, ply: usize) -> Window<Value> {
    Window {
        alpha: window.alpha.max(mated_in(ply)),
        beta: window.beta.min(-mated_in(ply + 1)),
    }
}
