//! Generating the positions that games start from.

use fastrand::Rng;

use crate::ai::algorithms::{AlgorithmExt, fixed_depth::AlphaBeta};
use crate::ai::eval::{Centipawns, EvalChoice};
use crate::ai::search::Limits;
use crate::chess::{Game, legal_moves};

const PLIES: usize = 8;
/// How far below the best move an opening move may score.
const TOLERANCE: Centipawns = 35;
/// How far from zero the opening's final position may score.
const LEVEL: Centipawns = 60;

/// Generates four moves a side, each picked at random from those that a shallow search finds reasonable.
pub fn generate(rng: &mut Rng) -> Game {
    loop {
        let mut game = Game::default();
        while game.len() < PLIES && add_reasonable_move(&mut game, rng) {}
        if game.len() == PLIES
            && game.outcome().is_none()
            && judge(&game, 2, Limits::default()).abs() <= LEVEL
        {
            return game;
        }
    }
}

fn add_reasonable_move(game: &mut Game, rng: &mut Rng) -> bool {
    let floor = judge(game, 1, Limits::default()) - TOLERANCE;
    let mut moves = legal_moves(game.board());
    rng.shuffle(&mut moves);
    let reasonable = moves.into_iter().find(|&mv| {
        judge(
            game,
            1,
            Limits {
                only_moves: vec![mv],
                ..Limits::default()
            },
        ) >= floor
    });
    reasonable.is_some_and(|mv| game.play(mv).is_ok())
}

fn judge(game: &Game, depth: u8, limits: Limits) -> Centipawns {
    let report = AlphaBeta {
        depth,
        eval: EvalChoice::Pst,
        order: true,
        quiesce: true,
    }
    .search(game, 0, &limits);
    report
        .and_then(|report| report.score)
        .map_or(0, |score| score.lead(game.board()))
}
