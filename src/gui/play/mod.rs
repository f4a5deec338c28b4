//! The Play tab: a game with a hand on the board, saved as it goes.

mod coach;
mod footer;
mod input;
mod new_game;
mod notes;
mod players;
mod sketch;
mod tools;

use std::time::{Duration, Instant};

use bevy_egui::egui::{CursorIcon, Id, Key, Modifiers, Rect, Sense, Ui, WidgetInfo, WidgetType};

use super::board::{Scene, arrows};
use super::game::afterword::Afterword;
use super::game::heat_choice::HeatChoice;
use super::game::heat_controls::HeatControls;
use super::game::{self, move_list, name_bars, opinions};
use super::layout::BoardFrame;
use super::services::Services;
use super::theme::{Face, Palette, ROOMY_HEIGHT, board::PREMOVE};
use super::why::Why;
use super::widgets;
use crate::chess::pgn::Record;
use crate::chess::{Color, Game, Move, Position, Square};
use crate::live_game::{Hand, LiveGame, Seat};
use crate::store::{HeatMode, Preferences};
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
    pub afterword: Afterword,
    pub near: Color,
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
            afterword: Afterword::default(),
            near: live.lone_human().unwrap_or(Color::White),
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

    /// The position that the pieces should show.
    #[cfg(test)]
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
        self.near = self.live.lone_human().unwrap_or(self.near);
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
        self.near = Color::White;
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
        self.live.hold_clock(self.coach.is_vetting());
        self.live.tick(now);
        self.check_board(&services.preferences);
        self.play_premove(now, services);
        self.live.hold_clock(self.coach.is_vetting());
        let wait = self.live.tick(now);
        self.check_board(&services.preferences);
        let why = if self.tool.is_none() {
            self.why.follow(&self.live, now, services)
        } else {
            None
        };
        wait.into_iter().chain(why).min()
    }

    pub fn scene(&mut self, rect: Rect, preferences: &Preferences) -> Scene {
        let (frame, lifted, set_down) = (
            BoardFrame {
                rect,
                near: self.near,
            },
            self.hand.lifted(),
            self.set_down.take(),
        );
        // A tool draws on the board, and needs it plain.
        let mode = if self.tool.is_some() {
            HeatMode::Off
        } else {
            preferences.heatmap
        };
        self.heat
            .follow(&self.live, mode, self.heat_controls.side, lifted);
        let mut scene = game::scene(self.shown(), frame);
        if let Some(mv) = self.coach.held() {
            let mut game = self.game_so_far();
            _ = game.play(mv);
            scene = Scene::of_game(frame, &game, game.len());
        }
        let options = self.options(preferences);
        let scene = Scene {
            selected: lifted,
            targets: options
                .as_ref()
                .map(|options| self.hand.targets(options))
                .unwrap_or_default(),
            dragging: matches!(self.hand, Hand::Dragging { .. }),
            set_down,
            chooser: options.map(|options| options.side).zip(self.hand.chooser()),
            heat: self.heat.layer(preferences),
            ..scene
        };
        let scene = if self.tool.is_none() {
            self.afterword.dress(scene, &self.live)
        } else {
            scene
        };
        self.why.dress(scene, &self.live)
    }

    pub fn around_board(
        &self,
        ui: &Ui,
        scene: &Scene,
        hovered: Option<Square>,
        preferences: &Preferences,
    ) {
        let (live, frame, palette) = (self.shown(), scene.frame, Palette::of(ui));
        if preferences.evaluation_bar && self.tool.is_none() {
            opinions::bar(ui, frame, live);
        }
        name_bars::show(ui, frame, live);
        self.why.over_board(ui, frame);
        self.tool
            .iter()
            .for_each(|tool| tool.over_board(ui, frame, live));
        self.coach
            .over_board(ui, frame, live.viewed_position().board());
        self.sketch.show(ui, frame);
        self.premove
            .iter()
            .for_each(|(mv, ..)| arrows::mark(ui, frame, [mv.from, mv.to], PREMOVE));
        let mut caption = name_bars::Bar::caption(ui, frame.rect);
        match (self.why.caption(), &self.remark) {
            (None, Some(remark)) => caption.left(remark, Face::Small, palette.warning),
            (focus, _) => {
                let lesson = || self.afterword.caption(live).filter(|_| self.tool.is_none());
                caption.left(
                    &focus
                        .or_else(lesson)
                        .unwrap_or_else(|| self.heat.caption.clone()),
                    Face::Small,
                    palette.muted,
                );
            }
        }
        let remark = ui.interact(frame.rect, Id::new("remark"), Sense::hover());
        remark.widget_info(|| {
            WidgetInfo::labeled(
                WidgetType::Label,
                true,
                self.remark.as_deref().unwrap_or_default(),
            )
        });
        widgets::announce(&remark);
        let can_grab = |square| {
            self.options(preferences)
                .is_some_and(|options| options.men.has(square))
                || scene.targets.has(square)
        };
        if scene.dragging {
            ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
        } else if hovered.is_some_and(can_grab) {
            ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        }
    }

    pub fn panel(&mut self, ui: &mut Ui, services: &mut Services) {
        let before = (self.live.revision(), self.live.is_paused());
        self.keys(ui, services);
        let body = |ui: &mut Ui, (play, services): &mut (&mut Self, &mut Services), bottom| {
            match play.tool {
                Some(_) => play.show_tool(ui, services, bottom),
                None => play.body(ui, services, bottom),
            }
        };
        widgets::side_panel(
            ui,
            &mut (&mut *self, &mut *services),
            body,
            |ui, (play, services)| footer::show(ui, play, services),
        );
        if let Some(mut dialog) = self.new_game.take() {
            self.new_game = dialog.show(ui.ctx(), self, services).then_some(dialog);
        }
        if before != (self.live.revision(), self.live.is_paused()) {
            ui.ctx().request_repaint();
        }
    }

    pub fn show_advice(&mut self, ui: &mut Ui) {
        self.coach.show(ui, &mut self.live);
    }

    fn body(&mut self, ui: &mut Ui, services: &mut Services, bottom: f32) {
        if self.live.is_studying() {
            notes::about_the_game(ui, &self.live);
            if ui.ctx().content_rect().height() >= ROOMY_HEIGHT {
                self.heat_controls
                    .show_modes(ui, &mut services.preferences.heatmap);
            }
        } else {
            players::show(ui, self, services);
            self.heat_controls.show(ui, &mut services.preferences);
        }
        let live = &mut self.live;
        let has_ai =
            !live.is_studying() && Color::ALL.iter().any(|&side| !live.seat(side).is_human());
        let is_at_the_end = live.outcome().is_some() && !live.is_viewing_past();
        if !(is_at_the_end && self.afterword.show_lessons(ui))
            && (has_ai || live.last_thought().is_some())
        {
            self.why.show(ui, live, services);
        }
        notes::about_the_move(ui, live);
        if let Some(ply) = move_list::show(ui, live, bottom) {
            live.view(ply);
        }
    }

    fn keys(&mut self, ui: &Ui, services: &mut Services) {
        self.heat_controls
            .keys(ui, &mut services.preferences.heatmap);
        let mut near = self.near;
        game::keys(ui, self.shown_mut(), &mut near);
        self.near = near;
        if widgets::shortcut(ui, Modifiers::COMMAND, Key::Z)
            && self.tool.as_ref().and_then(Tool::board).is_none()
        {
            match self.coach.held() {
                Some(_) => self.coach = Coach::default(),
                None => self.live.take_back(),
            }
        }
        if widgets::shortcut(ui, Modifiers::COMMAND, Key::N) {
            self.start_afresh();
        }
        if widgets::shortcut(ui, Modifiers::NONE, Key::I) && self.can_ask() {
            self.coach.hint(self.game_so_far(), &services.waker);
        }
        if widgets::shortcut(ui, Modifiers::NONE, Key::T) && self.can_ask() {
            self.coach.threat(self.game_so_far(), &services.waker);
        }
    }
}
