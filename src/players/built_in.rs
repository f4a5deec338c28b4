//! A player that runs one of our own algorithms.

use crate::ai::script::PlayerScript;
use std::fmt;

use super::options::{self, KeyValue};
use super::{Player, PlayerError, SpecError, learner};
use crate::ai::algorithms::{self, Algorithm, AlgorithmExt, Setting};
use crate::ai::eval::EvalChoice;
use crate::ai::explain::{Caveat, Explanation, PlayedMove};
use crate::ai::people::model::ModelFile;
use crate::ai::search::techniques::TECHNIQUES;
use crate::ai::search::{Limits, Memory, Report};
use crate::ai::stop_flag::StopFlag;
use crate::chess::Game;
use crate::language::in_english;

#[derive(Clone, Debug)]
pub struct BuiltIn {
    pub algorithm: Box<dyn Algorithm>,
    /// Without a seed, ties between moves are broken differently in each game.
    pub seed: Option<u64>,
    /// The name that the user has given it.
    pub name: Option<String>,
}

impl PartialEq for BuiltIn {
    fn eq(&self, other: &Self) -> bool {
        *self.algorithm == *other.algorithm && self.seed == other.seed && self.name == other.name
    }
}

impl BuiltIn {
    pub fn new(algorithm: impl Algorithm) -> Self {
        Self::boxed(Box::new(algorithm))
    }

    pub fn boxed(algorithm: Box<dyn Algorithm>) -> Self {
        Self {
            algorithm,
            seed: None,
            name: None,
        }
    }

    /// Collects a value from each setting. It works on a copy, since `settings` borrows the algorithm mutably.
    pub fn read_settings<T>(&self, read: impl FnMut(Setting) -> Option<T>) -> Vec<T> {
        self.algorithm
            .clone()
            .settings()
            .into_iter()
            .filter_map(read)
            .collect()
    }

    /// The same player with another algorithm, keeping the settings that both have.
    pub fn with_algorithm(&self, mut algorithm: Box<dyn Algorithm>) -> Self {
        let mut old = self.algorithm.clone();
        let kept = old.settings();
        for mut setting in algorithm.settings() {
            for from in kept.iter() {
                setting.copy_from(from);
            }
        }
        Self {
            name: if algorithm.learner_name().is_none() {
                self.name.clone()
            } else {
                None
            },
            algorithm,
            seed: self.seed,
        }
    }

    /// The same player with another evaluator, if that is one of its settings.
    pub fn with_evaluator(&self, evaluator: EvalChoice) -> Option<Self> {
        let mut changed = self.clone();
        let own = changed
            .algorithm
            .settings()
            .into_iter()
            .find_map(|setting| match setting {
                Setting::Evaluator(own) => Some(own),
                _ => None,
            })?;
        *own = evaluator;
        Some(changed)
    }

    /// The value of an option, as a spec would give it.
    pub fn option(&self, key: &str) -> Option<String> {
        let mut options = self.options().into_iter();
        options
            .find(|option| option.key == key)
            .map(|option| option.value)
    }

    /// Sets one option, as a spec would.
    pub fn set_option(&mut self, key: &str, value: &str) -> Result<(), SpecError> {
        self.set(&KeyValue::new(key, value))
    }

    pub(super) fn set(&mut self, option: &KeyValue) -> Result<(), SpecError> {
        let is = |key: &&str| option.key.eq_ignore_ascii_case(key);
        let setting = self
            .algorithm
            .settings()
            .into_iter()
            .find(|setting| setting.keys().iter().any(is));
        match setting {
            Some(Setting::Depth(depth)) => *depth = option.number(1..=Setting::MAX_DEPTH)?,
            Some(Setting::Evaluator(eval)) => *eval = option.value.parse()?,
            Some(Setting::Effort(effort)) => option.effort(Setting::MAX_DEPTH, effort)?,
            Some(Setting::Model(model)) => {
                *model = Some(ModelFile::read(option.value.as_ref()).map_err(SpecError::File)?)
            }
            Some(Setting::Script(script)) => {
                *script = Some(
                    PlayerScript::read(option.value.as_ref())
                        .map_err(SpecError::File)?
                        .into(),
                )
            }
            Some(Setting::LearnerName(name)) => {
                *name = learner::check_name(&option.value).map(|()| option.value.clone())?
            }
            Some(Setting::Switch { value, .. }) => *value = option.switch()?,
            Some(Setting::Techniques(techniques)) => {
                for &(technique, ..) in TECHNIQUES.iter().filter(|(_, key, ..)| is(key)) {
                    *techniques = techniques.with(technique, option.switch()?);
                }
            }
            Some(Setting::Visits(visits)) => *visits = option.number(1..=Setting::MAX_VISITS)?,
            Some(Setting::Choice { kinds, value, .. }) => {
                *value = option.one_of(kinds.iter().map(|[word, ..]| *word))?
            }
            Some(Setting::Number { value, range, .. }) => *value = option.number(range)?,
            None if is(&"seed") => self.seed = Some(option.number(0..=u64::MAX)?),
            None if is(&"name") => {
                self.name = Some(option.one_line()?).filter(|name| !name.is_empty())
            }
            None => {
                let mut keys = self.read_settings(|setting| Some(setting.keys().join(", ")));
                keys.extend(
                    self.algorithm
                        .learner_name()
                        .is_none()
                        .then(|| "name".into()),
                );
                keys.push("seed".into());
                return Err(SpecError::UnknownOption {
                    player: self.algorithm.about().name,
                    key: option.key.clone(),
                    known: keys.join(", "),
                });
            }
        }
        Ok(())
    }

    fn options(&self) -> Vec<KeyValue> {
        let settings = self.read_settings(|setting| {
            let value = match &setting {
                Setting::Depth(depth) => depth.to_string(),
                Setting::Evaluator(eval) => eval.to_string(),
                Setting::Effort(effort) => return Some(vec![KeyValue::from((**effort)?)]),
                Setting::Techniques(techniques) => {
                    return Some(
                        techniques
                            .switched_off()
                            .map(|(_, key, ..)| KeyValue::new(key, "off"))
                            .collect(),
                    );
                }
                Setting::Model(model) => model.as_ref()?.path.clone(),
                Setting::Script(script) => script.as_ref()?.path.clone(),
                Setting::LearnerName(name) => name.to_string(),
                Setting::Switch { value, .. } => if **value { "on" } else { "off" }.into(),
                Setting::Number { value, .. } | Setting::Visits(value) => value.to_string(),
                Setting::Choice { kinds, value, .. } => kinds[**value][0].into(),
            };
            Some(vec![KeyValue::new(setting.keys()[0], value)])
        });
        let seed = self.seed.map(|seed| KeyValue::new("seed", seed));
        let name = self.name.iter().map(|name| KeyValue::new("name", name));
        settings
            .into_iter()
            .flatten()
            .chain(name)
            .chain(seed)
            .collect()
    }

    /// Returns the player limited to the search in `report`, which a clock may have ended before its
    /// own limits.
    pub fn as_searched(&self, report: &Report) -> Self {
        let mut searched = self.clone();
        searched.algorithm.limit_to(report);
        searched
    }

    pub(super) fn explain(
        &self,
        game: &Game,
        report: &Report,
        stop: &StopFlag,
    ) -> Option<Explanation> {
        let Self {
            algorithm, seed, ..
        } = self.as_searched(report);
        let search = &|limits: &Limits| {
            let limits = Limits {
                few_captures: report.over_budget,
                ..limits.clone()
            };
            algorithm.search(game, seed.unwrap_or(0), &limits)
        };
        let mut explanation = algorithm.explain(&PlayedMove {
            game,
            report,
            seed: seed.unwrap_or(0),
            stop,
            search,
        })?;
        let score_now = explanation
            .candidates
            .iter()
            .find(|candidate| candidate.pv[0] == report.best)
            .map(|played| played.score);
        if matches!(algorithm.evaluator(), Some(EvalChoice::File(_)))
            && score_now.is_some_and(|now| Some(now) != report.score)
        {
            explanation.caveats.push(Caveat::TablesChanged);
        }
        if report.over_budget {
            explanation.caveats.push(Caveat::OverBudget);
        }
        Some(explanation)
    }

    /// A description such as "alpha-beta, depth 3, classic tables".
    pub fn technical_name(&self) -> String {
        let phrase = vec![self.algorithm.about().phrase.into()];
        [phrase, self.setting_phrases()].concat().join(", ")
    }

    pub(super) fn setting_phrases(&self) -> Vec<String> {
        self.read_settings(|setting| setting.phrase())
    }

    /// A short English name that tells it from any other, such as "Alpha-beta 3, quiescence". `words::player`
    /// takes it apart again to translate it.
    pub(super) fn name_from_settings(&self) -> String {
        in_english(|| self.label_with_settings())
    }

    fn label_with_settings(&self) -> String {
        let about = self.algorithm.about();
        let usual = algorithms::all()
            .into_iter()
            .find(|usual| usual.about() == about);
        let parts = self.read_settings(|setting| match setting {
            Setting::Depth(depth) => Some(format!(" {depth}")),
            Setting::Evaluator(eval)
                if usual.as_ref().and_then(|usual| usual.evaluator()) == Some(eval) =>
            {
                None
            }
            other => other.phrase().map(|phrase| format!(", {phrase}")),
        });
        format!("{}{}", about.label, parts.concat())
    }

    pub(super) fn build(&self) -> impl Player + use<> {
        Searcher {
            algorithm: self.algorithm.clone(),
            memory: Memory::default(),
            seed: self.seed.unwrap_or_else(|| fastrand::u64(..)),
        }
    }
}

/// Every setting is spelled out, but for the techniques that are on, so that a saved player does not depend on the defaults.
impl fmt::Display for BuiltIn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        options::write(f, self.algorithm.about().name, &self.options())
    }
}

struct Searcher {
    algorithm: Box<dyn Algorithm>,
    seed: u64,
    memory: Memory,
}

impl Player for Searcher {
    fn prepare(&mut self, _: &StopFlag) -> Result<(), PlayerError> {
        self.algorithm.prepare(&self.memory);
        Ok(())
    }

    fn choose(
        &mut self,
        game: &Game,
        limits: &Limits,
        on_progress: &mut dyn FnMut(&Report),
    ) -> Result<Report, PlayerError> {
        self.algorithm
            .refusal(game)
            .map_or(Ok(()), |reason| Err(PlayerError::Refused(reason)))?;
        let report =
            self.algorithm
                .search_with_memory(&self.memory, game, self.seed, limits, on_progress);
        unless_failed(&*self.algorithm, report.ok_or(PlayerError::NoMove)?)
    }
}

/// Returns the report, unless the player's script or that of its evaluator has failed.
pub fn unless_failed(algorithm: &dyn Algorithm, mut report: Report) -> Result<Report, PlayerError> {
    let failure = report
        .fault
        .take()
        .or_else(|| algorithm.evaluator()?.failure());
    failure.map_or(Ok(report), |failure| Err(PlayerError::Script(failure)))
}
