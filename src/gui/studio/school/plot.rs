//! A learner's measured ratings against the games that it had played.

use bevy_egui::egui::{Align2, Sense, Stroke, Ui, WidgetInfo, WidgetType, pos2, vec2};

use crate::gui::theme::{CARD_RADIUS, Face, GAP, Palette};
use crate::session::learner::{Learner, Rating};
use crate::text::words;

/// The games are on a logarithmic scale, since the first few teach as much as the next hundreds.
pub fn place(learner: &Learner, games: u64) -> f32 {
    (games as f32).ln_1p() / (learner.games.max(1) as f32).ln_1p()
}

pub fn show(ui: &mut Ui, learner: &Learner, games_shown: u64, is_measuring: bool, height: f32) {
    let palette = Palette::of(ui);
    let (card, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    let (painter, plot) = (ui.painter(), card.shrink(GAP));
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
    let x = |games| plot.left() + plot.width() * place(learner, games);
    let y = |elo: f32| {
        plot.bottom() - plot.height() * (elo - low as f32) / (high as f32 - low as f32).max(1.0)
    };
    painter.vline(
        x(games_shown),
        plot.y_range(),
        Stroke::new(1.0, palette.outline),
    );
    let points: Vec<_> = rated
        .iter()
        .map(|&(games, rating)| pos2(x(games), y(rating.elo as f32)))
        .collect();
    for (&point, (_, Rating { elo, error })) in points.iter().zip(&rated) {
        painter.vline(
            point.x,
            y(*elo as f32 + *error as f32)..=y(*elo as f32 - *error as f32),
            Stroke::new(1.0, palette.neutral),
        );
        painter.circle_filled(point, 2.5, palette.accent);
    }
    painter.line(points, Stroke::new(1.8, palette.accent));
    let (first, (games, latest)) = (rated[0].1, rated[rated.len() - 1]);
    let more = if is_measuring {
        "; measuring on…"
    } else {
        ""
    };
    let latest = format!(
        "After {}: {} Elo{more}",
        words::counted(games, "game"),
        latest.elo
    );
    for (corner, anchor, text) in [
        (
            plot.left_top(),
            Align2::LEFT_TOP,
            format!("At first: {} Elo", first.elo),
        ),
        (plot.right_bottom(), Align2::RIGHT_BOTTOM, latest),
    ] {
        painter.text(
            corner - vec2(GAP * anchor.x().to_sign(), 0.0),
            anchor,
            text,
            Face::Tiny.font(),
            palette.muted,
        );
    }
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
