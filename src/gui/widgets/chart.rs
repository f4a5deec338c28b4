//! A chart on a card, with numbered axes.

use std::ops::RangeInclusive;

use bevy_egui::egui::{
    Align2, Response, Sense, Stroke, Ui, WidgetInfo, WidgetType, pos2, remap, vec2,
};
use egui_plot::PlotUi;

use crate::gui::theme::{CARD_RADIUS, Face, GAP, Palette};

pub struct Axis {
    pub range: RangeInclusive<f64>,
    /// The values that are labelled, with their labels.
    pub marks: Vec<(f64, String)>,
}

/// Round numbers within a range, no more than about `most` of them.
pub fn round_numbers(range: RangeInclusive<f64>, most: f64) -> impl Iterator<Item = f64> {
    let mut steps =
        (0..12).flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * 10f64.powi(power)));
    let step = steps
        .find(|step| (range.end() - range.start()) / step <= most)
        .unwrap_or(f64::MAX);
    let (first, last) = (
        (range.start() / step).ceil() as i64,
        (range.end() / step).floor() as i64,
    );
    (first..=last).map(move |index| index as f64 * step)
}

/// Returns what [`super::plot`] does.
pub fn chart<'a>(
    ui: &mut Ui,
    title: &str,
    height: f32,
    [x, y]: [Axis; 2],
    contents: impl FnOnce(&mut PlotUi<'a>) + 'a,
) -> (Response, Option<f64>) {
    let (palette, (card, _)) = (
        Palette::of(ui),
        ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover()),
    );
    let area = card
        .shrink(1.25 * GAP)
        .with_min_x(card.left() + 5.0 * GAP)
        .with_max_y(card.bottom() - 2.5 * GAP);
    let (painter, font) = (ui.painter(), Face::Tiny.font());
    painter.rect_filled(card, CARD_RADIUS, palette.card);
    for (value, label) in y.marks {
        let y = remap(
            value,
            y.range.clone(),
            area.bottom().into()..=area.top().into(),
        ) as f32;
        painter.hline(area.x_range(), y, Stroke::new(1.0, palette.outline));
        painter.text(
            pos2(area.left() - GAP / 2.0, y),
            Align2::RIGHT_CENTER,
            label,
            font.clone(),
            palette.muted,
        );
    }
    for (value, label) in x.marks {
        let x = remap(
            value,
            x.range.clone(),
            area.left().into()..=area.right().into(),
        ) as f32;
        painter.text(
            pos2(x, area.bottom() + 3.0),
            Align2::CENTER_TOP,
            label,
            font.clone(),
            palette.muted,
        );
    }
    let shown = super::plot(ui, title, area, [x.range, y.range], contents);
    shown
        .0
        .widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, title));
    shown
}
