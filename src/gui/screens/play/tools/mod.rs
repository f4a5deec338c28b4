//! The Analyse menu's tools. One can be open at a time, in place of the panel's players and move explanation.

mod best_lines;
mod endgame;
mod mate;
mod menu;
mod people;
mod review;

use std::time::Instant;

use bevy_egui::egui::Ui;

use super::{PlayBoard, notes};
use crate::ai::algorithms::{Algorithm, casual::Casual};
use crate::chess::{Color, Square};
use crate::game::LiveGame;
use crate::gui::board::{BoardFrame, HeatLayer};
use crate::gui::panels::{endgame_heat, move_list};
use crate::gui::theme::GAP;
use crate::gui::widgets;
use crate::jobs::Problems;
use crate::model::analysis::PerfectPlay;
use crate::model::play::{MateSearch, PeoplesMoves, Reviewer};
use best_lines::BestLinesPanel;
pub use menu::menu;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ToolKind {
    Lines,
    People,
    Mate,
    Endgame,
    Review,
}

pub enum Tool {
    Lines(Box<BestLinesPanel>),
    People(Box<PeoplesMoves>),
    Mate(Box<MateSearch>),
    Endgame(Box<PerfectPlay>),
    Review(Box<Reviewer>),
}

impl Tool {
    /// Returns the tool's own game, if it has one. Moves tried there do not affect the user's game.
    pub fn board(&self) -> Option<&LiveGame> {
        match self {
            Self::Lines(_) | Self::People(_) | Self::Endgame(_) => None,
            Self::Mate(finder) => finder.board.as_ref(),
            Self::Review(reviewer) => reviewer
                .exercise
                .as_ref()
                .map(|exercise| &exercise.board)
                .or(reviewer
                    .sideline
                    .as_ref()
                    .map(|(_, sideline)| &sideline.board)),
        }
    }

    pub fn board_mut(&mut self) -> Option<&mut LiveGame> {
        match self {
            Self::Lines(_) | Self::People(_) | Self::Endgame(_) => None,
            Self::Mate(finder) => finder.board.as_mut(),
            Self::Review(reviewer) => reviewer
                .exercise
                .as_mut()
                .map(|exercise| &mut exercise.board)
                .or(reviewer
                    .sideline
                    .as_mut()
                    .map(|(_, sideline)| &mut sideline.board)),
        }
    }

    /// Whether the user has been set a task, for which the panel is cleared.
    pub fn sets_exercise(&self) -> bool {
        match self {
            Self::Review(reviewer) => reviewer.exercise.is_some(),
            _ => self.board().is_some(),
        }
    }

    pub fn allows_hints(&self) -> bool {
        self.board().is_none() && !matches!(self, Self::Review(_))
    }

    /// `awaits_human` says whether the board on show would take a move if no tool were open.
    pub fn allows_move(&self, live: &LiveGame, awaits_human: bool) -> bool {
        match self {
            Self::Lines(_) | Self::People(_) | Self::Endgame(_) => awaits_human,
            Self::Mate(finder) => awaits_human && finder.allows_move(),
            Self::Review(reviewer) => match (&reviewer.exercise, &reviewer.sideline) {
                (Some(exercise), _) => exercise.allows_move(),
                (None, Some(_)) => awaits_human,
                (None, None) => {
                    live.viewed_ply() <= reviewer.review.game.len()
                        && live.viewed_game().outcome().is_none()
                }
            },
        }
    }

    pub fn heat(&self, lifted: Option<Square>) -> Option<HeatLayer> {
        match self {
            Self::Endgame(tool) => endgame_heat::heat(tool, lifted),
            _ => None,
        }
    }

    pub fn caption(&self, lifted: Option<Square>) -> Option<String> {
        match self {
            Self::Endgame(tool) => endgame_heat::caption(tool, lifted),
            Self::Review(reviewer) => review::caption(reviewer).map(String::from),
            _ => None,
        }
    }

    pub fn over_board(&self, ui: &Ui, frame: BoardFrame, shown: &LiveGame) {
        match self {
            Self::Lines(lines) => lines.over_board(ui, frame),
            Self::People(people) => people::over_board(ui, frame, people),
            Self::Endgame(_) => {}
            Self::Mate(finder) => mate::over_board(ui, frame, finder),
            Self::Review(reviewer) => review::over_board(ui, frame, reviewer, shown),
        }
    }
}

impl PlayBoard {
    pub(super) fn is_open(&self, kind: ToolKind) -> bool {
        matches!(
            (&self.tool, kind),
            (Some(Tool::Lines(_)), ToolKind::Lines)
                | (Some(Tool::People(_)), ToolKind::People)
                | (Some(Tool::Mate(_)), ToolKind::Mate)
                | (Some(Tool::Endgame(_)), ToolKind::Endgame)
                | (Some(Tool::Review(_)), ToolKind::Review)
        )
    }

    pub(super) fn toggle(&mut self, kind: ToolKind) {
        self.tool = match kind {
            _ if self.is_open(kind) || self.live.forbids_help() => None,
            ToolKind::Lines => Some(Tool::Lines(Box::default())),
            ToolKind::People => {
                let seated = Color::ALL
                    .into_iter()
                    .find_map(|side| self.live.seat(side).ai()?.as_level());
                seated
                    .or(Casual::default().level())
                    .map(|rating| Tool::People(PeoplesMoves::new(rating).into()))
            }
            ToolKind::Endgame => Some(Tool::Endgame(Box::default())),
            ToolKind::Mate => Some(Tool::Mate(
                MateSearch::new(self.live.viewed_position()).into(),
            )),
            ToolKind::Review => Some(Tool::Review(
                Reviewer::start(&self.live, self.standing.rating(), &self.waker).into(),
            )),
        };
        (self.coach, self.premove) = Default::default();
        if self.tool.is_some() && matches!(kind, ToolKind::Mate | ToolKind::Review) {
            self.live.set_paused(true);
        }
    }

    /// Updates the open tool. The search for the best lines is suspended while another screen is active.
    pub fn poll_tool(&mut self, in_view: bool, now: Instant, problems: &mut Problems) {
        let (live, waker) = (&mut self.live, &self.waker);
        self.tool
            .take_if(|tool| matches!(tool, Tool::Review(reviewer) if !reviewer.is_of(live)));
        match &mut self.tool {
            Some(Tool::Lines(lines)) if in_view => lines.search.follow(live.viewed_game(), waker),
            Some(Tool::Lines(lines)) => lines.search.suspend(),
            Some(Tool::People(people)) => people.follow(live.viewed_game(), waker),
            Some(Tool::Endgame(tool)) => tool.follow(live.viewed_position(), waker),
            Some(Tool::Mate(finder)) => finder.poll(live.viewed_position(), now, waker, problems),
            Some(Tool::Review(reviewer)) => reviewer.poll(live, waker, problems),
            None => {}
        }
    }

    pub(super) fn tools_menu(&mut self, ui: &mut Ui) {
        let chosen = menu(ui, !self.live.forbids_help(), |kind| self.is_open(kind));
        if let Some(kind) = chosen {
            self.toggle(kind);
            ui.ctx().request_repaint();
        }
    }

    pub(super) fn show_tool(&mut self, ui: &mut Ui, bottom: f32) {
        ui.add_space(GAP / 2.0);
        let mut played = None;
        let cards = |ui: &mut Ui| match &mut self.tool {
            Some(Tool::Lines(lines)) => {
                let closed = lines.show(ui);
                notes::about_the_move(ui, &mut self.live);
                closed
            }
            Some(Tool::People(people)) => people::show(ui, people),
            Some(Tool::Endgame(tool)) => {
                let closed;
                (closed, played) = endgame::show(ui, tool);
                closed
            }
            Some(Tool::Mate(finder)) => mate::show(ui, finder, &self.waker),
            Some(Tool::Review(reviewer)) => {
                review::show(ui, reviewer, &mut self.live, &mut self.orientation)
            }
            None => true,
        };
        let closed = widgets::above_move_list(ui, bottom, cards);
        if let Some(mv) = played {
            self.live.play(mv, Instant::now());
        }
        match &mut self.tool {
            Some(Tool::Review(reviewer)) if reviewer.exercise.is_some() => {}
            Some(Tool::Review(reviewer)) => {
                if move_list::show(ui, &mut self.live, Some(&reviewer.review), bottom) {
                    (reviewer.sideline, reviewer.is_at_summary) = (None, false);
                }
            }
            _ => _ = move_list::show(ui, self.shown_mut(), None, bottom),
        }
        self.tool.take_if(|_| closed);
    }
}
