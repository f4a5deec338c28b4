//! The review panel: the graph, each side's figures, the key moments, and the lesson of the move on the board.

mod graph;
mod lesson;
mod retry;
mod summary;

use std::time::Duration;
use std::time::Instant;

use bevy_egui::egui::Key;
use bevy_egui::egui::{Ui, vec2};

use super::{Host, Tool, ToolKind};
use crate::chess::{Color, Move, Square, landing_square};
use crate::game::{GameCursor, LiveGame};
use crate::gui::board::{BoardFrame, arrows};
use crate::gui::panels::{grades, move_list, task_card};
use crate::gui::play_board::{PlayBoard, notes};
use crate::gui::theme::board::{ARROWS, DANGER};
use crate::gui::theme::{GAP, is_roomy};
use crate::gui::widgets::{self, Button, Icon};
use crate::jobs::Waker;
use crate::model::play::{Retry, Reviewer};
use crate::model::practice::task::{Task, TaskPhase};
use crate::review::Label;
use crate::text::words;

pub const TOOL: ToolKind = ToolKind {
    id: "review",
    name: || tr!(review_tool),
    about: || tr!(review_tool_about),
    key: Some(Key::V),
    open: |board| Box::new(start(board)),
};

/// The review, opened at the lesson of the move that is about to be played.
pub const OF_THE_NEXT_MOVE: ToolKind = ToolKind {
    open: |board| {
        board.live.view(board.live.viewed_ply() + 1);
        let mut reviewer = start(board);
        reviewer.is_at_summary = false;
        Box::new(reviewer)
    },
    ..TOOL
};

fn start(board: &mut PlayBoard) -> Reviewer {
    board.live.set_paused(true);
    let mut reviewer = Reviewer::start(&board.live, board.standing.rating(), &board.waker);
    if let Some(repertoires) = &board.repertoires {
        reviewer.compare_with(repertoires);
    }
    reviewer
}

impl Tool for Reviewer {
    fn poll(&mut self, live: &mut LiveGame, now: Instant, waker: &Waker) -> Option<Duration> {
        self.follow(live, now, waker)
    }

    fn show(&mut self, ui: &mut Ui, host: Host) -> bool {
        show(ui, self, host.live, host.orientation)
    }

    fn is_about(&self, live: &LiveGame) -> bool {
        self.is_of(live)
    }

    fn board(&self) -> Option<&GameCursor> {
        match &self.retry {
            Some(retry) => Some(&retry.board),
            None => self.sideline.as_ref().map(|(_, sideline)| &sideline.board),
        }
    }

    fn board_mut(&mut self) -> Option<&mut GameCursor> {
        match &mut self.retry {
            Some(retry) => Some(&mut retry.board),
            None => self
                .sideline
                .as_mut()
                .map(|(_, sideline)| &mut sideline.board),
        }
    }

    fn sets_exercise(&self) -> bool {
        self.retry.is_some()
    }

    fn allows_hints(&self) -> bool {
        false
    }

    fn allows_move(&self, live: &LiveGame) -> bool {
        match (&self.retry, &self.sideline) {
            (Some(retry), _) => {
                retry.quiz.phase() == TaskPhase::Asking
                    && retry.board.viewed_position() == retry.quiz.game().position()
            }
            (None, Some((_, sideline))) => sideline.board.has_move(),
            (None, None) => {
                live.viewed_ply() <= self.review.game.len()
                    && live.viewed_game().outcome().is_none()
            }
        }
    }

    fn take_move(&mut self, mv: Move, live: &LiveGame, waker: &Waker) -> bool {
        self.play(live.viewed_ply(), mv, waker);
        true
    }

    fn board_pressed(&mut self) {
        if let Some(retry) = &mut self.retry
            && retry.quiz.phase() == TaskPhase::Wrong
        {
            retry.quiz.try_again();
        }
    }

    fn move_list(&mut self, ui: &mut Ui, live: &mut LiveGame, bottom: f32) {
        if self.retry.is_none() && move_list::show(ui, live, Some(&self.review), bottom) {
            self.sideline = None;
            self.is_at_summary = false;
        }
    }

    fn caption(&self, _: Option<Square>) -> Option<String> {
        match (&self.retry, &self.sideline) {
            (Some(_), _) => None,
            (_, Some(_)) => Some(tr!(review_caption_sideline).into()),
            _ => Some(tr!(review_caption).into()),
        }
    }

    fn over_board(&self, ui: &Ui, frame: BoardFrame, shown: &GameCursor) {
        over_board(ui, frame, self, shown);
    }
}

/// Puts the displayed move's badge on its square, and an arrow for what its lesson is about.
fn over_board(ui: &Ui, frame: BoardFrame, reviewer: &Reviewer, shown: &GameCursor) {
    if let Some(retry) = &reviewer.retry {
        return task_card::marks(ui, frame, &retry.quiz);
    }
    let verdict = match &reviewer.sideline {
        Some((_, sideline)) => sideline.trial().and_then(|(_, verdict)| verdict),
        None => shown
            .viewed_ply()
            .checked_sub(1)
            .and_then(|ply| reviewer.review.verdict(ply))
            .filter(|_| !reviewer.is_at_summary),
    };
    let Some((verdict, (before, mv))) = verdict.zip(shown.game().step_to(shown.viewed_ply()))
    else {
        return;
    };
    match (&verdict.fault, verdict.played.get(1)) {
        (Some((_, reason)), Some(&reply)) if reason.is_shown_by_reply() => {
            arrows::of_move(ui, frame, shown.viewed_position().board(), reply, DANGER)
        }
        (Some(_), _) => arrows::of_move(ui, frame, before.board(), verdict.best[0], ARROWS[0]),
        (None, _) => {}
    }
    if let Some(grade) = verdict.grade() {
        let radius = (frame.square_size() * 0.19).round();
        let corner = frame
            .square_rect(landing_square(before.board(), mv))
            .right_top()
            + vec2(-0.4, 0.4) * radius;
        ui.painter()
            .circle_filled(corner, radius + 1.5, bevy_egui::egui::Color32::WHITE);
        grades::paint_badge(ui, corner, radius, grade);
    }
}

/// What the user has asked of the review.
enum ReviewAction {
    /// To see the position after this many half-moves.
    View(usize),
    /// To look for a better move than the one played at this ply.
    TryAgain(usize),
}

/// Returns whether it was closed.
fn show(
    ui: &mut Ui,
    reviewer: &mut Reviewer,
    live: &mut LiveGame,
    orientation: &mut Color,
) -> bool {
    let mut closed = false;
    let mut action = None;
    if reviewer.retry.is_some() {
        action = retry::show(ui, reviewer);
    } else {
        widgets::heading_with(ui, tr!(review_heading), |ui| {
            closed = Button::icon(Icon::Close, tr!(common_close)).clicked(ui);
            match reviewer.review.progress() {
                progress @ ..1.0 => {
                    _ = widgets::muted(
                        ui,
                        tr!(
                            review_progress,
                            figure = words::decimal(100.0 * progress, 0)
                        ),
                    )
                }
                _ if reviewer.is_at_summary => {}
                _ => {
                    reviewer.shows_notes ^= Button::new(tr!(review_notes), tr!(review_notes_tip))
                        .bare()
                        .accented(reviewer.shows_notes)
                        .clicked(ui);
                    reviewer.is_at_summary =
                        Button::new(tr!(review_key_moments), tr!(review_key_moments_tip))
                            .bare()
                            .clicked(ui)
                }
            }
        });
        let is_at_summary =
            reviewer.is_at_summary || (live.viewed_ply() == 0 && reviewer.sideline.is_none());
        if is_roomy(ui) || !is_at_summary {
            action = graph::show(
                ui,
                &reviewer.review,
                live.viewed_ply(),
                if is_roomy(ui) { 15.0 } else { 9.0 } * GAP,
            )
            .map(ReviewAction::View);
        }
        if is_roomy(ui) || is_at_summary {
            summary::tallies(ui, &reviewer.review, live);
        }
        if is_at_summary {
            action = summary::departure(ui, reviewer).or(action);
        }
        action = match is_at_summary {
            true => summary::key_moments(ui, reviewer),
            false if reviewer.shows_notes && reviewer.sideline.is_none() => {
                notes::about_the_move(ui, live);
                None
            }
            false => lesson::show(ui, reviewer, live.viewed_ply()),
        }
        .or(action);
    }
    if let Some(action) = action {
        reviewer.retry = None;
        reviewer.sideline = None;
        reviewer.is_at_summary = false;
        match action {
            ReviewAction::View(ply) => {
                *orientation = reviewer.turned_from.take().unwrap_or(*orientation);
                live.view(ply);
            }
            ReviewAction::TryAgain(ply) => {
                reviewer.retry = Retry::new(&reviewer.review, ply);
                reviewer.turned_from.get_or_insert(*orientation);
                *orientation = reviewer.review.game.position_at(ply).mover();
                live.view(ply + 1);
            }
        }
        ui.ctx().request_repaint();
    }
    closed
}

/// The mistakes that are worth trying again. If there are none, the inaccuracies are.
fn mistakes(reviewer: &Reviewer) -> Vec<usize> {
    Some(reviewer.faults(Label::Mistake))
        .filter(|plies| !plies.is_empty())
        .unwrap_or_else(|| reviewer.faults(Label::Inaccuracy))
}
