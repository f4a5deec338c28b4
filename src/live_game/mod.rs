//! One live game: whose turn it is, what the AIs thought, take back and resignation.
//!
//! It needs no window. Its owner passes on the user's intents, and calls [`LiveGame::tick`] when
//! the waker fires or the time that `tick` last asked for has passed.

mod ai_thread;
mod autosave;
mod hand;
mod pacing;
mod saved;
mod seat;
#[cfg(test)]
mod tests;
mod thinking;

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

pub use ai_thread::Thought;
pub use autosave::{Autosave, Setup};
pub use hand::{Hand, PROMOTIONS, Played};
pub use seat::Seat;
use thinking::Thinking;

use crate::chess::pgn::Record;
use crate::chess::{Color, Ending, Game, Move, Outcome, Position};
use crate::job::Waker;

pub const USUAL_PACE: Duration = Duration::from_millis(800);
/// How long after a human's move an AI's reply may come, so that the eye can follow.
const REPLY_DELAY: Duration = Duration::from_millis(450);

pub struct LiveGame {
    /// The game, with the tags and comments that it was opened with.
    record: Record,
    /// A result that the position does not show.
    declared: Option<Outcome>,
    /// Whether it is still just as some file had it, between the people named there.
    as_recorded: bool,
    seats: [Seat; Color::NUM],
    thinking: Thinking,
    /// By the ply that each move was played at.
    thoughts: BTreeMap<usize, Thought>,
    /// Why the AI to move is not thinking.
    fault: Option<String>,
    /// The ply on show, when it is not the last.
    viewing: Option<usize>,
    /// The time between two AIs' moves. Zero also skips the wait before a reply to a human.
    pub pace: Duration,
    paused: bool,
    step_wanted: bool,
    last_move_at: Option<Instant>,
    serial: u64,
    revision: u64,
}

impl LiveGame {
    pub fn new(game: Game, seats: [Seat; Color::NUM]) -> Self {
        Self {
            record: saved::begun_now(game),
            declared: None,
            as_recorded: false,
            seats,
            thinking: Thinking::new(Waker::default()),
            thoughts: BTreeMap::new(),
            fault: None,
            viewing: None,
            pace: USUAL_PACE,
            paused: false,
            step_wanted: false,
            last_move_at: None,
            serial: 0,
            revision: 0,
        }
    }

    pub fn set_waker(&mut self, waker: Waker) {
        self.thinking.waker = waker;
    }

    pub fn game(&self) -> &Game {
        &self.record.game
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.declared.clone().or_else(|| self.game().outcome())
    }

    /// Changes with each new game.
    pub fn serial(&self) -> u64 {
        self.serial
    }

    /// Changes whenever there is something new to save.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn seat(&self, side: Color) -> &Seat {
        &self.seats[side as usize]
    }

    pub fn is_between_ais(&self) -> bool {
        !self.seats.iter().any(Seat::is_human)
    }

    /// The human's side, if there is just one human.
    pub fn lone_human(&self) -> Option<Color> {
        Color::ALL
            .into_iter()
            .find(|&side| self.seat(side).is_human() && !self.seat(!side).is_human())
    }

    /// The name that an opened file gives this side, until the game is played on.
    pub fn recorded_name(&self, side: Color) -> Option<&str> {
        self.record
            .tag(crate::chess::names::side(side))
            .filter(|name| self.as_recorded && !["", "?"].contains(name))
    }

    /// Whether a human may move on the board as it is shown.
    pub fn awaits_human(&self) -> bool {
        self.viewing.is_none()
            && self.seat(self.game().mover()).is_human()
            && self.outcome().is_none()
    }

    pub fn progress(&self) -> Option<&Thought> {
        self.thinking.progress()
    }

    /// What the AI thought that moved at `ply`.
    pub fn thought(&self, ply: usize) -> Option<&Thought> {
        self.thoughts.get(&ply)
    }

    /// The last AI move that led to the position on show, with the ply that it was played at.
    pub fn last_thought(&self) -> Option<(usize, &Thought)> {
        self.thoughts
            .range(..self.viewed_ply())
            .next_back()
            .map(|(&ply, thought)| (ply, thought))
    }

    /// What the AI to move on the board as shown means to play.
    pub fn intention(&self) -> Option<&Thought> {
        self.viewing
            .map_or(self.progress(), |ply| self.thought(ply))
    }

    pub fn fault(&self) -> Option<&str> {
        self.fault.as_deref()
    }

    /// Stops the search. The next tick would start it again.
    pub fn suspend(&mut self) {
        self.thinking.cancel();
    }

    /// Lets an AI that failed think again.
    pub fn retry(&mut self) {
        self.fault = None;
    }

    pub fn viewed_ply(&self) -> usize {
        self.viewing.unwrap_or(self.game().len())
    }

    pub fn viewed_position(&self) -> &Position {
        self.game().position_at(self.viewed_ply())
    }

    pub fn is_viewing_past(&self) -> bool {
        self.viewing.is_some()
    }

    /// Shows the position after `ply` half-moves. At or past the last, the board follows the game.
    /// Looking back pauses two AIs.
    pub fn view(&mut self, ply: usize) {
        self.viewing = (ply < self.game().len()).then_some(ply);
        self.paused |= self.viewing.is_some() && self.is_between_ais();
    }

    /// Plays a human's move, and says whether it was theirs to play.
    pub fn play(&mut self, mv: Move, now: Instant) -> bool {
        self.awaits_human() && self.commit(mv, now)
    }

    fn commit(&mut self, mv: Move, now: Instant) -> bool {
        let legal = self.record.game.play(mv).is_ok();
        if legal {
            self.last_move_at = Some(now);
            self.changed();
        }
        legal
    }

    /// Whatever was being thought about the old position no longer applies.
    fn changed(&mut self) {
        self.thinking.cancel();
        (self.fault, self.as_recorded, self.step_wanted) = (None, false, false);
        self.revision += 1;
    }

    /// The new player makes that side's next move, even if the old one was already thinking.
    pub fn set_seat(&mut self, side: Color, seat: Seat) {
        if *self.seat(side) == seat {
            return;
        }
        if self.is_between_ais() && seat.is_human() {
            self.pace = self.pace.max(REPLY_DELAY);
            self.paused = false;
        }
        self.seats[side as usize] = seat;
        self.thinking.dismiss(side);
        self.fault = None;
        self.revision += 1;
    }

    pub fn swap_seats(&mut self) {
        self.seats.reverse();
        Color::ALL
            .into_iter()
            .for_each(|side| self.thinking.dismiss(side));
        self.fault = None;
        self.revision += 1;
    }

    pub fn restart(&mut self, game: Game) {
        Color::ALL
            .into_iter()
            .for_each(|side| self.thinking.dismiss(side));
        self.record = saved::begun_now(game);
        self.thoughts.clear();
        (self.declared, self.viewing, self.last_move_at, self.paused) = (None, None, None, false);
        self.serial += 1;
        self.changed();
    }

    /// The length that taking back leaves: before a human's last move, or else one move shorter.
    fn take_back_length(&self) -> Option<usize> {
        let game = self.game();
        if self.declared.is_some() {
            return Some(game.len());
        }
        (0..game.len()).rev().find(|&ply| {
            self.is_between_ais() || self.seat(game.position_at(ply).mover()).is_human()
        })
    }

    pub fn can_take_back(&self) -> bool {
        self.take_back_length().is_some()
    }

    pub fn take_back(&mut self) {
        let Some(length) = self.take_back_length() else {
            return;
        };
        self.record.game.truncate(length);
        self.record.comments.retain(|&ply, _| ply <= length);
        self.thoughts.retain(|&ply, _| ply < length);
        (self.declared, self.viewing, self.paused) = (None, None, self.is_between_ais());
        self.changed();
    }

    pub fn can_resign(&self) -> bool {
        !self.is_between_ais() && self.outcome().is_none()
    }

    /// The human resigns; of two humans, the one to move.
    pub fn resign(&mut self) {
        if self.can_resign() {
            let loser = self.lone_human().unwrap_or(self.game().mover());
            self.declare(Outcome::win(!loser, Ending::Resignation));
            self.viewing = None;
        }
    }
}
