//! An event's plan as it is kept beside its games, so that the event can go on later. `docs/reference/files.md` describes it.

use serde::{Deserialize, Serialize};

use crate::arena::{Draw, Entrant, Opening, Plan, Schedule, Sprt};
use crate::chess::pgn::{Games, Record};
use crate::players::learner::LearnerStore;
use crate::players::{MOST_ENTRANTS, PlayerSpec};
use crate::store::{Document, entries};
use crate::text::words;

pub const MOST_GAMES_A_PAIR: u32 = 1_000_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedEntrant {
    pub name: String,
    /// The player's spec. It is read only when it is to play, since a file that it names may have gone.
    pub player: String,
    pub clock: Option<String>,
    /// A checksum of the files that it played with, if it has any.
    pub checksum: Option<u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedPlan {
    pub gauntlet: bool,
    pub games_per_pair: u32,
    pub draw: Draw,
    seed: u64,
    adjudicate: bool,
    sprt: Option<[f64; 2]>,
    learn: bool,
    /// The openings from the user's file, in PGN.
    openings: String,
    #[serde(rename = "entrant")]
    pub entrants: Vec<SavedEntrant>,
}

impl Document for SavedPlan {
    const VERSION: u32 = 2;

    fn parse(text: &str) -> Result<Self, String> {
        let mut plan: Self = entries::from_toml(text)?;
        if Self::version_of(text).is_none_or(|version| version == 1) {
            plan.draw = Draw::ByEntrant;
        }
        if !(2..=MOST_ENTRANTS).contains(&plan.entrants.len())
            || plan.games_per_pair > MOST_GAMES_A_PAIR
        {
            return Err(tr!(
                watch_bad_plan,
                entrants = MOST_ENTRANTS,
                games = MOST_GAMES_A_PAIR
            ));
        }
        Ok(plan)
    }

    fn write(&self) -> Result<String, String> {
        entries::to_toml(Self::VERSION, self)
    }
}

impl SavedPlan {
    pub fn of(plan: &Plan) -> Self {
        let entrant = |entrant: &Entrant| SavedEntrant {
            name: entrant.name.clone(),
            player: entrant.spec.to_string(),
            clock: entrant.clock.map(|clock| clock.to_string()),
            checksum: None,
        };
        Self {
            gauntlet: plan.is_gauntlet,
            draw: plan.draw,
            seed: plan.seed,
            adjudicate: plan.adjudicate,
            sprt: plan.sprt.map(|sprt| [sprt.elo0, sprt.elo1]),
            learn: plan.learning.is_some(),
            openings: plan
                .openings
                .iter()
                .map(|opening| Record::new(&opening.game()).to_string())
                .collect(),
            ..Self::round_robin(
                plan.entrants.iter().map(entrant).collect(),
                plan.games_per_pair,
            )
        }
    }

    pub fn round_robin(entrants: Vec<SavedEntrant>, games_per_pair: u32) -> Self {
        Self {
            entrants,
            games_per_pair,
            seed: fastrand::u32(..).into(),
            ..Self::default()
        }
    }

    /// This plan, with a checksum for each entrant that lacks one. It may have to read an engine's whole program.
    pub fn with_checksums(&self, entrants: &[Entrant]) -> Self {
        let mut plan = self.clone();
        for (saved, entrant) in plan.entrants.iter_mut().zip(entrants) {
            saved.checksum = saved.checksum.or_else(|| self.checksum(&entrant.spec));
        }
        plan
    }

    /// A learner that learns from the event is meant to change.
    fn checksum(&self, player: &PlayerSpec) -> Option<u32> {
        if self.learn && player.learner().is_some() {
            None
        } else {
            player.checksum_of_files()
        }
    }

    pub fn schedule(&self) -> Schedule {
        Schedule::new(
            self.entrants.len(),
            self.gauntlet,
            self.games_per_pair,
            self.draw,
        )
    }

    pub fn names(&self) -> Vec<String> {
        self.entrants
            .iter()
            .map(|entrant| entrant.name.clone())
            .collect()
    }

    pub fn sprt(&self) -> Option<Sprt> {
        self.sprt.map(|[elo0, elo1]| Sprt { elo0, elo1 })
    }

    /// Adds as many games again, and no longer stops early.
    pub fn lengthen(&mut self) {
        self.games_per_pair = (2 * self.games_per_pair.max(1)).min(MOST_GAMES_A_PAIR);
        self.sprt = None;
    }

    /// Reads the players' files. It fails if a player cannot be had, or is no longer the one that began the event.
    pub fn to_plan(&self, learners: LearnerStore) -> Result<Plan, String> {
        let entrant = |SavedEntrant {
                           name,
                           player,
                           clock,
                           checksum,
                       }: &SavedEntrant| {
            let cannot_play = |cause: &dyn ToString| {
                tr!(
                    watch_cannot_play,
                    name = words::player(name),
                    cause = cause.to_string()
                )
            };
            let spec = player.parse().map_err(|error| cannot_play(&error))?;
            if checksum.is_some() && *checksum != self.checksum(&spec) {
                return Err(cannot_play(&tr!(watch_file_changed)));
            }
            Ok(Entrant {
                name: name.clone(),
                spec,
                clock: clock
                    .as_deref()
                    .map(str::parse)
                    .transpose()
                    .map_err(|error| cannot_play(&error))?,
            })
        };
        let openings = Games::new(self.openings.as_bytes())
            .map(|record| record.map(|record| Opening::of(&record.tree.main_line())));
        Ok(Plan {
            entrants: self
                .entrants
                .iter()
                .map(entrant)
                .collect::<Result<_, String>>()?,
            is_gauntlet: self.gauntlet,
            openings: openings
                .collect::<Result<_, _>>()
                .map_err(|error| tr!(watch_plan_openings, cause = error.to_string()))?,
            adjudicate: self.adjudicate,
            sprt: self.sprt(),
            draw: self.draw,
            seed: self.seed,
            learning: self.learn.then_some(learners),
            ..Plan::new([], self.games_per_pair)
        })
    }
}
