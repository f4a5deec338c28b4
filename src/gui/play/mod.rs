//! The Play tab: a game with a hand on the board, saved as it goes.

mod coach;
mod display;
mod footer;
mod input;
mod new_game;
mod notes;
mod panel;
mod players;
mod sketch;
mod tools;

use std::time::{Duration, Instant};

use super::game::post_game::PostGame;
use super::game::heat_choice::HeatChoice;
use super::game::heat_controls::HeatControls;
use super::services::Services;
use super::why::Why;
use crate::chess::pgn::Record;
use crate::chess::{Color, Game, Move, Position, Square};
use crate::session::game::{Hand, LiveGame, Seat};
use coach::Coach;
use new_game::NewGame;
use sketch::Sketch;
use tools::{Tool, ToolKind};

pub struct Play {
    pub live: LiveGame,
    hand: Hand,
    /// The position on show and the game's revision, when they were last looked at.
    saw: (Position, u64),
    /// Where the hand's last move put a piece down.
    set_down: Option<Square>,
    /// With the serial and the length of the game that it was lined up in.
    premove: Option<(Move, u64, usize)>,
    typed: String,
    sketch: Sketch,
    /// On a rule that may have surprised.
    remark: Option<String>,
    coach: Coach,
    tool: Option<Tool>,
    new_game: Option<NewGame>,
    pub post_game: PostGame,
    pub orientation: Color,
    heat: HeatChoice,
    pub why: Why,
    heat_controls: HeatControls,
    /// Whether the players' algorithms and settings are unfolded, once the user has said.
    show_parts: Option<bool>,
}

impl Play {
    pub fn new(live: LiveGame) -> Self {
        Self {
            hand: Hand::Empty,
            saw: Default::default(),
            set_down: None,
            premove: None,
            typed: String::new(),
            sketch: Sketch::default(),
            remark: None,
            coach: Coach::default(),
            tool: None,
            new_game: None,
            post_game: PostGame::default(),
            orientation: live.lone_human().unwrap_or(Color::White),
            heat: HeatChoice::default(),
            why: Why::default(),
            heat_controls: HeatControls::default(),
            show_parts: None,
            live,
        }
    }

    /// The game on the board, which is a tool's own while that sets an exercise.
    pub fn shown(&self) -> &LiveGame {
        self.tool
            .as_ref()
            .and_then(Tool::board)
            .unwrap_or(&self.live)
    }

    /// The position that the pieces show, with a move that is held back.
    pub fn position_due(&self) -> Position {
        let position = self.shown().viewed_position();
        self.coach
            .held()
            .and_then(|mv| position.after(mv))
            .unwrap_or_else(|| position.clone())
    }

    fn shown_mut(&mut self) -> &mut LiveGame {
        self.tool
            .as_mut()
            .and_then(Tool::board_mut)
            .unwrap_or(&mut self.live)
    }

    fn game_so_far(&self) -> Game {
        self.live.game().up_to(self.live.viewed_ply())
    }

    fn can_ask(&self) -> bool {
        self.may_move()
            && self.tool.as_ref().and_then(Tool::board).is_none()
            && self.game_so_far().outcome().is_none()
    }

    /// Turns the board so that a lone human plays from the bottom.
    fn face_human(&mut self) {
        self.orientation = self.live.lone_human().unwrap_or(self.orientation);
    }

    /// A game of the same kind as the last, on the same clock: Chess960 gets a new shuffle.
    fn start_afresh(&mut self) {
        let control = self
            .live
            .time_control()
            .filter(|_| !self.live.is_studying());
        self.restart(Game::new(Position::first(
            self.live.game().start().is_chess960(),
        )));
        self.live.set_time_control(control);
    }

    pub fn restart(&mut self, game: Game) {
        self.close_tool();
        self.live.restart(game);
        self.face_human();
    }

    /// Leaves the present game for another, between these seats.
    pub fn begin(&mut self, game: Game, seats: [Seat; Color::NUM]) {
        self.live.restart(game);
        for (side, seat) in Color::ALL.into_iter().zip(seats) {
            self.live.set_seat(side, seat);
        }
        self.face_human();
    }

    /// Leaves the present game to study one from a file, from its first move.
    pub fn study(&mut self, record: Record) {
        self.live.open(record);
        self.live.view(0);
        self.orientation = Color::White;
    }

    /// Starts a game from here. The user has the side to move, against the AI that is seated now.
    pub fn play_on(&mut self, game: Game) {
        let seated = Color::ALL
            .into_iter()
            .map(|side| self.live.seat(side))
            .find(|seat| !seat.is_human())
            .cloned();
        let mut seats = Seat::pair(Some(Seat::Human), seated);
        seats.rotate_left(game.mover() as usize);
        self.begin(game, seats);
    }

    /// Returns how soon it needs another frame.
    pub fn advance(&mut self, now: Instant, services: &Services) -> Option<Duration> {
        self.check_board(&services.preferences);
        self.coach.take_news(&mut self.live, now);
        self.tick(now, services);
        // The AI's move may have landed, and a premove follows it in the same frame.
        self.play_premove(now, services);
        let wait = self.tick(now, services);
        let why = if self.tool.is_none() {
            self.why.follow(&self.live, now, services)
        } else {
            None
        };
        wait.into_iter().chain(why).min()
    }

    fn tick(&mut self, now: Instant, services: &Services) -> Option<Duration> {
        self.live.hold_clock(self.coach.is_vetting());
        let wait = self.live.tick(now);
        self.check_board(&services.preferences);
        wait
    }
}
