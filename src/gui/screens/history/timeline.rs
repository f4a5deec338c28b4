//! The timeline across the top of History.

use bevy_egui::egui::{Align2, Id, Rect, Sense, Stroke, Ui, WidgetInfo, WidgetType, pos2};

use crate::gui::shell::Layout;
use crate::gui::theme::{BOARD_BANDS, BOARD_SIDES, Face, GAP, Palette, TOP_BAR};
use crate::gui::widgets;
use crate::model::history::chapters::CHAPTERS;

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

/// Returns the first chapter of the stop that was clicked.
pub fn show(ui: &Ui, layout: &Layout, current: usize) -> Option<usize> {
    let palette = Palette::of(ui);
    let band = Rect::from_x_y_ranges(0.0..=layout.window.x, TOP_BAR..=TOP_BAR + height(layout));
    ui.painter().rect_filled(band, 0, palette.panel);
    for y in [band.top(), band.bottom()] {
        _ = ui
            .painter()
            .hline(band.x_range(), y, Stroke::new(1.0, palette.background))
    }
    let firsts: Vec<usize> = (0..CHAPTERS.len())
        .filter(|&index| index == 0 || CHAPTERS[index].stop != CHAPTERS[index - 1].stop)
        .collect();
    let width = (band.width() - 2.0 * GAP) / firsts.len() as f32;
    let has_years = band.height() > 8.0 * GAP;
    let x = |place: usize| GAP + (place as f32 + 0.5) * width;
    let y = if has_years {
        band.center().y
    } else {
        band.top() + 1.75 * GAP
    };
    let here = firsts.partition_point(|&first| first <= current) - 1;
    ui.painter().hline(
        x(0)..=x(firsts.len() - 1),
        y,
        Stroke::new(2.0, palette.outline),
    );
    ui.painter()
        .hline(x(0)..=x(here), y, Stroke::new(2.0, palette.selection));
    let mut clicked = None;
    for (place, &first) in firsts.iter().enumerate() {
        let chapter = &CHAPTERS[first];
        let centre = pos2(x(place), y);
        let response = ui.interact(
            band.with_min_x(centre.x - width / 2.0)
                .with_max_x(centre.x + width / 2.0),
            Id::new(("stop", place)),
            Sense::click(),
        );
        response.widget_info(|| {
            WidgetInfo::selected(
                WidgetType::SelectableLabel,
                true,
                place == here,
                chapter.stop.text(),
            )
        });
        widgets::paint_focus(ui, &response);
        let (fill, rim) = if place <= here {
            (palette.accent, palette.accent)
        } else {
            (palette.panel, palette.neutral)
        };
        if place == here {
            ui.painter().circle(
                centre,
                1.25 * GAP,
                palette.panel,
                Stroke::new(2.0, palette.accent),
            );
        }
        ui.painter()
            .circle(centre, GAP / 2.0, fill, Stroke::new(1.5, rim));
        let ink = if place == here || response.hovered() {
            palette.text
        } else {
            palette.muted
        };
        let name = widgets::one_line(
            ui,
            chapter.stop.text(),
            if width > 11.0 * GAP {
                Face::Small
            } else {
                Face::Tiny
            },
            ink,
            width - GAP / 4.0,
        );
        ui.painter().galley(
            pos2(centre.x - name.size().x / 2.0, y + 1.6 * GAP),
            name,
            ink,
        );
        if has_years {
            let color = if place == here {
                palette.accent
            } else {
                palette.muted
            };
            ui.painter().text(
                pos2(centre.x, y - 1.75 * GAP),
                Align2::CENTER_BOTTOM,
                chapter.year(),
                Face::Small.font(),
                color,
            );
        }
        clicked = clicked.or(response
            .on_hover_text(format!("{} {}", chapter.title.text(), chapter.year()))
            .clicked()
            .then_some(first));
    }
    clicked
}
