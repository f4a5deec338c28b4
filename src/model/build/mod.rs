//! Build an AI: a student's script, the step that they are on, and what came of trying it.

mod saved;
pub mod steps;

use std::sync::{Arc, Mutex, PoisonError};

pub use saved::Work;
use steps::{BuildStep, STEPS, Verdict};

use super::test_match::TestMatch;
use crate::ai::algorithms::scripted::Scripted;
use crate::ai::sandbox::ScriptError;
use crate::ai::script::PlayerScript;
use crate::ai::search::{Limits, Memory, SearchTask, shuffled_moves};
use crate::ai::stop_flag::StopFlag;
use crate::chess::{Game, notation};
use crate::jobs::{Pending, Problems, Query, Waker};
use crate::language::Phrase;
use crate::players::PlayerSpec;
use crate::store::{Awaited, Saver, Store};

pub const MATCH_GAMES: u32 = 20;
const QUEUE: &str = "script";

/// What came of running the script on the first position of a game.
pub struct FirstMove {
    /// What it played, or its mistake.
    pub outcome: Result<Phrase, ScriptError>,
    pub printed: Vec<String>,
}

pub struct Workshop {
    pub work: Work,
    step: usize,
    /// The work as it was last handed to the saver. It is `None` while the file is being read.
    saved: Option<Work>,
    reading: Awaited<Option<String>>,
    /// What the file held when this window last read or wrote it.
    on_disk: Arc<Mutex<Option<String>>>,
    store: Store,
    first_move: Query<String, FirstMove>,
    /// The last answer, which stays on show until there is a newer one.
    pub shown: Option<FirstMove>,
    checking: Pending<Option<Verdict>>,
    /// The source that the verdict was given for.
    checked_source: String,
    pub verdict: Option<Verdict>,
    pub trial: Option<TestMatch>,
}

impl Workshop {
    pub fn open(store: &Store, saver: &Saver) -> Self {
        Self {
            work: Work::default(),
            step: 0,
            saved: None,
            reading: saver.read(QUEUE, store, |store| Ok((store.read_own_script()?, None))),
            on_disk: Arc::default(),
            store: store.clone(),
            first_move: Query::default(),
            shown: None,
            checking: Pending::default(),
            checked_source: String::new(),
            verdict: None,
            trial: None,
        }
    }

    pub fn is_ready(&self) -> bool {
        self.saved.is_some()
    }

    pub fn index(&self) -> usize {
        self.step
    }

    pub fn step(&self) -> &'static BuildStep {
        &STEPS[self.step]
    }

    pub fn go_to(&mut self, step: usize) {
        self.step = step;
        self.checking.clear();
        self.verdict = None;
        self.trial = None;
    }

    fn player_of(&self, source: &str) -> PlayerSpec {
        PlayerSpec::of(Scripted::new(
            PlayerScript::new(&self.store.own_script_path(), source).into(),
        ))
    }

    pub fn player(&self) -> PlayerSpec {
        self.player_of(&self.work.source)
    }

    /// The player that the verdict is about.
    pub fn checked_player(&self) -> PlayerSpec {
        self.player_of(&self.checked_source)
    }

    pub fn has_changed_since_check(&self) -> bool {
        self.work.source != self.checked_source
    }

    pub fn is_checking(&self) -> bool {
        self.checking.is_running()
    }

    pub fn check(&mut self, waker: &Waker) {
        let step = self.step();
        let player = self.player();
        if self.has_changed_since_check() {
            self.trial = None;
        }
        self.checked_source.clone_from(&self.work.source);
        self.verdict = None;
        self.checking = Pending::start("check", waker, move |stop| step.check(&player, stop));
    }

    pub fn stop_checking(&mut self) {
        self.checking.clear();
    }

    pub fn play_match(&mut self, waker: &Waker) {
        let opponent = self.step().opponent();
        self.trial = Some(TestMatch::start(
            [
                ("Your AI".into(), self.player()),
                (opponent.name(), opponent),
            ],
            MATCH_GAMES,
            waker,
        ));
    }

    /// Collects what has come in, tries the script if it has changed, and saves it.
    pub fn poll(&mut self, saver: &Saver, waker: &Waker, problems: &mut Problems) {
        if let Some(text) = self.reading.take() {
            self.work = text.as_deref().map_or_else(Work::default, Work::parse);
            self.saved = Some(self.work.clone());
            self.step = (0..STEPS.len())
                .find(|step| !self.work.passed.contains(step))
                .unwrap_or(STEPS.len() - 1);
            self.on_disk = Arc::new(text.into());
        }
        if !self.is_ready() {
            return;
        }
        self.first_move
            .ask("first move", &self.work.source, waker, |source, stop| {
                first_move(&source, stop)
            });
        if let Some(answer) = self.first_move.take() {
            self.shown = answer.ok();
        }
        if let Some(Ok(Some(verdict))) = self.checking.take() {
            self.work
                .passed
                .extend(verdict.has_passed.then_some(self.step));
            self.verdict = Some(verdict);
        }
        if let Some(trial) = &mut self.trial {
            trial.poll(true, problems);
        }
        if self.saved.as_ref() != Some(&self.work) {
            self.save(saver);
        }
    }

    pub fn is_trying(&self) -> bool {
        self.first_move.is_running()
    }

    fn save(&mut self, saver: &Saver) {
        self.saved = Some(self.work.clone());
        let text = self.work.to_string();
        let on_disk = self.on_disk.clone();
        saver.keep_latest(QUEUE, &self.store, move |store| {
            let mut known = on_disk.lock().unwrap_or_else(PoisonError::into_inner);
            store
                .write_own_script(&text, known.as_deref())
                .inspect(|_| *known = Some(text.clone()))
        });
    }
}

fn first_move(source: &str, stop: &StopFlag) -> FirstMove {
    let game = &Game::default();
    let limits = &Limits {
        stop: stop.clone(),
        ..Limits::default()
    };
    let task = SearchTask {
        game,
        moves: &shuffled_moves(game, 0, limits),
        limits,
        memory: &Memory::default(),
        seed: 0,
    };
    let run = PlayerScript::new("".as_ref(), source).run(task);
    let played = notation::san(game.board(), run.report.best);
    let sentence = match run.report.nodes {
        0 => phrase!(build_runs, played),
        nodes => phrase!(build_runs_after_visits, played, nodes),
    };
    FirstMove {
        outcome: run.error.map_or(Ok(sentence), Err),
        printed: run.printed,
    }
}
