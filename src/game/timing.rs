//! A live game's clocks. What each side had left is kept in its moves' comments, so that looking
//! back, taking back and resuming all need no more than the record.

use std::time::{Duration, Instant};

use super::{GameCursor, LiveGame};
use crate::chess::pgn::comment_commands;
use crate::chess::{Clocks, Color, TimeControl};
use crate::text::words;

const TAG: &str = "TimeControl";
/// The plies that are not timed: each side's first move.
const FREE_PLIES: usize = 2;

impl LiveGame {
    /// Sets the time control of a game that has just been started.
    pub fn set_time_control(&mut self, control: Option<TimeControl>) {
        self.cursor
            .record
            .set_or_remove_tag(TAG, control.map(|control| control.to_string()).as_deref());
        self.cursor.revision = super::new_revision();
    }

    /// Whether the clocks apply. They do not in a studied game, or in a variation tried after the game ended.
    pub fn is_timed(&self) -> bool {
        let has_ended =
            || self.declared.is_some() || self.cursor.record.tree.main_line().outcome().is_some();
        !self.is_studying()
            && self.time_control().is_some()
            && (self.is_on_main_line() || !has_ended())
    }

    /// Stops or restarts the clock, for a wait that the program causes and the player should not pay for.
    pub fn hold_clock(&mut self, is_held: bool) {
        self.clock.is_held = is_held;
    }

    /// Resets the timer, unless the game is still at the same position.
    pub(super) fn set_timer(&mut self) {
        self.clock.start_move(self.node_at(self.cursor.line.len()));
    }

    /// Returns the clocks at the latest position, less the time used so far on the current move.
    pub(super) fn present_clocks(&self) -> Option<Clocks> {
        if !self.is_timed() {
            return None;
        }
        let mut clocks = self.clocks_at(self.cursor.game.len())?;
        let own = &mut clocks.remaining[self.cursor.game.mover() as usize];
        *own = own.saturating_sub(self.clock.spent());
        Some(clocks)
    }

    /// Returns a running game's current clocks, or else those of the displayed position, if they are known.
    pub fn clocks(&self) -> Option<Clocks> {
        let is_noted = || {
            !self.cursor.game.is_empty()
                && comment_commands::read_clock(&self.notes(1).comment).is_some()
        };
        let is_past =
            self.is_studying() || (self.cursor.viewing.is_some() && self.outcome().is_some());
        if is_past {
            if is_noted() {
                self.clocks_at(self.viewed_ply())
            } else {
                None
            }
        } else {
            self.present_clocks()
        }
    }

    /// What a side of a watched game had left after its last move up to the displayed position.
    pub fn time_left_after_move(&self, side: Color) -> Option<Duration> {
        let ply = (0..self.viewed_ply())
            .rfind(|&ply| self.cursor.game.position_at(ply).mover() == side)?;
        match self.thinking.relay.as_ref().map(|log| log.lock()) {
            Some(log) => log.moves.get(ply.checked_sub(log.opening.len())?)?.1,
            None => comment_commands::read_clock(&self.notes(ply + 1).comment),
        }
    }

    /// The side whose time is running.
    pub fn side_on_the_clock(&self) -> Option<Color> {
        self.clock.is_running().then(|| self.cursor.game.mover())
    }

    /// Counts the time up to `now`, and ends the game if it has run out. Returns how soon the displayed
    /// time changes.
    pub(super) fn run_clock(&mut self, now: Instant) -> Option<Duration> {
        // The window may have been held up since an AI answered, which is not the AI's doing.
        let answered = self.thinking.answered_at().unwrap_or(now);
        self.clock.count_until(answered.min(now));
        let wait = self.charge_clock();
        self.clock.set_running(wait.is_some(), now);
        wait
    }

    /// Returns `None` if the clock should not run.
    fn charge_clock(&mut self) -> Option<Duration> {
        if !self.is_timed() || self.outcome().is_some() {
            return None;
        }
        let mut clocks = self.clocks_at(self.cursor.game.len())?;
        if let Err(outcome) = clocks.charge(self.cursor.game.board(), self.clock.spent()) {
            self.declare(outcome);
            return None;
        }
        // An AI's clock does not run while it loads, or while its finished move waits to be played.
        if self.cursor.game.len() < FREE_PLIES
            || self.clock.is_held
            || self.is_paused()
            || self.fault.is_some()
            || self.thinking.is_loading()
            || self.thinking.has_answer()
        {
            return None;
        }
        let left = self.present_clocks()?.remaining[self.cursor.game.mover() as usize];
        let face = if left <= words::TENTHS_BELOW {
            100
        } else {
            1000
        };
        Some(Duration::from_millis(
            u64::from(left.subsec_millis()) % face + 1,
        ))
    }

    /// What the mover will have left after a move at `ply`, made now.
    pub(super) fn clock_after_move(&self, ply: usize) -> Option<Duration> {
        if !self.is_timed() {
            return None;
        }
        let mut clocks = self.clocks_at(ply)?;
        let position = self.cursor.game.position_at(ply);
        if ply >= FREE_PLIES {
            let spent = if ply == self.cursor.game.len() {
                self.clock.spent()
            } else {
                Duration::ZERO
            };
            clocks.charge(position.board(), spent).ok()?;
        }
        Some(clocks.remaining[position.mover() as usize])
    }
}

impl GameCursor {
    pub fn time_control(&self) -> Option<TimeControl> {
        self.record.tag(TAG)?.parse().ok()
    }

    /// Returns the clocks as they stood after `ply` half-moves.
    fn clocks_at(&self, ply: usize) -> Option<Clocks> {
        let control = self.time_control()?;
        let mover = self.game.position_at(ply).mover();
        let moves_made = Color::ALL.map(|side| (ply + usize::from(side != mover)) as u32 / 2);
        let mut clocks = Clocks::after(control, moves_made, mover);
        for side in Color::ALL {
            let mut own = (0..ply)
                .rev()
                .filter(|&ply| self.game.position_at(ply).mover() == side);
            let noted =
                own.find_map(|ply| comment_commands::read_clock(&self.notes(ply + 1).comment));
            clocks.remaining[side as usize] = noted.unwrap_or(clocks.remaining[side as usize]);
        }
        if control.first().is_sandglass {
            clocks.remaining[mover as usize] =
                (2 * control.first().base).saturating_sub(clocks.remaining[!mover as usize]);
        }
        Some(clocks)
    }
}
