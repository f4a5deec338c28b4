//! White's winning chances through a reviewed game, with a dot at each inaccuracy, mistake and blunder.

use bevy_egui::egui::{Align2, Sense, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType, vec2};
use egui_plot::{HLine, Line, Points, VLine};

use crate::gui::panels::numbered_move;
use crate::gui::theme::{Palette, board::SIDES};
use crate::gui::widgets::{self, plot_label};
use crate::session::review::{Label, Review};

const TITLE: &str = "White’s winning chances, move by move";
/// The plot runs this many percentage points past 0 and 100, so that a mark there is drawn whole.
const MARGIN: f64 = 5.0;

/// Returns the ply that was clicked.
pub fn show(ui: &mut Ui, review: &Review, viewed: usize, height: f32) -> Option<usize> {
    let (palette, length) = (Palette::of(ui), review.game.len());
    let (area, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    ui.painter().rect(
        area,
        0,
        SIDES[1],
        Stroke::new(1.0, palette.outline),
        StrokeKind::Outside,
    );
    let points: Vec<[f64; 2]> = (0..=length)
        .map_while(|ply| Some([ply as f64, review.chances(ply)?]))
        .collect();
    let width = length.max(1) as f64;
    let (response, pointer) = widgets::plot(
        ui,
        TITLE,
        area,
        [0.0..=width, -MARGIN..=100.0 + MARGIN],
        |plot| {
            plot.line(
                Line::new("", points.clone())
                    .color(SIDES[0])
                    .width(1.0)
                    .fill(-MARGIN as f32)
                    .fill_alpha(1.0),
            );
            plot.hline(HLine::new("", 50.0).color(palette.neutral));
            plot.vline(
                VLine::new("", viewed as f64)
                    .color(palette.accent)
                    .width(2.0),
            );
            for (ply, &point) in points.iter().enumerate().skip(1) {
                let radius = match review.verdict(ply - 1).and_then(|verdict| verdict.label()) {
                    Some(Label::Inaccuracy) => 2.0,
                    Some(Label::Mistake) => 3.0,
                    Some(Label::Blunder) => 4.5,
                    None => continue,
                };
                plot.points(Points::new("", point).radius(radius + 1.0).color(SIDES[1]));
                plot.points(Points::new("", point).radius(radius).color(palette.rival));
            }
            plot.text(plot_label(
                "Black",
                [width / 90.0, 102.0],
                Align2::LEFT_TOP,
                SIDES[0].gamma_multiply(0.7),
            ));
            plot.text(plot_label(
                "White",
                [width / 90.0, -2.0],
                Align2::LEFT_BOTTOM,
                SIDES[1],
            ));
        },
    );
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, TITLE));

    let (ply, is_pressed) = (
        (pointer?.round() as usize).min(length),
        response.interact_pointer_pos().is_some(),
    );
    if let Some((played, chances)) = ply.checked_sub(1).zip(review.chances(ply)) {
        let name = numbered_move(&review.game, played);
        response.on_hover_text_at_pointer(format!("{name}   White’s chances: {chances:.0} in 100"));
    }
    is_pressed.then_some(ply)
}
