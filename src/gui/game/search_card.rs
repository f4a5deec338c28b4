//! What the last search did, or what a long one has done so far.

use std::time::Duration;

use bevy_egui::egui::{Sense, Ui, vec2};

use super::numbered_move;
use crate::gui::theme::{Face, Palette};
use crate::gui::widgets;
use crate::live_game::LiveGame;
use crate::search::{Opinion, Report};
use crate::words;

/// A search that is over sooner than this would only flicker.
const WORTH_WATCHING: Duration = Duration::from_millis(90);

pub fn show(ui: &mut Ui, live: &LiveGame) {
    let running = live
        .progress()
        .filter(|thought| thought.report.elapsed >= WORTH_WATCHING && !live.is_viewing_past());
    let (title, thought) = match (running, live.last_thought()) {
        (Some(thought), _) => ("THINKING".into(), Some(thought)),
        (None, Some((ply, thought))) => (
            format!("SEARCH FOR {}", numbered_move(live.game(), ply)),
            Some(thought),
        ),
        (None, None) => ("LAST SEARCH".into(), None),
    };
    widgets::heading(ui, &title);
    widgets::card(ui, |ui| figures(ui, thought.map(|thought| &thought.report)));
}

fn figures(ui: &mut Ui, report: Option<&Report>) {
    let palette = Palette::of(ui);
    let score = report.and_then(|report| report.score);
    let (score_name, score_tip) = match score {
        Some(Opinion::Ratio(_)) => (
            "Ratio",
            "The material that it expects to have, divided by its opponent’s",
        ),
        _ => ("Score", "How far ahead it expects to be, in pawns"),
    };
    let cells = [
        (
            "Depth",
            report.map(|report| report.depth.to_string()),
            0.16,
            "Half-moves that it looked ahead in every line",
        ),
        (
            "Positions",
            report.map(|report| words::count(report.nodes)),
            0.33,
            "Positions that it visited",
        ),
        (
            "Time",
            report.map(|report| words::duration(report.elapsed)),
            0.23,
            "How long it thought",
        ),
        (score_name, score.map(score_figure), 0.28, score_tip),
    ];
    let width = ui.available_width();
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        for (name, figure, share, tip) in cells {
            let room = (width * share).floor();
            let ink = if figure.is_some() {
                palette.text
            } else {
                palette.muted
            };
            let name = widgets::one_line(ui, name, Face::Tiny, palette.muted, room);
            let figure = widgets::one_line(
                ui,
                figure.as_deref().unwrap_or("–"),
                Face::Strong,
                ink,
                room,
            );
            let (cell, response) = ui.allocate_exact_size(
                vec2(room, name.size().y + figure.size().y + 2.0),
                Sense::hover(),
            );
            ui.painter()
                .galley(cell.left_bottom() - vec2(0.0, figure.size().y), figure, ink);
            ui.painter().galley(cell.min, name, palette.muted);
            response.on_hover_text(tip);
        }
    });
}

pub fn score_figure(score: Opinion) -> String {
    match score {
        Opinion::Ratio(ratio) => format!("{ratio:.2}"),
        _ => words::typeset(&words::capitalised(&score.to_string())),
    }
}
