//! The timeline across the top of History.

use std::ops::Range;

use bevy_egui::egui::{Align2, Id, Rangef, Rect, Sense, Stroke, Ui, WidgetInfo, WidgetType, pos2};

use crate::gui::shell::Layout;
use crate::gui::theme::{BOARD_BANDS, BOARD_SIDES, Face, GAP, Palette, TOP_BAR};
use crate::gui::widgets;
use crate::model::history::chapters::{CHAPTERS, Chapter};

/// A short window's timeline has no room for the years.
pub fn height(layout: &Layout) -> f32 {
    if layout.window.y >= 720.0 {
        10.0 * GAP
    } else {
        5.5 * GAP
    }
}

pub fn board_below(layout: &Layout) -> Rect {
    layout.fit_board(Rect::from_min_max(
        pos2(BOARD_SIDES[0], TOP_BAR + height(layout) + BOARD_BANDS[0]),
        pos2(
            layout.window.x - layout.panel_width - BOARD_SIDES[1],
            layout.window.y - BOARD_BANDS[1],
        ),
    ))
}

/// A name on the timeline, with its chapters and its part of the width.
struct Stop {
    chapters: Range<usize>,
    span: Rangef,
}

impl Stop {
    /// Its chapters share its width equally.
    fn span_of(&self, chapter: usize) -> Rangef {
        let width = self.span.span() / self.chapters.len() as f32;
        let left = self.span.min + (chapter - self.chapters.start) as f32 * width;
        Rangef::new(left, left + width)
    }
}

/// Each stop is as wide as its name, and they share what is left. Returns the names' face too.
fn stops(ui: &Ui, room: Rangef) -> (Vec<Stop>, Face) {
    let groups: Vec<_> = CHAPTERS.chunk_by(|a, b| a.stop == b.stop).collect();
    let widths_in = |face| -> Vec<f32> {
        let width = |group: &&[Chapter]| widgets::text_width(ui, group[0].stop.text(), face);
        groups.iter().map(width).collect()
    };
    let count = groups.len() as f32;
    let face = match widths_in(Face::Small).iter().sum::<f32>() + 2.0 * GAP * count <= room.span() {
        true => Face::Small,
        false => Face::Tiny,
    };
    let widths = widths_in(face);
    let text: f32 = widths.iter().sum();
    let padding = ((room.span() - text) / count).max(GAP / 2.0);
    let squeeze = (room.span() - padding * count) / text;
    let (mut first, mut left) = (0, room.min);
    let stop = |(group, width): (&&[Chapter], f32)| {
        let stop = Stop {
            chapters: first..first + group.len(),
            span: Rangef::new(left, left + width * squeeze + padding),
        };
        (first, left) = (stop.chapters.end, stop.span.max);
        stop
    };
    (groups.iter().zip(widths).map(stop).collect(), face)
}

/// Draws a dot for each chapter. Returns the one that was clicked.
pub fn show(ui: &Ui, layout: &Layout, current: usize) -> Option<usize> {
    let palette = Palette::of(ui);
    let painter = ui.painter();
    let band = Rect::from_x_y_ranges(0.0..=layout.window.x, TOP_BAR..=TOP_BAR + height(layout));
    painter.rect_filled(band, 0, palette.panel);
    for y in [band.top(), band.bottom()] {
        painter.hline(band.x_range(), y, Stroke::new(1.0, palette.background));
    }
    let has_years = band.height() > 8.0 * GAP;
    let y = if has_years {
        band.center().y
    } else {
        band.top() + 1.75 * GAP
    };
    let (stops, face) = stops(ui, band.x_range().shrink(GAP));
    let spans: Vec<Rangef> = stops
        .iter()
        .flat_map(|stop| stop.chapters.clone().map(|chapter| stop.span_of(chapter)))
        .collect();
    for (last, color) in [
        (spans.len() - 1, palette.outline),
        (current, palette.selection),
    ] {
        painter.hline(
            spans[0].center()..=spans[last].center(),
            y,
            Stroke::new(2.0, color),
        );
    }
    let mut clicked = None;
    for (index, (chapter, span)) in CHAPTERS.iter().zip(spans).enumerate() {
        let rect = Rect::from_x_y_ranges(span, band.y_range());
        let response = ui.interact(rect, Id::new(("chapter", index)), Sense::click());
        let is_first = index == 0 || CHAPTERS[index - 1].stop != chapter.stop;
        let name = if is_first {
            &chapter.stop
        } else {
            &chapter.title
        };
        response.widget_info(|| {
            WidgetInfo::selected(
                WidgetType::SelectableLabel,
                true,
                index == current,
                name.text(),
            )
        });
        widgets::paint_focus(ui, &response);
        let centre = pos2(span.center(), y);
        if index == current {
            painter.circle(
                centre,
                1.25 * GAP,
                palette.panel,
                Stroke::new(2.0, palette.accent),
            );
        }
        let (fill, rim) = if index <= current {
            (palette.accent, palette.accent)
        } else {
            (palette.panel, palette.neutral)
        };
        painter.circle(centre, GAP / 2.0, fill, Stroke::new(1.5, rim));
        let tip = format!("{} {}", chapter.title.text(), chapter.year());
        clicked = clicked.or(response.on_hover_text(tip).clicked().then_some(index));
    }
    for Stop { chapters, span } in stops {
        let chapter = &CHAPTERS[chapters.start];
        let [ink, years_ink] = match chapters.contains(&current) {
            true => [palette.text, palette.accent],
            false => [palette.muted; 2],
        };
        let name = widgets::one_line(ui, chapter.stop.text(), face, ink, span.span() - GAP / 4.0);
        painter.galley(
            pos2(span.center() - name.size().x / 2.0, y + 1.6 * GAP),
            name,
            ink,
        );
        if has_years {
            let place = pos2(span.center(), y - 1.75 * GAP);
            painter.text(
                place,
                Align2::CENTER_BOTTOM,
                chapter.year(),
                Face::Small.font(),
                years_ink,
            );
        }
    }
    clicked
}
