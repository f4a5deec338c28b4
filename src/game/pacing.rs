//! When the AIs' moves reach the board: the pace, pausing, stepping, replaying, and following a game
//! that is played elsewhere.

use std::time::{Duration, Instant};

use super::thinking::ThinkingFailure;
use super::{LiveGame, REPLY_DELAY, Seat};
use crate::chess::{Color, Ending, Game, Outcome};
use crate::language;
use crate::players::{PlayerError, PlayerSpec, SharedLog};
use crate::text::words;

/// At a quicker pace than this, the text shown for each move cannot be read.
const READABLE_PACE: Duration = Duration::from_millis(600);

impl LiveGame {
    /// Returns a game between two AIs that have been given these moves.
    pub fn from_opening(opening: Game, players: [PlayerSpec; Color::NUM]) -> Self {
        let given = opening.len();
        let mut live = Self::new(opening, players.map(Seat::Ai));
        live.cursor.record.set_given_plies(given);
        live
    }

    /// Returns a game that relays a tournament game's moves, one by one at its own pace.
    pub fn relaying(log: SharedLog) -> Self {
        let (opening, players) = {
            let log = log.lock();
            (log.opening.clone(), log.players.clone())
        };
        let mut live = Self::from_opening(opening, players);
        live.thinking.relay = Some(log);
        live
    }

    /// Immediately plays every move that the relayed game has had so far.
    pub fn catch_up(&mut self) {
        self.poll_ai();
        while self.thinking.has_answer() {
            self.play_answer(Instant::now());
            self.poll_ai();
        }
    }

    /// A game with a human in it can be paused only if it has a clock.
    pub fn can_pause(&self) -> bool {
        self.is_between_ais() || (self.is_timed() && self.outcome().is_none())
    }

    pub fn is_paused(&self) -> bool {
        self.paused && self.can_pause()
    }

    /// Whether the game is being replayed, or is in play at its latest position and not paused.
    pub fn is_running(&self) -> bool {
        self.is_replaying()
            || (!self.is_paused() && self.cursor.viewing.is_none() && self.outcome().is_none())
    }

    /// Whether two AIs are moving too fast to be followed.
    pub fn is_racing(&self) -> bool {
        self.is_between_ais() && self.pace < READABLE_PACE && self.is_running()
    }

    fn is_replaying(&self) -> bool {
        self.cursor.viewing.is_some() && self.is_between_ais() && !self.paused
    }

    /// Pauses or resumes. Resuming from an earlier position first replays the moves after it.
    pub fn set_paused(&mut self, paused: bool) {
        self.paused = paused;
        self.step_wanted = false;
    }

    /// Shows the next move, playing it if need be, and pauses.
    pub fn step(&mut self) {
        self.paused = true;
        self.step_wanted = self.cursor.viewing.is_none();
        self.view(self.viewed_ply() + 1);
    }

    /// Handles the AI's messages, plays its move once that is due, and asks for the next. Returns how
    /// soon to call again, if a call is needed even when the waker does not fire.
    pub fn tick(&mut self, now: Instant) -> Option<Duration> {
        self.poll_ai();
        self.run_clock(now);
        if self.has_move_to_show() && self.time_until_due(now).is_zero() {
            if self.is_replaying() {
                self.cursor.viewing =
                    Some(self.viewed_ply() + 1).filter(|&ply| ply < self.game().len());
                self.last_move_at = Some(now);
            } else {
                self.play_answer(now);
            }
            self.poll_ai();
        }
        let face = self.run_clock(now);
        self.has_move_to_show()
            .then(|| self.time_until_due(now))
            .into_iter()
            .chain(face)
            .min()
    }

    /// Starts the search of the AI to move, and collects its messages. In an untimed game it searches even
    /// while paused, so that the move it intends can be shown.
    fn poll_ai(&mut self) {
        let mover = self.game().mover();
        if let Seat::Ai(player) = self.seats.of(mover)
            && !self.is_studying()
            && !(self.is_timed() && self.is_paused() && !self.step_wanted)
            && self.fault.is_none()
            && self.outcome().is_none()
        {
            self.thinking.takes_its_time =
                self.manners.takes_its_time && !self.is_between_ais() && !self.pace.is_zero();
            self.thinking
                .ask(player, &self.cursor.game, self.present_clocks());
        }
        for seat in &self.seats.present {
            if let Seat::Missing { name, cause, .. } = seat
                && !self.is_studying()
                && self.outcome().is_none()
            {
                self.fault = Some(tr!(game_cannot_play, name = words::player(name), cause));
            }
        }
        if let Err(failure) = self.thinking.receive(&self.cursor.game) {
            self.fail(mover, failure);
        }
    }

    fn has_move_to_show(&self) -> bool {
        self.is_replaying()
            || (self.thinking.has_answer() && (!self.is_paused() || self.step_wanted))
    }

    fn play_answer(&mut self, now: Instant) {
        let ply = self.cursor.game.len();
        let viewing = self.cursor.viewing;
        let Some(thought) = self.thinking.take_answer() else {
            return;
        };
        if self.level_resigns(&thought) {
            self.declare(Outcome::win(!self.cursor.game.mover(), Ending::Resignation));
        } else if self.commit(ply, thought.report.best, now) {
            self.remember(ply, thought);
            self.consider_offering_draw();
            self.cursor.viewing = viewing.or(self.cursor.viewing);
        }
    }

    fn time_until_due(&self, now: Instant) -> Duration {
        let gap = if self.is_between_ais() {
            self.pace
        } else {
            self.pace.min(REPLY_DELAY)
        };
        match self.last_move_at {
            Some(then) if !self.step_wanted => {
                gap.saturating_sub(now.saturating_duration_since(then))
            }
            _ => Duration::ZERO,
        }
    }

    /// Handles a player's failure. An outside engine or a script forfeits the game. Any other failure is
    /// our own bug, so the game waits for the user.
    fn fail(&mut self, side: Color, failure: ThinkingFailure) {
        self.thinking.dismiss(side);
        let cause = match failure {
            ThinkingFailure::Over(outcome) => return self.declare(outcome),
            ThinkingFailure::Player(error @ (PlayerError::Engine(_) | PlayerError::Script(_))) => {
                let fault = language::in_english(|| error.to_string());
                return self.declare(Outcome::forfeit(side, fault));
            }
            ThinkingFailure::Player(PlayerError::Refused(reason)) => {
                self.fault = Some(tr!(
                    game_cannot_move,
                    name = self.side_name(side),
                    cause = reason
                ));
                return;
            }
            ThinkingFailure::Player(error) => error.to_string(),
            ThinkingFailure::Crash(crash) => crash.to_string(),
        };
        let name = self.seat(side).name();
        self.fault = Some(tr!(game_player_failed, name = words::player(&name), cause));
    }

    pub(super) fn declare(&mut self, outcome: Outcome) {
        self.promote_line();
        self.declared = Some(outcome);
        self.changed();
    }
}
