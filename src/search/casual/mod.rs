//! The levels: a search that errs as people do. It looks less far, overlooks some moves, and misjudges
//! the squares, and then always plays what looks best to it.

pub mod level;
mod misjudged;
#[cfg(test)]
mod tests;

use super::modern::Search;
use super::observer::Observer;
use super::registry::Task;
use super::sight::BlindSpots;
use super::walk::{Stopped, Walk};
use super::{Algorithm, Knob, Limits, Memory, Settings, exchange};
use crate::chess::{Capture, Game, Move, Square, rules};
use crate::eval::{Centipawns, Endings, EvalChoice, WithEvaluator};
use level::Level;
use misjudged::Misjudged;

/// From here it does not overlook a mate in one or an obvious recapture.
const ALERT: u16 = 800;
/// From here it knows how to mate a bare king, and does that with care.
const SCHOOLED: u16 = 1200;
const NODES_FOR_TECHNIQUE: f64 = 12_000.0;
/// From here it stops to think before it takes back.
const WARY: u16 = 1800;
const BIG_PRIZE: Centipawns = 500;
/// For so many moves it misjudges by at least so much, which varies its openings.
const OPENING: (u16, f64) = (5, 24.0);

pub const CASUAL: Algorithm = Algorithm {
    name: "casual",
    label: "Levels",
    phrase: "errs as people do",
    about: "Looks less far, overlooks moves and misjudges.",
    judges: true,
    knobs: &[Knob::Elo],
    defaults: Settings {
        eval: EvalChoice::Tuned,
        hash: 2,
        ..Settings::BASE
    },
    run,
    record: run,
};

fn run(task: &Task, walk: &mut Walk<impl Observer>) -> Result<(), Stopped> {
    let (game, board, rating) = (task.game, task.game.board(), task.settings.elo);
    let mut level = Level::of(rating, task.seed);
    if board.fullmove_number() <= OPENING.0 {
        level.error = level.error.max(OPENING.1);
    }
    if rating >= SCHOOLED && board.colors(!game.mover()).len() == 1 {
        level = Level {
            nodes: level.nodes.max(NODES_FOR_TECHNIQUE),
            blindness: 0.0,
            error: 0.0,
        };
    }
    let rng = &mut fastrand::Rng::with_seed(
        fastrand::Rng::with_seed(task.seed).u64(..) ^ board.hash() ^ game.len() as u64,
    );
    let spots = BlindSpots {
        odds: level.blindness as f32,
        lots: rng.u64(..),
    };
    let endings = if rating >= SCHOOLED {
        Endings::All
    } else {
        Endings::Nothing
    };
    let evaluator = Misjudged::new(level.error as Centipawns, endings, rng);
    let wound = last_capture(game).filter(|_| rating >= ALERT);
    let is_recapture = |mv: Move| Some(mv.to) == wound && exchange::gains_at_least(board, mv, 1);
    let mates = |mv| {
        game.position()
            .after(mv)
            .is_some_and(|after| rules::is_checkmate(after.board()))
    };
    let last_landing = game.moves().last().map(|mv| mv.to);
    let is_seen = |&mv: &Move| {
        !spots.hide(board, mv, 0, last_landing)
            || is_recapture(mv)
            || (rating >= ALERT && mates(mv))
    };
    let mut seen: Vec<Move> = task.moves.iter().copied().filter(is_seen).collect();
    if rating < WARY && seen.iter().any(|&mv| is_recapture(mv)) {
        // Only a mate or a far bigger prize keeps it from taking back.
        seen.retain(|&mv| {
            is_recapture(mv) || mates(mv) || exchange::gains_at_least(board, mv, BIG_PRIZE)
        });
    }
    // With a new misjudgement each move, nothing is worth remembering from the last.
    let task = Task {
        moves: if seen.is_empty() { task.moves } else { &seen },
        memory: &Memory::default(),
        ..*task
    };
    let enough_nodes = Some(level.nodes as u64 * walk.limits.lines.max(1) as u64);
    let limits = &Limits {
        enough_nodes,
        ..walk.limits.clone()
    };
    walk.report = Search {
        limits,
        blind_spots: Some(spots),
        ..Search::new(&task, walk)
    }
    .run(&evaluator);
    Ok(())
}

/// The square where the last move took a man.
fn last_capture(game: &Game) -> Option<Square> {
    let (before, mv) = game.steps().last()?;
    Capture::of(before.board(), mv).map(|_| mv.to)
}
