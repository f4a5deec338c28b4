//! One live game: whose turn it is, what the AIs thought, take back and resignation.
//!
//! It needs no window. Its owner passes on the user's actions, and calls [`LiveGame::tick`] when the
//! waker fires or when the delay that `tick` last returned has passed.

mod ai_thread;

mod autosave;
mod cursor;
mod hand;
mod lines;
mod manners;
mod movable;
mod move_clock;
mod notes;
pub mod ownership;
mod pacing;
mod post_game;
mod saved;
mod seat;
mod study;
#[cfg(test)]
mod tests;
mod thinking;
mod timing;
#[cfg(test)]
mod timing_tests;

use std::collections::BTreeMap;
use std::ops::Deref;
use std::time::{Duration, Instant};

pub use ai_thread::Thought;

pub use autosave::{Autosave, Setup};
use cursor::new_revision;
pub use cursor::{GameCursor, Jump};
pub use hand::{EnteredMove, Hand, PROMOTIONS};
pub use manners::Manners;
pub use movable::Movable;
pub use notes::NotesMut;
pub use post_game::PostGame;
pub use saved::for_export;
pub use seat::Seat;
use seat::Seats;
use thinking::Thinking;

use crate::chess::names;
use crate::chess::pgn::comment_commands;
use crate::chess::{Color, Ending, Game, Move, Outcome};
use crate::jobs::Waker;
use crate::players::PlayerSpec;
use crate::store::Profiles;
use crate::text::words;
use move_clock::MoveClock;

pub const DEFAULT_PACE: Duration = Duration::from_millis(800);
/// The least time between a human's move and an AI's reply, so that the eye can follow.
const REPLY_DELAY: Duration = Duration::from_millis(450);

pub struct LiveGame {
    cursor: GameCursor,
    /// A result of the main line that its last position does not show, such as a resignation.
    declared: Option<Outcome>,
    mode: Mode,
    seats: Seats,
    thinking: Thinking,
    /// The AIs' search results, keyed by the ply at which each move was played.
    thoughts: BTreeMap<usize, Thought>,
    /// The error that keeps the AI to move from searching.
    fault: Option<String>,
    /// The time between two AIs' moves. Zero also skips the wait before a reply to a human.
    pub pace: Duration,
    pub manners: Manners,
    /// What the user is called, on screen and in the game's record.
    pub user_name: String,
    /// What the sides are called, if an event has named them.
    pub entrant_names: Option<[String; Color::NUM]>,
    /// The ply and the revision at which a level last offered a draw.
    draw_offered_at: Option<(usize, u64)>,
    paused: bool,
    step_wanted: bool,
    last_move_at: Option<Instant>,
    clock: MoveClock,
    serial: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    Playing,
    /// It is a game from a file, in which the user moves both sides and no AI plays.
    Studying,
}

/// Anyone may read the cursor. It is moved only through the game, which may have a search to cancel.
impl Deref for LiveGame {
    type Target = GameCursor;

    fn deref(&self) -> &GameCursor {
        &self.cursor
    }
}

impl LiveGame {
    pub fn new(game: Game, seats: [Seat; Color::NUM]) -> Self {
        Self {
            cursor: GameCursor::at_end(saved::begun_now(&game), game),
            declared: None,
            mode: Mode::Playing,
            seats: Seats::new(seats),
            thinking: Thinking::new(Waker::default()),
            thoughts: BTreeMap::new(),
            fault: None,
            pace: DEFAULT_PACE,
            manners: Manners::default(),
            user_name: Profiles::UNNAMED.into(),
            entrant_names: None,
            draw_offered_at: None,
            paused: false,
            step_wanted: false,
            last_move_at: None,
            clock: MoveClock::default(),
            serial: 0,
        }
    }

    pub fn set_waker(&mut self, waker: Waker) {
        self.thinking.waker = waker;
    }

    #[cfg(test)]
    pub fn set_builder(&mut self, build: ai_thread::Builder) {
        self.thinking.build = build;
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match &self.declared {
            Some(declared) if self.is_on_main_line() => Some(declared.clone()),
            _ => self.game().outcome(),
        }
    }

    /// The result that an opened game's file gives, if the last position does not explain it.
    pub fn declared_outcome(&self) -> Option<&Outcome> {
        self.declared.as_ref()
    }

    /// A number that changes with each new game.
    pub fn serial(&self) -> u64 {
        self.serial
    }

    pub fn seat(&self, side: Color) -> &Seat {
        self.seats.of(side)
    }

    /// Who played this side of the line on the board. Once the game is over, another player may have the seat.
    pub fn player(&self, side: Color) -> &Seat {
        if self.is_on_main_line() {
            self.seats.finisher(side)
        } else {
            self.seats.of(side)
        }
    }

    pub fn is_between_ais(&self) -> bool {
        !self.is_studying() && !self.seats.has_human()
    }

    /// The human's side, if there is just one human.
    pub fn lone_human(&self) -> Option<Color> {
        self.seats.lone_human()
    }

    /// The name that an opened file gives this side, for as long as the game is being studied.
    pub fn recorded_name(&self, side: Color) -> Option<&str> {
        if !self.is_studying() {
            return None;
        }
        self.tag(names::side_tag(side))
    }

    /// What the player of this side is called on screen.
    pub fn side_name(&self, side: Color) -> String {
        let name = match (self.recorded_name(side), self.player(side)) {
            (None | Some("Human"), _) if self.user_side() == Some(side) => self.user_name.clone(),
            (Some(name), _) => name.into(),
            (None, seat) if self.is_studying() || matches!(seat, Seat::Human) => {
                return names::side_label(side).into();
            }
            (None, seat) => self.entrant_name(side).unwrap_or_else(|| seat.name()),
        };
        words::player(&name)
    }

    fn entrant_name(&self, side: Color) -> Option<String> {
        Some(self.entrant_names.as_ref()?[side as usize].clone())
    }

    /// Whether a human may move on the board as it is shown.
    pub fn awaits_human(&self) -> bool {
        let is_theirs = self.is_studying() || self.seat(self.viewed_position().mover()).is_human();
        is_theirs
            && !self.is_paused()
            && !(self.forbids_help() && self.cursor.viewing.is_some())
            && (self.cursor.viewing.is_some() || self.is_studying() || self.outcome().is_none())
    }

    pub fn is_studying(&self) -> bool {
        self.mode == Mode::Studying
    }

    /// The comments, marks, drawings and review, which can change while a search goes on.
    pub fn notes_mut(&mut self) -> NotesMut<'_> {
        self.cursor.notes_mut()
    }

    /// Ends the study of an opened game. The seated players continue it from its last move.
    pub fn take_seats(&mut self) {
        self.end_study();
        // The file's clocks do not apply to the players who continue the game.
        self.set_time_control(None);
        self.changed();
    }

    pub fn progress(&self) -> Option<&Thought> {
        self.thinking.progress()
    }

    /// The search result of the AI that moved at `ply`.
    pub fn thought(&self, ply: usize) -> Option<&Thought> {
        self.thoughts.get(&ply)
    }

    /// The last AI move before the displayed position, with the ply that it was played at.
    pub fn last_thought(&self) -> Option<(usize, &Thought)> {
        self.thoughts
            .range(..self.viewed_ply())
            .next_back()
            .map(|(&ply, thought)| (ply, thought))
    }

    /// The search of the AI to move in the displayed position: the running one or, in the past, the
    /// recorded one.
    pub fn intention(&self) -> Option<&Thought> {
        self.cursor
            .viewing
            .map_or(self.progress(), |ply| self.thought(ply))
    }

    pub fn fault(&self) -> Option<&str> {
        self.fault.as_deref()
    }

    /// Stops the search. The next tick would start it again.
    pub fn suspend(&mut self) {
        self.thinking.cancel();
    }

    /// Lets an AI that failed think again, and looks again for one that was missing.
    pub fn retry(&mut self) {
        for side in Color::ALL {
            if let Seat::Missing { spec, name, .. } = self.seat(side) {
                self.set_seat(side, Seat::saved(spec, name));
            }
        }
        self.fault = None;
    }

    /// Displays the position after `ply` half-moves. From the last ply on, the board follows the game.
    /// Looking back pauses a game between two AIs.
    pub fn view(&mut self, ply: usize) {
        self.cursor.view(ply);
        self.paused |= self.cursor.viewing.is_some() && self.is_between_ais();
    }

    /// Moves the display forward by `plies` half-moves, or back if that is negative.
    pub fn browse(&mut self, plies: isize) {
        self.view(self.viewed_ply().saturating_add_signed(plies));
    }

    pub fn jump(&mut self, jump: Jump) {
        match jump {
            Jump::Ply(ply) => self.view(ply),
            Jump::By(plies) => self.browse(plies),
            Jump::Node(node) => self.go_to(node),
        }
    }

    /// Plays a human's move in the displayed position. Returns false if it is illegal or no human may move.
    pub fn play(&mut self, mv: Move, now: Instant) -> bool {
        self.run_clock(now);
        if self.awaits_human() && self.cursor.viewing.is_some() {
            self.study_if_rated();
        }
        self.awaits_human() && self.commit(self.viewed_ply(), mv, now)
    }

    fn commit(&mut self, ply: usize, mv: Move, now: Instant) -> bool {
        let clock = self.clock_after_move(ply);
        let legal = self.branch(ply, mv);
        if legal {
            let node = self.node_at(ply + 1);
            let comment = &mut self.cursor.record.tree.node_mut(node).comment;
            if let Some(left) = clock
                && comment_commands::read_clock(comment).is_none()
            {
                *comment = format!("{} {comment}", comment_commands::clock_command(left))
                    .trim_end()
                    .into();
            }
            self.last_move_at = Some(now);
            // A variation that is played to the end of the game becomes the main line.
            if !self.is_studying()
                && self.cursor.viewing.is_none()
                && self.cursor.game.outcome().is_some()
            {
                self.promote_line();
            }
        }
        legal
    }

    /// Records a change to the game, and cancels the search of the old position.
    fn changed(&mut self) {
        self.thinking.cancel();
        self.fault = None;
        self.step_wanted = false;
        self.set_timer();
        self.note_end();
        self.cursor.revision = new_revision();
    }

    /// Changes a side's player. The new one makes the next move, even if the old one was already thinking.
    pub fn set_seat(&mut self, side: Color, seat: Seat) {
        if *self.seat(side) == seat {
            return;
        }
        if self.is_between_ais() && seat.is_human() {
            self.pace = self.pace.max(REPLY_DELAY);
            self.paused = false;
        }
        self.seats.present[side as usize] = seat;
        self.thinking.dismiss(side);
        self.fault = None;
        self.cursor.revision = new_revision();
    }

    pub fn swap_seats(&mut self) {
        self.seats.present.reverse();
        for side in Color::ALL {
            self.thinking.dismiss(side);
        }
        self.fault = None;
        self.cursor.revision = new_revision();
    }

    pub fn restart(&mut self, game: Game) {
        for side in Color::ALL {
            self.thinking.dismiss(side);
        }
        self.cursor = GameCursor::at_end(saved::begun_now(&game), game);
        self.mode = Mode::Playing;
        self.thoughts.clear();
        self.seats.finishers = None;
        self.draw_offered_at = None;
        self.declared = None;
        self.last_move_at = None;
        self.paused = false;
        self.clock = MoveClock::default();
        self.serial += 1;
        self.changed();
    }

    /// The game's length after a take back: just before a human's last move or, between AIs, one move shorter.
    fn take_back_length(&self) -> Option<usize> {
        let game = self.game();
        if self.is_rated() {
            return None;
        }
        if self.is_studying() {
            if self.is_on_main_line() {
                return None;
            }
            return game.len().checked_sub(1);
        }
        if self.declared.is_some() && self.is_on_main_line() {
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
        if self.is_on_main_line() {
            self.declared = None;
        }
        self.shorten(length);
        self.clock = MoveClock::default();
        self.cursor.viewing = None;
        self.paused = self.is_between_ais();
        self.changed();
    }

    /// Whether an AI may be asked to make one of its moves again.
    pub fn can_think_again(&self) -> bool {
        self.can_resign() && !self.is_rated()
    }

    /// Seats `player`, and lets it make the move at `ply` again. Any later moves are kept as another line.
    pub fn think_again(&mut self, ply: usize, player: PlayerSpec) {
        if ply + 1 == self.game().len() {
            self.shorten(ply);
        } else {
            self.follow_line(self.cursor.line[..ply].into());
        }
        self.set_seat(self.game().mover(), Seat::Ai(player));
        self.cursor.viewing = None;
        self.clock = MoveClock::default();
        self.changed();
    }

    pub fn can_resign(&self) -> bool {
        !self.is_between_ais() && !self.is_studying() && self.outcome().is_none()
    }

    pub fn agree_draw(&mut self) {
        if self.can_resign() {
            self.declare(Outcome::draw(Ending::Agreement));
            self.cursor.viewing = None;
        }
    }

    /// Whether an AI is to move against a human, who may enter a premove meanwhile.
    pub fn allows_premove(&self) -> bool {
        self.lone_human() == Some(!self.cursor.game.mover())
            && self.can_resign()
            && self.cursor.viewing.is_none()
            && !self.is_paused()
    }

    /// Resigns for the human. If both players are human, the side to move resigns.
    pub fn resign(&mut self) {
        if self.can_resign() {
            let loser = self.lone_human().unwrap_or(self.game().mover());
            self.declare(Outcome::win(!loser, Ending::Resignation));
            self.cursor.viewing = None;
        }
    }
}
