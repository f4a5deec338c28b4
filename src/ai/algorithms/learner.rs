//! The learner's algorithm: the modern search with its own piece-square tables. It avoids the moves that lost
//! its earlier games, which are called its regrets.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{About, Algorithm, Setting, TreeStyle, modern};
use crate::ai::eval::EvalChoice;
use crate::ai::explain::{Explanation, PlayedMove};
use crate::ai::search::modern::{ModernSearch, Options};
use crate::ai::search::{Effort, Listeners, Memory, Report, SearchTask};
use crate::chess::{Game, Move, Position};

/// The name of the learner that is used when no name is given.
pub const DEFAULT_NAME: &str = "default";

/// A player that learns from its games. Its tables and regrets are not settings: they are loaded from the
/// file that has its name.
#[derive(Clone, Debug, PartialEq)]
pub struct LearnerSearch {
    pub name: String,
    pub eval: EvalChoice,
    pub regrets: Arc<Regrets>,
    pub effort: Effort,
}

impl Default for LearnerSearch {
    fn default() -> Self {
        Self {
            name: DEFAULT_NAME.into(),
            eval: EvalChoice::Material,
            regrets: Arc::default(),
            effort: Effort::Nodes(5000),
        }
    }
}

/// Returns the English title of the learner with this name. The window shows it through `words::player`.
pub fn title(name: &str) -> String {
    if name == DEFAULT_NAME {
        "Learner"
    } else {
        name
    }
    .into()
}

impl Algorithm for LearnerSearch {
    fn about(&self) -> About {
        About {
            name: "learner",
            label: tr!(stored_player_name_learner),
            phrase: tr!(players_learner_phrase),
            summary: tr!(players_learner_summary),
        }
    }

    fn choose(&self, task: SearchTask, listeners: Listeners) -> Report {
        let is_allowed = |&mv: &Move| !self.regrets.has(task.game.position(), mv);
        let allowed: Vec<Move> = task.moves.iter().copied().filter(is_allowed).collect();
        let moves = if allowed.is_empty() {
            task.moves
        } else {
            &allowed
        };
        let options = Options {
            effort: Some(self.effort),
            ..Options::FOR_LEARNING
        };
        self.eval.apply(ModernSearch::new(
            SearchTask { moves, ..task },
            listeners,
            options,
        ))
    }

    fn explain(&self, played: &PlayedMove) -> Option<Explanation> {
        Some(Explanation::from_scores(
            played,
            played.score_best_rivals()?,
        ))
    }

    fn passes_over(&self, game: &Game, mv: Move) -> bool {
        self.regrets.has(game.position(), mv)
    }

    fn settings(&mut self) -> Vec<Setting<'_>> {
        vec![Setting::LearnerName(&mut self.name)]
    }

    fn evaluator(&self) -> Option<&EvalChoice> {
        Some(&self.eval)
    }

    fn tree_style(&self) -> Option<TreeStyle> {
        Some(modern::tree_style())
    }

    fn prepare(&self, memory: &Memory) {
        memory.reserve(Options::DEFAULT);
    }

    fn title(&self) -> Option<String> {
        Some(title(&self.name))
    }

    fn learner_name(&self) -> Option<&str> {
        Some(&self.name)
    }
}

/// Moves that led to a loss. Each is stored as the first three fields of its position's FEN, then the move.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Regrets(BTreeSet<String>);

impl Regrets {
    fn entry(position: &Position, mv: Move) -> String {
        let fen = position.to_string();
        format!(
            "{} {mv}",
            fen.split(' ').take(3).collect::<Vec<_>>().join(" ")
        )
    }

    pub fn add(&mut self, position: &Position, mv: Move) {
        self.0.insert(Self::entry(position, mv));
    }

    fn has(&self, position: &Position, mv: Move) -> bool {
        !self.0.is_empty() && self.0.contains(&Self::entry(position, mv))
    }
}
