//! The rated levels. Each draws its move from a model of what people of its rating play.

mod explanation;
pub mod level;
mod prediction;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub use prediction::{Choice, Prediction};

use super::{About, Algorithm, Setting, TreeStyle, modern};
use crate::ai::eval::EvalChoice;
use crate::ai::explain::{Explanation, PlayedMove};
use crate::ai::people::model::{Model, ModelFile, PEOPLE};
use crate::ai::people::timing::Clock;
use crate::ai::search::{Limits, Listeners, Memory, Report, SearchTask};
use crate::ai::stop_flag::StopFlag;
use crate::ai::stopwatch::Stopwatch;
use crate::chess::{Game, legal_moves};
use crate::language::in_english;

/// With no clock it thinks as it would in a game of this many seconds, but never for longer than `LONGEST_UNTIMED`.
const UNTIMED_BASE: f32 = 180.0;
const LONGEST_UNTIMED: Duration = Duration::from_secs(4);
/// With a clock, it never takes more than this part of the time that it has left.
const MOST_OF_CLOCK: u32 = 12;

#[derive(Clone, Debug, PartialEq)]
pub struct Casual {
    elo: u32,
    /// A user's own model, in place of the built-in one.
    model: Option<ModelFile>,
}

impl Default for Casual {
    fn default() -> Self {
        Self::rated(1200)
    }
}

impl Casual {
    pub fn rated(rating: u16) -> Self {
        Self {
            elo: rating.into(),
            model: None,
        }
    }

    pub fn with_model(self, model: Option<ModelFile>) -> Self {
        Self { model, ..self }
    }

    fn rating(&self) -> u16 {
        self.elo as u16
    }

    pub fn model(&self) -> &Model {
        self.model.as_ref().map_or(&PEOPLE, |file| &file.model)
    }

    /// The chances that it draws its move from. Returns `None` if there is no legal move.
    pub fn predict(&self, game: &Game, stop: &StopFlag) -> Option<Prediction> {
        let moves = &legal_moves(game.board());
        let limits = &Limits {
            stop: stop.clone(),
            ..Limits::default()
        };
        let task = SearchTask {
            game,
            moves,
            limits,
            memory: &Memory::default(),
            seed: 0,
        };
        let listeners = Listeners {
            recorder: None,
            on_progress: &mut |_| (),
        };
        (!moves.is_empty()).then(|| Prediction::new(self.model(), self.rating(), task, listeners))
    }
}

/// The mover's clock, and the longest that the move may take.
fn clock_of(task: SearchTask) -> (Clock, Duration) {
    let left = UNTIMED_BASE - 3.0 * f32::from(task.game.board().fullmove_number().min(30));
    let untimed = Clock {
        base: UNTIMED_BASE,
        left,
        increment: 0.0,
    };
    task.limits
        .clocks
        .map_or((untimed, LONGEST_UNTIMED), |clocks| {
            let mover = task.game.mover() as usize;
            let left = clocks.remaining[mover];
            let base = clocks
                .schedule
                .map_or(left, |(control, _)| control.first().base);
            let [base, seconds, increment] =
                [base, left, clocks.increment[mover]].map(|time| time.as_secs_f32());
            (
                Clock {
                    base,
                    left: seconds,
                    increment,
                },
                left / MOST_OF_CLOCK,
            )
        })
}

impl Algorithm for Casual {
    fn about(&self) -> About {
        About {
            name: "casual",
            label: tr!(stored_player_name_levels),
            phrase: tr!(players_casual_phrase),
            summary: tr!(players_casual_summary),
        }
    }

    fn choose(&self, task: SearchTask, listeners: Listeners) -> Report {
        let game = task.game;
        let stopwatch = Stopwatch::start();
        let prediction = Prediction::new(self.model(), self.rating(), task, listeners);
        let seed =
            fastrand::Rng::with_seed(task.seed).u64(..) ^ game.board().hash() ^ game.len() as u64;
        let mut rng = fastrand::Rng::with_seed(seed);
        let (clock, longest) = clock_of(task);
        let choice = prediction.draw(rng.f32());
        let others = prediction
            .choices
            .iter()
            .filter(|other| other.mv() != choice.mv());
        Report {
            best: choice.mv(),
            score: Some(choice.candidate.score),
            pv: choice.candidate.pv.clone(),
            others: others
                .take(task.limits.multi_pv.saturating_sub(1))
                .map(|other| other.candidate.clone())
                .collect(),
            chance: Some(choice.chance),
            thinking_time: prediction
                .thinking_time(self.model(), game, choice, clock, rng.f32())
                .min(longest),
            elapsed: stopwatch.elapsed(),
            ..prediction.search.clone()
        }
    }

    fn explain(&self, played: &PlayedMove) -> Option<Explanation> {
        explanation::of(self, played)
    }

    fn settings(&mut self) -> Vec<Setting<'_>> {
        let range = u32::from(*level::RATINGS.start())..=u32::from(*level::RATINGS.end());
        vec![
            Setting::Number {
                key: "elo",
                range,
                phrase: None,
                value: &mut self.elo,
            },
            Setting::Model(&mut self.model),
        ]
    }

    fn evaluator(&self) -> Option<&EvalChoice> {
        Some(&EvalChoice::SmallNnue)
    }

    fn tree_style(&self) -> Option<TreeStyle> {
        Some(TreeStyle {
            note: Some(tr!(players_casual_tree_note)),
            ..modern::tree_style()
        })
    }

    fn prepare(&self, _: &Memory) {
        self.model();
    }

    fn title(&self) -> Option<String> {
        let own = if self.model.is_some() {
            ", your model"
        } else {
            ""
        };
        let name = in_english(|| level::name(self.rating()));
        Some(format!("{name} {}{own}", self.elo))
    }

    fn level(&self) -> Option<u16> {
        Some(self.rating())
    }
}
