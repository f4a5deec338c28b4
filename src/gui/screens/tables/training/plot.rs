//! A learner's measured ratings against the games that it had played.

use bevy_egui::egui::{Align2, Sense, Ui, WidgetInfo, WidgetType, vec2};
use egui_plot::{Line, Points, VLine};

use crate::gui::widgets::{self, plot_label};

use crate::gui::theme::{CARD_RADIUS, Face, GAP, Palette};
use crate::session::learner::{Learner, Rating};
use crate::text::words;

/// Returns the x coordinate, from 0 to 1, for a number of games. The scale is logarithmic, since the
/// first few games teach as much as the next hundreds.
pub fn place(learner: &Learner, games: u64) -> f32 {
    (games as f32).ln_1p() / (learner.games.max(1) as f32).ln_1p()
}

pub fn show(ui: &mut Ui, learner: &Learner, games_shown: u64, is_measuring: bool, height: f32) {
    let palette = Palette::of(ui);
    let (card, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    let painter = ui.painter();
    painter.rect_filled(card, CARD_RADIUS, palette.card);
    let rated: Vec<(u64, Rating)> = learner
        .past
        .iter()
        .filter_map(|stage| Some((stage.games, stage.rating?)))
        .collect();
    let ends = || {
        rated.iter().flat_map(|(_, rating)| {
            [
                rating.elo.saturating_sub(rating.error),
                rating.elo.saturating_add(rating.error),
            ]
        })
    };
    let Some((low, high)) = ends().min().zip(ends().max()) else {
        let text = if is_measuring {
            "Playing matches to measure its rating…"
        } else {
            "Its rating is measured by matches as it learns."
        };
        painter.text(
            card.center(),
            Align2::CENTER_CENTER,
            text,
            Face::Small.font(),
            palette.muted,
        );
        return;
    };
    let (first, (games, latest)) = (rated[0].1, rated[rated.len() - 1]);
    let more = if is_measuring {
        "; still measuring…"
    } else {
        ""
    };
    let latest = format!(
        "After {}: {} Elo{more}",
        words::counted(games, "game"),
        latest.elo
    );
    let (low, high, x) = (f64::from(low), f64::from(high), |games| {
        f64::from(place(learner, games))
    });
    let bounds = [-0.012..=1.012, low - 1.0..=high + 1.0];
    let (response, _) = widgets::plot(
        ui,
        "rating",
        card.shrink2(vec2(GAP / 2.0, GAP)),
        bounds,
        |plot| {
            plot.vline(VLine::new("", x(games_shown)).color(palette.outline));
            for &(games, Rating { elo, error }) in &rated {
                let ends =
                    [-1.0, 1.0].map(|sign| [x(games), f64::from(elo) + sign * f64::from(error)]);
                plot.line(
                    Line::new("", ends.to_vec())
                        .color(palette.neutral)
                        .width(1.0),
                );
            }
            let points: Vec<[f64; 2]> = rated
                .iter()
                .map(|&(games, rating)| [x(games), rating.elo.into()])
                .collect();
            plot.line(
                Line::new("", points.clone())
                    .color(palette.accent)
                    .width(1.8),
            );
            plot.points(Points::new("", points).color(palette.accent).radius(2.5));
            plot.text(plot_label(
                &format!("At first: {} Elo", first.elo),
                [0.02, high],
                Align2::LEFT_TOP,
                palette.muted,
            ));
            plot.text(plot_label(
                &latest,
                [0.98, low],
                Align2::RIGHT_BOTTOM,
                palette.muted,
            ));
        },
    );
    let figures: Vec<String> = rated
        .iter()
        .map(|&(games, rating)| {
            format!(
                "After {}: {} ±{}",
                words::counted(games, "game"),
                rating.elo,
                rating.error
            )
        })
        .collect();
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, figures.join(". ")));
    response.on_hover_text(format!(
        "From matches against two fixed levels, with 95% intervals.\n{}",
        figures.join("\n")
    ));
}
