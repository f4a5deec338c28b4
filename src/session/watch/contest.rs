//! A match or tournament in the window, and which of its games is on the board.

use std::time::{Duration, Instant};

use crate::chess::Color;
use crate::session::arena::{MatchGame, Plan, Tournament};
use crate::session::game::LiveGame;
use crate::session::job::Waker;
use crate::session::problems::Problems;
use crate::session::store::{MatchFile, Saver, Store};

/// How long a result stays on the board before the next game is shown.
const LINGER: Duration = Duration::from_secs(2);
/// A game older than this is shown from its current position. A younger one may be over in a moment, so
/// it is shown from its opening.
const JOINED_LIVE: Duration = Duration::from_secs(2);

pub struct Contest {
    pub tournament: Tournament,
    file: MatchFile,
    on_board: Option<OnBoard>,
    has_reported_problem: bool,
}

struct OnBoard {
    number: u64,
    /// The colour of the entrant who is named first.
    first: Color,
    live: LiveGame,
    /// Whether the user chose this game after it had ended, so that no other game replaces it.
    pinned: bool,
    ended: Option<Instant>,
}

impl Contest {
    pub fn start(plan: Plan, store: &Store, waker: &Waker) -> Self {
        let file = store.match_file();
        Self {
            tournament: Tournament::start(plan, Some(file.clone()), waker.clone()),
            file,
            on_board: None,
            has_reported_problem: false,
        }
    }

    pub fn shown(&self) -> Option<&LiveGame> {
        self.on_board.as_ref().map(|shown| &shown.live)
    }

    pub fn live(&mut self) -> Option<&mut LiveGame> {
        self.on_board.as_mut().map(|shown| &mut shown.live)
    }

    pub fn shown_number(&self) -> Option<u64> {
        self.on_board.as_ref().map(|shown| shown.number)
    }

    pub fn first_side(&self) -> Option<Color> {
        self.on_board.as_ref().map(|shown| shown.first)
    }

    pub fn show(&mut self, match_game: &MatchGame, pinned: bool) {
        let mut live = LiveGame::relaying(match_game.log.clone());
        if pinned || match_game.began.elapsed() > JOINED_LIVE {
            live.catch_up();
        }
        self.on_board = Some(OnBoard {
            number: match_game.number,
            first: if match_game.sides[0] < match_game.sides[1] {
                Color::White
            } else {
                Color::Black
            },
            live,
            pinned,
            ended: None,
        });
    }

    /// Takes in the tournament's news. Games that it could not save are left to `saver`, which outlives it.
    pub fn poll(&mut self, saver: &Saver, problems: &mut Problems) {
        self.tournament.poll(Duration::ZERO);
        if self.tournament.state().unsaved.take().is_some() {
            let file = self.file.clone();
            saver.keep("matches", move || file.save());
        }
        if let Some(problem) = self
            .tournament
            .state()
            .problem
            .as_ref()
            .filter(|_| !self.has_reported_problem)
        {
            self.has_reported_problem = true;
            problems.add(problem, "The results so far still count.");
        }
    }

    /// Advances the game that is on the board. Returns how soon to call again.
    pub fn tick(&mut self, now: Instant, pace: Duration) -> Option<Duration> {
        let lingered = |shown: &OnBoard| shown.ended.is_some_and(|ended| now >= ended + LINGER);
        if self.on_board.as_ref().is_none_or(lingered) {
            let state = self.tournament.state();
            let next = state
                .running
                .front()
                .or(state.finished.front().filter(|_| self.on_board.is_none()))
                .cloned();
            drop(state);
            next.iter()
                .for_each(|match_game| self.show(match_game, false));
        }
        let shown = self.on_board.as_mut()?;
        shown.live.pace = pace;
        let wait = shown.live.tick(now);
        let is_done = shown.live.outcome().is_some()
            && !shown.pinned
            && !shown.live.is_paused()
            && !shown.live.is_viewing_past();
        shown.ended = is_done.then(|| shown.ended.unwrap_or(now));
        wait
    }
}
