//! A progress bar.

use bevy_egui::egui::{Color32, ProgressBar, Rect, Ui, UiBuilder};

use crate::gui::theme::{GAP, Palette};

pub fn progress_bar(ui: &mut Ui, share: f32) {
    bar(ui, share, Palette::of(ui).accent);
}

/// Draws one in a given place, which takes no room in the layout.
pub fn progress_bar_at(ui: &mut Ui, rect: Rect, share: f32, color: Color32) {
    bar(
        &mut ui.new_child(UiBuilder::new().max_rect(rect)),
        share,
        color,
    );
}

fn bar(ui: &mut Ui, share: f32, color: Color32) {
    ui.scope(|ui| {
        ui.visuals_mut().extreme_bg_color = Palette::of(ui).outline;
        // egui draws a dot even when nothing is done.
        let fill = if share > 0.0 {
            color
        } else {
            Color32::TRANSPARENT
        };
        ui.add(
            ProgressBar::new(share)
                .desired_width(ui.available_width())
                .desired_height(GAP / 2.0)
                .fill(fill),
        );
    });
}
