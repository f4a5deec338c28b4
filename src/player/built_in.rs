//! A player that runs one of our own algorithms.

use std::fmt;

use super::options::{self, Setting};
use super::{Player, PlayerError, SpecError};
use crate::chess::Game;
use crate::eval::EvalChoice;
use crate::search::{Algorithm, Knob, Limits, MAX_DEPTH, Report, Settings};

#[derive(Clone, Debug, PartialEq)]
pub struct BuiltIn {
    pub algorithm: &'static Algorithm,
    pub settings: Settings,
    /// Without one, equal moves are chosen afresh each game.
    pub seed: Option<u64>,
}

fn key(knob: Knob) -> &'static str {
    match knob {
        Knob::Depth => "depth",
        Knob::Eval => "eval",
        Knob::Order => "order",
        Knob::Quiesce => "quiesce",
    }
}

impl BuiltIn {
    pub fn new(algorithm: &'static Algorithm) -> Self {
        Self {
            algorithm,
            settings: algorithm.defaults.clone(),
            seed: None,
        }
    }

    pub fn has(&self, knob: Knob) -> bool {
        self.algorithm.knobs.contains(&knob)
    }

    /// The same player on another algorithm, keeping the settings that both have.
    pub fn with_algorithm(&self, algorithm: &'static Algorithm) -> Self {
        let mut next = Self {
            seed: self.seed,
            ..Self::new(algorithm)
        };
        for &knob in algorithm.knobs.iter().filter(|&&knob| self.has(knob)) {
            let (to, from) = (&mut next.settings, &self.settings);
            match knob {
                Knob::Depth => to.depth = from.depth,
                Knob::Eval => to.eval = from.eval.clone(),
                Knob::Order => to.order = from.order,
                Knob::Quiesce => to.quiesce = from.quiesce,
            }
        }
        next
    }

    pub(super) fn set(&mut self, setting: &Setting) -> Result<(), SpecError> {
        let is = |key: &str| setting.key.eq_ignore_ascii_case(key);
        match self.algorithm.knobs.iter().find(|&&knob| is(key(knob))) {
            Some(Knob::Depth) => self.settings.depth = setting.number(1..=MAX_DEPTH)?,
            Some(Knob::Eval) => self.settings.eval = setting.value.parse()?,
            Some(Knob::Order) => self.settings.order = setting.switch()?,
            Some(Knob::Quiesce) => self.settings.quiesce = setting.switch()?,
            None if is("seed") => self.seed = Some(setting.number(0..=u64::MAX)?),
            None => {
                let keys = self
                    .algorithm
                    .knobs
                    .iter()
                    .map(|&knob| key(knob))
                    .chain(["seed"]);
                return Err(SpecError::UnknownOption {
                    player: self.algorithm.name,
                    key: setting.key.clone(),
                    known: keys.collect::<Vec<_>>().join(", "),
                });
            }
        }
        Ok(())
    }

    /// The player at the depth that it reached, which a clock may have kept below its own.
    pub fn as_searched(&self, report: &Report) -> Self {
        let mut searched = self.clone();
        searched.settings.depth = report.depth.clamp(1, self.settings.depth);
        searched
    }

    /// What it judges positions with, if it judges them.
    pub fn evaluator(&self) -> Option<&EvalChoice> {
        self.algorithm.judges.then_some(&self.settings.eval)
    }

    /// "alpha-beta, depth 3, classic tables".
    pub fn technical_name(&self) -> String {
        let Settings {
            depth,
            eval,
            order,
            quiesce,
        } = &self.settings;
        let parts = self.algorithm.knobs.iter().filter_map(|knob| match knob {
            Knob::Depth => Some(format!("depth {depth}")),
            Knob::Eval => Some(eval.phrase().into()),
            Knob::Order => (!order).then(|| "unordered".into()),
            Knob::Quiesce => quiesce.then(|| "quiescence".into()),
        });
        [self.algorithm.phrase.into()]
            .into_iter()
            .chain(parts)
            .collect::<Vec<String>>()
            .join(", ")
    }

    pub(super) fn hire(&self) -> impl Player + use<> {
        Searcher {
            spec: self.clone(),
            seed: self.seed.unwrap_or_else(|| fastrand::u64(..)),
        }
    }
}

/// Every setting is spelled out, so that a saved player does not depend on the defaults.
impl fmt::Display for BuiltIn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let switch = |on| String::from(if on { "on" } else { "off" });
        let value = |knob| match knob {
            Knob::Depth => self.settings.depth.to_string(),
            Knob::Eval => self.settings.eval.to_string(),
            Knob::Order => switch(self.settings.order),
            Knob::Quiesce => switch(self.settings.quiesce),
        };
        let knobs = self
            .algorithm
            .knobs
            .iter()
            .map(|&knob| Setting::new(key(knob), value(knob)));
        let settings: Vec<_> = knobs
            .chain(self.seed.map(|seed| Setting::new("seed", seed)))
            .collect();
        options::write(f, self.algorithm.name, &settings)
    }
}

struct Searcher {
    spec: BuiltIn,
    seed: u64,
}

impl Player for Searcher {
    fn choose(
        &mut self,
        game: &Game,
        limits: &Limits,
        on_progress: &mut dyn FnMut(&Report),
    ) -> Result<Report, PlayerError> {
        let BuiltIn {
            algorithm,
            settings,
            ..
        } = &self.spec;
        algorithm
            .search(game, settings, self.seed, limits, on_progress)
            .ok_or(PlayerError::NoMove)
    }
}
