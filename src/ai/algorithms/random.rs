//! The player that picks any legal move at random.

use super::{About, Algorithm};
use crate::ai::explain::{Explanation, PlayedMove};
use crate::ai::search::{Listeners, Report, SearchTask};
use crate::chess::legal_moves;

#[derive(Clone, Debug, PartialEq)]
pub struct Random;

impl Algorithm for Random {
    fn about(&self) -> About {
        About {
            name: "random",
            label: tr!(players_random),
            phrase: tr!(players_random_phrase),
            summary: tr!(players_random_summary),
        }
    }

    fn choose(&self, task: SearchTask, _: Listeners) -> Report {
        // The moves are already shuffled.
        Report::unscored(task.moves[0])
    }

    fn explain(&self, played: &PlayedMove) -> Option<Explanation> {
        Some(Explanation::new(
            match legal_moves(played.game.board()).len() {
                1 => phrase!(why_only_move),
                legal => phrase!(why_random, legal),
            },
        ))
    }
}
