//! Moving through the game tree with an evaluator, under all the rules of chess.

use super::observer::Observer;
use super::score::{Score, Window};
use super::walk::{MAX_PLY, Stopped, Walk};
use crate::chess::{Board, Game, Move, rules};
use crate::eval::{Evaluator, sign};

/// A position in the tree.
pub struct Node<E: Evaluator> {
    pub board: Board,
    state: E::State,
    /// Half-moves from the root.
    pub ply: usize,
}

pub struct Explorer<'a, 'w, E, O> {
    pub walk: &'a mut Walk<'w, O>,
    evaluator: &'a E,
    /// The repetition key of each position of the game, then of the line being searched.
    keys: Vec<u64>,
    root_index: usize,
}

impl<'a, 'w, E: Evaluator, O: Observer> Explorer<'a, 'w, E, O> {
    /// An explorer, and the node of the game's present position.
    pub fn new(walk: &'a mut Walk<'w, O>, evaluator: &'a E, game: &Game) -> (Self, Node<E>) {
        let mut keys = game.repeatable_keys();
        let root_index = keys.len() - 1;
        keys.resize(keys.len() + MAX_PLY, 0);
        let root = Node {
            board: game.board().clone(),
            state: evaluator.state(game),
            ply: 0,
        };
        (
            Self {
                walk,
                evaluator,
                keys,
                root_index,
            },
            root,
        )
    }

    /// Plays `mv`, has `search` score the new position for the opponent, and returns our view of that.
    /// `window` is ours, and is only for the observer.
    #[inline(always)]
    pub fn try_move(
        &mut self,
        node: &Node<E>,
        mv: Move,
        window: Window,
        search: impl FnOnce(&mut Self, &Node<E>) -> Result<Score, Stopped>,
    ) -> Result<Score, Stopped> {
        self.walk.descend(node.ply)?;
        self.walk.observer.enter(mv, window);
        let state = self.evaluator.after(&node.state, &node.board, mv);
        let mut child = Node {
            board: node.board.clone(),
            state,
            ply: node.ply + 1,
        };
        child.board.play_unchecked(mv);
        self.keys[self.root_index + child.ply] = rules::repetition_key(&child.board);
        let score = -search(self, &child)?;
        self.walk.observer.leave(score);
        Ok(score)
    }

    /// The score, if the game would be over here.
    #[inline(always)]
    pub fn game_over(&mut self, node: &Node<E>) -> Option<Score> {
        let board = &node.board;
        if !rules::has_legal_move(board) {
            let mated = rules::in_check(board);
            return Some(self.walk.leaf(if mated {
                Score::mated_in(node.ply)
            } else {
                Score::DRAW
            }));
        }
        let drawn = rules::insufficient_material(board) || self.drawn_by_shuffling(node);
        drawn.then(|| self.walk.leaf(Score::DRAW))
    }

    /// Threefold repetition or the fifty-move rule.
    #[inline(always)]
    fn drawn_by_shuffling(&self, node: &Node<E>) -> bool {
        const SHORTEST_THREEFOLD: usize = 8;
        let reversible = usize::from(node.board.halfmove_clock());
        if reversible < SHORTEST_THREEFOLD {
            return false;
        }
        let index = self.root_index + node.ply;
        let since_last_change = self.keys[index.saturating_sub(reversible)..=index].iter();
        let occurrences = since_last_change
            .rev()
            .step_by(2)
            .filter(|&&key| key == self.keys[index]);
        reversible >= rules::FIFTY_MOVES as usize || occurrences.count() >= 3
    }

    /// The evaluator's opinion, with no looking ahead.
    #[inline(always)]
    pub fn evaluate(&self, node: &Node<E>) -> Score {
        let for_white = self.evaluator.score(&node.state, &node.board);
        Score::centipawns(sign(node.board.side_to_move()) * for_white)
    }

    /// Ends the line here, with the evaluator's opinion.
    #[inline(always)]
    pub fn leaf(&mut self, node: &Node<E>) -> Score {
        let score = self.evaluate(node);
        self.walk.leaf(score)
    }
}
