//! A running tournament: its worker threads, and the state that can be read while it runs.

use crate::players::engine::transcript::Transcript;
use std::collections::{HashSet, VecDeque};
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use super::schedule::{self, Fixture};
use super::{Plan, SprtVerdict, Standings, referee};
use crate::ai::stop_flag::StopFlag;
use crate::ai::threads;
use crate::chess::{Color, Outcome};
use crate::jobs::{Crash, Job, Outbox, Waker};
use crate::players::{self, PlayerSpec, SharedLog};
use crate::store::MatchFile;

/// How many finished games stay in memory. Older ones are only in the file, so that memory is bounded.
const TABLES_KEPT: usize = 300;
/// The tournament stops once this many games are waiting for room on the disk.
const MAX_UNSAVED: usize = 1000;
const TIME_BETWEEN_REPORTS: Duration = Duration::from_millis(250);

/// A game that is in progress or has recently finished.
#[derive(Clone)]
pub struct MatchGame {
    pub number: u64,
    /// The indices of the entrants that play White and Black.
    pub sides: [usize; Color::NUM],
    pub log: SharedLog,
    pub transcript: Transcript,
    pub began: Instant,
}

#[derive(Clone, Debug)]
pub struct GameResult {
    pub number: u64,
    pub round: u32,
    /// The indices of the entrants that played White and Black.
    pub sides: [usize; Color::NUM],
    pub outcome: Outcome,
}

#[derive(Default)]
pub struct PoolState {
    pub standings: Standings,
    /// The results that the owner has not taken yet, in the order that the games ended.
    pub new_results: Vec<GameResult>,
    /// The games in progress, newest first.
    pub running: VecDeque<MatchGame>,
    pub finished: VecDeque<MatchGame>,
    pub verdict: Option<SprtVerdict>,
    /// The file that the games are saved in, once one has been saved.
    pub saved_to: Option<PathBuf>,
    /// Why the latest games are not in the file yet.
    pub unsaved: Option<String>,
    /// The first other error that was not a player's fault.
    pub problem: Option<String>,
}

struct Shared {
    plan: Plan,
    /// The numbers of the games that were played before this run.
    played: HashSet<u64>,
    state: Mutex<PoolState>,
    /// With an SPRT, it is held from saving a game until that game has been counted.
    counting: Mutex<()>,
    /// The file is let go when the games end, so that another window can go on with them.
    file: Mutex<Option<MatchFile>>,
    spare_a_core: AtomicBool,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

enum Message {
    Progress,
    Over,
}

/// A handle to a running tournament. Dropping it stops the games in progress.
pub struct MatchPool {
    shared: Arc<Shared>,
    job: Job<Message>,
    over: bool,
}

impl MatchPool {
    pub fn start(plan: Plan, file: Option<MatchFile>, waker: Waker) -> Self {
        Self::resume(plan, &[], file, waker)
    }

    /// Plays the games of the plan that are not among `earlier`.
    pub fn resume<'a>(
        plan: Plan,
        earlier: impl IntoIterator<Item = &'a GameResult>,
        file: Option<MatchFile>,
        waker: Waker,
    ) -> Self {
        let mut standings = Standings::new(plan.names());
        let mut played = HashSet::new();
        for game in earlier {
            standings.add(game.sides, game.round, &game.outcome);
            played.insert(game.number);
        }
        let state = PoolState {
            standings,
            ..PoolState::default()
        };
        let shared = Arc::new(Shared {
            plan,
            played,
            state: state.into(),
            counting: Mutex::default(),
            file: file.into(),
            spare_a_core: false.into(),
        });
        let own = shared.clone();
        Self {
            shared,
            job: Job::spawn("tournament", waker, move |outbox| {
                // It keeps every core busy for a long time, so it also gives way to the other jobs.
                outbox.give_way();
                own.run(outbox)
            }),
            over: false,
        }
    }

    pub fn plan(&self) -> &Plan {
        &self.shared.plan
    }

    /// Locks the state. The workers block while the guard is held.
    pub fn state(&self) -> MutexGuard<'_, PoolState> {
        lock(&self.shared.state)
    }

    /// Abandons the games in progress. The finished ones still count.
    pub fn stop(&self) {
        self.job.stop();
    }

    /// Sets whether to leave one core free, by idling a worker once its current game has ended.
    pub fn spare_a_core(&self, spare: bool) {
        self.shared.spare_a_core.store(spare, Ordering::Relaxed);
    }

    pub fn is_over(&self) -> bool {
        self.over
    }

    /// Handles the job's messages, waiting up to `timeout` for the first.
    pub fn poll(&mut self, timeout: Duration) {
        let messages: Vec<_> = self
            .job
            .wait(timeout)
            .into_iter()
            .chain(self.job.messages())
            .collect();
        for message in messages {
            self.over |= !matches!(message, Ok(Message::Progress));
            if let Err::<_, Crash>(crash) = message {
                self.state().problem = Some(tr!(watch_games_crashed, cause = crash.to_string()));
            }
        }
    }
}

impl Shared {
    fn run(&self, outbox: &Outbox<Message>) {
        let fixtures = &Mutex::new(
            schedule::fixtures(&self.plan).filter(|fixture| !self.played.contains(&fixture.number)),
        );
        let workers = self
            .plan
            .concurrency
            .min(self.plan.schedule().total_games() as usize);
        // Nothing is sent on this channel: it closes when the last worker has ended.
        let (working, ended) = crossbeam_channel::bounded::<()>(0);
        thread::scope(|scope| {
            for index in 0..workers {
                let working = working.clone();
                let work = move || {
                    self.work(index, &|| lock(fixtures).next(), &outbox.stop);
                    drop(working);
                };
                if let Err(error) = threads::builder("game").spawn_scoped(scope, work) {
                    lock(&self.state).problem = Some(tr!(watch_no_thread, cause = error));
                }
            }
            drop(working);
            while ended
                .recv_timeout(TIME_BETWEEN_REPORTS)
                .is_err_and(|error| error.is_timeout())
            {
                outbox.send(Message::Progress);
            }
        });
        lock(&self.file).take();
        outbox.send(Message::Over);
    }

    fn work(&self, index: usize, next: &dyn Fn() -> Option<Fixture>, stop: &StopFlag) {
        let is_spare = index > 0 && index + 1 >= threads::cores();
        let total = self.plan.schedule().total_games();
        while !stop.is_raised() {
            if is_spare
                && self.spare_a_core.load(Ordering::Relaxed)
                && lock(&self.state).standings.games() < total
            {
                thread::sleep(TIME_BETWEEN_REPORTS);
                continue;
            }
            let Some(fixture) = next() else { return };
            self.play(&fixture, stop);
        }
    }

    /// Returns an entrant's spec. If learning is on, a learner is reloaded with what earlier games taught it.
    fn player(&self, entrant: usize) -> PlayerSpec {
        let entered = &self.plan.entrants[entrant].spec;
        self.plan
            .learning
            .as_ref()
            .and_then(|learners| entered.up_to_date(learners).ok())
            .unwrap_or_else(|| entered.clone())
    }

    fn play(&self, fixture: &Fixture, stop: &StopFlag) {
        let Fixture {
            number,
            round,
            sides,
            ..
        } = *fixture;
        let transcript = Transcript::new(self.plan.log.clone().map(|file| (file, number)));
        let player = |entrant: usize| {
            self.player(entrant)
                .seeded(fixture.seed)
                .overheard(&transcript, &self.plan.entrants[entrant].name)
        };
        let log = SharedLog::new(sides.map(player), fixture.opening.clone());
        let match_game = MatchGame {
            number,
            sides,
            log,
            transcript,
            began: Instant::now(),
        };
        lock(&self.state).running.push_front(match_game.clone());
        let played = referee::play(&self.plan, fixture, &match_game.log, stop);
        // A game that ends after the test has its answer could take the ratio back within its bounds.
        let _turn = self.plan.sprt.map(|_| lock(&self.counting));
        let is_answered = lock(&self.state).verdict.is_some();
        let played = if is_answered { None } else { played };
        let saved = played.as_ref().and_then(|(record, _)| {
            let file = lock(&self.file).clone()?;
            let waiting = file.add(record);
            Some((file.save().map(|()| file.path()), waiting))
        });

        if let Some((learners, (record, outcome))) =
            self.plan.learning.as_ref().zip(played.as_ref())
        {
            let players = sides.map(|entrant| Some(&self.plan.entrants[entrant].spec));
            for (name, sides) in players::pupils(players, outcome) {
                if let Err(error) =
                    learners.teach(&name, &record.tree.main_line(), outcome.winner, &sides)
                {
                    lock(&self.state).problem.get_or_insert(error.to_string());
                }
            }
        }

        let shortfalls = Color::ALL
            .map(|side| Some((sides[side as usize], match_game.log.lock().shortfall(side)?)));
        let mut state = lock(&self.state);
        state
            .running
            .retain(|match_game| match_game.number != number);
        let Some((_, outcome)) = played else { return };
        match saved {
            Some((Ok(path), _)) => (state.saved_to, state.unsaved) = (Some(path), None),
            Some((Err(error), waiting)) => {
                state.unsaved = Some(error.to_string());
                if waiting >= MAX_UNSAVED {
                    state
                        .problem
                        .get_or_insert(tr!(watch_too_many_unsaved, count = MAX_UNSAVED));
                    stop.raise();
                }
            }
            None => {}
        }
        state.standings.add(sides, round, &outcome);
        state.new_results.push(GameResult {
            number,
            round,
            sides,
            outcome,
        });
        for shortfall in shortfalls.into_iter().flatten() {
            *state.standings.shortfalls.entry(shortfall).or_default() += 1;
        }
        state.finished.push_front(match_game);
        state.finished.truncate(TABLES_KEPT);
        if let (None, Some(verdict)) = (
            state.verdict,
            self.plan
                .sprt
                .and_then(|sprt| sprt.verdict(&state.standings.between(0, 1))),
        ) {
            state.verdict = Some(verdict);
            stop.raise();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::deadline::Deadline;

    #[test]
    fn it_finishes_with_a_core_spared() {
        let plan = Plan::new(
            ["greedy", "random"].map(|spec| (spec.into(), spec.parse().unwrap())),
            40,
        );
        let mut tournament = MatchPool::start(
            Plan {
                concurrency: threads::cores() + 1,
                ..plan
            },
            None,
            Waker::default(),
        );
        tournament.spare_a_core(true);
        let deadline = Deadline::start();
        while !tournament.is_over() {
            tournament.poll(Duration::from_secs(1));
            deadline.pause();
        }
        let state = tournament.state();
        assert_eq!(
            (
                state.standings.between(0, 1).games(),
                state.finished.len(),
                state.running.len()
            ),
            (40, 40, 0)
        );
    }
}
