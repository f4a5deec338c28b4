//! The user's rating here, and its history.

use bevy_egui::egui::Ui;

use crate::gui::theme::{Face, GAP, Palette, to_rgb};
use crate::gui::widgets;
use crate::picture::chart::{Axis, Chart, ChartMark};
use crate::players::user_rating::Estimate;
use crate::text::words;

pub fn show(ui: &mut Ui, history: &[Estimate]) {
    let palette = Palette::of(ui);
    let Some(now) = history.last() else {
        return;
    };
    ui.spacing_mut().item_spacing.y = GAP;
    let bounds = |estimate: &Estimate| {
        [
            (estimate.rating - estimate.margin).max(0.0),
            estimate.rating + estimate.margin,
        ]
    };
    let [low, high] = bounds(now).map(|bound| (bound / 10.0).round() * 10.0);
    widgets::ends(
        ui,
        (&words::decimal(now.rating, 0), Face::Display, palette.text),
        (
            &tr!(insights_rating_range, low = low as u32, high = high as u32),
            Face::Small,
            palette.muted,
        ),
    );
    let numbered = || (1..).map(f64::from).zip(history);
    let band: Vec<[f64; 3]> = numbered()
        .map(|(number, estimate)| [number, bounds(estimate)[0], bounds(estimate)[1]])
        .collect();
    let [lowest, highest] = band.iter().fold([low, high], |[low, high], point| {
        [low.min(point[1]), high.max(point[2])]
    });
    let axis = |range, most| Axis::numbered(range, most, |mark| mark.to_string());
    let marks = [
        ChartMark::Band(band),
        ChartMark::line(
            numbered()
                .map(|(number, estimate)| [number, estimate.rating])
                .collect(),
        ),
        ChartMark::Dot([history.len() as f64, now.rating]),
    ];
    let chart = Chart {
        title: tr!(insights_rating_chart).into(),
        axes: [
            axis(0.8..=history.len().max(5) as f64 + 0.2, 7.0),
            axis(lowest..=highest, 4.0),
        ],
        marks: marks.map(|mark| (mark, to_rgb(palette.accent))).into(),
    };
    let (response, pointer) = widgets::chart(ui, &chart, 18.0 * GAP);
    if let Some(estimate) =
        pointer.and_then(|number| history.get((number.round() as usize).checked_sub(1)?))
    {
        response.on_hover_text_at_pointer(tr!(
            insights_rating_on,
            date = words::date(&estimate.date),
            rating = words::decimal(estimate.rating, 0),
        ));
    }
}
