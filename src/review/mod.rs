//! Game review: how much each move lost, what was better, and why.

mod accuracy;
mod achievement;
mod annotate;
mod assessment;
mod assessor;
pub mod captures;
mod cause;
pub mod coach;
mod contrast;
mod deed;
mod defeat;
mod hint;
pub mod kept;
mod motif;
mod pattern;
pub mod peers;
mod plan;
mod positional;
mod reason;
mod settled;
mod slow_cause;
mod step;
mod tactic;
#[cfg(test)]
mod tests;
pub mod tutor;
mod verdict;
mod wording;

pub use achievement::Achievement;
pub use assessment::{Assessment, USUAL_RATING, quick_chances, ratings_in};
pub use assessor::{Assessor, assess_game};
pub use deed::deed;
pub use defeat::Defeat;
pub use hint::{Threat, new_threat};
pub use motif::Motif;
pub use pattern::Pattern;
pub use pattern::located;
pub use plan::{Gain, Plan};
pub use reason::{Reason, Voice};
pub use verdict::{Grade, Label, Praise, Verdict};
pub use wording::two_sentences;

use crate::ai::search::{Score, WinRate};
use crate::chess::pgn::Record;
use crate::chess::{Color, Game};

const KEY_MOMENTS: usize = 3;

/// A game's review, as far as it has got.
#[derive(Clone, Debug)]
pub struct Review {
    pub game: Game,
    /// How many half-moves at its start were given to the players. These are never faulted.
    pub given: usize,
    /// One assessment for each position, or `None` until it has been searched.
    assessments: Vec<Option<Assessment>>,
    verdicts: Vec<Option<Verdict>>,
}

impl Review {
    pub fn new(game: Game) -> Self {
        Self {
            assessments: vec![None; game.len() + 1],
            verdicts: vec![None; game.len()],
            game,
            given: 0,
        }
    }

    /// An empty review of a record's main line.
    pub fn of(record: &Record) -> Self {
        Self {
            given: record.given_plies(),
            ..Self::new(record.tree.main_line())
        }
    }

    /// Takes in the moves that have been added to its game.
    pub fn extend(&mut self, game: &Game) {
        if game.len() > self.game.len() {
            self.assessments.resize(game.len() + 1, None);
            self.verdicts.resize(game.len(), None);
            self.game = game.clone();
        }
    }

    /// Adds the assessment of the position after `ply` half-moves, and judges the moves on either side of it.
    pub fn add(&mut self, ply: usize, assessment: Assessment) {
        self.assessments[ply] = Some(assessment);
        for ply in ply.saturating_sub(1)..(ply + 1).min(self.game.len()) {
            if let [Some(before), Some(after)] = &self.assessments[ply..ply + 2] {
                let verdict = Verdict::new(&self.game, ply, before, after);
                self.verdicts[ply] = Some(if ply < self.given {
                    verdict.ungraded()
                } else {
                    verdict
                });
            }
        }
    }

    /// The share of the positions that have been assessed, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.assessments.iter().flatten().count() as f32 / self.assessments.len() as f32
    }

    /// The assessment of the position after `ply` half-moves.
    pub fn assessment(&self, ply: usize) -> Option<&Assessment> {
        self.assessments.get(ply)?.as_ref()
    }

    /// The verdict on the move played at `ply`.
    pub fn verdict(&self, ply: usize) -> Option<&Verdict> {
        self.verdicts.get(ply)?.as_ref()
    }

    /// The normalised score from White's view, after `ply` half-moves.
    pub fn score(&self, ply: usize) -> Option<Score> {
        let own = self.assessments.get(ply)?.as_ref()?.score;
        let position = self.game.position_at(ply);
        Some(
            own.scaled(WinRate::of(position.board()).scale())
                .for_white(position.mover()),
        )
    }

    /// White's winning chances in per cent, after `ply` half-moves.
    pub fn chances(&self, ply: usize) -> Option<f64> {
        let own = self
            .assessments
            .get(ply)?
            .as_ref()?
            .chances(self.game.position_at(ply).board());
        Some(if self.game.position_at(ply).mover() == Color::White {
            own
        } else {
            100.0 - own
        })
    }

    /// Each of a side's own moves that has been judged, with its ply.
    pub fn verdicts_on(&self, side: Color) -> impl Iterator<Item = (usize, &Verdict)> {
        (self.given..self.game.len())
            .filter(move |&ply| self.game.position_at(ply).mover() == side)
            .filter_map(|ply| Some((ply, self.verdict(ply)?)))
    }

    pub fn count(&self, side: Color, grade: Grade) -> usize {
        self.verdicts_on(side)
            .filter(|(_, verdict)| verdict.grade() == Some(grade))
            .count()
    }

    /// A side's accuracy, once the review is complete.
    pub fn accuracy(&self, side: Color) -> Option<f64> {
        let chances: Vec<f64> = (0..=self.game.len())
            .map(|ply| self.chances(ply))
            .collect::<Option<_>>()?;
        let weighed = |(ply, verdict): (usize, &Verdict)| {
            (
                accuracy::of_move(verdict.loss),
                accuracy::weight(&chances, ply),
            )
        };
        accuracy::of_game(&self.verdicts_on(side).map(weighed).collect::<Vec<_>>())
    }

    /// The plies of the moves by these sides that mattered most, in the game's order: the costliest faults, and
    /// the finds that are worth as much.
    pub fn key_moments(&self, sides: &[Color]) -> Vec<usize> {
        let importance = |verdict: &Verdict| match verdict.grade() {
            Some(Grade::Praised(Praise::Brilliant)) => 30.0,
            Some(Grade::Praised(_)) => 12.0,
            _ => verdict.loss,
        };
        let mut moments: Vec<_> = sides
            .iter()
            .flat_map(|&side| self.verdicts_on(side))
            .filter(|(_, verdict)| verdict.is_notable())
            .collect();
        moments.sort_by(|a, b| importance(b.1).total_cmp(&importance(a.1)));
        let mut plies: Vec<usize> = moments
            .iter()
            .take(KEY_MOMENTS)
            .map(|&(ply, _)| ply)
            .collect();
        plies.sort();
        plies
    }
}
