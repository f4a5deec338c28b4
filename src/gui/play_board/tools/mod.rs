//! The Analyse menu's tools. One can be open at a time, in place of the panel's players and move explanation.
//! Each is a file with a `TOOL`, and has a place in [`TOOLS`].

pub mod best_lines;
pub mod endgame;
pub mod mate;
mod menu;
pub mod people;
pub mod review;

use std::time::{Duration, Instant};

use bevy_egui::egui::{Key, Ui};

pub use menu::menu;

use super::PlayBoard;
use crate::chess::{Color, Move, Square};
use crate::game::{GameCursor, LiveGame};
use crate::gui::board::BoardFrame;
use crate::gui::panels::move_list;
use crate::gui::theme::GAP;
use crate::gui::widgets;
use crate::jobs::Waker;
use crate::picture::heat_layer::HeatLayer;

/// They are in the menu's order.
const TOOLS: &[ToolKind] = &[
    best_lines::TOOL,
    people::TOOL,
    review::TOOL,
    mate::TOOL,
    endgame::TOOL,
];

/// A tool's line in the menu, and how to open it.
#[derive(Clone, Copy)]
pub struct ToolKind {
    id: &'static str,
    name: fn() -> &'static str,
    about: fn() -> &'static str,
    key: Option<Key>,
    open: fn(&mut PlayBoard) -> Box<dyn Tool>,
}

/// What a tool's panel may change.
pub struct Host<'a> {
    pub live: &'a mut LiveGame,
    pub orientation: &'a mut Color,
    pub waker: &'a Waker,
}

pub trait Tool: Send + Sync {
    /// Follows the game. Returns how soon it needs another frame.
    fn poll(&mut self, live: &mut LiveGame, now: Instant, waker: &Waker) -> Option<Duration>;

    /// Draws its cards. Returns whether it was closed.
    fn show(&mut self, ui: &mut Ui, host: Host) -> bool;

    /// It is called in place of [`Self::poll`] while another screen is in view.
    fn poll_unseen(&mut self, live: &mut LiveGame, now: Instant, waker: &Waker) {
        self.poll(live, now, waker);
    }

    /// Once this is false, the tool is closed.
    fn is_about(&self, _live: &LiveGame) -> bool {
        true
    }

    /// Its own game, while it has one. Moves tried there do not affect the user's game.
    fn board(&self) -> Option<&GameCursor> {
        None
    }

    fn board_mut(&mut self) -> Option<&mut GameCursor> {
        None
    }

    /// Whether the user has been set a task, for which the panel is cleared.
    fn sets_exercise(&self) -> bool {
        self.board().is_some()
    }

    fn allows_hints(&self) -> bool {
        self.board().is_none()
    }

    fn allows_move(&self, live: &LiveGame) -> bool {
        live.awaits_human()
    }

    /// Returns whether it has taken the user's move for itself. If not, the move is played in the game.
    fn take_move(&mut self, mv: Move, _live: &LiveGame, _waker: &Waker) -> bool {
        self.board_mut().is_some_and(|board| board.play(mv))
    }

    fn board_pressed(&mut self) {}

    fn move_list(&mut self, ui: &mut Ui, live: &mut LiveGame, bottom: f32) {
        match self.board_mut() {
            Some(board) => move_list::show_cursor(ui, board, bottom),
            None => _ = move_list::show(ui, live, None, bottom),
        }
    }

    fn heat(&self, _lifted: Option<Square>) -> Option<HeatLayer> {
        None
    }

    fn caption(&self, _lifted: Option<Square>) -> Option<String> {
        None
    }

    fn over_board(&self, _ui: &Ui, _frame: BoardFrame, _shown: &GameCursor) {}
}

impl PlayBoard {
    pub fn is_open(&self, kind: ToolKind) -> bool {
        self.tool
            .as_ref()
            .is_some_and(|(open, _)| open.id == kind.id)
    }

    pub fn toggle(&mut self, kind: ToolKind) {
        let opens = !self.is_open(kind) && !self.live.forbids_help();
        self.tool = opens.then(|| (kind, (kind.open)(self)));
        self.coach = Default::default();
        self.premove = None;
    }

    /// Updates the open tool. Returns how soon it needs another frame.
    pub fn poll_tool(&mut self, in_view: bool, now: Instant) -> Option<Duration> {
        self.tool.take_if(|(_, tool)| !tool.is_about(&self.live));
        let (_, tool) = self.tool.as_mut()?;
        if in_view {
            return tool.poll(&mut self.live, now, &self.waker);
        }
        tool.poll_unseen(&mut self.live, now, &self.waker);
        None
    }

    pub fn tools_menu(&mut self, ui: &mut Ui) {
        if let Some(kind) = menu(ui, !self.live.forbids_help(), |kind| self.is_open(kind)) {
            self.toggle(kind);
            ui.ctx().request_repaint();
        }
    }

    pub fn show_tool(&mut self, ui: &mut Ui, bottom: f32) {
        let Some((_, tool)) = &mut self.tool else {
            return;
        };
        ui.add_space(GAP / 2.0);
        let host = Host {
            live: &mut self.live,
            orientation: &mut self.orientation,
            waker: &self.waker,
        };
        let is_closed = widgets::above_move_list(ui, bottom, |ui| tool.show(ui, host));
        tool.move_list(ui, &mut self.live, bottom);
        if is_closed {
            self.tool = None;
        }
    }
}
