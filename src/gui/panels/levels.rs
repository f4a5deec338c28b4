//! The named levels as a row of portraits.

use bevy_egui::egui::{Align2, Rect, Ui, Vec2, vec2};

use crate::ai::algorithms::casual::level;
use crate::gui::theme::{Face, GAP, Palette, is_roomy};
use crate::gui::widgets;

/// Returns the rating of the portrait that was clicked. That of the suggested level gives the suggested rating.
pub fn gallery(ui: &mut Ui, chosen: Option<u16>, suggested: Option<u16>) -> Option<u16> {
    let palette = Palette::of(ui);
    let count = level::named_ratings().count() as f32;
    let width = ((ui.available_width() - (count - 1.0) * GAP) / count).floor();
    let side = if is_roomy(ui) {
        width - 2.0 * GAP
    } else {
        6.0 * GAP
    };
    let mut clicked = None;
    ui.horizontal(|ui| {
        for named in level::named_ratings() {
            let is_this = |rating: &u16| level::index(*rating) == level::index(named);
            let name = level::name(named);
            let chosen = chosen.filter(is_this);
            let suggested = suggested.filter(is_this);
            let rating = chosen.or(suggested).unwrap_or(named);
            let response = widgets::tile(
                ui,
                vec2(width, side + 6.5 * GAP),
                chosen.is_some(),
                &tr!(players_level_tile, name, rating),
            );
            let rect = response.rect;
            widgets::paint_portrait(
                ui,
                Rect::from_min_size(
                    rect.center_top() + vec2(-side / 2.0, GAP),
                    Vec2::splat(side),
                ),
                named,
            );
            for (text, rise, face, color) in [
                (name.into(), 4.0, Face::Strong, palette.text),
                (rating.to_string(), 1.75, Face::Small, palette.muted),
            ] {
                ui.painter().text(
                    rect.center_bottom() - vec2(0.0, rise * GAP),
                    Align2::CENTER_CENTER,
                    text,
                    face.font(),
                    color,
                );
            }
            if suggested == Some(rating) {
                let badge = Rect::from_center_size(rect.center_top(), vec2(9.5 * GAP, 2.25 * GAP));
                ui.painter().rect_filled(badge, 9, palette.accent);
                ui.painter().text(
                    badge.center(),
                    Align2::CENTER_CENTER,
                    tr!(players_suggested),
                    Face::Heading.font(),
                    palette.on_accent,
                );
            }
            clicked = clicked.or(response
                .on_hover_text(level::character(named))
                .clicked()
                .then_some(rating));
        }
    });
    clicked
}
