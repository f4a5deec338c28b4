//! The top of the tree: one half-move deeper at a time, for as many best lines as are wanted. Each
//! pass leaves the table and the histories ready for the next, so it costs less than going straight there.

use std::cmp::Reverse;

use super::margins::{ASPIRATION_DEPTH, ASPIRATION_WIDTH};
use super::picker::Choice;
use super::pvs::Visit;
use super::value::{self, INFINITE, MATE, Value};
use super::worker::{Node, Searched, Worker};
use crate::ai::eval::Evaluator;
use crate::ai::search::context::{MAX_PLY, Stopped};
use crate::ai::search::value::Window;
use crate::ai::search::{Candidate, Report, ordering};
use crate::chess::{Game, Move, rules};

const DEEPEST: i32 = MAX_PLY as i32 - 8;
/// Reductions can hide a shorter mate until the search is this much deeper than the one found.
const MATE_PROOF_PLIES: i32 = 12;

struct RootMove {
    choice: Choice,
    /// From the last search in which it led.
    value: Option<Value>,
    line: Vec<Move>,
    nodes: u64,
}

impl RootMove {
    fn candidate(&self) -> Option<Candidate> {
        Some(Candidate {
            score: value::score(self.value?).into(),
            pv: self.line.clone(),
        })
    }
}

fn root_moves(game: &Game, moves: &[Move]) -> Vec<RootMove> {
    let root_move = |&mv| RootMove {
        choice: Choice::new(game.board(), mv),
        value: None,
        line: vec![mv],
        nodes: 0,
    };
    let mut moves: Vec<_> = moves.iter().map(root_move).collect();
    moves.sort_by_key(|root| Reverse(ordering::mvv_lva(game.board(), root.choice.mv)));
    moves
}

impl<E: Evaluator> Worker<'_, E> {
    /// Searches until a limit is reached, and gives the answer.
    pub fn lead(
        mut self,
        game: &Game,
        moves: &[Move],
        on_progress: &mut dyn FnMut(&Report),
    ) -> Report {
        let (root, mut moves, limits) =
            (self.root(game), root_moves(game, moves), self.team.limits);
        let deepest = match limits.mate {
            Some(moves) => 2 * i32::from(moves) + MATE_PROOF_PLIES,
            None => limits.depth.map_or(DEEPEST, i32::from),
        };
        let (mut finished, mut whole_tree) = (0, None);
        for depth in 1..=deepest.clamp(1, DEEPEST) {
            if self
                .iterate(&root, &mut moves, depth, limits.lines)
                .is_err()
            {
                break;
            }
            finished = depth;
            let report = self.report(&moves, depth);
            whole_tree = self
                .recorder
                .as_deref_mut()
                .map(|recorder| (std::mem::take(recorder), report.clone()));
            if depth == deepest || self.has_seen_enough(&moves, depth, report.nodes) {
                break;
            }
            on_progress(&report);
        }
        let report = self.report(&moves, finished);
        // A recording shows the last search that was finished, and so that search's answer.
        match (self.recorder, whole_tree) {
            (Some(recorder), Some((tree, answer))) => {
                *recorder = tree;
                Report {
                    nodes: report.nodes,
                    leaves: report.leaves,
                    ..answer
                }
            }
            (Some(recorder), None) => {
                std::mem::take(recorder);
                report
            }
            (None, _) => report,
        }
    }

    /// Fills the table for the leading thread, until that one ends.
    pub fn help(mut self, game: &Game, moves: &[Move]) {
        let (root, mut moves) = (self.root(game), root_moves(game, moves));
        _ = (1..=DEEPEST)
            .try_for_each(|depth| self.iterate(&root, &mut moves, depth, self.team.limits.lines));
    }

    fn has_seen_enough(&self, moves: &[RootMove], depth: i32, nodes: u64) -> bool {
        let (limits, budget) = (self.team.limits, &self.team.budget);
        let to_mate = moves[0]
            .value
            .filter(|&value| value::is_mate(value))
            .map(|value| MATE - value.abs());
        let is_wanted_mate = limits
            .mate
            .zip(moves[0].value)
            .is_some_and(|(moves, value)| MATE - value < 2 * i32::from(moves));
        let is_proved = limits.depth.is_none()
            && limits.lines <= 1
            && to_mate.is_some_and(|plies| depth >= 2 * plies + MATE_PROOF_PLIES);
        is_wanted_mate
            || is_proved
            || (moves.len() == 1 && budget.is_on_a_clock())
            || limits.enough_nodes.is_some_and(|enough| nodes >= enough)
            || budget.is_enough(moves[0].nodes as f64 / self.nodes as f64)
    }

    fn report(&mut self, moves: &[RootMove], depth: i32) -> Report {
        let (nodes, leaves) = self.team_counts();
        Report {
            best: moves[0].choice.mv,
            score: moves[0].candidate().map(|best| best.score),
            depth: depth as u8,
            nodes,
            leaves,
            elapsed: self.team.budget.started.elapsed(),
            pv: moves[0].line.clone(),
            others: moves
                .iter()
                .take(self.team.limits.lines)
                .skip(1)
                .map_while(RootMove::candidate)
                .collect(),
            wary: self.team.budget.wary_from == 0,
        }
    }

    /// Finds the best move, then the best of the rest, and so on for `lines` lines.
    fn iterate(
        &mut self,
        root: &Node,
        moves: &mut [RootMove],
        depth: i32,
        lines: usize,
    ) -> Result<(), Stopped> {
        self.root_depth = depth;
        self.frames[0].eval = (!rules::in_check(&root.board)).then(|| self.evaluate(root));
        let lines = lines.clamp(1, moves.len());
        // A move that took long to refute is the likeliest to turn out best.
        if depth > 1 {
            moves[lines..].sort_by_key(|mv| Reverse(mv.nodes));
        }
        let searched =
            (0..lines).try_for_each(|first| self.aspire(root, &mut moves[first..], depth));
        if lines > 1 {
            moves[..lines].sort_by_key(|mv| Reverse(mv.value));
        }
        searched
    }

    /// Aspiration: the value is probably near the last one, and a narrow window cuts more. If it
    /// falls outside, the window is widened on that side.
    fn aspire(&mut self, root: &Node, moves: &mut [RootMove], depth: i32) -> Result<(), Stopped> {
        let mut width = ASPIRATION_WIDTH;
        let mut window = match moves[0].value.filter(|_| depth >= ASPIRATION_DEPTH) {
            Some(last) => Window {
                alpha: (last - width).max(-INFINITE),
                beta: (last + width).min(INFINITE),
            },
            None => Window {
                alpha: -INFINITE,
                beta: INFINITE,
            },
        };
        loop {
            self.search_again();
            let value = self.search_root(root, moves, depth, window)?;
            width *= 2;
            if value <= window.alpha {
                window.alpha = (value - width).max(-INFINITE);
            } else if value >= window.beta {
                window.beta = (value + width).min(INFINITE);
            } else {
                return Ok(());
            }
        }
    }

    /// A move that takes the lead goes to the front at once, so a search that is broken off still gains.
    fn search_root(
        &mut self,
        root: &Node,
        moves: &mut [RootMove],
        depth: i32,
        window: Window<Value>,
    ) -> Searched {
        let eval = self.frames[0].eval;
        let mut visit = Visit {
            depth,
            window,
            is_principal: true,
            expects_cut: false,
            eval,
            improving: true,
            entry: None,
        };
        let mut best = -INFINITE;
        for index in 0..moves.len() {
            let (choice, nodes_before) = (moves[index].choice, self.nodes);
            let value = self.search_move(root, &visit, choice, index as i32 + 1, depth - 1)?;
            moves[index].nodes += self.nodes - nodes_before;
            best = best.max(value);
            if value > visit.window.alpha {
                self.keep(0, choice.mv);
                (moves[index].value, moves[index].line) =
                    (Some(value), self.frames[0].line.to_vec());
                moves[..=index].rotate_right(1);
                if value >= window.beta {
                    break;
                }
                visit.window.alpha = value;
            }
        }
        Ok(best)
    }
}
