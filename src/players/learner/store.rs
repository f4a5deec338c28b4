//! The learners on disk: a JSON file each, changed by one program at a time.

use serde::{Deserialize, Serialize};

use super::{Change, Learner, LearnerStage, TrainingBatch};
use crate::ai::algorithms::learner::Regrets;
use crate::ai::eval::fit::{FitModel, Pair, WEIGHTS};
use crate::ai::eval::{LARGEST, parse_tables};
use crate::chess::{Color, Game};
use crate::store::{Document, Failure, Store, StoreError};

const LONGEST_NAME: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LearnerError {
    #[error("{}", tr!(players_learner_bad_name, name = format!("{_0:?}"), longest = LONGEST_NAME))]
    BadName(String),
    #[error("{}", tr!(players_learner_reserved_name, name = format!("{_0:?}")))]
    Reserved(String),
    #[error("{}", tr!(players_learner_taken_name, name = format!("{_0:?}")))]
    Taken(String),
    #[error("{0}")]
    Store(String),
    #[error("{0}")]
    Newer(String),
}

impl Failure for LearnerError {
    fn is_final(&self) -> bool {
        !matches!(self, Self::Store(_))
    }
}

impl From<StoreError> for LearnerError {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::Newer(_) => Self::Newer(error.to_string()),
            _ => Self::Store(error.to_string()),
        }
    }
}

/// Checks that a learner's name is safe to use as a file name and inside a player spec.
pub fn check_name(name: &str) -> Result<(), LearnerError> {
    let is_plain = name
        .chars()
        // Thai and other scripts write vowels as marks, which are not letters.
        .all(|c| c.is_alphanumeric() || unicode_ident::is_xid_continue(c) || " -".contains(c))
        && name.trim() == name;
    let fits = (1..=LONGEST_NAME).contains(&name.chars().count());
    if !is_plain || !fits {
        Err(LearnerError::BadName(name.into()))
    } else if crate::store::is_reserved(name) {
        Err(LearnerError::Reserved(name.into()))
    } else {
        Ok(())
    }
}

#[derive(Serialize, Deserialize)]
struct File {
    version: u32,
    games: u64,
    start: String,
    weights: Vec<Pair>,
    experience: Vec<Pair>,
    regrets: Regrets,
    past: Vec<LearnerStage>,
}

/// A learner's name is not in its file, so one that has just been read has none.
impl Document for Learner {
    const VERSION: u32 = 1;

    fn version_of(text: &str) -> Option<u32> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }
        Some(serde_json::from_str::<Versioned>(text).ok()?.version)
    }

    fn write(&self) -> Result<String, String> {
        let Self {
            games,
            model,
            experience,
            regrets,
            past,
            ..
        } = self.clone();
        let file = File {
            version: Self::VERSION,
            games,
            start: model.start.to_string(),
            weights: model.weights,
            experience,
            regrets,
            past,
        };
        serde_json::to_string(&file).map_err(|error| error.to_string())
    }

    fn parse(text: &str) -> Result<Self, String> {
        let file: File = serde_json::from_str(text).map_err(|error| error.to_string())?;
        let is_sound = |pairs: &[Pair], range: std::ops::RangeInclusive<f32>| {
            pairs.len() == WEIGHTS
                && pairs
                    .as_flattened()
                    .iter()
                    .all(|number| range.contains(number))
        };
        if !is_sound(&file.weights, -LARGEST as f32..=LARGEST as f32)
            || !is_sound(&file.experience, 0.0..=f32::MAX)
        {
            return Err(tr!(players_learner_bad_weights, count = WEIGHTS));
        }
        let File {
            games,
            start,
            weights,
            experience,
            regrets,
            past,
            ..
        } = file;
        Ok(Self {
            name: String::new(),
            games,
            model: FitModel {
                start: parse_tables(&start)?,
                weights,
            },
            experience,
            regrets,
            past,
        })
    }
}

#[derive(Clone, Debug)]
pub struct LearnerStore(pub Store);

fn named(saved: Option<Learner>, name: &str) -> Learner {
    saved.map_or_else(|| Learner::blank(name), |saved| saved.renamed(name))
}

impl LearnerStore {
    /// Returns the store in the user's data folder.
    pub fn locate() -> Result<Self, LearnerError> {
        Ok(Self(Store::locate()?))
    }

    /// The name that its file has, which may be in other capitals.
    fn saved_name(&self, name: &str) -> Result<String, LearnerError> {
        check_name(name)?;
        Ok(self
            .0
            .saved_learner_name(name)
            .unwrap_or_else(|| name.into()))
    }

    /// Like [`Self::read`], but it leaves a corrupt file in place. So the window's thread may call it.
    pub fn peek(&self, name: &str) -> Result<Learner, LearnerError> {
        let name = self.saved_name(name)?;
        Ok(named(self.0.read_learner(&name)?, &name))
    }

    /// Reads a learner. A name that has no file yet gives a blank learner. A corrupt file is set aside, and the
    /// error says so.
    pub fn read(&self, name: &str) -> Result<Learner, LearnerError> {
        let name = self.saved_name(name)?;
        match self.0.open_learner(&name)? {
            (_, Some(set_aside)) => Err(LearnerError::Store(set_aside)),
            (saved, None) => Ok(named(saved, &name)),
        }
    }

    /// Reads, changes and saves a learner under a lock, so that two programs never lose each other's changes.
    pub fn update(
        &self,
        name: &str,
        change: impl FnOnce(&mut Learner),
    ) -> Result<Learner, LearnerError> {
        let name = self.read(name)?.name;
        let changed = |saved| {
            let mut learner = named(saved, &name);
            change(&mut learner);
            learner
        };
        Ok(self.0.change_learner(&name, changed)?.0)
    }

    pub fn add(&self, learner: Learner) -> Result<Learner, LearnerError> {
        let name = learner.name.clone();
        if self.0.saved_learner_name(&name).is_some() {
            return Err(LearnerError::Taken(name));
        }
        self.update(&name, |new| *new = learner)
    }

    /// Trains a learner on a finished game in which it played `sides`, and saves it.
    pub fn teach(
        &self,
        name: &str,
        game: &Game,
        winner: Option<Color>,
        sides: &[Color],
    ) -> Result<Change, LearnerError> {
        let mut before = self.read(name)?;
        let lesson = TrainingBatch::of(&before, game, winner, sides);
        let after = self.update(name, |learner| {
            before = learner.clone();
            learner.learn(&lesson);
        })?;
        Ok(Change::between(
            &before,
            &after,
            &lesson,
            sides.first().copied().unwrap_or(Color::White),
        ))
    }
}
