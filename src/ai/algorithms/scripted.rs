//! A player that a user has written in Rhai. The language's side of it is in `ai::script`.

use std::sync::{Arc, LazyLock};

use super::{About, Algorithm, Setting, TreeStyle, fixed_depth};
use crate::ai::eval::{EvalChoice, Term, sign};
use crate::ai::explain::{Comparison, ExpectedLine, Explanation, PlayedMove};
use crate::ai::script::PlayerScript;
use crate::ai::search::{Candidate, Listeners, Report, SearchTask};
use crate::chess::{Color, Game};
use crate::text::words;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scripted {
    pub file: Option<Arc<PlayerScript>>,
    /// The depth that it has been seen to search to, which the searches beside its tree are given.
    depth: Option<u8>,
}

impl Scripted {
    /// The example that it plays by when it is given no file.
    pub const USUAL: &str = "alphabeta";

    pub fn new(script: Arc<PlayerScript>) -> Self {
        Self {
            file: Some(script),
            depth: None,
        }
    }

    fn script(&self) -> &PlayerScript {
        static EXAMPLE: LazyLock<PlayerScript> =
            LazyLock::new(|| PlayerScript::example(Scripted::USUAL).expect("it is an example"));
        self.file.as_deref().unwrap_or(&EXAMPLE)
    }
}

impl Algorithm for Scripted {
    fn about(&self) -> About {
        About {
            name: "script",
            label: tr!(stored_player_name_script),
            phrase: tr!(players_script_phrase),
            summary: tr!(players_script_summary),
        }
    }

    fn choose(&self, task: SearchTask, listeners: Listeners) -> Report {
        let outcome = self.script().run(task);
        if let Some(recorder) = listeners.recorder {
            outcome.trace.record(task.game.board(), recorder);
        }
        outcome.report
    }

    /// How a script judges is its own affair, so only the line that it reported is told.
    fn explain(&self, played: &PlayedMove) -> Option<Explanation> {
        Some(Explanation::from_report(played.game, played.report))
    }

    /// Its lines end where it stopped looking. Whatever it counts there besides material is one term.
    fn compare(&self, game: &Game, candidates: [Candidate; 2]) -> Comparison {
        let judged = |candidate: Candidate| {
            let mut line =
                ExpectedLine::new(game, candidate, |end| EvalChoice::Material.explain(end));
            if let Some(cp) = line.cp().filter(|_| !line.is_drawn()) {
                let rest = sign(game.mover()) * cp - line.sum();
                line.terms.push(Term::on_king(
                    "everything_but_material",
                    line.end.board(),
                    Color::White,
                    rest,
                ));
            }
            line
        };
        Comparison::new(game, candidates.map(judged))
    }

    fn settings(&mut self) -> Vec<Setting<'_>> {
        vec![Setting::Script(&mut self.file)]
    }

    fn tree_style(&self) -> Option<TreeStyle> {
        /// Minimax would take too long at a greater depth.
        const DEEPEST_RIVAL: u8 = 5;
        let depth = self
            .depth
            .filter(|depth| (1..=DEEPEST_RIVAL).contains(depth));
        Some(TreeStyle {
            shows_window: false,
            open_plies: usize::MAX,
            rivals: depth.map_or_else(Vec::new, |depth| {
                fixed_depth::rivals(depth, &EvalChoice::Pst)
            }),
            note: depth.map(|_| tr!(players_script_tree_note)),
        })
    }

    fn limit_to(&mut self, report: &Report) {
        self.depth = Some(report.depth);
    }

    fn title(&self) -> Option<String> {
        let file = self.file.as_ref()?;
        Some(if file.is_example() {
            format!("{} script", words::capitalised(&file.name()))
        } else {
            file.name()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::search::Score;
    use crate::chess::samples::{self, START};

    #[test]
    fn a_line_is_shown_only_as_far_as_the_script_looked() {
        let candidates = [("Nf6 e5 Nc6", 55), ("Nc6 Nc3 Nf6", 10)].map(|(line, cp)| Candidate {
            pv: samples::game(START, &format!("e4 {line}")).moves()[1..].into(),
            score: Score::Cp(cp),
        });
        let comparison = Scripted::default().compare(&samples::game(START, "e4"), candidates);
        let labels = Vec::from_iter(
            comparison
                .differences
                .iter()
                .map(|one| (one.name(), one.cp)),
        );
        assert_eq!(comparison.played.pv.len(), 3);
        assert_eq!(labels, [("everything but material".into(), 45)]);
    }
}
