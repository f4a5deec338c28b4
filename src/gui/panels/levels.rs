//! The named levels as a row of portraits, and one level's portrait with its line of character.

use bevy_egui::egui::{
    Align2, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, WidgetType, vec2,
};

use crate::ai::algorithms::casual::level;
use crate::gui::theme::{Face, GAP, Palette, RADIUS};
use crate::gui::widgets;

/// Returns the rating of the portrait that was clicked.
pub fn gallery(ui: &mut Ui, chosen: Option<u16>) -> Option<u16> {
    let (palette, count) = (Palette::of(ui), level::named_ratings().count() as f32);
    let width = ((ui.available_width() - (count - 1.0) * GAP) / count).floor();
    let mut clicked = None;
    ui.horizontal(|ui| {
        for rating in level::named_ratings() {
            let (rect, response) =
                ui.allocate_exact_size(vec2(width, width + 4.0 * GAP), Sense::click());
            let (name, is_chosen) = (
                level::name(rating),
                chosen.map(level::index) == Some(level::index(rating)),
            );
            response.widget_info(|| {
                WidgetInfo::selected(
                    WidgetType::RadioButton,
                    true,
                    is_chosen,
                    format!("{name}, rated {rating}"),
                )
            });
            let fill = match (is_chosen, response.hovered()) {
                (true, _) => palette.selection,
                (_, true) => palette.hover,
                _ => palette.card,
            };
            let outline = if is_chosen || response.has_focus() {
                palette.accent
            } else {
                fill
            };
            ui.painter().rect(
                rect,
                RADIUS,
                fill,
                Stroke::new(2.0, outline),
                StrokeKind::Inside,
            );
            widgets::paint_portrait(
                ui,
                Rect::from_min_size(rect.min, Vec2::splat(width)).shrink(0.75 * GAP),
                rating,
            );
            for (text, rise, face, color) in [
                (name.into(), 3.5, Face::Button, palette.text),
                (rating.to_string(), 1.5, Face::Tiny, palette.muted),
            ] {
                ui.painter().text(
                    rect.center_bottom() - vec2(0.0, rise * GAP),
                    Align2::CENTER_CENTER,
                    text,
                    face.font(),
                    color,
                );
            }
            clicked = clicked.or(response
                .on_hover_text(level::character(rating))
                .clicked()
                .then_some(rating));
        }
    });
    clicked
}

pub fn character(ui: &mut Ui, rating: u16) {
    ui.horizontal(|ui| {
        let (_, rect) = ui.allocate_space(Vec2::splat(4.0 * GAP));
        widgets::paint_portrait(ui, rect, rating);
        widgets::muted(ui, level::character(rating));
    });
}
