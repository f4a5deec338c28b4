//! Reviewing the user's finished games while nothing else needs the cores.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::time::{Duration, Instant, SystemTime};

use serde::{Deserialize, Serialize};

use super::{Mistake, Mistakes};
use crate::jobs::{Job, Outbox, Problems, Waker};
use crate::model::games;
use crate::store::Store;

/// The cores must have been free for this long, which also gives a game that has just ended time to be filed.
const PAUSE: Duration = Duration::from_secs(3);
/// This many of the newest games are always reviewed. Older ones wait while `BACKLOG` mistakes are still untried,
/// so that importing years of games does not keep the computer busy for days.
const RECENT_GAMES: usize = 20;
const BACKLOG: usize = 50;
/// The rest of the list of games is let go, since it may be very long.
const MOST_AT_A_TIME: usize = 500;

/// What the review of one game has found.
#[derive(Clone)]
pub struct Found {
    pub game: u32,
    pub mistakes: Vec<Mistake>,
}

enum Message {
    GamesLeft(usize),
    Found(Found),
    Finished,
}

enum State {
    /// There may be new games. This is when to look, once the cores are free.
    Wanted(Option<Instant>),
    Running(Job<Message>),
    Finished,
}

pub struct BackgroundReview {
    state: State,
    /// How many games it is still to review, as far as it knows.
    pub games_left: usize,
}

impl Default for BackgroundReview {
    fn default() -> Self {
        Self {
            state: State::Wanted(None),
            games_left: 0,
        }
    }
}

impl BackgroundReview {
    /// Gives up the cores. The game that it was reviewing is begun again later.
    pub fn give_way(&mut self) {
        self.state = State::Wanted(None);
    }

    /// Looks for new games at once, unless it is running already.
    pub fn hurry(&mut self, now: Instant) {
        if !matches!(self.state, State::Running(_)) {
            self.state = State::Wanted(Some(now));
        }
    }

    #[cfg(test)]
    pub fn is_finished(&self) -> bool {
        matches!(self.state, State::Finished)
    }

    /// How long it will wait before it starts, if it is waiting.
    pub fn wait(&mut self, now: Instant) -> Option<Duration> {
        match &mut self.state {
            State::Wanted(due) => Some(
                due.get_or_insert(now + PAUSE)
                    .saturating_duration_since(now),
            ),
            _ => None,
        }
    }

    /// `untried` is how many of the known mistakes have never been practised.
    pub fn start(&mut self, store: &Store, known: &Mistakes, untried: usize, waker: &Waker) {
        let store = store.clone();
        let reviewed = known.reviewed.iter().copied().collect();
        self.state = State::Running(Job::spawn(
            "background review",
            waker.clone(),
            move |outbox| {
                review_all(&store, reviewed, untried, outbox);
                outbox.send(Message::Finished);
            },
        ));
    }

    pub fn poll(&mut self, problems: &mut Problems) -> Vec<Found> {
        let State::Running(job) = &self.state else {
            return Vec::new();
        };
        let mut found = Vec::new();
        for message in job.messages().collect::<Vec<_>>() {
            match message {
                Ok(Message::GamesLeft(count)) => self.games_left = count,
                Ok(Message::Found(new)) => found.push(new),
                Ok(Message::Finished) | Err(_) => {
                    problems.check(
                        message.map_err(|crash| {
                            tr!(practise_review_stopped, cause = crash.to_string())
                        }),
                        "",
                    );
                    self.state = State::Finished;
                    self.games_left = 0;
                }
            }
        }
        found
    }
}

/// All that decides whether any game is waiting for its review.
#[derive(PartialEq, Serialize, Deserialize)]
struct Situation {
    games_changed_at: Option<SystemTime>,
    reviewed: usize,
    has_backlog: bool,
}

/// Reviews the games that are waiting. A situation in which none was is cached, so that a launch need not list them.
fn review_all(
    store: &Store,
    mut reviewed: HashSet<u32>,
    mut untried: usize,
    outbox: &Outbox<Message>,
) {
    let settled = store.cache::<Situation>("reviewed-1.bin");
    let situation = Situation {
        games_changed_at: store.games_changed_at(),
        reviewed: reviewed.len(),
        has_backlog: untried >= BACKLOG,
    };
    if situation.games_changed_at.is_none() || settled.read().contains(&situation) {
        return;
    }
    let mut finished = Vec::new();
    games::list(store, &outbox.stop, |games| {
        finished.extend(games.into_iter().filter(|game| game.points().is_some()))
    });
    finished.sort_by_cached_key(|game| Reverse(game.played_at));
    let mut waiting = Vec::from_iter(
        finished
            .into_iter()
            .enumerate()
            .filter(|(_, game)| reviewed.insert(game.checksum())),
    );
    waiting.truncate(if situation.has_backlog {
        waiting.partition_point(|(age, _)| *age < RECENT_GAMES)
    } else {
        MOST_AT_A_TIME
    });
    waiting.shrink_to_fit();
    // The folder's time is not exact enough to tell this listing from a change just after it.
    let is_still = situation
        .games_changed_at
        .is_some_and(|time| time.elapsed().is_ok_and(|age| age > PAUSE));
    if waiting.is_empty() && is_still && !outbox.stop.is_raised() {
        settled.replace([&situation]);
    }
    for (done, (age, game)) in waiting.iter().enumerate() {
        if outbox.stop.is_raised() || (*age >= RECENT_GAMES && untried >= BACKLOG) {
            return;
        }
        let recent = waiting[done..]
            .iter()
            .take_while(|(age, _)| *age < RECENT_GAMES);
        outbox.send(Message::GamesLeft(recent.count().max(1)));
        if let Some(((record, review), side)) =
            games::review_filed(game, store, &outbox.stop).zip(game.side)
        {
            let mistakes = Mistake::all_in(&record, &review, side);
            untried += mistakes.len();
            outbox.send(Message::Found(Found {
                game: game.checksum(),
                mistakes,
            }));
        }
    }
}
