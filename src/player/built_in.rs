//! A player that runs one of our own algorithms.

use std::fmt;

use super::options::{self, Setting};
use super::{Player, PlayerError, SpecError};
use crate::chess::Game;
use crate::eval::EvalChoice;
use crate::learner;
use crate::search::casual::level;
use crate::search::{
    Algorithm, Effort, Knob, Limits, MAX_DEPTH, MOST_HASH, MOST_THREADS, Memory, Report, Settings,
    WARY_NODES,
};
use crate::stop_flag::StopFlag;

#[derive(Clone, Debug, PartialEq)]
pub struct BuiltIn {
    pub algorithm: &'static Algorithm,
    pub settings: Settings,
    /// Without one, equal moves are chosen afresh each game.
    pub seed: Option<u64>,
}

fn keys(knob: Knob) -> &'static [&'static str] {
    match knob {
        Knob::Depth => &["depth"],
        Knob::Eval => &["eval"],
        Knob::Order => &["order"],
        Knob::Quiesce => &["quiesce"],
        Knob::Effort => &Setting::EFFORTS,
        Knob::Threads => &["threads"],
        Knob::Hash => &["hash"],
        Knob::Elo => &["elo"],
        Knob::Name => &["name"],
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
                Knob::Effort => to.effort = from.effort,
                Knob::Threads => to.threads = from.threads,
                Knob::Hash => to.hash = from.hash,
                Knob::Elo => to.elo = from.elo,
                Knob::Name => *to = from.clone(),
            }
        }
        next
    }

    /// Sets one option, as in a spec.
    pub fn set_option(&mut self, key: &str, value: &str) -> Result<(), SpecError> {
        self.set(&Setting::new(key, value))
    }

    pub(super) fn set(&mut self, setting: &Setting) -> Result<(), SpecError> {
        let is = |key: &str| setting.key.eq_ignore_ascii_case(key);
        match self
            .algorithm
            .knobs
            .iter()
            .find(|&&knob| keys(knob).iter().any(|key| is(key)))
        {
            Some(Knob::Depth) => self.settings.depth = setting.number(1..=MAX_DEPTH)?,
            Some(Knob::Eval) => self.settings.eval = setting.value.parse()?,
            Some(Knob::Order) => self.settings.order = setting.switch()?,
            Some(Knob::Quiesce) => self.settings.quiesce = setting.switch()?,
            Some(Knob::Effort) => setting.effort(&mut self.settings.effort)?,
            Some(Knob::Threads) => self.settings.threads = setting.number(1..=MOST_THREADS)?,
            Some(Knob::Hash) => self.settings.hash = setting.number(1..=MOST_HASH)?,
            Some(Knob::Elo) => self.settings.elo = setting.number(level::RATINGS)?,
            Some(Knob::Name) => {
                self.settings.name =
                    learner::check_name(&setting.value).map(|()| setting.value.clone().into())?
            }
            None if is("seed") => self.seed = Some(setting.number(0..=u64::MAX)?),
            None => {
                let keys = self
                    .algorithm
                    .knobs
                    .iter()
                    .flat_map(|&knob| keys(knob))
                    .copied()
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
        if self.has(Knob::Effort) {
            searched.settings.wary = report.wary;
            // Without the table that it had, a long search could take far longer to get as deep.
            searched.settings.effort = Some(match (self.settings.effort, report.nodes) {
                (Some(Effort::Depth(_)), _) | (_, ..WARY_NODES) => {
                    Effort::Depth(report.depth.max(1))
                }
                (_, nodes) => Effort::Nodes(nodes),
            });
        }
        searched
    }

    /// Whether it leaves lines out on a guess, as the modern search and all that stand on it do.
    pub fn is_selective(&self) -> bool {
        [Knob::Effort, Knob::Elo, Knob::Name]
            .into_iter()
            .any(|knob| self.has(knob))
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
            effort,
            threads,
            ..
        } = &self.settings;
        let parts = self.algorithm.knobs.iter().filter_map(|knob| match knob {
            Knob::Depth => Some(format!("depth {depth}")),
            Knob::Eval => Some(eval.phrase().into()),
            Knob::Order => (!order).then(|| "unordered".into()),
            Knob::Quiesce => quiesce.then(|| "quiescence".into()),
            Knob::Effort => effort.map(|effort| effort.to_string()),
            Knob::Threads => (*threads > 1).then(|| format!("{threads} threads")),
            Knob::Hash | Knob::Elo | Knob::Name => None,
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
            memory: Memory::default(),
            seed: self.seed.unwrap_or_else(|| fastrand::u64(..)),
        }
    }
}

/// Every setting is spelled out, so that a saved player does not depend on the defaults.
impl fmt::Display for BuiltIn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let switch = |on| String::from(if on { "on" } else { "off" });
        let own = &self.settings;
        let knobs = self.algorithm.knobs.iter().filter_map(|&knob| {
            let value = match knob {
                Knob::Depth => own.depth.to_string(),
                Knob::Eval => own.eval.to_string(),
                Knob::Order => switch(own.order),
                Knob::Quiesce => switch(own.quiesce),
                Knob::Effort => return own.effort.map(Setting::from),
                Knob::Threads => own.threads.to_string(),
                Knob::Hash => own.hash.to_string(),
                Knob::Elo => own.elo.to_string(),
                Knob::Name => own.name.to_string(),
            };
            Some(Setting::new(keys(knob)[0], value))
        });
        let settings: Vec<_> = knobs
            .chain(self.seed.map(|seed| Setting::new("seed", seed)))
            .collect();
        options::write(f, self.algorithm.name, &settings)
    }
}

struct Searcher {
    spec: BuiltIn,
    seed: u64,
    memory: Memory,
}

impl Player for Searcher {
    fn prepare(&mut self, _: &StopFlag) -> Result<(), PlayerError> {
        if self.spec.has(Knob::Hash) || self.spec.has(Knob::Name) {
            self.memory.reserve(&self.spec.settings);
        }
        Ok(())
    }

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
            .search_remembering(&self.memory, game, settings, self.seed, limits, on_progress)
            .ok_or(PlayerError::NoMove)
    }
}
