//! Turochamp, the paper machine of Alan Turing and David Champernowne. `docs/reference/turochamp.md` gives
//! its rules.

mod considerable;

mod search;
mod worksheet;

pub use worksheet::Calculation;

use super::fixed_depth::AlphaBeta;
use super::{About, Algorithm, TreeStyle};
use crate::ai::eval::turochamp::RULES;
use crate::ai::eval::{EvalChoice, Term, sign};
use crate::ai::explain::{Comparison, ExpectedLine, Explanation, PlayedMove};
use crate::ai::search::budget::Budgeted;
use crate::ai::search::{Candidate, Listeners, Report, Score, SearchTask};
use crate::chess::Game;
use crate::language::Wording;

#[derive(Clone, Debug, PartialEq)]
pub struct Turochamp;

impl Algorithm for Turochamp {
    fn about(&self) -> About {
        About {
            name: "turochamp",
            label: tr!(stored_player_name_turochamp),
            phrase: tr!(players_turochamp_phrase),
            summary: tr!(players_turochamp_summary),
        }
    }

    fn choose(&self, task: SearchTask, listeners: Listeners) -> Report {
        search::Rules.search(task, listeners)
    }

    fn explain(&self, played: &PlayedMove) -> Option<Explanation> {
        let mut explanation = Explanation::from_scores(played, played.score_every_move()?);
        if !explanation.candidates.is_empty() {
            let calculation = Calculation::new(played.game, &explanation.candidates);
            explanation.worksheet = Some(calculation.worksheet());
            let own = Wording::new(move || calculation.sentence());
            explanation.reasons = vec![played.obvious_reason().unwrap_or(own)];
        }
        Some(explanation)
    }

    /// Its ratios are turned into pawns. If they are equal, position-play decides, which it counts straight after the move.
    fn compare(&self, game: &Game, candidates: [Candidate; 2]) -> Comparison {
        let side = game.mover();
        let is_tied = candidates[0].score == candidates[1].score;
        let line = |Candidate { score, mut pv }| {
            let mut cps = vec![("material", score.lead(game.board()))];
            let score = match score {
                Score::Ratio(_) => {
                    if is_tied {
                        pv.truncate(1);
                        cps.extend(
                            RULES
                                .into_iter()
                                .zip(search::position_play_after(game, pv[0]).0),
                        );
                    }
                    Score::Cp(cps.iter().map(|(_, cp)| cp).sum())
                }
                mate => mate,
            };
            ExpectedLine::new(game, Candidate { score, pv }, |end| {
                cps.iter()
                    .map(|&(name, cp)| Term::on_king(name, end.board(), side, sign(side) * cp))
                    .collect()
            })
        };
        Comparison::new(game, candidates.map(line))
    }

    fn evaluator(&self) -> Option<&EvalChoice> {
        Some(&EvalChoice::Turochamp)
    }

    /// Its tree has the shape of a shallow alpha-beta search with quiescence.
    fn tree_style(&self) -> Option<TreeStyle> {
        AlphaBeta {
            depth: search::FULL_WIDTH,
            eval: EvalChoice::Turochamp,
            order: true,
            quiesce: true,
        }
        .tree_style()
    }
}
