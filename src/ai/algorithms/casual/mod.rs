//! The rated levels: a search that makes human-like mistakes. It searches less deeply, overlooks some moves
//! and misjudges positions, and then always plays the move that looks best to it.

pub mod level;
mod misjudged;
#[cfg(test)]
mod tests;

use super::{About, Algorithm, Setting, TreeStyle, modern};
use crate::ai::eval::{Centipawns, Endings, EvalChoice, WithEvaluator};
use crate::ai::explain::{Explanation, PlayedMove};
use crate::ai::search::blind_spots::BlindSpots;
use crate::ai::search::modern::{Options, Search};
use crate::ai::search::{Limits, Listeners, Memory, Report, Task, exchange};
use crate::chess::{Capture, Game, Move, Square, rules};
use level::Level;
use misjudged::Misjudged;

/// From this rating, it never overlooks a mate in one or an obvious recapture.
const SEES_THE_OBVIOUS_FROM: u16 = 800;
/// From this rating, it knows how to mate a bare king, and searches such endings longer and without errors.
const KNOWS_ENDGAMES_FROM: u16 = 1200;
const BARE_KING_NODES: f64 = 12_000.0;
/// From this rating, it weighs a recapture against its other moves instead of playing it automatically.
const WEIGHS_RECAPTURES_FROM: u16 = 1800;
const LARGE_GAIN: Centipawns = 500;
/// Up to this move number, its evaluation error is at least this many centipawns, which varies its openings.
const OPENING: (u16, f64) = (5, 24.0);

/// An iteration is given up at this many times the level's nodes, plus this many. Only a position with a
/// storm of captures comes near that.
const OVERRUN: (u64, u64) = (6, 20_000);

/// Its searches are short, so a small transposition table is enough.
const OPTIONS: Options = Options {
    hash: 2,
    ..Options::DEFAULT
};

#[derive(Clone, Debug, PartialEq)]
pub struct Casual {
    elo: u32,
}

impl Default for Casual {
    fn default() -> Self {
        Self::rated(1200)
    }
}

impl Casual {
    pub fn rated(rating: u16) -> Self {
        Self { elo: rating.into() }
    }

    fn rating(&self) -> u16 {
        self.elo as u16
    }
}

impl Algorithm for Casual {
    fn about(&self) -> About {
        About {
            name: "casual",
            label: "Levels",
            phrase: "errs as people do",
            summary: "Looks less far, overlooks moves and misjudges.",
        }
    }

    fn choose(&self, task: Task, listeners: Listeners) -> Report {
        choose_at(self.rating(), task, listeners)
    }

    fn explain(&self, played: &PlayedMove) -> Option<Explanation> {
        Some(Explanation::from_scores_or(
            played,
            &EvalChoice::Tuned,
            played.score_best_rivals()?,
            "It gains nothing at once. At this level it misjudges, and this move looked best to it.",
        ))
    }

    fn settings(&mut self) -> Vec<Setting<'_>> {
        let range = u32::from(*level::RATINGS.start())..=u32::from(*level::RATINGS.end());
        vec![Setting::Number {
            key: "elo",
            range,
            phrase: None,
            value: &mut self.elo,
        }]
    }

    fn evaluator(&self) -> Option<&EvalChoice> {
        Some(&EvalChoice::Tuned)
    }

    fn tree_style(&self) -> Option<TreeStyle> {
        Some(modern::tree_style())
    }

    fn title(&self) -> Option<String> {
        Some(format!("{} {}", level::name(self.rating()), self.elo))
    }

    fn level(&self) -> Option<u16> {
        Some(self.rating())
    }
}

fn choose_at(rating: u16, task: Task, listeners: Listeners) -> Report {
    let (game, board) = (task.game, task.game.board());
    let mut level = Level::of(rating, task.seed);
    if board.fullmove_number() <= OPENING.0 {
        level.error = level.error.max(OPENING.1);
    }
    if rating >= KNOWS_ENDGAMES_FROM && board.colors(!game.mover()).len() == 1 {
        level = Level {
            nodes: level.nodes.max(BARE_KING_NODES),
            blindness: 0.0,
            error: 0.0,
        };
    }
    let rng = &mut fastrand::Rng::with_seed(
        fastrand::Rng::with_seed(task.seed).u64(..) ^ board.hash() ^ game.len() as u64,
    );
    let spots = BlindSpots {
        odds: level.blindness as f32,
        seed: rng.u64(..),
    };
    let endings = if rating >= KNOWS_ENDGAMES_FROM {
        Endings::All
    } else {
        Endings::Nothing
    };
    let evaluator = Misjudged::new(level.error as Centipawns, endings, rng);
    let captured_on = last_capture(game).filter(|_| rating >= SEES_THE_OBVIOUS_FROM);
    let is_recapture =
        |mv: Move| Some(mv.to) == captured_on && exchange::gains_at_least(board, mv, 1);
    let mates = |mv| {
        game.position()
            .after(mv)
            .is_some_and(|after| rules::is_checkmate(after.board()))
    };
    let last_move_to = game.moves().last().map(|mv| mv.to);
    let is_seen = |&mv: &Move| {
        !spots.overlooks(board, mv, 0, last_move_to)
            || is_recapture(mv)
            || (rating >= SEES_THE_OBVIOUS_FROM && mates(mv))
    };
    let mut seen: Vec<Move> = task.moves.iter().copied().filter(is_seen).collect();
    if rating < WEIGHS_RECAPTURES_FROM && seen.iter().any(|&mv| is_recapture(mv)) {
        // It recaptures unless it has a mate or a move that wins a lot of material.
        seen.retain(|&mv| {
            is_recapture(mv) || mates(mv) || exchange::gains_at_least(board, mv, LARGE_GAIN)
        });
    }
    let soft_nodes = level.nodes as u64 * task.limits.multi_pv.max(1) as u64;
    // The evaluation errors change with every move, so it starts with an empty transposition table and
    // histories.
    let task = Task {
        moves: if seen.is_empty() { task.moves } else { &seen },
        memory: &Memory::default(),
        limits: &Limits {
            soft_nodes: Some(soft_nodes),
            nodes: task
                .limits
                .nodes
                .into_iter()
                .chain([OVERRUN.0 * soft_nodes + OVERRUN.1])
                .min(),
            ..task.limits.clone()
        },
        ..task
    };
    Search {
        blind_spots: Some(spots),
        ..Search::new(task, listeners, OPTIONS)
    }
    .run(&evaluator)
}

/// The square where the last move took a piece.
fn last_capture(game: &Game) -> Option<Square> {
    let (before, mv) = game.steps().last()?;
    Capture::of(before.board(), mv).map(|_| mv.to)
}
