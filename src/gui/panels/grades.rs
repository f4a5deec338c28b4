//! The colour and the badge of each grade of move.

use bevy_egui::egui::{Align2, Color32, FontId, Pos2, Shape, Ui, Vec2};

use crate::gui::theme::{Face, Palette};
use crate::review::Grade;

pub fn color(ui: &Ui, grade: Grade) -> Color32 {
    Palette::of(ui).grades[grade.index()]
}

/// Draws a disc with the grade's mark on it, or a star for the best move.
pub fn paint_badge(ui: &Ui, centre: Pos2, radius: f32, grade: Grade) {
    let ink = Palette::of(ui).on_accent;
    ui.painter().circle_filled(centre, radius, color(ui, grade));
    if grade.mark().is_empty() {
        let corner = |step: i32, share: f32| {
            centre + Vec2::angled((step as f32 / 5.0 - 0.5) * std::f32::consts::PI) * radius * share
        };
        let point = |index: i32| {
            vec![
                centre,
                corner(2 * index - 1, 0.3),
                corner(2 * index, 0.72),
                corner(2 * index + 1, 0.3),
            ]
        };
        ui.painter()
            .extend((0..5).map(|index| Shape::convex_polygon(point(index), ink, (0.5, ink))));
    } else {
        let font = FontId {
            size: (1.25 * radius).round(),
            ..Face::Heading.font()
        };
        ui.painter()
            .text(centre, Align2::CENTER_CENTER, grade.mark(), font, ink);
    }
}
