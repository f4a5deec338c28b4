//! A search's input, and the listeners that follow its progress.

use super::tree::Recorder;
use super::{Limits, Memory, Report};
use crate::chess::{Game, Move, MoveList, legal_moves};

/// A position to choose a move in.
#[derive(Clone, Copy)]
pub struct SearchTask<'a> {
    pub game: &'a Game,
    /// The moves to choose among. There is at least one, and of two equal moves the earlier wins.
    pub moves: &'a [Move],
    pub limits: &'a Limits,
    /// The transposition table and histories that the player keeps from one move to the next.
    pub memory: &'a Memory,
    pub seed: u64,
}

pub struct Listeners<'a> {
    /// The recorder, if the search tree is to be recorded.
    pub recorder: Option<&'a mut Recorder>,
    pub on_progress: &'a mut dyn FnMut(&Report),
}

/// The moves that `limits` allow, in a random order that breaks ties. The same seed and position
/// always give the same order.
pub fn shuffled_moves(game: &Game, seed: u64, limits: &Limits) -> MoveList {
    let board = game.board();
    let mut moves = legal_moves(board);
    // The move number keeps a seeded player from going round the same loop for ever.
    let tie_break =
        fastrand::Rng::with_seed(seed).u64(..) ^ board.hash() ^ u64::from(board.fullmove_number());
    fastrand::Rng::with_seed(tie_break).shuffle(&mut moves);
    if moves.iter().any(|mv| limits.only_moves.contains(mv)) {
        moves.retain(|mv| limits.only_moves.contains(mv));
    }
    moves
}
