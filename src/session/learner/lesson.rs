//! What one game has to teach.

use super::Learner;
use crate::ai::algorithms::{AlgorithmExt, learner as algorithm};
use crate::ai::eval::fit::Example;
use crate::ai::eval::{Centipawns, EvalChoice, sign};
use crate::ai::search::{Effort, Limits, Memory};
use crate::ai::train::self_play::{self, Played, Turn};
use crate::chess::{Color, Game, Move, Position, legal_moves};

/// How much of a later judgement reaches back each half-move: the lambda of TD(λ).
const TD_LAMBDA: f32 = 0.95;
/// Quick games teach more in a minute than careful ones.
const PRACTICE_NODES: u64 = 800;
/// Further behind than this, it counts the game as lost.
const LOST: Centipawns = -75;
/// A way out is looked for with more care than it has time for in a game.
const NODES_FOR_A_WAY_OUT: u64 = 60_000;

pub struct Lesson {
    pub(super) examples: Vec<Example>,
    /// In a game that it lost: the last move that it had a sound alternative to.
    pub(super) regret: Option<(Position, Move)>,
}

impl Lesson {
    /// Plays a game against itself. Those open by lot, so there is no point in regretting their moves.
    pub(super) fn by_practice(eval: &EvalChoice, seed: u64) -> Self {
        Self {
            examples: self_play::play(eval, PRACTICE_NODES, seed).examples(TD_LAMBDA),
            regret: None,
        }
    }

    /// Goes over a finished game in which it had `sides`, searching each position for itself.
    pub fn of(learner: &Learner, game: &Game, winner: Option<Color>, sides: &[Color]) -> Self {
        let (player, memory) = (learner.algorithm(), Memory::default());
        // From the end, so that what it finds there helps it to see the trouble coming.
        let search = |ply| {
            let so_far = game.up_to(ply);
            let report =
                player.search_with_memory(&memory, &so_far, 0, &Limits::default(), &mut |_| ())?;
            Some((ply, Turn::new(so_far.board(), &report)?))
        };
        let mut searched: Vec<(usize, Turn)> = (0..game.len()).rev().filter_map(search).collect();
        searched.reverse();
        let loser = winner
            .map(|winner| !winner)
            .filter(|loser| sides.contains(loser));
        let own = searched
            .iter()
            .filter(|(_, turn)| Some(turn.board.side_to_move()) == loser);
        let hopeful = own
            .filter(|(_, turn)| sign(turn.board.side_to_move()) * turn.lead >= 2 * LOST)
            .map(|&(ply, _)| ply);
        let first_turn = (0..game.len()).find(|&ply| Some(game.position_at(ply).mover()) == loser);
        let turning_point = hopeful
            .rev()
            .find(|&ply| has_a_way_out(game, ply, &player, &memory))
            .or(first_turn);
        Self {
            regret: turning_point.map(|ply| (game.position_at(ply).clone(), game.moves()[ply])),
            examples: Played {
                turns: searched.into_iter().map(|(_, turn)| turn).collect(),
                winner,
            }
            .examples(TD_LAMBDA),
        }
    }
}

/// Whether some move other than the one played at `ply`, and other than those regretted, holds the game.
fn has_a_way_out(game: &Game, ply: usize, player: &algorithm::Learner, memory: &Memory) -> bool {
    let so_far = game.up_to(ply);
    let only_moves: Vec<Move> = legal_moves(so_far.board())
        .into_iter()
        .filter(|&mv| mv != game.moves()[ply])
        .collect();
    let careful = algorithm::Learner {
        effort: Effort::Nodes(NODES_FOR_A_WAY_OUT),
        ..player.clone()
    };
    let report = careful.search_with_memory(
        memory,
        &so_far,
        0,
        &Limits {
            only_moves,
            ..Limits::default()
        },
        &mut |_| (),
    );
    report.is_some_and(|report| {
        report.best != game.moves()[ply]
            && report
                .score
                .is_some_and(|score| score.lead(so_far.board()) >= LOST)
    })
}
