//! A heatmap that egui paints, at any size.

use bevy_egui::egui::{
    Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, WidgetType,
};

use crate::chess::{BitBoard, Color, Square};
use crate::gui::board::BoardFrame;
use crate::gui::theme::{Palette, RADIUS, from_rgb};
use crate::gui::widgets;
use crate::picture::board;
use crate::picture::heat_layer::HeatLayer;
use bevy_egui::egui::Id;

pub fn paint(ui: &Ui, rect: Rect, orientation: Color, layer: &HeatLayer) {
    let frame = BoardFrame {
        rect: Rect::from_min_size(rect.min.round(), rect.size()),
        orientation,
    };
    for square in Square::ALL {
        let Some(color) = layer.color(square) else {
            continue;
        };
        let rect = frame.square_rect(square);
        ui.painter().rect_filled(rect, 0, from_rgb(color));
        if BitBoard::DARK_SQUARES.has(square) {
            widgets::paint_tinted_svg(ui, rect, Id::new("hatched square"), from_rgb(color), || {
                board::hatched_square(rect.width())
            });
        }
    }
}

/// A miniature that can be chosen. `name` is what a screen reader says.
pub fn button(
    ui: &mut Ui,
    side: f32,
    orientation: Color,
    layer: &HeatLayer,
    name: &str,
    is_chosen: bool,
) -> Response {
    let palette = Palette::of(ui);
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::click());
    response
        .widget_info(|| WidgetInfo::selected(WidgetType::SelectableLabel, true, is_chosen, name));
    paint(ui, rect, orientation, layer);
    if is_chosen || response.hovered() || response.has_focus() {
        let color = if is_chosen {
            palette.accent
        } else {
            palette.muted
        };
        ui.painter().rect_stroke(
            rect.expand(1.0),
            RADIUS / 2,
            Stroke::new(2.0, color),
            StrokeKind::Outside,
        );
    }
    response
}
