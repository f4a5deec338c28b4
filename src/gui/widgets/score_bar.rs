//! A match's score as a stacked bar, with its figures below.

use bevy_egui::egui::{Rect, Response, Sense, Ui, vec2};

use crate::arena::Tally;
use crate::gui::theme::{Face, GAP, Palette};

/// Draws the wins on the left, then the draws, then the losses. `aside` goes on the right of their figures.
pub fn score_bar(ui: &mut Ui, tally: &Tally, aside: &str) -> Response {
    let palette = Palette::of(ui);
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 1.25 * GAP), Sense::hover());
    ui.painter().rect_filled(rect, 0, palette.outline);
    let mut left = rect.left();
    for (games, color) in
        tally
            .wins_draws_losses()
            .into_iter()
            .zip([palette.accent, palette.neutral, palette.rival])
    {
        let width = rect.width() * games as f32 / tally.games().max(1) as f32;
        ui.painter().rect_filled(
            Rect::from_x_y_ranges(left..=left + width, rect.y_range()),
            0,
            color,
        );
        left += width;
    }
    super::ends(
        ui,
        (&tally.to_string(), Face::Button, palette.text),
        (aside, Face::Strong, palette.text),
    )
}
