//! A small copy of AlphaZero: its search, with our network for the value and our own policy for the priors.

use super::{About, Algorithm, Setting, TreeStyle};
use crate::ai::eval::EvalChoice;
use crate::ai::explain::worksheet::{Worksheet, WorksheetRow};
use crate::ai::explain::{Comparison, ExpectedLine, Explanation, PlayedMove};
use crate::ai::search::mcts::{Branch, MctsSearch};
use crate::ai::search::{
    Candidate, Limits, Listeners, Report, SearchTask, WinRate, shuffled_moves,
};
use crate::chess::{Game, Move, notation};
use crate::language::Wording;
use crate::text::words;

#[derive(Clone, Debug, PartialEq)]
pub struct Mcts {
    pub visits: u32,
    /// Whether it scores a leaf by one random game, with no network and no policy.
    pub playouts: bool,
}

impl Default for Mcts {
    fn default() -> Self {
        Self {
            visits: 800,
            playouts: false,
        }
    }
}

impl Mcts {
    fn search_among(&self, game: &Game, moves: &[Move], seed: u64) -> MctsSearch {
        MctsSearch::new(
            game,
            moves,
            self.playouts
                .then(|| fastrand::Rng::with_seed(seed ^ game.board().hash())),
        )
    }

    /// Its search of a position, before the first visit. There must be a legal move.
    pub fn begin(&self, game: &Game, seed: u64) -> MctsSearch {
        self.search_among(game, &shuffled_moves(game, seed, &Limits::default()), seed)
    }
}

fn row(game: &Game, branch: &Branch) -> WorksheetRow {
    let score = branch.score;
    let prior = branch.visits.prior;
    let count = branch.visits.count;
    let line = game
        .position()
        .numbered_line(&branch.line[..branch.line.len().min(4)]);
    WorksheetRow {
        pv: branch.line.clone(),
        figures: vec![
            Wording::new(move || words::percentage(prior)),
            Wording::new(move || words::count(count.into())),
            Wording::new(move || score.map(|score| score.brief()).unwrap_or_default()),
        ],
        story: phrase!(why_mcts_line, line).into(),
        parts: Vec::new(),
    }
}

impl Algorithm for Mcts {
    fn about(&self) -> About {
        About {
            name: "mcts",
            label: tr!(stored_player_algorithm_mcts),
            phrase: tr!(players_mcts_phrase),
            summary: tr!(players_mcts_summary),
        }
    }

    fn choose(&self, task: SearchTask, listeners: Listeners) -> Report {
        self.search_among(task.game, task.moves, task.seed)
            .run(self.visits, task, listeners)
    }

    fn explain(&self, played: &PlayedMove) -> Option<Explanation> {
        let game = played.game;
        let mut search = self.begin(played.game, played.seed);
        for _ in 0..self.visits {
            (!played.stop.is_raised()).then(|| search.visit())?;
        }
        let branches = search.branches();
        let guess = branches
            .iter()
            .max_by(|a, b| a.visits.prior.total_cmp(&b.visits.prior))?;
        let count = branches[0].visits.count;
        let visits = self.visits;
        let sentence = match guess.line[0] {
            _ if self.playouts => phrase!(why_mcts_playouts, count, visits),
            first if first == played.report.best => phrase!(why_mcts_guessed, count, visits),
            first => phrase!(
                why_mcts_overruled,
                count,
                visits,
                guess = notation::san(game.board(), first)
            ),
        };
        Some(Explanation {
            candidates: branches
                .iter()
                .filter_map(|branch| {
                    Some(Candidate {
                        score: branch.score?,
                        pv: branch.line.clone(),
                    })
                })
                .collect(),
            worksheet: Some(Worksheet {
                headings: vec![
                    phrase!(why_mcts_prior).into(),
                    phrase!(why_mcts_visits).into(),
                    phrase!(why_mcts_value).into(),
                ],
                help: phrase!(why_mcts_help).into(),
                rows: branches.iter().map(|branch| row(game, branch)).collect(),
            }),
            ..Explanation::new(played.obvious_reason().unwrap_or_else(|| sentence.into()))
        })
    }

    fn compare(&self, game: &Game, candidates: [Candidate; 2]) -> Comparison {
        match self.evaluator() {
            Some(network) => Comparison::by_evaluator(
                network,
                WinRate::of(game.board()).scale(),
                game,
                candidates,
            ),
            // Random games judge no position, so nothing at the end of a line counts.
            None => Comparison::new(
                game,
                candidates.map(|candidate| ExpectedLine::new(game, candidate, |_| Vec::new())),
            ),
        }
    }

    fn settings(&mut self) -> Vec<Setting<'_>> {
        vec![
            Setting::Visits(&mut self.visits),
            Setting::Switch {
                key: "playouts",
                label: tr!(players_playouts),
                tip: tr!(players_playouts_tip),
                phrase: self.playouts.then_some(tr!(stored_player_setting_playouts)),
                value: &mut self.playouts,
            },
        ]
    }

    fn evaluator(&self) -> Option<&EvalChoice> {
        (!self.playouts).then_some(&EvalChoice::Nnue)
    }

    fn tree_style(&self) -> Option<TreeStyle> {
        Some(TreeStyle {
            shows_window: false,
            open_plies: 3,
            rivals: Vec::new(),
            note: None,
        })
    }

    fn limit_to(&mut self, report: &Report) {
        self.visits = report.nodes.clamp(1, self.visits.into()) as u32;
    }

    fn our_choices(&self) -> Option<&'static str> {
        Some(tr!(players_mcts_choices))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::algorithms::AlgorithmExt;
    use crate::ai::search::tree::Tree;
    use crate::ai::stop_flag::StopFlag;
    use crate::chess::samples;

    #[test]
    fn the_visits_and_the_priors_add_up_in_the_table_and_in_the_tree() {
        let game = samples::random_game(3, 20);
        let player = Mcts::default();
        let mut search = player.begin(&game, 1);
        for _ in 0..player.visits {
            search.visit();
        }
        let branches = search.branches();
        let (report, tree) = player.record(&game, 1, &StopFlag::default()).unwrap();
        assert_eq!(
            branches
                .iter()
                .map(|branch| branch.visits.count)
                .sum::<u32>(),
            800
        );
        assert!(
            (branches
                .iter()
                .map(|branch| branch.visits.prior)
                .sum::<f32>()
                - 1.0)
                .abs()
                < 1e-4
        );
        assert_eq!(
            (report.pv, report.score),
            (branches[0].line.clone(), branches[0].score)
        );
        let in_tree: Vec<_> = tree
            .children(Tree::ROOT)
            .map(|child| (tree.visits(child).unwrap(), tree.score(child)))
            .collect();
        let visited: Vec<_> = branches
            .iter()
            .filter(|branch| branch.visits.count > 0)
            .map(|branch| (branch.visits, branch.score))
            .collect();
        assert_eq!(in_tree, visited);
    }

    #[test]
    fn the_policy_guesses_a_recapture_and_the_search_finds_a_mate() {
        let recapture = samples::game(samples::START, "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6");
        let first = &Mcts::default().begin(&recapture, 1).branches()[0];
        assert!(first.line[0].to == recapture.moves()[6].to && first.visits.prior > 0.3);
        let mate_in_two = samples::game("r5k1/5ppp/8/8/8/8/4RPPP/4R1K1 w", "");
        let report = Mcts::default()
            .search(&mate_in_two, 1, &Limits::default())
            .unwrap();
        assert_eq!(notation::san(mate_in_two.board(), report.best), "Re8+");
    }
}
