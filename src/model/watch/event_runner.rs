//! A match or tournament in the window: playing its games, and which of them is on the board.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::event_record::{EventGame, Origin};
use super::saved_plan::SavedPlan;
use super::{Broadcast, EventRecord, Losses};
use crate::arena::{MatchGame, MatchPool, Plan};
use crate::chess::Color;
use crate::game::LiveGame;
use crate::jobs::{Pending, Problems, Waker};
use crate::players::learner::LearnerStore;
use crate::store::{MatchFile, Saver, Store};
use crate::text::words::quoted;

/// A game older than this is shown from its current position. A younger one may be over in a moment, so
/// it is shown from its opening.
const JOINED_LIVE: Duration = Duration::from_secs(2);

pub struct EventRunner {
    pub event: EventRecord,
    /// The file that it was opened from.
    opened_from: Option<PathBuf>,
    /// The games that are being played, or were last.
    run: Option<MatchPool>,
    /// The file of the games that are being played. No other window can add to it meanwhile.
    file: Option<MatchFile>,
    preparing: Pending<Result<Prepared, String>>,
    on_board: Option<OnBoard>,
    loading: Pending<Result<OnBoard, String>>,
    /// Whether the game on the board stays there. If not, the board follows the live games.
    pub is_pinned: bool,
    /// How a match's losses came about, once it has ended.
    pub losses: Option<Losses>,
    /// When the games that are being played began, and how many had ended before.
    began: (Instant, usize),
    waker: Waker,
}

/// What is needed for an event to go on.
type Prepared = (EventRecord, Plan, MatchFile);

pub struct OnBoard {
    pub number: u64,
    /// The indices of the entrants that play White and Black.
    pub sides: [usize; Color::NUM],
    pub broadcast: Broadcast,
}

impl EventRunner {
    fn of(event: EventRecord, opened_from: Option<PathBuf>, waker: &Waker) -> Self {
        Self {
            event,
            opened_from,
            run: None,
            file: None,
            preparing: Pending::default(),
            on_board: None,
            loading: Pending::default(),
            is_pinned: false,
            losses: None,
            began: (Instant::now(), 0),
            waker: waker.clone(),
        }
    }

    pub fn start(plan: Plan, store: &Store, waker: &Waker) -> Self {
        let mut runner = Self::of(EventRecord::new(SavedPlan::of(&plan)), None, waker);
        runner.play(plan, store.match_file());
        runner
    }

    /// Opens a past event in the background, with its first game on the board.
    pub fn open(path: PathBuf, waker: &Waker) -> Pending<Result<Self, String>> {
        Self::open_with(EventRecord::read, path, waker)
    }

    /// The same for any file of games, such as another program's tournament.
    pub fn open_outside(path: PathBuf, waker: &Waker) -> Pending<Result<Self, String>> {
        Self::open_with(EventRecord::read_outside, path, waker)
    }

    fn open_with(
        read: fn(&Path) -> Result<EventRecord, String>,
        path: PathBuf,
        waker: &Waker,
    ) -> Pending<Result<Self, String>> {
        let own_waker = waker.clone();
        Pending::start("event", waker, move |_| {
            let event =
                read(&path).map_err(|cause| tr!(watch_cannot_open, path = quoted(&path), cause))?;
            Ok(Self::of(event, Some(path), &own_waker))
        })
    }

    fn play(&mut self, plan: Plan, file: MatchFile) {
        let saved = self.event.plan.clone();
        let entrants = plan.entrants.clone();
        file.set_plan(move || saved.with_checksums(&entrants));
        let earlier = self.event.games.iter().map(|game| &game.result);
        self.run = Some(MatchPool::resume(
            plan,
            earlier,
            Some(file.clone()),
            self.waker.clone(),
        ));
        self.file = Some(file);
        self.losses = None;
        self.began = (Instant::now(), self.event.games.len());
    }

    /// How long the games that are missing will take, at the rate so far.
    pub fn time_left(&self) -> Option<Duration> {
        let (since, earlier) = self.began;
        let played = self.running().and(
            self.event
                .games
                .len()
                .checked_sub(earlier)
                .filter(|&games| games > 1),
        )?;
        let missing = self
            .event
            .total_games()
            .saturating_sub(self.event.games.len() as u64);
        Duration::try_from_secs_f64(since.elapsed().as_secs_f64() * missing as f64 / played as f64)
            .ok()
    }

    fn origin(&self) -> Origin {
        match self.run {
            _ if self.event.is_outside => Origin::Outside,
            Some(_) => Origin::Played,
            None => Origin::Saved,
        }
    }

    /// Plays the games that are missing or, if none is, as many again. The event is read afresh, since another
    /// window may have gone on with it.
    pub fn go_on(&mut self, learners: LearnerStore) {
        let path = self.path();
        let wants_more = self.event.is_complete();
        let unsaved = self.event.plan.clone();
        let is_unsaved = self.event.games.is_empty();
        self.preparing = Pending::start("plan", &self.waker, move |_| {
            let (mut event, file) = if is_unsaved {
                (EventRecord::new(unsaved), learners.0.match_file())
            } else {
                let file = MatchFile::of_event(&path).map_err(|error| error.to_string())?;
                (EventRecord::read(&path)?, file)
            };
            event.plan_problem.clone().map_or(Ok(()), Err)?;
            if wants_more && event.is_complete() {
                event.plan.lengthen();
            }
            let plan = event.plan.to_plan(learners)?;
            Ok((event, plan, file))
        });
    }

    /// The file of its games.
    pub fn path(&self) -> PathBuf {
        let of_run = || self.run.as_ref()?.state().saved_to.clone();
        self.opened_from.clone().or_else(of_run).unwrap_or_default()
    }

    fn running(&self) -> Option<&MatchPool> {
        self.run.as_ref().filter(|tournament| !tournament.is_over())
    }

    pub fn is_running(&self) -> bool {
        self.running().is_some() || self.preparing.is_running()
    }

    pub fn stop(&mut self) {
        self.preparing.clear();
        self.running().into_iter().for_each(MatchPool::stop);
    }

    /// The games in progress, the newest first.
    pub fn games_in_progress(&self) -> Vec<MatchGame> {
        self.running()
            .map(|tournament| tournament.state().running.clone().into())
            .unwrap_or_default()
    }

    pub fn on_board(&self) -> Option<&OnBoard> {
        self.on_board.as_ref()
    }

    pub fn broadcast(&mut self) -> Option<&mut Broadcast> {
        self.on_board.as_mut().map(|shown| &mut shown.broadcast)
    }

    /// Whether every loss has been examined, and the game that was asked for is on the board.
    #[cfg(all(test, feature = "gui"))]
    pub fn is_settled(&self) -> bool {
        let is_examined = |losses: &Losses| losses.progress().is_none();
        !self.loading.is_running() && self.losses.as_ref().is_some_and(is_examined)
    }

    /// Puts a game on the board, and keeps it there.
    pub fn pin(&mut self, number: u64) {
        self.is_pinned = true;
        if self
            .on_board
            .as_ref()
            .is_none_or(|shown| shown.number != number)
        {
            self.show(number);
        }
    }

    /// The game that the board would go to next: the newest in progress, or else the one after this.
    pub fn next_game(&self) -> Option<u64> {
        let shown = self.on_board.as_ref().map(|shown| shown.number);
        let finished = || self.event.games.iter().map(|game| game.result.number);
        if self.running().is_none() {
            return finished().filter(|&number| Some(number) > shown).min();
        }
        let in_progress = self.games_in_progress().into_iter().map(|game| game.number);
        in_progress
            .chain(finished().next_back())
            .find(|&number| Some(number) != shown)
    }

    /// Leaves the game on the board for the next, and follows the live games again.
    pub fn show_next(&mut self) {
        self.is_pinned = false;
        if let Some(number) = self.next_game() {
            self.show(number);
        }
    }

    fn show(&mut self, number: u64) {
        let recent = self.run.as_ref().and_then(|tournament| {
            let state = tournament.state();
            state
                .running
                .iter()
                .chain(&state.finished)
                .find(|game| game.number == number)
                .cloned()
        });
        let names =
            |sides: [usize; 2]| Some(sides.map(|entrant| self.event.names()[entrant].clone()));
        if let Some(MatchGame {
            sides,
            log,
            transcript,
            began,
            ..
        }) = recent
        {
            let is_over = log.lock().outcome.is_some();
            let mut live = LiveGame::relaying(log);
            live.entrant_names = names(sides);
            if (is_over && self.is_pinned) || began.elapsed() > JOINED_LIVE {
                live.catch_up();
            }
            self.loading.clear();
            let mut broadcast = Broadcast::new(live, true);
            broadcast.transcript = Some(transcript);
            self.on_board = Some(OnBoard {
                number,
                sides,
                broadcast,
            });
        } else if let Some(game) = self
            .event
            .games
            .iter()
            .find(|game| game.result.number == number)
            .cloned()
        {
            let path = self.path();
            let sides = game.result.sides;
            let origin = self.origin();
            let names = names(sides);
            self.loading = Pending::start("game", &self.waker, move |_| {
                let record = game.read(&path).map_err(|error| {
                    tr!(watch_cannot_open_game, number, cause = error.to_string())
                })?;
                let mut live = origin.replay(record);
                live.entrant_names = names;
                // Nobody has seen it yet, so it is played from the start.
                if origin == Origin::Outside {
                    live.view(0);
                    live.set_paused(false);
                }
                Ok(OnBoard {
                    number,
                    sides,
                    broadcast: Broadcast::new(live, origin == Origin::Played),
                })
            });
        }
    }

    /// Takes in the news of its jobs. Games that could not be saved are left to `saver`, which outlives it.
    pub fn poll(
        &mut self,
        spare_a_core: bool,
        store: &Store,
        saver: &Saver,
        problems: &mut Problems,
    ) {
        if let Some(prepared) = self.preparing.take_result()
            && let Some((event, plan, file)) = problems.check(prepared, tr!(watch_cannot_go_on))
        {
            if !event.games.is_empty() {
                self.opened_from = Some(file.path());
            }
            self.event = event;
            self.is_pinned = false;
            self.play(plan, file);
        }
        if let Some(loaded) = self.loading.take_result() {
            self.on_board = problems
                .check(loaded, tr!(watch_result_counts))
                .or(self.on_board.take());
        }
        if let Some(tournament) = &mut self.run {
            tournament.poll(Duration::ZERO);
            tournament.spare_a_core(spare_a_core);
            let mut state = tournament.state();
            if state.unsaved.take().is_some()
                && let Some(file) = self.file.clone()
            {
                state.saved_to.get_or_insert_with(|| file.path());
                file.hand_to(saver, store);
            }
            if tournament.is_over() {
                self.file = None;
            }
            if let Some(problem) = state.problem.take() {
                problems.add(problem, tr!(watch_results_count));
            }
            let results = std::mem::take(&mut state.new_results);
            self.event
                .standings
                .shortfalls
                .clone_from(&state.standings.shortfalls);
            drop(state);
            if !results.is_empty() {
                self.event.add(results.into_iter().map(|result| EventGame {
                    result,
                    bookmark: None,
                }));
            }
        }
        self.losses.iter_mut().for_each(Losses::poll);
    }

    /// Advances the game that is on the board. Returns how soon to call again.
    pub fn tick(&mut self, now: Instant, pace: Duration) -> Option<Duration> {
        // The losses are examined only afterwards, so as not to take time from the players.
        if self.event.is_match() && !self.is_running() && self.losses.is_none() {
            self.losses = Some(Losses::examine(
                &self.event,
                self.path(),
                self.origin(),
                &self.waker,
            ));
        }
        if self.on_board.is_none() && !self.loading.is_running() && !self.is_pinned {
            let first = self.next_game();
            self.is_pinned = !self.is_running() && !self.event.is_outside && first.is_some();
            if let Some(number) = first {
                self.show(number);
            }
        }
        let follows = !self.is_pinned
            && (self.is_running() || (self.event.is_outside && self.next_game().is_some()));
        let shown = self.on_board.as_mut()?;
        let wait = shown.broadcast.tick(now, pace, &self.waker);
        let left = shown.broadcast.time_to_linger(now).filter(|_| follows);
        if left.is_some_and(|left| left.is_zero()) && !self.loading.is_running() {
            self.show_next();
        }
        wait.or(left.filter(|left| !left.is_zero()))
    }
}
