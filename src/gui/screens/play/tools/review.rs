//! The review panel: the graph, each side's accuracy, and what was wrong with the move on the board.

use bevy_egui::egui::Ui;

use super::{exercise, review_graph};
use crate::chess::{Color, notation};
use crate::gui::board::BoardFrame;
use crate::gui::board::arrows;
use crate::gui::panels::{move_list, numbered_move};
use crate::gui::theme::board::{ARROWS, DANGER};
use crate::gui::theme::{Face, GAP, Palette, is_roomy};
use crate::gui::widgets::{self, Button};
use crate::session::analysis::{Exercise, Reviewer};
use crate::session::game::LiveGame;
use crate::session::review::{Label, Review, Verdict};

fn fault_on_board<'a>(reviewer: &'a Reviewer, shown: &LiveGame) -> Option<(usize, &'a Verdict)> {
    let ply = shown.viewed_ply().checked_sub(1)?;
    let verdict = reviewer.review.verdict(ply)?;
    (reviewer.exercise.is_none() && verdict.fault.is_some()).then_some((ply, verdict))
}

pub fn caption(reviewer: &Reviewer, shown: &LiveGame) -> Option<String> {
    fault_on_board(reviewer, shown)
        .map(|_| "Blue is the better move; red is the reply to the one played".into())
}

/// If the displayed move was an error, draws arrows for the better move and for the refutation.
pub fn over_board(ui: &Ui, frame: BoardFrame, reviewer: &Reviewer, shown: &LiveGame) {
    if let Some(exercise) = &reviewer.exercise {
        return exercise::over_board(ui, frame, exercise);
    }
    let Some((ply, verdict)) = fault_on_board(reviewer, shown) else {
        return;
    };
    for (line, ply, color) in [
        (&verdict.refutation, ply + 1, DANGER),
        (&verdict.best, ply, ARROWS[0]),
    ] {
        line.iter().take(1).for_each(|&mv| {
            arrows::of_move(
                ui,
                frame,
                reviewer.review.game.position_at(ply).board(),
                mv,
                color,
            )
        });
    }
}

/// Returns whether it was closed.
pub fn show(
    ui: &mut Ui,
    reviewer: &mut Reviewer,
    live: &mut LiveGame,
    orientation: &mut Color,
    bottom: f32,
) -> bool {
    if let Some(ply) = reviewer.exercise.as_ref().map(|exercise| exercise.ply) {
        let (left, next) = (
            widgets::closable_heading(ui, "TRY AGAIN", ""),
            reviewer.next_fault(ply + 1, Label::Mistake),
        );
        if reviewer.exercise.as_mut().is_some_and(|exercise| {
            exercise::show(ui, exercise, &reviewer.review.game, next.is_some())
        }) || left
        {
            live.view(ply + 1);
            set_exercise(reviewer, next.filter(|_| !left), orientation);
        }
        return false;
    }
    let progress = reviewer.review.progress();
    let closed = widgets::closable_heading(
        ui,
        "REVIEW",
        &if progress < 1.0 {
            format!("{:.0}% done", 100.0 * progress)
        } else {
            String::new()
        },
    );
    let height = if is_roomy(ui) { 13.0 * GAP } else { 7.0 * GAP };
    let mut wanted = review_graph::show(ui, &reviewer.review, live.viewed_ply(), height);
    tallies(ui, &reviewer.review, live);
    about_move(ui, &reviewer.review, live.viewed_ply());
    widgets::columns(ui, |[next, retry]| {
        let fault = reviewer
            .next_fault(live.viewed_ply(), Label::Inaccuracy)
            .or(reviewer.next_fault(0, Label::Inaccuracy));
        if Button::new(
            "Next fault",
            "Go to the next inaccuracy, mistake or blunder",
        )
        .enabled(fault.is_some())
        .clicked(next)
        {
            wanted = fault.map(|ply| ply + 1);
        }
        let here = live
            .viewed_ply()
            .checked_sub(1)
            .filter(|&ply| live.is_viewing_past() && reviewer.review.remark(ply).is_some());
        let first = here.or(reviewer.next_fault(0, Label::Mistake)).or(fault);
        if Button::new(
            "Try again",
            "Find the better move yourself, for each mistake in turn",
        )
        .accented(true)
        .enabled(first.is_some())
        .clicked(retry)
        {
            set_exercise(reviewer, first, orientation);
        }
    });
    let mark = |ply| Some(reviewer.review.verdict(ply)?.label()?.mark().into());
    let clicked = move_list::show_with_notes(ui, live.game(), live.viewed_ply(), bottom, &mark);
    clicked
        .or(wanted)
        .into_iter()
        .for_each(|ply| live.view(ply));
    closed
}

fn set_exercise(reviewer: &mut Reviewer, ply: Option<usize>, orientation: &mut Color) {
    reviewer.exercise = ply.map(|ply| Exercise::new(&reviewer.review, ply));
    *orientation = ply.map_or(*orientation, |ply| {
        reviewer.review.game.position_at(ply).mover()
    });
}

fn tallies(ui: &mut Ui, review: &Review, live: &LiveGame) {
    let palette = Palette::of(ui);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut row = |style, name: &str, [white, black]: [String; 2]| {
            widgets::table_row(ui, false, style, name, &[(&white, 0.64), (&black, 1.0)])
        };
        let short = |side| {
            live.side_name(side)
                .split(',')
                .next()
                .unwrap_or_default()
                .chars()
                .take(14)
                .collect()
        };
        row((Face::Tiny, palette.muted), "", Color::ALL.map(short));
        row(
            (Face::Strong, palette.text),
            "Accuracy",
            Color::ALL.map(|side| {
                review
                    .accuracy(side)
                    .map_or("–".into(), |accuracy| format!("{accuracy:.0}%"))
            }),
        );
        for (label, name) in Label::ALL
            .into_iter()
            .zip(["Inaccuracies", "Mistakes", "Blunders"])
        {
            row(
                (Face::Small, palette.muted),
                &format!("{name} {}", label.mark()),
                Color::ALL.map(|side| review.count(side, label).to_string()),
            );
        }
    });
}

/// The card keeps its height, so that the list below stays still.
fn about_move(ui: &mut Ui, review: &Review, viewed: usize) {
    let (palette, game) = (Palette::of(ui), &review.game);
    widgets::card(ui, |ui| {
        ui.set_min_height(7.5 * GAP);
        ui.spacing_mut().item_spacing.y = GAP / 2.0;
        let Some((ply, verdict)) = viewed
            .checked_sub(1)
            .and_then(|ply| Some((ply, review.verdict(ply)?)))
        else {
            widgets::muted(ui, "Step through the game, or click on the graph.");
            return;
        };
        widgets::label(
            ui,
            numbered_move(game, ply) + verdict.label().map_or("", Label::mark),
            Face::Strong,
            palette.text,
        );
        let sound = || match verdict
            .best
            .first()
            .filter(|&&best| best != game.moves()[ply])
        {
            Some(&best) => format!(
                "A sound move. The search prefers {}.",
                notation::san(game.position_at(ply).board(), best)
            ),
            None => "The best move.".into(),
        };
        widgets::announce(&widgets::label(
            ui,
            review.remark(ply).unwrap_or_else(sound),
            Face::Button,
            palette.text,
        ));
    });
}
