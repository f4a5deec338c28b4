//! A machine that improves with experience: what it knows, and how a game changes that.
//! `docs/learner.md` describes the method and the file.

mod change;
mod lesson;
mod past;
mod store;
#[cfg(test)]
mod tests;
mod training;

pub use change::Change;
pub use lesson::Lesson;
pub use past::{Rating, Stage};
pub use store::{LearnerError, LearnerStore, check_name};
pub use training::train;

use crate::ai::algorithms::learner::{self as algorithm, Regrets, title};
use crate::ai::eval::fit::{self, CELLS, KINDS, Model, Pair, WEIGHTS};
use crate::ai::eval::{EvalChoice, TableSet, Tables, TablesFile};

/// The size of a step, in centipawns, for each kind of weight. The widely shared ones move most.
const RATES: [f32; KINDS] = [6.0, 5.0, 5.0, 3.0, 1.5];
/// As if each weight had this much experience already, so that one game cannot throw it far.
const CAUTION: f32 = 4.0;
/// What is kept of a weight's experience at each game, so that it never stops learning.
const RETENTION: f32 = 0.999;

#[derive(Clone, Debug, PartialEq)]
pub struct Learner {
    pub name: String,
    pub games: u64,
    model: Model,
    /// For each weight, the sum of its squared gradient. The more it has been pushed, the less it moves.
    experience: Vec<Pair>,
    pub regrets: Regrets,
    /// From its first day, further and further apart.
    pub past: Vec<Stage>,
}

impl Learner {
    pub fn new(name: &str, start: Tables) -> Self {
        let past = vec![Stage::new(0, &start)];
        Self {
            name: name.into(),
            games: 0,
            model: Model::new(start),
            experience: vec![[0.0; 2]; WEIGHTS],
            regrets: Regrets::default(),
            past,
        }
    }

    /// It knows the piece values and nothing else.
    pub fn blank(name: &str) -> Self {
        Self::new(name, Tables::plain(TableSet::BLANK))
    }

    /// The same learner as it was on its first day.
    pub fn reborn(&self) -> Self {
        Self::new(&self.name, self.model.start.clone())
    }

    pub fn renamed(self, name: &str) -> Self {
        Self {
            name: name.into(),
            ..self
        }
    }

    pub fn tables(&self) -> Tables {
        self.model.tables()
    }

    /// Some tables of this learner's, as an evaluator.
    pub fn evaluator(&self, tables: Tables) -> EvalChoice {
        EvalChoice::File(
            TablesFile {
                path: format!("learner:name={}", self.name),
                label: title(&self.name),
                tables,
            }
            .into(),
        )
    }

    /// The algorithm that plays with all that it knows.
    pub fn algorithm(&self) -> algorithm::Learner {
        algorithm::Learner {
            name: self.name.clone(),
            eval: self.evaluator(self.tables()),
            regrets: self.regrets.clone().into(),
            ..Default::default()
        }
    }

    /// One step down the slope of the game's errors, each weight at its own pace (the AdaGrad method).
    pub fn learn(&mut self, lesson: &Lesson) {
        let (cells, mut gradient) = (self.model.cells(), [Pair::default(); CELLS]);
        for example in &lesson.examples {
            example.add_gradient(&cells, &mut gradient);
        }
        for (index, gradient) in fit::by_weight(&gradient).into_iter().enumerate() {
            let own = self.model.weights[index]
                .iter_mut()
                .zip(&mut self.experience[index]);
            for ((weight, experience), slope) in own.zip(gradient) {
                *experience = RETENTION * *experience + slope * slope;
                *weight -= RATES[fit::kind_of(index)] * slope / (CAUTION + *experience).sqrt();
            }
        }
        lesson
            .regret
            .iter()
            .for_each(|(position, mv)| self.regrets.add(position, *mv));
        self.games = self.games.saturating_add(1);
        self.keep_past();
    }
}
