//! What a learner takes from one game: training examples and, after a loss, a move to avoid.

use super::Learner;
use crate::ai::algorithms::{AlgorithmExt, learner as algorithm};
use crate::ai::eval::fit::Example;
use crate::ai::eval::{Centipawns, EvalChoice, sign};
use crate::ai::search::{Effort, Limits, Memory};
use crate::ai::train::self_play::{self, SelfPlayGame, Turn};
use crate::chess::{Board, Color, Game, Move, Position, legal_moves};

/// The lambda of TD(λ): the factor by which a later score's weight decays with each half-move.
const TD_LAMBDA: f32 = 0.95;
/// The node budget for each move of self-play. Quick games teach more per minute than careful ones.
const SELF_PLAY_NODES: u64 = 800;
/// A position that scores below this counts as lost.
const LOST: Centipawns = -75;
/// The node budget for finding an alternative to a losing move. It is more than a move gets in a game.
const ALTERNATIVE_NODES: u64 = 60_000;

pub struct TrainingBatch {
    pub(super) examples: Vec<Example>,
    /// The move to avoid after a lost game: the learner's last move that had a sound alternative.
    pub(super) regret: Option<(Position, Move)>,
    /// The positions of a self-play game.
    pub(super) boards: Vec<Board>,
    pub(super) winner: Option<Color>,
}

impl TrainingBatch {
    /// Plays a self-play game. Its opening is random and will not recur, so no move is marked to avoid.
    pub(super) fn from_self_play(eval: &EvalChoice, seed: u64) -> Self {
        let game = self_play::play(eval, SELF_PLAY_NODES, seed);
        Self {
            examples: game.examples(TD_LAMBDA),
            winner: game.winner,
            boards: game.turns.into_iter().map(|turn| turn.board).collect(),
            regret: None,
        }
    }

    /// Analyses a finished game in which the learner played `sides`, with its own search of each position.
    pub fn of(learner: &Learner, game: &Game, winner: Option<Color>, sides: &[Color]) -> Self {
        let player = learner.algorithm();
        let memory = Memory::default();
        // The last position goes first, so that the transposition table helps earlier ones to see the trouble.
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
            .find(|&ply| has_sound_alternative(game, ply, &player, &memory))
            .or(first_turn);
        Self {
            boards: Vec::new(),
            winner,
            regret: turning_point.map(|ply| (game.position_at(ply).clone(), game.moves()[ply])),
            examples: SelfPlayGame {
                turns: searched.into_iter().map(|(_, turn)| turn).collect(),
                winner,
            }
            .examples(TD_LAMBDA),
        }
    }
}

/// Whether some move avoids a lost position, other than the one played at `ply` and those already regretted.
fn has_sound_alternative(
    game: &Game,
    ply: usize,
    player: &algorithm::LearnerSearch,
    memory: &Memory,
) -> bool {
    let so_far = game.up_to(ply);
    let only_moves: Vec<Move> = legal_moves(so_far.board())
        .into_iter()
        .filter(|&mv| mv != game.moves()[ply])
        .collect();
    let careful = algorithm::LearnerSearch {
        effort: Effort::Nodes(ALTERNATIVE_NODES),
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
