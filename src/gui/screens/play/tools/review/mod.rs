//! The review panel: the graph, each side's figures, the key moments, and the lesson of the move on the board.

mod exercise;
mod graph;
mod lesson;
mod summary;

use bevy_egui::egui::{Ui, vec2};

use crate::chess::{Color, landing_square};
use crate::game::LiveGame;
use crate::gui::board::{BoardFrame, arrows};
use crate::gui::panels::grades;
use crate::gui::screens::play::notes;
use crate::gui::theme::board::{ARROWS, DANGER};
use crate::gui::theme::{GAP, is_roomy};
use crate::gui::widgets::{self, Button, Icon};
use crate::model::play::{Exercise, Reviewer};
use crate::review::{Label, Reason};

pub fn caption(reviewer: &Reviewer) -> Option<&'static str> {
    match (&reviewer.exercise, &reviewer.sideline) {
        (Some(_), _) => None,
        (_, Some(_)) => Some("These moves are not part of the game"),
        _ => Some("Move any piece to try your own idea"),
    }
}

/// Puts the displayed move's badge on its square, and an arrow for what its lesson is about.
pub fn over_board(ui: &Ui, frame: BoardFrame, reviewer: &Reviewer, shown: &LiveGame) {
    if let Some(exercise) = &reviewer.exercise {
        return exercise::over_board(ui, frame, exercise);
    }
    let verdict = match &reviewer.sideline {
        Some((_, sideline)) => sideline
            .trial
            .as_ref()
            .and_then(|(_, verdict)| verdict.as_ref()),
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
        (Some((_, Reason::Allows(_))), Some(&reply)) => {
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
enum Wish {
    /// To see the position after this many half-moves.
    View(usize),
    /// To look for a better move than the one played at this ply.
    TryAgain(usize),
}

/// Returns whether it was closed.
pub fn show(
    ui: &mut Ui,
    reviewer: &mut Reviewer,
    live: &mut LiveGame,
    orientation: &mut Color,
) -> bool {
    let (mut closed, mut wish) = (false, None);
    if reviewer.exercise.is_some() {
        wish = exercise::show(ui, reviewer);
    } else {
        widgets::heading_with(ui, "REVIEW", |ui| {
            closed = Button::icon(Icon::Close, "Close").clicked(ui);
            match reviewer.review.progress() {
                progress @ ..1.0 => {
                    _ = widgets::muted(ui, format!("{:.0}% done", 100.0 * progress))
                }
                _ if reviewer.is_at_summary => {}
                _ => {
                    reviewer.shows_notes ^=
                        Button::new("Notes", "Write your own comment on this move")
                            .bare()
                            .accented(reviewer.shows_notes)
                            .clicked(ui);
                    reviewer.is_at_summary =
                        Button::new("Key moments", "The moves that mattered most")
                            .bare()
                            .clicked(ui)
                }
            }
        });
        let is_at_summary =
            reviewer.is_at_summary || (live.viewed_ply() == 0 && reviewer.sideline.is_none());
        if is_roomy(ui) || !is_at_summary {
            wish = graph::show(
                ui,
                &reviewer.review,
                live.viewed_ply(),
                if is_roomy(ui) { 15.0 } else { 9.0 } * GAP,
            )
            .map(Wish::View);
        }
        if is_roomy(ui) || is_at_summary {
            summary::tallies(ui, &reviewer.review, live);
        }
        wish = match is_at_summary {
            true => summary::key_moments(ui, reviewer),
            false if reviewer.shows_notes && reviewer.sideline.is_none() => {
                notes::about_the_move(ui, live);
                None
            }
            false => lesson::show(ui, reviewer, live.viewed_ply()),
        }
        .or(wish);
    }
    if let Some(wish) = wish {
        (reviewer.exercise, reviewer.sideline, reviewer.is_at_summary) = (None, None, false);
        match wish {
            Wish::View(ply) => live.view(ply),
            Wish::TryAgain(ply) => {
                reviewer.exercise = Some(Exercise::new(&reviewer.review, ply));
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
