//! Iterative deepening at the root, with aspiration windows and MultiPV. Each iteration fills the
//! transposition table and the histories for the next, so this is faster than searching the final depth
//! directly.

use std::cmp::Reverse;
use std::time::Duration;

use super::move_info::MoveInfo;
use super::node::{NodeState, SearchNode};
use super::parameters::{ASPIRATION_DELTA, ASPIRATION_DEPTH};
use super::threats::Threats;
use super::value::{self, INFINITE, MATE, Value};
use super::worker::{SearchResult, Worker};
use crate::ai::eval::Evaluator;
use crate::ai::search::context::{MAX_PLY, Stopped};
use crate::ai::search::techniques::Technique;
use crate::ai::search::value::Window;
use crate::ai::search::{Candidate, Report, ordering};
use crate::chess::{Game, Move};

const MAX_DEPTH: i32 = MAX_PLY as i32 - 8;
/// Reductions can hide a shorter mate until the search is this much deeper than the one found.
const MATE_PROOF_PLIES: i32 = 12;

struct RootMove {
    move_info: MoveInfo,
    /// Its score from the last search in which it raised alpha.
    value: Option<Value>,
    pv: Vec<Move>,
    nodes: u64,
}

impl RootMove {
    fn candidate(&self) -> Option<Candidate> {
        Some(Candidate {
            score: value::score(self.value?).into(),
            pv: self.pv.clone(),
        })
    }
}

fn root_moves(game: &Game, moves: &[Move]) -> Vec<RootMove> {
    let root_move = |&mv| RootMove {
        move_info: MoveInfo::new(game.board(), mv),
        value: None,
        pv: vec![mv],
        nodes: 0,
    };
    let mut moves: Vec<_> = moves.iter().map(root_move).collect();
    moves.sort_by_key(|root| Reverse(ordering::mvv_lva(game.board(), root.move_info.mv)));
    moves
}

impl<E: Evaluator> Worker<'_, E> {
    /// Runs the main thread: deepens until a limit is reached, and returns the result.
    pub fn run_main(
        mut self,
        game: &Game,
        moves: &[Move],
        on_progress: &mut dyn FnMut(&Report),
    ) -> Report {
        let root = self.root(game);
        let mut moves = root_moves(game, moves);
        let limits = self.shared.limits;
        let max_depth = match limits.mate {
            Some(moves) => 2 * i32::from(moves) + MATE_PROOF_PLIES,
            None => limits.depth.map_or(MAX_DEPTH, i32::from),
        };
        let mut completed_depth = 0;
        let mut completed_tree = None;
        let mut completed_report: Option<Report> = None;
        for depth in 1..=max_depth.clamp(1, MAX_DEPTH) {
            if self
                .search_iteration(&root, &mut moves, depth, limits.multi_pv)
                .is_err()
            {
                break;
            }
            completed_depth = depth;
            let report = completed_report.insert(self.report(&moves, depth));
            completed_tree = self.recorder.as_deref_mut().map(std::mem::take);
            if depth == max_depth || self.should_stop_deepening(&moves, depth, report.nodes) {
                break;
            }
            on_progress(report);
        }
        let report = self.report(&moves, completed_depth);
        // A mate against the mover is proved only once every move has been tried.
        let is_mated = moves[0]
            .value
            .is_some_and(|value| value < 0 && value::is_mate(value));
        // A recording shows the last completed iteration, so the result must come from that iteration too.
        let is_recorded = self.recorder.is_some();
        if let Some(recorder) = self.recorder {
            *recorder = completed_tree.unwrap_or_default();
        }
        match completed_report {
            Some(answer) if is_mated || is_recorded => Report {
                nodes: report.nodes,
                leaves: report.leaves,
                elapsed: report.elapsed,
                ..answer
            },
            _ => report,
        }
    }

    /// Runs a helper thread, which fills the transposition table until the main thread stops.
    pub fn run_helper(mut self, game: &Game, moves: &[Move]) {
        let root = self.root(game);
        let mut moves = root_moves(game, moves);
        _ = (1..=MAX_DEPTH).try_for_each(|depth| {
            self.search_iteration(&root, &mut moves, depth, self.shared.limits.multi_pv)
        });
    }

    fn should_stop_deepening(&self, moves: &[RootMove], depth: i32, nodes: u64) -> bool {
        let limits = self.shared.limits;
        let time_manager = &self.shared.time_manager;
        let to_mate = moves[0]
            .value
            .filter(|&value| value::is_mate(value))
            .map(|value| MATE - value.abs());
        let is_wanted_mate = limits
            .mate
            .zip(moves[0].value)
            .is_some_and(|(moves, value)| MATE - value < 2 * i32::from(moves));
        let is_proved = limits.depth.is_none()
            && limits.multi_pv <= 1
            && to_mate.is_some_and(|plies| depth >= 2 * plies + MATE_PROOF_PLIES);
        is_wanted_mate
            || is_proved
            || (moves.len() == 1 && time_manager.has_clock())
            || limits.soft_nodes.is_some_and(|enough| nodes >= enough)
            || time_manager.soft_limit_reached(moves[0].nodes as f64 / self.nodes as f64)
    }

    fn report(&mut self, moves: &[RootMove], depth: i32) -> Report {
        let (nodes, leaves) = self.total_counts();
        Report {
            best: moves[0].move_info.mv,
            score: moves[0].candidate().map(|best| best.score),
            depth: depth as u8,
            nodes,
            leaves,
            elapsed: self.shared.time_manager.started.elapsed(),
            pv: moves[0].pv.clone(),
            others: moves
                .iter()
                .take(self.shared.limits.multi_pv)
                .skip(1)
                .map_while(RootMove::candidate)
                .collect(),

            win_rate: None,
            over_budget: false,
            chance: None,
            thinking_time: Duration::ZERO,
            fault: None,
        }
    }

    /// MultiPV: finds the best move, then the best of the rest, and so on for `lines` lines.
    fn search_iteration(
        &mut self,
        root: &SearchNode,
        moves: &mut [RootMove],
        depth: i32,
        lines: usize,
    ) -> Result<(), Stopped> {
        self.root_depth = depth;
        self.stack[0].eval = self.evaluate_unless_in_check(root);
        let lines = lines.clamp(1, moves.len());
        // The move that took the most nodes to refute is the likeliest to become the best.
        if depth > 1 {
            moves[lines..].sort_by_key(|mv| Reverse(mv.nodes));
        }
        let searched = (0..lines)
            .try_for_each(|first| self.aspiration_search(root, &mut moves[first..], depth));
        if lines > 1 {
            moves[..lines].sort_by_key(|mv| Reverse(mv.value));
        }
        searched
    }

    /// Searches with an aspiration window. The score is probably near the last one, and a narrow window gives
    /// more cutoffs. After a fail low or a fail high, the window is widened on that side.
    fn aspiration_search(
        &mut self,
        root: &SearchNode,
        moves: &mut [RootMove],
        depth: i32,
    ) -> Result<(), Stopped> {
        let mut delta = ASPIRATION_DELTA;
        let mut reduction = 0;
        let mut window = match moves[0]
            .value
            .filter(|_| depth >= ASPIRATION_DEPTH && self.techniques.has(Technique::Aspiration))
        {
            Some(last) => Window {
                alpha: (last - delta).max(-INFINITE),
                beta: (last + delta).min(INFINITE),
            },
            None => Window {
                alpha: -INFINITE,
                beta: INFINITE,
            },
        };
        loop {
            self.restart_recording();
            let value = self.search_root(root, moves, depth - reduction, window)?;
            delta += delta / 2;
            if value <= window.alpha {
                window.beta = window.alpha.midpoint(window.beta);
                window.alpha = (value - delta).max(-INFINITE);
                reduction = 0;
            } else if value >= window.beta {
                window.beta = (value + delta).min(INFINITE);
                // A move that keeps failing high is good, and a shallower search will do to say how good.
                reduction += i32::from(reduction < 2 && !value::is_mate(value));
            } else {
                return Ok(());
            }
        }
    }

    /// A new best move goes to the front at once, so that an interrupted iteration can still improve the
    /// result.
    fn search_root(
        &mut self,
        root: &SearchNode,
        moves: &mut [RootMove],
        depth: i32,
        window: Window<Value>,
    ) -> SearchResult {
        let eval = self.stack[0].eval;
        let mut state = NodeState {
            depth,
            window,
            is_pv: true,
            was_pv: true,
            cut_node: false,
            eval,
            improving: true,
            entry: None,
            threats: &Threats::against_mover(&root.board),
            tuning: self.tuning,
        };
        self.stack[2].cutoffs = 0;
        let mut best = -INFINITE;
        for index in 0..moves.len() {
            let move_info = moves[index].move_info;
            let nodes_before = self.nodes;
            let history = self
                .thread_data
                .histories
                .score(root.context(self.tuning, state.threats), move_info);
            let value = self.search_move(
                root,
                &state,
                move_info,
                index as i32 + 1,
                history,
                depth - 1,
            )?;
            moves[index].nodes += self.nodes - nodes_before;
            best = best.max(value);
            if value > state.window.alpha {
                self.update_pv(0, move_info.mv);
                moves[index].value = Some(value);
                // A fail high cuts its line short, so the last full line is the better guess.
                if value < window.beta || !moves[index].pv.starts_with(&self.stack[0].pv) {
                    moves[index].pv = self.stack[0].pv.to_vec();
                }
                moves[..=index].rotate_right(1);
                if value >= window.beta {
                    break;
                }
                state.window.alpha = value;
            }
        }
        Ok(best)
    }
}
