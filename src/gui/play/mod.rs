//! The Play tab: a game with a hand on the board, saved as it goes.

mod footer;
mod notes;
mod players;

use std::time::{Duration, Instant};

use bevy_egui::egui::{CursorIcon, Key, Modifiers, Rect, Ui};

use super::board::{Gesture, Scene};
use super::common::Common;
use super::game::heat_choice::HeatChoice;
use super::game::heat_controls::HeatControls;
use super::game::{self, move_list, name_bars, opinions};
use super::layout::BoardFrame;
use super::theme::{Face, Palette, ROOMY_HEIGHT};
use super::why::Why;
use super::widgets;
use crate::chess::pgn::Record;
use crate::chess::{Color, Game, Position, Square, landing_square};
use crate::live_game::{Hand, LiveGame, Played, Seat};
use crate::store::Preferences;

pub struct Play {
    pub live: LiveGame,
    hand: Hand,
    /// The game's revision and the ply on show when the hand last looked at the board.
    hand_saw: (u64, usize),
    /// Where the hand's last move put a piece down.
    set_down: Option<Square>,
    pub near: Color,
    heat: HeatChoice,
    pub why: Why,
    heat_controls: HeatControls,
    /// Resign has been clicked once.
    resigning: bool,
    /// Whether the players' algorithms and settings are unfolded, once the user has said.
    show_parts: Option<bool>,
}

impl Play {
    pub fn new(live: LiveGame) -> Self {
        let near = live.lone_human().unwrap_or(Color::White);
        Self {
            hand: Hand::Empty,
            hand_saw: (0, 0),
            set_down: None,
            near,
            heat: HeatChoice::default(),
            why: Why::default(),
            heat_controls: HeatControls::default(),
            resigning: false,
            show_parts: None,
            live,
        }
    }

    /// Turns the board so that a lone human plays from the bottom.
    fn face_human(&mut self) {
        self.near = self.live.lone_human().unwrap_or(self.near);
    }

    /// A game of the same kind as the last: Chess960 gets a new shuffle.
    fn start_afresh(&mut self) {
        let is_chess960 = self.live.game().start().is_chess960();
        self.restart(if is_chess960 {
            Game::new(Position::chess960(fastrand::u32(..)))
        } else {
            Game::default()
        });
    }

    pub fn restart(&mut self, game: Game) {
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

    /// Empties the hand if the board has changed under it.
    fn check_hand(&mut self) {
        let now = (self.live.revision(), self.live.viewed_ply());
        if self.hand_saw != now || !self.live.awaits_human() {
            self.resigning &= self.hand_saw == now;
            (self.hand, self.hand_saw) = (Hand::Empty, now);
        }
    }

    pub fn gesture(&mut self, gesture: Gesture, now: Instant) {
        self.check_hand();
        match gesture {
            Gesture::Press(Some(_)) => self.resigning = false,
            Gesture::Wheel(notches) => self.live.browse(notches),
            _ => {}
        }
        if !self.live.awaits_human() {
            return;
        }
        let board = self.live.viewed_position().board().clone();
        let mut played = None;
        match gesture {
            Gesture::Press(square) => played = self.hand.press(&board, square),
            Gesture::Release(square) => played = self.hand.release(&board, square),
            Gesture::Drag => self.hand.drag(),
            Gesture::Cancel | Gesture::RightPress(_) => self.hand = Hand::Empty,
            Gesture::RightRelease | Gesture::Enter(_) | Gesture::Wheel(_) => {}
        }
        if let Some(Played { mv, carried }) = played {
            self.set_down = carried.then(|| landing_square(&board, mv));
            self.live.play(mv, now);
        }
    }

    /// Returns how soon it needs another frame.
    pub fn advance(&mut self, now: Instant, common: &Common) -> Option<Duration> {
        let wait = self.live.tick(now);
        self.check_hand();
        wait.into_iter()
            .chain(self.why.follow(&self.live, now, common))
            .min()
    }

    pub fn scene(&mut self, rect: Rect, preferences: &Preferences) -> Scene {
        let (live, lifted) = (&self.live, self.hand.lifted());
        self.heat
            .follow(live, preferences.heatmap, self.heat_controls.side, lifted);
        let scene = Scene {
            selected: lifted,
            targets: self.hand.targets(live.viewed_position().board()),
            dragging: matches!(self.hand, Hand::Dragging { .. }),
            set_down: self.set_down.take(),
            chooser: self
                .hand
                .chooser()
                .map(|choices| (live.viewed_position().mover(), choices)),
            heat: self.heat.layer(preferences),
            ..game::scene(
                live,
                BoardFrame {
                    rect,
                    near: self.near,
                },
            )
        };
        self.why.dress(scene, live)
    }

    pub fn around_board(
        &self,
        ui: &Ui,
        scene: &Scene,
        hovered: Option<Square>,
        preferences: &Preferences,
    ) {
        if preferences.evaluation_bar {
            opinions::bar(ui, scene.frame, &self.live);
        }
        name_bars::show(ui, scene.frame, &self.live);
        self.why.over_board(ui, scene.frame);
        name_bars::Bar::caption(ui, scene.frame.rect).left(
            &self
                .why
                .caption()
                .unwrap_or_else(|| self.heat.caption.clone()),
            Face::Small,
            Palette::of(ui).muted,
        );
        let own_man = |square| {
            scene
                .men
                .at(square)
                .is_some_and(|(color, _)| color == self.live.viewed_position().mover())
        };
        if scene.dragging {
            ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
        } else if self.live.awaits_human()
            && hovered.is_some_and(|square| own_man(square) || scene.targets.has(square))
        {
            ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        }
    }

    pub fn panel(&mut self, ui: &mut Ui, common: &mut Common) {
        self.keys(ui, &mut common.preferences);
        let body = |ui: &mut Ui, play: &mut Self, bottom| {
            if play.live.is_studying() {
                notes::about_the_game(ui, &play.live);
                if ui.ctx().content_rect().height() >= ROOMY_HEIGHT {
                    play.heat_controls
                        .show_modes(ui, &mut common.preferences.heatmap);
                }
            } else {
                players::show(ui, play, common);
                play.heat_controls.show(ui, &mut common.preferences);
            }
            let live = &mut play.live;
            let has_ai =
                !live.is_studying() && Color::ALL.iter().any(|&side| !live.seat(side).is_human());
            if has_ai || live.last_thought().is_some() {
                play.why.show(ui, live, common);
            }
            notes::about_the_move(ui, live);
            if let Some(ply) = move_list::show(ui, live, bottom) {
                live.view(ply);
            }
        };
        widgets::side_panel(ui, self, body, footer::show);
    }

    fn keys(&mut self, ui: &Ui, preferences: &mut Preferences) {
        let live = &mut self.live;
        self.heat_controls.keys(ui, &mut preferences.heatmap);
        game::keys(ui, live, &mut self.near);
        if widgets::shortcut(ui, Modifiers::COMMAND, Key::Z) {
            live.take_back();
        }
        if widgets::shortcut(ui, Modifiers::COMMAND, Key::N) {
            self.start_afresh();
        }
    }
}
