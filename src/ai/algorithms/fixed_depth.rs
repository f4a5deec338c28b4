//! The three classic algorithms, which all search to a fixed depth: greedy, minimax and alpha-beta. The
//! searches themselves are in `ai::search`.

use super::{About, Algorithm, Setting, TreeStyle};
use crate::ai::eval::EvalChoice;
use crate::ai::explain::{Explanation, PlayedMove, TieBreak};
use crate::ai::search::alphabeta::Refinements;
use crate::ai::search::budget::Budgeted;
use crate::ai::search::root::FixedDepth;
use crate::ai::search::{Listeners, Report, SearchTask};

/// The greedy player, which is minimax to a depth of one half-move.
#[derive(Clone, Debug, PartialEq)]
pub struct Greedy {
    pub eval: EvalChoice,
}

impl Default for Greedy {
    fn default() -> Self {
        Self {
            eval: EvalChoice::Material,
        }
    }
}

impl Greedy {
    fn as_minimax(&self) -> Minimax {
        Minimax {
            depth: 1,
            eval: self.eval.clone(),
        }
    }
}

impl Algorithm for Greedy {
    fn about(&self) -> About {
        About {
            name: "greedy",
            label: tr!(stored_player_algorithm_greedy),
            phrase: tr!(players_greedy_phrase),
            summary: tr!(players_greedy_summary),
        }
    }

    fn choose(&self, task: SearchTask, listeners: Listeners) -> Report {
        self.as_minimax().choose(task, listeners)
    }

    fn explain(&self, played: &PlayedMove) -> Option<Explanation> {
        self.as_minimax().explain(played)
    }

    fn settings(&mut self) -> Vec<Setting<'_>> {
        vec![Setting::Evaluator(&mut self.eval)]
    }

    fn tie_break(&self) -> TieBreak {
        TieBreak::Random
    }

    fn evaluator(&self) -> Option<&EvalChoice> {
        Some(&self.eval)
    }

    fn tree_style(&self) -> Option<TreeStyle> {
        self.as_minimax().tree_style()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Minimax {
    pub depth: u8,
    pub eval: EvalChoice,
}

impl Default for Minimax {
    fn default() -> Self {
        Self {
            depth: 2,
            eval: EvalChoice::Pst,
        }
    }
}

impl Algorithm for Minimax {
    fn about(&self) -> About {
        About {
            name: "minimax",
            label: tr!(stored_player_algorithm_minimax),
            phrase: tr!(players_minimax_phrase),
            summary: tr!(players_minimax_summary),
        }
    }

    fn choose(&self, task: SearchTask, listeners: Listeners) -> Report {
        FixedDepth {
            eval: &self.eval,
            depth: self.depth,
            pruning: None,
        }
        .search(task, listeners)
    }

    fn explain(&self, played: &PlayedMove) -> Option<Explanation> {
        Some(Explanation::from_scores(played, played.score_every_move()?))
    }

    fn settings(&mut self) -> Vec<Setting<'_>> {
        vec![
            Setting::Depth(&mut self.depth),
            Setting::Evaluator(&mut self.eval),
        ]
    }

    fn tie_break(&self) -> TieBreak {
        TieBreak::Random
    }

    fn evaluator(&self) -> Option<&EvalChoice> {
        Some(&self.eval)
    }

    fn tree_style(&self) -> Option<TreeStyle> {
        Some(TreeStyle {
            shows_window: false,
            open_plies: usize::MAX,
            rivals: rivals(self.depth, &self.eval),
            note: None,
        })
    }

    fn limit_to(&mut self, report: &Report) {
        self.depth = report.depth.clamp(1, self.depth);
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct AlphaBeta {
    pub depth: u8,
    pub eval: EvalChoice,
    pub order: bool,
    pub quiesce: bool,
}

impl Default for AlphaBeta {
    fn default() -> Self {
        Self {
            depth: 3,
            eval: EvalChoice::Pst,
            order: true,
            quiesce: false,
        }
    }
}

impl Algorithm for AlphaBeta {
    fn about(&self) -> About {
        About {
            name: "alphabeta",
            label: tr!(stored_player_algorithm_alphabeta),
            phrase: tr!(players_alphabeta_phrase),
            summary: tr!(players_alphabeta_summary),
        }
    }

    fn choose(&self, task: SearchTask, listeners: Listeners) -> Report {
        let pruning = Some(Refinements {
            order: self.order,
            quiesce: self.quiesce,
        });
        FixedDepth {
            eval: &self.eval,
            depth: self.depth,
            pruning,
        }
        .search(task, listeners)
    }

    fn explain(&self, played: &PlayedMove) -> Option<Explanation> {
        Some(Explanation::from_scores(played, played.score_every_move()?))
    }

    fn settings(&mut self) -> Vec<Setting<'_>> {
        vec![
            Setting::Depth(&mut self.depth),
            Setting::Evaluator(&mut self.eval),
            Setting::Switch {
                key: "order",
                label: tr!(players_order),
                tip: tr!(players_order_tip),
                phrase: (!self.order).then_some(tr!(stored_player_setting_unordered)),
                value: &mut self.order,
            },
            Setting::Switch {
                key: "quiesce",
                label: tr!(players_quiesce),
                tip: tr!(players_quiesce_tip),
                phrase: self
                    .quiesce
                    .then_some(tr!(stored_player_setting_quiescence)),
                value: &mut self.quiesce,
            },
        ]
    }

    fn tie_break(&self) -> TieBreak {
        TieBreak::Random
    }

    fn evaluator(&self) -> Option<&EvalChoice> {
        Some(&self.eval)
    }

    fn tree_style(&self) -> Option<TreeStyle> {
        Some(TreeStyle {
            shows_window: self.depth > 1,
            open_plies: usize::MAX,
            rivals: rivals(self.depth, &self.eval),
            note: self.quiesce.then_some(tr!(players_alphabeta_tree_note)),
        })
    }

    fn limit_to(&mut self, report: &Report) {
        self.depth = report.depth.clamp(1, self.depth);
    }
}

/// Three searches that find the same move with less and less work. None has quiescence, since
/// minimax has none.
pub(super) fn rivals(depth: u8, eval: &EvalChoice) -> Vec<(&'static str, Box<dyn Algorithm>)> {
    let alpha_beta = |order| {
        Box::new(AlphaBeta {
            depth,
            eval: eval.clone(),
            order,
            quiesce: false,
        })
    };
    vec![
        (
            tr!(stored_player_algorithm_minimax),
            Box::new(Minimax {
                depth,
                eval: eval.clone(),
            }),
        ),
        (tr!(stored_player_algorithm_alphabeta), alpha_beta(false)),
        (tr!(players_alphabeta_ordered), alpha_beta(true)),
    ]
}
