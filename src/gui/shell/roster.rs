//! The players and evaluators that are the user's own: engines, learners, scripts and tables files.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{AddWakingMessage, Alarm, Notices, Now, Step, UserFiles, UserSettings};
use crate::ai::algorithms::learner::DEFAULT_NAME;
use crate::ai::eval::{EvalChoice, TablesFile};
use crate::ai::script::PlayerScript;
use crate::jobs::Pending;
use crate::players::{self, Opponent, PlayerSpec};

pub fn plugin(app: &mut App) {
    app.init_resource::<Engines>()
        .add_waking_message::<PlayersChanged>()
        .add_waking_message::<OpenEngineDialog>()
        .init_resource::<Trials>()
        .add_systems(Update, (list_engines, report_trials).in_set(Step::Measure));
}

/// An engine's settings or a learner's tables have changed, so seated players must be read again.
#[derive(Message)]
pub struct PlayersChanged;

#[derive(Message)]
pub struct OpenEngineDialog;

/// The engines in the user's settings, as they are written there and as players.
#[derive(Resource, Default)]
struct Engines {
    written: Vec<String>,
    players: Vec<PlayerSpec>,
}

fn list_engines(settings: Res<UserSettings>, mut engines: ResMut<Engines>) {
    if engines.written != settings.engines {
        let players = settings
            .engines
            .iter()
            .filter_map(|spec| spec.parse().ok())
            .collect();
        *engines = Engines {
            written: settings.engines.clone(),
            players,
        };
    }
}

/// The scripts of the files that have just been chosen, while they are tried out.
#[derive(Resource, Default)]
struct Trials(Vec<Pending<Result<(), String>>>);

fn report_trials(mut trials: ResMut<Trials>, mut notices: ResMut<Notices>) {
    trials.0.retain_mut(|trial| {
        if let Some(outcome) = trial.take_result() {
            notices.check(outcome, tr!(window_engine_will_forfeit));
        }
        trial.is_running()
    });
}

#[derive(SystemParam)]
pub struct Roster<'w, 's> {
    engines: Res<'w, Engines>,
    files: Res<'w, UserFiles>,
    commands: Commands<'w, 's>,
    now: Res<'w, Now>,
    /// Each learner's rating, and when it was read from its file.
    ratings: Local<'s, HashMap<String, (Instant, String)>>,
}

impl Roster<'_, '_> {
    pub fn engines(&self) -> &[PlayerSpec] {
        &self.engines.players
    }

    /// The learners that the user has made and named.
    pub fn learner_names(&self) -> Vec<String> {
        let mut names = self.files.store.learner_names();
        names.retain(|name| name != DEFAULT_NAME);
        names
    }

    /// An opponent's rating, for a menu.
    pub fn strength(&mut self, opponent: &Opponent) -> String {
        opponent
            .spec
            .learner()
            .map_or_else(|| opponent.strength(), |name| self.learners_rating(name))
    }

    /// The last figure on a learner's graph.
    pub fn learners_rating(&mut self, name: &str) -> String {
        const FRESH: Duration = Duration::from_secs(2);
        self.ratings
            .retain(|_, (read_at, _)| self.now.0 < *read_at + FRESH);
        let read = || {
            let rating = self
                .files
                .learners()
                .peek(name)
                .ok()
                .and_then(|learner| learner.latest_rating());
            (
                self.now.0,
                rating.map_or(Opponent::not_rated().into(), |rating| {
                    rating.elo.to_string()
                }),
            )
        };
        self.ratings
            .entry(name.into())
            .or_insert_with(read)
            .1
            .clone()
    }

    pub fn script_files(&self) -> Vec<PathBuf> {
        self.files.store.script_files()
    }

    /// Gives a notice if the file cannot be read.
    pub fn read_script(&mut self, path: &Path) -> Option<Arc<PlayerScript>> {
        self.check(PlayerScript::read(path), tr!(window_correct_file))
            .map(Arc::new)
    }

    pub fn tables_files(&self) -> Vec<PathBuf> {
        self.files.store.tables_files()
    }

    /// Gives a notice if the file cannot be used.
    pub fn read_tables(&mut self, path: &Path) -> Option<EvalChoice> {
        let file = self.check(TablesFile::read(path), tr!(window_correct_file))?;
        let evaluator = EvalChoice::File(file.into());
        let own = evaluator.clone();
        self.commands.queue(move |world: &mut World| {
            let trial = players::try_out(own, world.resource::<Alarm>().waker());
            world.resource_mut::<Trials>().0.push(trial);
        });
        Some(evaluator)
    }

    /// Readies a player that has just been chosen. It gives a notice if a learner's file cannot be read.
    pub fn load(&mut self, player: &PlayerSpec) -> Option<PlayerSpec> {
        let Some(name) = player.learner() else {
            return Some(player.clone());
        };
        let learner = self.files.learner(name, tr!(window_start_afresh))?;
        Some(player.with_learner(&learner))
    }

    /// A learner with what it knows now, or an engine as it is set up now. An engine that is listed
    /// twice is left as it is, since either entry could be the one.
    pub fn latest(&self, player: &PlayerSpec) -> PlayerSpec {
        let PlayerSpec::Engine(seated) = player else {
            let learner = player
                .learner()
                .and_then(|name| self.files.learners().peek(name).ok());
            return learner.map_or_else(|| player.clone(), |learner| player.with_learner(&learner));
        };
        let is_same = |listed: &&PlayerSpec| matches!(listed, PlayerSpec::Engine(listed) if listed.command == seated.command);
        match self.engines().iter().filter(is_same).collect::<Vec<_>>()[..] {
            [listed] => listed.clone(),
            _ => player.clone(),
        }
    }

    pub fn open_engine_dialog(&mut self) {
        self.commands.write_message(OpenEngineDialog);
    }

    /// The notice goes by a command, so that a system can have both this and the notices.
    fn check<T>(&mut self, result: Result<T, impl ToString>, advice: &'static str) -> Option<T> {
        let cause = match result {
            Ok(value) => return Some(value),
            Err(error) => error.to_string(),
        };
        self.commands
            .queue(move |world: &mut World| world.resource_mut::<Notices>().add(cause, advice));
        None
    }
}
