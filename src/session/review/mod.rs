//! Game review: how much each move lost, what was better, and why.

pub mod annotate;
mod assessment;
pub mod coach;
mod reason;
mod tactic;
#[cfg(test)]
mod tests;

pub use assessment::{Assessment, assess_game};

use crate::chess::{Color, Game, Move, NULL_MOVE, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Label {
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Label {
    pub const ALL: [Self; 3] = [Self::Inaccuracy, Self::Mistake, Self::Blunder];

    /// Returns the label for a loss of this many percentage points of winning chances.
    fn of(loss: f64) -> Option<Self> {
        match loss {
            15.0.. => Some(Self::Blunder),
            10.0.. => Some(Self::Mistake),
            5.0.. => Some(Self::Inaccuracy),
            _ => None,
        }
    }

    pub fn name(self) -> &'static str {
        ["Inaccuracy", "Mistake", "Blunder"][self as usize]
    }

    pub fn mark(self) -> &'static str {
        ["?!", "?", "??"][self as usize]
    }
}

/// The judgement of one move.
#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    /// The best move, and the play after it.
    pub best: Vec<Move>,
    /// The best play after the move that was made.
    pub refutation: Vec<Move>,
    /// The winning chances lost, in percentage points.
    pub loss: f64,
    /// A bad move's label and what it does wrong, such as "misses mate in two".
    pub fault: Option<(Label, String)>,
}

impl Verdict {
    fn new(position: &Position, mv: Move, before: &Assessment, after: &Assessment) -> Self {
        let is_best_or_null = before.line.first().is_none_or(|&best| best == mv) || mv == NULL_MOVE;
        let loss = if is_best_or_null {
            0.0
        } else {
            (before.chances() - (100.0 - after.chances())).max(0.0)
        };
        let fault =
            Label::of(loss).map(|label| (label, reason::against(position, mv, before, after)));
        Self {
            best: before.line.clone(),
            refutation: after.line.clone(),
            loss,
            fault,
        }
    }

    pub fn label(&self) -> Option<Label> {
        self.fault.as_ref().map(|&(label, _)| label)
    }

    /// The move's accuracy from 0 to 100, by lichess's published curve.
    fn accuracy(&self) -> f64 {
        (103.1668 * (-0.04354 * self.loss).exp() - 3.1668).clamp(0.0, 100.0)
    }
}

/// A game's review, as far as it has got.
#[derive(Clone, Debug)]
pub struct Review {
    pub game: Game,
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
        }
    }

    /// Adds the assessment of the position after `ply` half-moves, and judges the moves on either side of it.
    pub fn add(&mut self, ply: usize, assessment: Assessment) {
        self.assessments[ply] = Some(assessment);
        for ply in ply.saturating_sub(1)..(ply + 1).min(self.game.len()) {
            if let [Some(before), Some(after)] = &self.assessments[ply..ply + 2] {
                self.verdicts[ply] = Some(Verdict::new(
                    self.game.position_at(ply),
                    self.game.moves()[ply],
                    before,
                    after,
                ));
            }
        }
    }

    /// The share of the positions that have been assessed, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.assessments.iter().flatten().count() as f32 / self.assessments.len() as f32
    }

    /// The verdict on the move played at `ply`.
    pub fn verdict(&self, ply: usize) -> Option<&Verdict> {
        self.verdicts.get(ply)?.as_ref()
    }

    /// White's winning chances in per cent, after `ply` half-moves.
    pub fn chances(&self, ply: usize) -> Option<f64> {
        let own = self.assessments.get(ply)?.as_ref()?.chances();
        Some(if self.game.position_at(ply).mover() == Color::White {
            own
        } else {
            100.0 - own
        })
    }

    /// Each of a side's moves that has been judged, with its ply.
    pub fn verdicts_on(&self, side: Color) -> impl Iterator<Item = (usize, &Verdict)> {
        (0..self.game.len())
            .filter(move |&ply| self.game.position_at(ply).mover() == side)
            .filter_map(|ply| Some((ply, self.verdict(ply)?)))
    }

    pub fn count(&self, side: Color, label: Label) -> usize {
        self.verdicts_on(side)
            .filter(|(_, verdict)| verdict.label() == Some(label))
            .count()
    }

    /// A side's accuracy: the average of the arithmetic and harmonic means of its moves' accuracies, so
    /// that one blunder is not lost among many easy moves.
    pub fn accuracy(&self, side: Color) -> Option<f64> {
        const LEAST: f64 = 10.0;
        let each: Vec<f64> = self
            .verdicts_on(side)
            .map(|(_, verdict)| verdict.accuracy())
            .collect();
        let count = each.len() as f64;
        let harmonic = count
            / each
                .iter()
                .map(|accuracy| accuracy.max(LEAST).recip())
                .sum::<f64>();
        (!each.is_empty()).then(|| harmonic.midpoint(each.iter().sum::<f64>() / count))
    }
}
