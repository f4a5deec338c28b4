//! The settings that our plots share.

use std::ops::RangeInclusive;

use bevy_egui::egui::{Align2, Color32, Rect, Response, RichText, Sense, Ui, UiBuilder, Vec2};
use egui_plot::{Plot, PlotPoint, PlotUi, Text};

use crate::gui::theme::Face;

/// Draws a plot without axes that fills `rect` and shows these ranges of x and y. It cannot be panned
/// or zoomed. Returns its response, and the pointer's x value while the pointer hovers or drags on the
/// plot.
pub fn plot<'a>(
    ui: &mut Ui,
    name: &str,
    rect: Rect,
    [x, y]: [RangeInclusive<f64>; 2],
    contents: impl FnOnce(&mut PlotUi<'a>) + 'a,
) -> (Response, Option<f64>) {
    let plot = Plot::new(name)
        .width(rect.width())
        .height(rect.height())
        .min_size(Vec2::ZERO)
        .sense(Sense::CLICK | Sense::DRAG)
        .show_axes(false)
        .show_grid(false)
        .show_background(false)
        .show_x(false)
        .show_y(false)
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_double_click_reset(false);
    let shown = plot.show(
        &mut ui.new_child(UiBuilder::new().max_rect(rect)),
        move |plot| {
            plot.set_plot_bounds_x(x);
            plot.set_plot_bounds_y(y);
            contents(plot);
        },
    );
    let pointer = shown
        .response
        .interact_pointer_pos()
        .or(shown.response.hover_pos());
    (
        shown.response,
        pointer.map(|pointer| shown.transform.value_from_position(pointer).x),
    )
}

/// Small text within a plot.
pub fn plot_label(text: &str, at: [f64; 2], anchor: Align2, color: Color32) -> Text {
    Text::new(
        "",
        PlotPoint::from(at),
        RichText::new(text).font(Face::Tiny.font()),
    )
    .anchor(anchor)
    .color(color)
}
