//! A chart on a card, with numbered axes, a legend, and a link that saves it as a picture.

use bevy_egui::egui::{
    Align, Align2, Color32, Context, Id, Layout, Pos2, Rect, Response, RichText, Sense, Shape,
    Stroke, Ui, UiBuilder, Vec2, WidgetInfo, WidgetType, vec2,
};
use egui_plot::{
    AxisHints, FilledArea, GridMark, HLine, Line, LineStyle, Plot, PlotPoint, PlotUi, Points, Text,
    VLine,
};

use super::{Button, Icon};
use crate::gui::theme::{CARD_RADIUS, Face, GAP, Palette, ROW, to_rgb};
use crate::picture::chart::{Axis, Chart, ChartMark};

const TO_SAVE: &str = "picture to save";

/// Draws the chart. Returns its response, and the pointer's x value while the pointer hovers or drags on it.
pub fn chart(ui: &mut Ui, chart: &Chart, height: f32) -> (Response, Option<f64>) {
    let palette = Palette::of(ui);
    let (card, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    let has_legend = chart.legend().next().is_some();
    let area = card
        .shrink(1.25 * GAP)
        .with_min_x(card.left())
        .with_max_y(card.bottom() - if has_legend { ROW } else { 2.0 });
    ui.painter().rect_filled(card, CARD_RADIUS, palette.card);
    let shown = plot(ui, chart, area);
    shown
        .0
        .widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, &chart.title));

    // With no legend to stand beside, the link comes only with the pointer.
    let row = match has_legend {
        true => card
            .with_min_y(card.bottom() - ROW - 2.0)
            .with_max_y(card.bottom() - 2.0),
        false => card.with_max_y(card.top() + ROW),
    };
    let row = &mut ui.new_child(
        UiBuilder::new()
            .max_rect(row.shrink2(vec2(GAP / 2.0, 0.0)))
            .layout(Layout::right_to_left(Align::Center)),
    );
    if has_legend || ui.rect_contains_pointer(card) {
        if ui.is_enabled() && Button::icon(Icon::Save, tr!(board_save_picture)).clicked(row) {
            save_chart(ui, chart);
        }
        legend(ui, chart, row.available_rect_before_wrap());
    }
    shown
}

/// Asks for the chart to be saved, in the theme's colours.
pub fn save_chart(ui: &Ui, chart: &Chart) {
    let palette = Palette::of(ui);
    save_picture(
        ui,
        chart.svg([palette.card, palette.text, palette.outline].map(to_rgb)),
    );
}

/// Asks for a picture to be saved, wherever the user then chooses.
pub fn save_picture(ui: &Ui, svg: String) {
    ui.data_mut(|data| data.insert_temp(Id::new(TO_SAVE), svg));
}

/// The SVG of a picture that the user has just asked to save.
pub fn take_picture_to_save(ctx: &Context) -> Option<String> {
    ctx.data_mut(|data| data.remove_temp(Id::new(TO_SAVE)))
}

fn plot(ui: &mut Ui, chart: &Chart, rect: Rect) -> (Response, Option<f64>) {
    let palette = Palette::of(ui);
    let ink = palette.text;
    let [x_axis, y_axis] = &chart.axes;
    let plot = Plot::new(&chart.title)
        .width(rect.width())
        .height(rect.height())
        .min_size(Vec2::ZERO)
        .sense(Sense::CLICK | Sense::DRAG)
        .custom_x_axes(vec![labelled(AxisHints::new_x(), x_axis, palette.muted)])
        .custom_y_axes(vec![
            labelled(AxisHints::new_y(), y_axis, palette.muted).min_thickness(5.0 * GAP),
        ])
        .x_grid_spacer(|_| grid_marks(x_axis))
        .y_grid_spacer(|_| grid_marks(y_axis))
        .show_grid([false, true])
        .grid_color(palette.outline)
        .show_background(false)
        .show_x(false)
        .show_y(false)
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_double_click_reset(false);
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(rect));
    let shown = plot.show(ui, |plot| {
        if y_axis.marks.iter().any(|(value, _)| *value == 0.0) && y_axis.share(0.0) > 0.1 {
            plot.hline(HLine::new("", 0.0).color(palette.neutral));
        }
        plot.set_plot_bounds_x(chart.axes[0].range.clone());
        plot.set_plot_bounds_y(chart.axes[1].range.clone());
        for (mark, [red, green, blue]) in &chart.marks {
            draw(
                plot,
                chart,
                mark,
                Color32::from_rgb(*red, *green, *blue),
                ink,
            );
        }
    });
    let pointer = shown
        .response
        .interact_pointer_pos()
        .or(shown.response.hover_pos());
    (
        shown.response,
        pointer.map(|pointer| shown.transform.value_from_position(pointer).x),
    )
}

/// Each has the whole range as its step, since egui_plot fades the marks that have short ones.
fn grid_marks(axis: &Axis) -> Vec<GridMark> {
    let step_size = 100.0 * (axis.range.end() - axis.range.start());
    axis.marks
        .iter()
        .map(|&(value, _)| GridMark { value, step_size })
        .collect()
}

fn labelled<'a>(hints: AxisHints<'a>, axis: &'a Axis, ink: Color32) -> AxisHints<'a> {
    hints
        .tick_label_color(ink)
        .tick_label_font(Face::Tiny.font())
        .formatter(|mark, _| {
            let found = axis.marks.iter().find(|(value, _)| *value == mark.value);
            found.map_or(String::new(), |(_, label)| label.clone())
        })
}

fn draw(plot: &mut PlotUi, chart: &Chart, mark: &ChartMark, color: Color32, ink: Color32) {
    match mark {
        ChartMark::Line {
            points, is_dashed, ..
        } => {
            let style = if *is_dashed {
                LineStyle::Dashed { length: 4.5 }
            } else {
                LineStyle::Solid
            };
            plot.line(
                Line::new("", points.clone())
                    .color(color)
                    .width(1.8)
                    .style(style),
            );
        }
        ChartMark::Band(points) => {
            let [xs, lows, highs] =
                [0, 1, 2].map(|part| points.iter().map(|point| point[part]).collect::<Vec<_>>());
            plot.add(
                FilledArea::new("", &xs, &lows, &highs).fill_color(color.gamma_multiply(0.12)),
            );
        }
        ChartMark::Dot(point) => plot.points(Points::new("", *point).radius(3.5).color(color)),
        ChartMark::Rule(x, label) => {
            plot.vline(VLine::new("", *x).color(color));
            let anchor = if chart.axes[0].share(*x) > 0.5 {
                Align2::RIGHT_BOTTOM
            } else {
                Align2::LEFT_BOTTOM
            };
            let words = RichText::new(format!("  {label}  ")).font(Face::Tiny.font());
            // The label goes at the end of the rule that the lines are further from.
            let at = chart.axes[0].share(*x);
            let covered = if at > 0.5 {
                at - 0.4..=at
            } else {
                at..=at + 0.4
            };
            let points = chart.marks.iter().flat_map(|(mark, _)| match mark {
                ChartMark::Line { points, .. } => &points[..],
                _ => &[],
            });
            let height: f64 = points
                .filter(|point| covered.contains(&chart.axes[0].share(point[0])))
                .map(|point| chart.axes[1].share(point[1]) - 0.5)
                .sum();
            let (y, anchor) = match height < 0.0 {
                true => (*chart.axes[1].range.end(), Align2([anchor.x(), Align::Min])),
                false => (*chart.axes[1].range.start(), anchor),
            };
            plot.text(
                Text::new("", PlotPoint::new(*x, y), words)
                    .anchor(anchor)
                    .color(ink),
            );
        }
    }
}

fn legend(ui: &Ui, chart: &Chart, room: Rect) {
    let muted = Palette::of(ui).muted;
    let mut at = room.left_center() + vec2(GAP, 0.0);
    let mut left = chart.legend().count() as f32;
    for (name, is_dashed, [red, green, blue]) in chart.legend() {
        paint_line_sample(ui, at, is_dashed, Color32::from_rgb(red, green, blue));
        // A name has its share of what the earlier ones have left.
        let name = super::fitted(
            ui,
            name,
            Face::Tiny,
            muted,
            (room.right() - at.x) / left - 2.5 * GAP,
        );
        left -= 1.0;
        at.x += 2.5 * GAP;
        ui.painter()
            .galley(at - vec2(0.0, name.size().y / 2.0), name.clone(), muted);
        at.x += name.size().x + 1.25 * GAP;
    }
}

/// Draws a short piece of a chart's line, from `left`.
fn paint_line_sample(ui: &Ui, left: Pos2, is_dashed: bool, color: Color32) {
    let ends = [left, left + vec2(1.75 * GAP, 0.0)];
    let gap = if is_dashed { 2.5 } else { 0.0 };
    ui.painter()
        .extend(Shape::dashed_line(&ends, Stroke::new(2.0, color), 5.0, gap));
}
