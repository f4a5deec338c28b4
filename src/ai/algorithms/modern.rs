//! The Master's algorithm: the search in `ai::search::modern`, with any evaluator.

use super::{About, Algorithm, Setting, TreeStyle};
use crate::ai::eval::EvalChoice;
use crate::ai::explain::{Comparison, Explanation, PlayedMove};
use crate::ai::search::modern::{ModernSearch, Options};
use crate::ai::search::{Candidate, Effort, Listeners, Memory, Report, SearchTask, WinRate};
use crate::chess::Game;

const LONG_SEARCH_NODES: u64 = 450_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Modern {
    pub eval: EvalChoice,
    pub options: Options,
    /// Whether the built-in network's scores are normalised. Self-play and the review need its own units.
    pub normalises: bool,
}

impl Default for Modern {
    fn default() -> Self {
        Self::new(EvalChoice::Nnue, Options::DEFAULT.hash)
    }
}

impl Modern {
    /// One thread, with a transposition table of `hash` megabytes.
    pub fn new(eval: EvalChoice, hash: u32) -> Self {
        Self {
            eval,
            options: Options {
                hash,
                ..Options::DEFAULT
            },
            normalises: true,
        }
    }
}

impl Algorithm for Modern {
    fn about(&self) -> About {
        About {
            name: "modern",
            label: tr!(stored_player_algorithm_modern),
            phrase: tr!(players_modern_phrase),
            summary: tr!(players_modern_summary),
        }
    }

    fn choose(&self, task: SearchTask, listeners: Listeners) -> Report {
        if !(self.normalises && self.eval.is_built_in_network()) {
            return self
                .eval
                .apply(ModernSearch::new(task, listeners, self.options));
        }
        let win_rate = WinRate::of(task.game.board());
        let Listeners {
            mut recorder,
            on_progress,
        } = listeners;
        let listeners = Listeners {
            recorder: recorder.as_deref_mut(),
            on_progress: &mut |report| on_progress(&report.clone().normalised(win_rate)),
        };
        let report = self
            .eval
            .apply(ModernSearch::new(task, listeners, self.options));
        if let Some(recorder) = recorder {
            recorder.scale_scores(win_rate.scale());
        }
        report.normalised(win_rate)
    }

    fn explain(&self, played: &PlayedMove) -> Option<Explanation> {
        Some(Explanation::from_scores(
            played,
            played.score_best_rivals()?,
        ))
    }

    fn compare(&self, game: &Game, candidates: [Candidate; 2]) -> Comparison {
        let is_normalised = self.normalises && self.eval.is_built_in_network();
        let scale = if is_normalised {
            WinRate::of(game.board()).scale()
        } else {
            1.0
        };
        Comparison::by_evaluator(&self.eval, scale, game, candidates)
    }

    fn settings(&mut self) -> Vec<Setting<'_>> {
        let Options {
            effort,
            threads,
            hash,
            techniques,
            ..
        } = &mut self.options;
        vec![
            Setting::Evaluator(&mut self.eval),
            Setting::Effort(effort),
            Setting::Number {
                key: "threads",
                range: 1..=Options::MAX_THREADS,
                phrase: (*threads > 1).then(|| tr!(stored_player_threads, threads = *threads)),
                value: threads,
            },
            Setting::Number {
                key: "hash",
                range: 1..=Options::MAX_HASH,
                phrase: None,
                value: hash,
            },
            Setting::Techniques(techniques),
        ]
    }

    fn evaluator(&self) -> Option<&EvalChoice> {
        Some(&self.eval)
    }

    fn tree_style(&self) -> Option<TreeStyle> {
        Some(tree_style())
    }

    fn prepare(&self, memory: &Memory) {
        memory.reserve(self.options);
    }

    fn limit_to(&mut self, report: &Report) {
        // With an empty transposition table a long search could take far longer to get as deep, so
        // it is repeated by its node count.
        self.options.effort = Some(match (self.options.effort, report.nodes) {
            (Some(Effort::Depth(_)), _) | (_, ..LONG_SEARCH_NODES) => {
                Effort::Depth(report.depth.max(1))
            }
            (_, nodes) => Effort::Nodes(nodes),
        });
    }
}

/// The style for any algorithm that is built on the modern search.
pub(super) fn tree_style() -> TreeStyle {
    TreeStyle {
        shows_window: true,
        // A deep line with all its side branches would not fit.
        open_plies: 2,
        rivals: Vec::new(),
        note: Some(tr!(players_modern_tree_note)),
    }
}
