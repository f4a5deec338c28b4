//! The Analyse menu's tools. One at a time takes the place of the panel's players and reasons.

mod exercise;
mod lines;
mod mate;
mod review;
mod review_graph;

use std::time::Instant;

use bevy_egui::egui::{Key, Modifiers, Ui};

use super::{Play, notes};
use crate::gui::game::move_list;
use crate::gui::layout::BoardFrame;
use crate::gui::services::Services;
use crate::gui::theme::GAP;
use crate::gui::widgets::{self, Button};
use crate::session::game::LiveGame;
use lines::Lines;
use mate::MateFinder;
use review::Reviewer;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ToolKind {
    Lines,
    Mate,
    Review,
}

pub enum Tool {
    Lines(Box<Lines>),
    Mate(Box<MateFinder>),
    Review(Box<Reviewer>),
}

impl Tool {
    /// A board of its own, where what is tried does not touch the game.
    pub fn board(&self) -> Option<&LiveGame> {
        match self {
            Self::Lines(_) => None,
            Self::Mate(finder) => finder.board.as_ref(),
            Self::Review(reviewer) => reviewer.exercise.as_ref().map(|exercise| &exercise.board),
        }
    }

    pub fn board_mut(&mut self) -> Option<&mut LiveGame> {
        match self {
            Self::Lines(_) => None,
            Self::Mate(finder) => finder.board.as_mut(),
            Self::Review(reviewer) => reviewer
                .exercise
                .as_mut()
                .map(|exercise| &mut exercise.board),
        }
    }

    pub fn allows_move(&self) -> bool {
        match self {
            Self::Lines(_) => true,
            Self::Mate(finder) => finder.allows_move(),
            Self::Review(reviewer) => reviewer
                .exercise
                .as_ref()
                .is_some_and(|exercise| exercise.allows_move()),
        }
    }

    pub fn caption(&self, shown: &LiveGame) -> Option<String> {
        match self {
            Self::Review(reviewer) => reviewer.caption(shown),
            _ => None,
        }
    }

    pub fn over_board(&self, ui: &Ui, frame: BoardFrame, shown: &LiveGame) {
        match self {
            Self::Lines(lines) => lines.over_board(ui, frame),
            Self::Mate(finder) => finder.over_board(ui, frame),
            Self::Review(reviewer) => reviewer.over_board(ui, frame, shown),
        }
    }
}

impl Play {
    pub(super) fn is_open(&self, kind: ToolKind) -> bool {
        matches!(
            (&self.tool, kind),
            (Some(Tool::Lines(_)), ToolKind::Lines)
                | (Some(Tool::Mate(_)), ToolKind::Mate)
                | (Some(Tool::Review(_)), ToolKind::Review)
        )
    }

    pub fn close_tool(&mut self) {
        self.tool = None;
    }

    pub(super) fn toggle(&mut self, kind: ToolKind, services: &Services) {
        self.tool = match kind {
            _ if self.is_open(kind) => None,
            ToolKind::Lines => Some(Tool::Lines(Box::default())),
            ToolKind::Mate => Some(Tool::Mate(
                MateFinder::new(self.live.viewed_position()).into(),
            )),
            ToolKind::Review => Some(Tool::Review(
                Reviewer::start(&self.live, &services.waker).into(),
            )),
        };
        (self.coach, self.premove) = Default::default();
        if self.tool.is_some() && kind != ToolKind::Lines {
            self.live.set_paused(true);
        }
    }

    /// Out of sight, the best lines are not searched for.
    pub fn follow_tool(&mut self, in_view: bool, now: Instant, services: &mut Services) {
        let live = &self.live;
        self.tool
            .take_if(|tool| matches!(tool, Tool::Review(reviewer) if !reviewer.is_of(live)));
        match &mut self.tool {
            Some(Tool::Lines(lines)) if in_view => lines
                .analysis
                .follow(live.game().up_to(live.viewed_ply()), &services.waker),
            Some(Tool::Lines(lines)) => lines.analysis.rest(),
            Some(Tool::Mate(finder)) => finder.follow(live.viewed_position(), now, services),
            Some(Tool::Review(reviewer)) => reviewer.take_news(services),
            None => {}
        }
    }

    pub fn tools_menu(&mut self, ui: &mut Ui, services: &Services) {
        let tools = [
            (
                ToolKind::Lines,
                Some(Key::A),
                "Best lines",
                "The Master’s best three, live (A).",
            ),
            (
                ToolKind::Review,
                Some(Key::R),
                "Review the game",
                "Its mistakes, and why they were (R).",
            ),
            (
                ToolKind::Mate,
                None,
                "Find a mate",
                "Prove the shortest, or that there is none.",
            ),
        ];
        let mut chosen = tools
            .iter()
            .find(|(_, key, ..)| key.is_some_and(|key| widgets::shortcut(ui, Modifiers::NONE, key)))
            .map(|&(kind, ..)| kind);
        let button = Button::new("Analyse", "The best lines, a review, or a search for mate")
            .bare()
            .accented(self.tool.is_some())
            .show(ui);
        widgets::menu(&button, 32.0 * GAP, |ui| {
            for (kind, _, name, about) in tools {
                chosen = chosen
                    .or(widgets::menu_item(ui, self.is_open(kind), name, about).then_some(kind));
            }
        });
        if let Some(kind) = chosen {
            self.toggle(kind, services);
            ui.ctx().request_repaint();
        }
    }

    pub(super) fn show_tool(&mut self, ui: &mut Ui, services: &mut Services, bottom: f32) {
        ui.add_space(GAP / 2.0);
        let closed = match &mut self.tool {
            Some(Tool::Lines(lines)) => lines.show(ui),
            Some(Tool::Mate(finder)) => finder.show(ui, services),
            Some(Tool::Review(reviewer)) => {
                reviewer.show(ui, &mut self.live, &mut self.orientation, bottom)
            }
            None => true,
        };
        if !self.is_open(ToolKind::Review) {
            if self.is_open(ToolKind::Lines) {
                notes::about_the_move(ui, &mut self.live);
            }
            let live = self.shown_mut();
            move_list::show(ui, live, bottom)
                .into_iter()
                .for_each(|ply| live.view(ply));
        }
        self.tool.take_if(|_| closed);
    }
}
