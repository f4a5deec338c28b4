//! One thread's way through the tree: playing moves, counting them, and knowing the draws.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use arrayvec::ArrayVec;

use super::history::{Arrival, Context};
use super::margins::FADING_PLIES;
use super::memory::Notes;
use super::picker::Choice;
use super::table::Table;
use super::timing::Budget;
use super::value::{self, DRAW, LARGEST_EVAL, Value};
use crate::ai::eval::{Evaluator, sign};
use crate::ai::search::Limits;
use crate::ai::search::blind_spots::BlindSpots;
use crate::ai::search::context::{MAX_PLY, Stopped};
use crate::ai::search::observer::Observer;
use crate::ai::search::tree::{Recorder, Shortcut};
use crate::ai::search::value::Window;
use crate::chess::{Board, Game, Move, rules};

/// Few enough for the slowest evaluator to notice a stop within a millisecond or two.
const NODES_BETWEEN_CHECKS: u64 = 512;

pub type Searched = Result<Value, Stopped>;

/// What the threads share.
pub struct Team<'a> {
    pub table: &'a Table,
    pub limits: &'a Limits,
    pub budget: Budget,
    nodes: AtomicU64,
    leaves: AtomicU64,
    dismissed: AtomicBool,
}

/// Ends the other threads' searches, however the first thread's ends.
pub struct Dismissal<'a>(&'a AtomicBool);

impl Drop for Dismissal<'_> {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

impl<'a> Team<'a> {
    pub fn new(table: &'a Table, limits: &'a Limits, budget: Budget) -> Self {
        Self {
            table,
            limits,
            budget,
            nodes: 0.into(),
            leaves: 0.into(),
            dismissed: false.into(),
        }
    }

    pub fn dismiss_on_drop(&self) -> Dismissal<'_> {
        Dismissal(&self.dismissed)
    }
}

/// A position in the tree.
pub struct Node {
    pub board: Board,
    pub key: u64,
    /// Half-moves from the root.
    pub ply: usize,
    /// Half-moves back to the last capture, pawn move or pass: no position before that can recur.
    reversible: usize,
    /// The opponent's last move, and ours before that.
    pub earlier: [Arrival; 2],
}

impl Node {
    #[inline]
    pub fn context(&self) -> Context {
        Context {
            side: self.board.side_to_move(),
            earlier: self.earlier,
        }
    }
}

/// What is known at one ply of the line being searched.
#[derive(Clone, Default)]
pub struct Frame {
    /// `None` in check.
    pub eval: Option<Value>,
    pub killer: Option<Move>,
    /// The best line from here.
    pub line: ArrayVec<Move, MAX_PLY>,
}

pub struct Worker<'a, E: Evaluator> {
    pub team: &'a Team<'a>,
    evaluator: &'a E,
    /// The evaluator's state at each ply of the line. A network's is too large to pass about.
    states: Vec<E::State>,
    pub notes: &'a mut Notes,
    pub recorder: Option<&'a mut Recorder>,
    pub blind_spots: Option<BlindSpots>,
    pub frames: Vec<Frame>,
    /// The key of each position of the game that could recur, then of the line being searched.
    keys: Vec<u64>,
    root_index: usize,
    pub root_depth: i32,
    /// Above the ply where a pass is being checked, nobody passes.
    pub first_ply_to_pass: usize,
    pub nodes: u64,
    leaves: u64,
    /// The nodes that the team has been told of.
    reported: u64,
    next_check: u64,
}

impl<'a, E: Evaluator> Worker<'a, E> {
    pub fn new(team: &'a Team, evaluator: &'a E, notes: &'a mut Notes, game: &Game) -> Self {
        let mut keys = game.repeatable_keys();
        let root_index = keys.len() - 1;
        keys.resize(keys.len() + MAX_PLY, 0);
        Self {
            team,
            evaluator,
            states: vec![evaluator.state(game); MAX_PLY + 1],
            notes,
            recorder: None,
            blind_spots: None,
            frames: vec![Frame::default(); MAX_PLY + 2],
            keys,
            root_index,
            root_depth: 0,
            first_ply_to_pass: 0,
            nodes: 0,
            leaves: 0,
            reported: 0,
            next_check: 0,
        }
    }

    pub fn root(&self, game: &Game) -> Node {
        Node {
            board: game.board().clone(),
            key: self.keys[self.root_index],
            ply: 0,
            reversible: self.root_index,
            earlier: [Arrival::NONE; 2],
        }
    }

    /// Every thread's nodes and leaves so far.
    pub fn team_counts(&mut self) -> (u64, u64) {
        let (nodes, leaves) = (self.nodes - self.reported, std::mem::take(&mut self.leaves));
        self.reported = self.nodes;
        (
            self.team.nodes.fetch_add(nodes, Relaxed) + nodes,
            self.team.leaves.fetch_add(leaves, Relaxed) + leaves,
        )
    }

    #[cold]
    fn check_limits(&mut self) -> Result<(), Stopped> {
        let team = self.team;
        let allowed = team
            .limits
            .nodes
            .unwrap_or(u64::MAX)
            .saturating_sub(self.team_counts().0);
        // One half-move deep takes no time to speak of, and is far better than a move by lot.
        let is_late =
            team.budget.is_spent() && (self.root_depth > 1 || self.nodes >= NODES_BETWEEN_CHECKS);
        if allowed == 0 || is_late || team.limits.stop.is_raised() || team.dismissed.load(Relaxed) {
            return Err(Stopped);
        }
        self.next_check = self.nodes + allowed.min(NODES_BETWEEN_CHECKS);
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

    /// Plays a move, and returns our view of the position that `search` scores from our view.
    /// `window` is only for the recorder.
    #[inline(always)]
    pub fn try_move(
        &mut self,
        node: &Node,
        choice: Choice,
        window: Window<Value>,
        search: impl FnOnce(&mut Self, &Node) -> Searched,
    ) -> Searched {
        self.count_node()?;
        let mut child = Node {
            board: node.board.clone(),
            key: 0,
            ply: node.ply + 1,
            reversible: node.reversible + 1,
            earlier: [
                Arrival::of(node.board.side_to_move(), choice),
                node.earlier[0],
            ],
        };
        child.board.play_unchecked(choice.mv);
        child.key = rules::repetition_key(&child.board);
        // The table's entry comes from memory while the evaluator works.
        self.team.table.prefetch(child.key);
        let (earlier, later) = self.states.split_at_mut(child.ply);
        self.evaluator
            .advance(&earlier[node.ply], &node.board, choice.mv, &mut later[0]);
        child.reversible = child.reversible.min(child.board.halfmove_clock().into());
        self.keys[self.root_index + child.ply] = child.key;
        self.frames[child.ply].line.clear();
        if let Some(recorder) = &mut self.recorder {
            recorder.enter(
                choice.mv,
                Window {
                    alpha: value::score(window.alpha),
                    beta: value::score(window.beta),
                },
            );
        }
        let nodes_before = self.nodes;
        let value = if self.is_drawn(&child) {
            self.took(Shortcut::Draw, DRAW)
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

    #[inline(always)]
    pub fn overlooks(&self, node: &Node, mv: Move) -> bool {
        self.blind_spots
            .is_some_and(|spots| spots.hide(&node.board, mv, node.ply, node.earlier[0].square()))
    }

    /// The position after a pass, unless the side to move is in check.
    pub fn pass(&mut self, node: &Node) -> Result<Option<Node>, Stopped> {
        let Some(board) = node.board.null_move().filter(|_| node.ply + 1 < MAX_PLY) else {
            return Ok(None);
        };
        self.count_node()?;
        let (key, ply) = (board.hash(), node.ply + 1);
        self.team.table.prefetch(key);
        self.keys[self.root_index + ply] = key;
        self.states[ply] = self.states[node.ply].clone();
        Ok(Some(Node {
            board,
            key,
            ply,
            reversible: 0,
            earlier: [Arrival::NONE, node.earlier[0]],
        }))
    }

    /// Runs a search that only tests a guess, and so is no part of the recorded tree.
    #[inline]
    pub fn aside<T>(&mut self, search: impl FnOnce(&mut Self) -> T) -> T {
        let recorder = self.recorder.take();
        let found = search(self);
        self.recorder = recorder;
        found
    }

    /// Notes for the recorded tree why the present position has `value` without a full search.
    #[inline]
    pub fn took(&mut self, shortcut: Shortcut, value: Value) -> Value {
        if let Some(recorder) = &mut self.recorder {
            recorder.shortcut(shortcut);
        }
        value
    }

    #[inline(always)]
    fn is_drawn(&self, node: &Node) -> bool {
        let board = &node.board;
        (u32::from(board.halfmove_clock()) >= rules::FIFTY_MOVES && !rules::is_checkmate(board))
            || (node.reversible >= 4 && self.repeats(node))
            || rules::insufficient_material(board)
    }

    /// What could be repeated once within the search could be repeated again, so once is enough. A
    /// position of the game itself must have stood twice.
    fn repeats(&self, node: &Node) -> bool {
        let (index, mut seen) = (self.root_index + node.ply, false);
        for back in (4..=node.reversible).step_by(2) {
            if self.keys[index - back] == node.key {
                if seen || back < node.ply {
                    return true;
                }
                seen = true;
            }
        }
        false
    }

    /// The evaluator's opinion, corrected by experience. It fades as the fifty-move rule nears, so
    /// that the side ahead looks for progress.
    #[inline(always)]
    pub fn evaluate(&self, node: &Node) -> Value {
        let board = &node.board;
        let opinion =
            sign(board.side_to_move()) * self.evaluator.score(&self.states[node.ply], board);
        let faded = opinion * (FADING_PLIES - i32::from(board.halfmove_clock())) / FADING_PLIES;
        (faded + self.notes.corrections.of(board)).clamp(-LARGEST_EVAL, LARGEST_EVAL)
    }

    /// `mv`, just searched, is the best so far at `ply`.
    #[inline]
    pub fn keep(&mut self, ply: usize, mv: Move) {
        let (above, below) = self.frames.split_at_mut(ply + 1);
        let line = &mut above[ply].line;
        line.clear();
        line.push(mv);
        line.extend(below[0].line.iter().copied().take(MAX_PLY - 1));
    }
}
