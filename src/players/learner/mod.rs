//! A machine that improves with experience: what it knows, and how a game changes that.
//! `docs/reference/learner.md` describes the method and the file.

mod change;
mod past;
mod store;
#[cfg(test)]
mod tests;
mod training;
mod training_batch;

pub use change::{Change, WorkedUpdate};
pub use past::{LearnerRating, LearnerStage};
pub use store::{LearnerError, LearnerStore, check_name};
pub use training::{LearnerSample, train};
pub use training_batch::TrainingBatch;

use crate::ai::algorithms::learner::{self as algorithm, Regrets, title};
use crate::ai::eval::fit::{self, CELLS, Example, FitModel, KINDS, Pair, WEIGHTS};
use crate::ai::eval::{EvalChoice, TableSet, Tables, TablesFile};

/// The learning rate, in centipawns, for each kind of weight. Weights shared by many squares move most.
const LEARNING_RATES: [f32; KINDS] = [6.0, 5.0, 5.0, 3.0, 1.5];
/// A constant added to each weight's sum of squared gradients, so that one game cannot move it far.
const ADAGRAD_EPSILON: f32 = 4.0;
/// The factor by which the sums of squared gradients decay with each game, so that learning never stops.
const ADAGRAD_DECAY: f32 = 0.999;
/// A square counts as seldom seen below this sum of squared gradients, which is that of a game or two.
const LITTLE_EXPERIENCE: f32 = 1.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Learner {
    pub name: String,
    pub games: u64,
    model: FitModel,
    /// For each weight, the sum of its squared gradients. The larger the sum, the smaller the weight's steps.
    experience: Vec<Pair>,
    pub regrets: Regrets,
    /// Snapshots of the learner, from its creation on, at growing intervals.
    pub past: Vec<LearnerStage>,
}

impl Learner {
    pub fn new(name: &str, start: Tables) -> Self {
        let past = vec![LearnerStage::new(0, &start)];
        Self {
            name: name.into(),
            games: 0,
            model: FitModel::new(start),
            experience: vec![[0.0; 2]; WEIGHTS],
            regrets: Regrets::default(),
            past,
        }
    }

    /// Returns a learner that knows the piece values and nothing else.
    pub fn blank(name: &str) -> Self {
        Self::new(name, Tables::plain(TableSet::BLANK))
    }

    /// Returns this learner as it was when it was created.
    pub fn untrained(&self) -> Self {
        Self::new(&self.name, self.model.start.clone())
    }

    pub fn renamed(self, name: &str) -> Self {
        Self {
            name: name.into(),
            ..self
        }
    }

    pub fn tables(&self) -> Tables {
        let mut tables = self.model.tables();
        if self.games > 0 {
            fit::mark_seldom_seen(&mut tables, LITTLE_EXPERIENCE, |cell| {
                self.experience[fit::own_weight(cell)]
            });
        }
        tables
    }

    /// Wraps `tables` in an evaluator that carries this learner's name.
    pub fn evaluator(&self, tables: Tables) -> EvalChoice {
        EvalChoice::File(
            TablesFile {
                path: format!("learner:name={}", self.name),
                label: title(&self.name),
                tables,
                notes: Vec::new(),
            }
            .into(),
        )
    }

    /// Returns the algorithm that plays with this learner's current tables and regretted moves.
    pub fn algorithm(&self) -> algorithm::LearnerSearch {
        algorithm::LearnerSearch {
            name: self.name.clone(),
            eval: self.evaluator(self.tables()),
            regrets: self.regrets.clone().into(),
            ..Default::default()
        }
    }

    pub fn learn(&mut self, lesson: &TrainingBatch) {
        descend(&mut self.model, &mut self.experience, &lesson.examples);
        for (position, mv) in lesson.regret.iter() {
            self.regrets.add(position, *mv);
        }
        self.games = self.games.saturating_add(1);
        self.keep_past();
    }
}

/// Takes one step of gradient descent on the examples' errors, with a step size for each weight (AdaGrad).
fn descend(model: &mut FitModel, experience: &mut [Pair], examples: &[Example]) {
    let cells = model.cells();
    let mut gradient = [Pair::default(); CELLS];
    for example in examples {
        example.add_gradient(&cells, &mut gradient);
    }
    for (index, gradient) in fit::by_weight(&gradient).into_iter().enumerate() {
        let own = model.weights[index].iter_mut().zip(&mut experience[index]);
        for ((weight, experience), slope) in own.zip(gradient) {
            *experience = ADAGRAD_DECAY * *experience + slope * slope;
            *weight -= LEARNING_RATES[fit::kind_of(index)] * slope
                / (ADAGRAD_EPSILON + *experience).sqrt();
        }
    }
}
