//! A live game that the user plays in: the selected piece, premoves, the coach and the analysis tools.
//! The Play screen and History each have one.

mod advice;
mod display;
mod drawing;
mod footer;
mod input;
pub mod notes;
pub mod tools;

use std::time::{Duration, Instant};

use super::board::BoardInput;
use crate::chess::pgn::Record;
use crate::chess::{Color, Game, Move, Odds, Position};
use crate::game::{GameCursor, Jump, LiveGame, Manners, PostGame, Seat};
use crate::gui::panels::heat_choice::HeatChoice;
use crate::gui::panels::heat_controls::HeatControls;
use crate::gui::panels::why::Why;
use crate::jobs::Waker;
use crate::model::openings::Repertoires;
use crate::model::play::Coach;
use crate::players::user_rating::UserRating;
use crate::store::Preferences;
use drawing::Pen;
use tools::{Tool, ToolKind};

/// A move that the user has entered while the opponent thinks.
struct Premove {
    pub mv: Move,
    /// The game's serial number and length when the premove was entered.
    pub serial: u64,
    pub ply: usize,
}

pub struct PlayBoard {
    pub live: LiveGame,
    /// The side that plays from the bottom.
    pub orientation: Color,
    pub why: Why,
    pub waker: Waker,
    input: BoardInput,
    /// The displayed position and the game's revision, as of the last call to `check_board`.
    last_seen: (Position, u64),

    premove: Option<Premove>,
    typed: String,
    pen: Pen,
    /// A note on a rule that may have surprised the user.
    remark: Option<String>,
    /// Whether the user is being asked if they really resign.
    is_resigning: bool,
    /// Whether the question about resigning has just been asked for with the keyboard.
    question_takes_focus: bool,
    pub standing: UserRating,
    pub repertoires: Option<Repertoires>,
    pub coach: Coach,
    tool: Option<(ToolKind, Box<dyn Tool>)>,
    pub post_game: PostGame,
    pub heat: HeatChoice,
    pub heat_controls: HeatControls,
}

impl PlayBoard {
    pub fn new(mut live: LiveGame, waker: Waker) -> Self {
        live.set_waker(waker.clone());
        Self {
            orientation: live.user_side().unwrap_or(Color::White),
            live,
            why: Why::default(),
            waker,
            input: BoardInput::default(),
            last_seen: Default::default(),

            premove: None,
            typed: String::new(),
            pen: Pen::default(),
            is_resigning: false,
            question_takes_focus: false,
            standing: UserRating::default(),
            remark: None,
            repertoires: None,
            coach: Coach::default(),
            tool: None,
            post_game: PostGame::default(),
            heat: HeatChoice::default(),
            heat_controls: HeatControls::default(),
        }
    }

    /// The game on the board. While a tool sets an exercise, this is the tool's own game.
    pub fn shown(&self) -> &GameCursor {
        self.tools_board().unwrap_or(&self.live)
    }

    fn tool(&self) -> Option<&dyn Tool> {
        self.tool.as_ref().map(|(_, tool)| &**tool)
    }

    fn tools_board(&self) -> Option<&GameCursor> {
        self.tool()?.board()
    }

    fn tools_board_mut(&mut self) -> Option<&mut GameCursor> {
        self.tool.as_mut()?.1.board_mut()
    }

    fn jump(&mut self, jump: Jump) {
        match self.tools_board_mut() {
            Some(board) => board.jump(jump),
            None => self.live.jump(jump),
        }
    }

    fn is_in_exercise(&self) -> bool {
        self.tool().is_some_and(Tool::sets_exercise)
    }

    /// Whether the open tool, if there is one, leaves the game to be played as usual.
    pub fn allows_hints(&self) -> bool {
        self.tool().is_none_or(Tool::allows_hints)
    }

    /// Whether the AI's heatmap and reasons are on show.
    pub fn shows_thinking(&self, preferences: &Preferences) -> bool {
        preferences.play.shows_thinking && !self.live.forbids_help()
    }

    /// Whether this is a game in which the coach speaks unasked.
    pub fn has_coach(&self, preferences: &Preferences) -> bool {
        preferences.play.coach
            && self.live.lone_human().is_some()
            && self.live.can_resign()
            && !self.live.is_rated()
    }

    fn opponents_rating(&self) -> Option<u16> {
        self.live.seat(!self.live.lone_human()?).ai()?.rating()
    }

    /// The position that the pieces show, which includes a move that the coach is holding back.
    pub fn displayed_position(&self) -> Position {
        let position = self.shown().viewed_position();
        self.coach
            .held()
            .and_then(|mv| position.after(mv))
            .unwrap_or_else(|| position.clone())
    }

    /// Whether a hint or the threat can be asked for.
    pub fn can_ask(&self) -> bool {
        self.may_move()
            && self.allows_hints()
            && !self.live.forbids_help()
            && self.live.viewed_game().outcome().is_none()
    }

    pub fn ask_for_hint(&mut self) {
        self.remark = None;
        self.coach.hint(self.live.viewed_game(), &self.waker);
    }

    pub fn ask_for_threat(&mut self) {
        self.remark = None;
        self.coach.threat(self.live.viewed_game(), &self.waker);
    }

    /// Turns the board so that a lone human plays from the bottom.
    pub fn face_human(&mut self) {
        self.orientation = self.live.lone_human().unwrap_or(self.orientation);
    }

    /// Starts a game on the same terms, with the sides swapped for a rematch. Whoever gave odds gives them again,
    /// and Chess960 gets a new random starting position.
    pub fn start_afresh(&mut self, swaps_sides: bool) {
        let live = &self.live;
        let start = self.live.game().start();
        let control = if !live.is_studying() {
            live.time_control()
        } else {
            None
        };
        let is_rated = live.is_rated();
        let swapped = |side: Color| if swaps_sides { !side } else { side };
        let odds = if !live.is_studying() {
            Odds::of(start).map(|odds| Odds {
                giver: swapped(odds.giver),
                ..odds
            })
        } else {
            None
        };
        let position = odds.map_or_else(|| Position::first(start.is_chess960()), Odds::position);
        self.begin(
            Game::new(position),
            Color::ALL.map(|side| live.seat(swapped(side)).clone()),
        );
        self.live.set_time_control(control);
        self.live
            .set_rated(is_rated && self.opponents_rating().is_some());
    }

    /// The rating of the opponent that has just beaten the user.
    pub fn lost_to(&self) -> Option<u16> {
        let winner =
            self.live.outcome()?.winner.filter(|&winner| {
                self.live.user_side() == Some(!winner) && !self.live.is_studying()
            })?;
        self.live.player(winner).ai()?.rating()
    }

    /// Leaves the present game for another between the same players.
    pub fn restart(&mut self, game: Game) {
        self.begin(game, Color::ALL.map(|side| self.live.seat(side).clone()));
    }

    /// Leaves the present game for another between these players.
    pub fn begin(&mut self, game: Game, seats: [Seat; Color::NUM]) {
        self.tool = None;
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
        self.orientation = self.live.home_side();
    }

    pub fn analyse(&mut self, record: Record, ply: usize, tool: ToolKind) {
        self.study(record);
        self.live.view(ply);
        self.orientation = self.live.viewed_position().mover();
        self.tool = None;
        self.toggle(tool);
    }

    /// Whether one of the Analyse menu's tools is open.
    pub fn is_analysing(&self) -> bool {
        self.tool.is_some()
    }

    /// Whether this filed game is the one that is being played.
    pub fn is_playing(&self, record: &Record) -> bool {
        let began_together = ["Date", "Time"]
            .iter()
            .all(|tag| record.tag(tag).is_some() && record.tag(tag) == self.live.tag(tag));
        began_together && self.live.can_resign() && self.live.record().includes(record)
    }

    /// Opens one of the user's own games.
    pub fn open_own(&mut self, record: Record) {
        self.tool = None;
        self.live.open_own(record);
        if self.live.is_studying() {
            self.live.view(0);
        }
        self.orientation = self.live.home_side();
    }

    /// Starts a game in which the user has the side to move, against the AI that is seated now. An
    /// open tool stays open, so that a problem can be pasted into the mate search.
    pub fn play_on(&mut self, game: Game) {
        let seated = Color::ALL
            .into_iter()
            .map(|side| self.live.seat(side))
            .find(|seat| !seat.is_human());
        let mut seats = Seat::pair(Some(Seat::Human), seated.cloned());
        let tool = self.tool.take();
        seats.rotate_left(game.mover() as usize);
        self.begin(game, seats);
        self.tool = tool;
    }

    /// Advances the game. Returns how soon it needs another frame.
    pub fn advance(&mut self, now: Instant, preferences: &Preferences) -> Option<Duration> {
        self.live.manners = Manners {
            takes_its_time: preferences.play.levels_take_time,
            resigns: preferences.play.levels_resign,
        };
        self.check_board(preferences);
        self.coach.poll(&mut self.live, now);
        self.tick(now, preferences);
        // If the AI's move has just landed, a premove follows it in the same frame.
        self.play_premove(now, preferences);
        let game_wait = self.tick(now, preferences);
        if self.has_coach(preferences) && self.can_ask() && !self.live.is_viewing_past() {
            self.coach.watch(self.live.game(), &self.waker);
        }
        let explainer_wait = (self.tool.is_none() && self.shows_thinking(preferences))
            .then(|| self.why.poll(&mut self.live, now, &self.waker));
        if explainer_wait.is_none() {
            self.why.stop_trying();
        }
        game_wait.into_iter().chain(explainer_wait.flatten()).min()
    }

    fn tick(&mut self, now: Instant, preferences: &Preferences) -> Option<Duration> {
        self.live.hold_clock(self.coach.is_checking_move());
        let wait = self.live.tick(now);
        self.check_board(preferences);
        wait
    }
}
