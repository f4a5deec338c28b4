//! One search thread's state and basic steps: making moves, counting nodes, detecting draws and evaluating.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use arrayvec::ArrayVec;

use super::history::{HistoryContext, PieceTo};
use super::memory::ThreadData;
use super::move_info::MoveInfo;
use super::node::SearchNode;
use super::parameters::FIFTY_MOVE_SCALE;
use super::time_manager::TimeManager;
use super::transposition::TranspositionTable;
use super::tuning::Tuning;
use super::value::{self, DRAW, MAX_EVAL, Value};
use super::{Options, endgames};
use crate::ai::endgame::Wait;
use crate::ai::eval::{Evaluator, sign};
use crate::ai::search::Limits;
use crate::ai::search::techniques::{Technique, Techniques};

use crate::ai::search::context::{MAX_PLY, Stopped};
use crate::ai::search::observer::Observer;
use crate::ai::search::tree::{Recorder, Shortcut};
use crate::ai::search::value::Window;
use crate::ai::simd;
use crate::chess::{Game, Move, Piece, rules};

/// This is few enough for any evaluator but a script to notice a stop within a millisecond or two.
const NODES_BETWEEN_CHECKS: u64 = 512;

pub type SearchResult = Result<Value, Stopped>;

/// The state that all the search threads share.
pub struct SharedState<'a> {
    pub table: TranspositionTable<'a>,
    pub limits: &'a Limits,
    pub time_manager: TimeManager,
    options: Options,
    endgame_wait: Option<Wait<'a>>,
    nodes: AtomicU64,
    leaves: AtomicU64,
    stop_helpers: AtomicBool,
}

/// Stops the helper threads when it is dropped, so they stop even if the main thread panics.
pub struct StopGuard<'a>(&'a AtomicBool);

impl Drop for StopGuard<'_> {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

impl<'a> SharedState<'a> {
    pub fn new(
        table: TranspositionTable<'a>,
        limits: &'a Limits,
        time_manager: TimeManager,
        options: Options,
        endgame_wait: Option<Wait<'a>>,
    ) -> Self {
        Self {
            table,
            limits,
            time_manager,
            options,
            endgame_wait,
            nodes: 0.into(),
            leaves: 0.into(),
            stop_helpers: false.into(),
        }
    }

    pub fn stop_helpers_on_drop(&self) -> StopGuard<'_> {
        StopGuard(&self.stop_helpers)
    }
}

/// One ply's entry in the search stack.
#[derive(Clone, Default)]
pub struct StackEntry {
    /// The static evaluation, or `None` in check.
    pub eval: Option<Value>,
    /// The quiet move that is being searched from here, if it is one.
    pub quiet: Option<(HistoryContext, MoveInfo)>,
    /// The plies by which the move that is being searched was reduced.
    pub reduction: i32,
    /// The beta cutoffs at this ply since the node two plies up was entered.
    pub cutoffs: i32,
    /// The principal variation from this ply.
    pub pv: ArrayVec<Move, MAX_PLY>,
}

pub struct Worker<'a, E: Evaluator> {
    pub shared: &'a SharedState<'a>,
    pub techniques: Techniques,
    pub tuning: &'static Tuning,
    evaluator: &'a E,
    /// The evaluator's state at each ply. It is kept here because an NNUE accumulator is too large to pass by
    /// value.
    states: Vec<E::State>,
    pub thread_data: &'a mut ThreadData,
    pub recorder: Option<&'a mut Recorder>,

    pub stack: Vec<StackEntry>,
    /// The hash keys of the game's positions that can still be repeated, followed by those of the current
    /// line.
    keys: Vec<u64>,
    root_index: usize,
    pub root_depth: i32,
    /// Null moves are allowed only from this ply on. It is raised during a verification search.
    pub null_move_min_ply: usize,
    pub nodes: u64,
    leaves: u64,
    /// How many of this thread's nodes have been added to the shared count.
    reported: u64,
    next_check: u64,
}

impl<'a, E: Evaluator> Worker<'a, E> {
    pub fn new(
        shared: &'a SharedState,
        evaluator: &'a E,
        thread_data: &'a mut ThreadData,
        game: &Game,
    ) -> Self {
        let mut keys = game.repeatable_keys();
        let root_index = keys.len() - 1;
        keys.resize(keys.len() + MAX_PLY, 0);
        Self {
            shared,
            techniques: shared.options.techniques,
            tuning: shared.options.tuning,
            evaluator,
            states: vec![evaluator.state(game); MAX_PLY + 1],
            thread_data,
            recorder: None,

            stack: vec![StackEntry::default(); MAX_PLY + 2],
            keys,
            root_index,
            root_depth: 0,
            null_move_min_ply: 0,
            nodes: 0,
            leaves: 0,
            reported: 0,
            next_check: 0,
        }
    }

    /// Runs one of the search's steps with the instruction set that suits the evaluator.
    #[inline(always)]
    pub fn with_instructions<T>(&mut self, step: impl FnOnce(&mut Self) -> T) -> T {
        if E::USES_SIMD {
            self.evaluator.instructions().run(
                #[inline(always)]
                move || step(self),
            )
        } else {
            simd::run_out_of_line(
                #[inline(always)]
                move || step(self),
            )
        }
    }

    pub fn root(&self, game: &Game) -> SearchNode {
        SearchNode {
            board: game.board().clone(),
            key: self.keys[self.root_index],
            ply: 0,
            reversible_plies: self.root_index,
            previous_moves: [PieceTo::NONE; 2],
        }
    }

    /// Adds this thread's new nodes and leaves to the shared counts, and returns the totals.
    pub fn total_counts(&mut self) -> (u64, u64) {
        let nodes = self.nodes - self.reported;
        let leaves = std::mem::take(&mut self.leaves);
        self.reported = self.nodes;
        (
            self.shared.nodes.fetch_add(nodes, Relaxed) + nodes,
            self.shared.leaves.fetch_add(leaves, Relaxed) + leaves,
        )
    }

    #[cold]
    fn check_limits(&mut self) -> Result<(), Stopped> {
        let shared = self.shared;
        let nodes_left = shared
            .limits
            .nodes
            .unwrap_or(u64::MAX)
            .saturating_sub(self.total_counts().0);
        let between_checks = shared.limits.nodes_between_checks(NODES_BETWEEN_CHECKS);
        // Depth 1 may overrun the time limit or a stop briefly: it is very quick, and far better than a random move.
        let has_looked = self.root_depth > 1 || self.nodes >= between_checks;
        let out_of_time = shared.time_manager.hard_limit_reached() && has_looked;
        let is_stopped =
            shared.limits.stop.is_raised() && (has_looked || !shared.limits.wanted_if_stopped);
        if nodes_left == 0 || out_of_time || is_stopped || shared.stop_helpers.load(Relaxed) {
            return Err(Stopped);
        }
        self.next_check = self.nodes + nodes_left.min(between_checks);
        Ok(())
    }

    #[inline(always)]
    fn count_node(&mut self) -> Result<(), Stopped> {
        if self.nodes >= self.next_check {
            self.check_limits()?;
        }
        self.nodes += 1;
        Ok(())
    }

    /// Plays a move and returns its score for the side that played it. Unless the new position is a draw,
    /// in the endgame tables or at the maximum ply, `search` gives that score, from the same side's view. Only the recorder uses
    /// `window`.
    #[inline(always)]
    pub fn try_move(
        &mut self,
        node: &SearchNode,
        move_info: MoveInfo,
        window: Window<Value>,
        search: impl FnOnce(&mut Self, &SearchNode) -> SearchResult,
    ) -> SearchResult {
        self.count_node()?;
        let mut child = SearchNode {
            board: node.board.clone(),
            key: 0,
            ply: node.ply + 1,
            reversible_plies: node.reversible_plies + 1,
            previous_moves: [
                PieceTo::of(node.board.side_to_move(), move_info),
                node.previous_moves[0],
            ],
        };
        child.board.play_unchecked(move_info.mv);
        child.key = rules::repetition_key(&child.board);
        // The transposition table entry loads into the cache while the evaluator updates its state.
        self.shared.table.prefetch(child.key);
        let (parents, children) = self.states.split_at_mut(child.ply);
        self.evaluator.advance(
            &parents[node.ply],
            &node.board,
            move_info.mv,
            &mut children[0],
        );
        child.reversible_plies = child
            .reversible_plies
            .min(child.board.halfmove_clock().into());
        self.keys[self.root_index + child.ply] = child.key;
        self.stack[child.ply].pv.clear();
        if let Some(recorder) = &mut self.recorder {
            recorder.enter(
                move_info.mv,
                Window {
                    alpha: value::score(window.alpha),
                    beta: value::score(window.beta),
                },
            );
        }
        let nodes_before = self.nodes;
        let value = if self.is_drawn(&child) {
            self.record_shortcut(Shortcut::Draw, DRAW)
        } else if let Some(wait) = self.shared.endgame_wait
            && endgames::is_consulted(&child.board, self.shared.limits)
            && let Some(value) = endgames::probe(&child.board, child.ply, wait)
        {
            self.record_shortcut(Shortcut::EndgameTable, -value)
        } else if child.ply == MAX_PLY {
            -self.evaluate(&child)
        } else {
            search(self, &child)?
        };
        self.leaves += u64::from(self.nodes == nodes_before);
        if let Some(recorder) = &mut self.recorder {
            recorder.leave(value::score(value));
        }
        Ok(value)
    }

    /// Returns the position after a null move, or `None` in check or at the maximum ply.
    pub fn make_null_move(&mut self, node: &SearchNode) -> Result<Option<SearchNode>, Stopped> {
        if node.ply + 1 >= MAX_PLY {
            return Ok(None);
        }
        let Some(board) = node.board.null_move() else {
            return Ok(None);
        };
        self.count_node()?;
        let key = board.hash();
        let ply = node.ply + 1;
        self.shared.table.prefetch(key);
        self.keys[self.root_index + ply] = key;
        self.stack[node.ply].quiet = None;
        self.states[ply] = self.states[node.ply].clone();
        Ok(Some(SearchNode {
            board,
            key,
            ply,
            reversible_plies: 0,
            previous_moves: [PieceTo::NONE, node.previous_moves[0]],
        }))
    }

    /// Runs a null-move, verification or singular search, which is left out of the recorded tree.
    #[inline]
    pub fn unrecorded<T>(&mut self, search: impl FnOnce(&mut Self) -> T) -> T {
        let recorder = self.recorder.take();
        let found = search(self);
        self.recorder = recorder;
        found
    }

    /// Tells the recorder why the current node was scored without a full search, and returns `value`.
    #[inline]
    pub fn record_shortcut(&mut self, shortcut: Shortcut, value: Value) -> Value {
        if let Some(recorder) = &mut self.recorder {
            recorder.shortcut(shortcut);
        }
        value
    }

    /// Tells the recorder which technique has pruned a move.
    #[inline]
    pub fn record_pruning(&mut self, technique: Technique) {
        if let Some(recorder) = &mut self.recorder {
            recorder.pruned_by(technique);
        }
    }

    #[inline]
    pub fn record_reduction(&mut self, technique: Technique, plies: i32) {
        if let Some(recorder) = &mut self.recorder {
            recorder.reduced_by(technique, plies);
        }
    }

    #[inline(always)]
    fn is_drawn(&self, node: &SearchNode) -> bool {
        let board = &node.board;
        (u32::from(board.halfmove_clock()) >= rules::FIFTY_MOVES && !rules::is_checkmate(board))
            || (node.reversible_plies >= 4 && self.is_repetition(node))
            || rules::insufficient_material(board)
    }

    /// One repetition within the search counts as a draw, because it could be repeated again. A position from
    /// the game itself must already have occurred twice.
    fn is_repetition(&self, node: &SearchNode) -> bool {
        let index = self.root_index + node.ply;
        let mut seen = false;
        for back in (4..=node.reversible_plies).step_by(2) {
            if self.keys[index - back] == node.key {
                if seen || back < node.ply {
                    return true;
                }
                seen = true;
            }
        }
        false
    }

    #[inline(always)]
    pub fn evaluate_unless_in_check(&self, node: &SearchNode) -> Option<Value> {
        match rules::in_check(&node.board) {
            true => None,
            false => Some(self.evaluate(node)),
        }
    }

    /// Returns the static evaluation, adjusted by the correction history. It is scaled towards zero as the
    /// fifty-move rule nears, so that the side that is ahead looks for progress.
    #[inline(always)]
    pub fn evaluate(&self, node: &SearchNode) -> Value {
        let board = &node.board;
        let raw_eval =
            sign(board.side_to_move()) * self.evaluator.score(&self.states[node.ply], board);
        let mover = board.side_to_move();
        if (board.pieces(Piece::Rook) | board.pieces(Piece::Queen)).is_empty()
            && self.techniques.has(Technique::Endgames)
            && endgames::has_wrong_bishop(board, if raw_eval > 0 { mover } else { !mover })
        {
            return DRAW;
        }
        let scaled =
            raw_eval * (FIFTY_MOVE_SCALE - i32::from(board.halfmove_clock())) / FIFTY_MOVE_SCALE;
        let correction = self.thread_data.correction_history.get(self.tuning, node);
        (scaled + correction).clamp(-MAX_EVAL, MAX_EVAL)
    }

    /// Sets the principal variation at `ply` to `mv`, which has just been searched, and the line after it.
    #[inline]
    pub fn update_pv(&mut self, ply: usize, mv: Move) {
        let (above, below) = self.stack.split_at_mut(ply + 1);
        let pv = &mut above[ply].pv;
        pv.clear();
        pv.push(mv);
        pv.extend(below[0].pv.iter().copied().take(MAX_PLY - 1));
    }
}
