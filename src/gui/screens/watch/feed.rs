//! The commentary, with the latest remark on top.

use bevy_egui::egui::{Rect, ScrollArea, Sense, Ui, WidgetInfo, WidgetType, vec2};

use crate::chess::Color;
use crate::gui::panels::numbered_move;
use crate::gui::theme::{Face, GAP, Palette, RADIUS};
use crate::gui::widgets;
use crate::language::moves;
use crate::model::watch::Broadcast;

/// Draws it down to `bottom`. Returns the ply after the move whose remark was clicked.
pub fn show(ui: &mut Ui, broadcast: &Broadcast, face: Face, bottom: f32) -> Option<usize> {
    let live = &broadcast.live;
    let game = live.game();
    let players = Color::ALL.map(|side| live.side_name(side));
    let mut rows: Vec<_> = broadcast
        .remarks()
        .iter()
        .map(|remark| {
            (
                remark.ply + 1,
                moves::shown(&numbered_move(game, remark.ply)),
                remark.sentence(&players),
            )
        })
        .collect();
    if let Some(outcome) = live.outcome().filter(|_| broadcast.reached == game.len()) {
        rows.push((
            game.len(),
            crate::text::words::result(outcome.result()),
            outcome.explanation(),
        ));
    }
    let lag = broadcast.lag();
    let current = rows
        .iter()
        .rposition(|(ply, ..)| *ply <= live.viewed_ply() && lag.is_none());
    let mut clicked = None;
    widgets::list_card(ui, bottom, |ui, height| {
        ScrollArea::vertical()
            .id_salt("commentary")
            .auto_shrink(false)
            .max_height(height)
            .min_scrolled_height(height)
            .show(ui, |ui| {
                if rows.is_empty() && broadcast.review().given > 0 {
                    row(ui, "", tr!(watch_opening_is_given), face, false);
                }
                if let Some(number) = lag {
                    row(ui, "", &tr!(watch_catching_up, number), face, false);
                }
                for (index, (ply, label, sentence)) in rows.iter().enumerate().rev() {
                    if row(ui, label, sentence, face, Some(index) == current) {
                        clicked = Some(*ply);
                    }
                }
            });
    });
    clicked
}

/// Returns whether it was clicked.
fn row(ui: &mut Ui, label: &str, sentence: &str, face: Face, is_current: bool) -> bool {
    let palette = Palette::of(ui);
    let (accent, ink) = if is_current {
        (palette.accent, palette.text)
    } else {
        (palette.muted, palette.muted)
    };
    let indent = if label.is_empty() {
        GAP / 2.0
    } else {
        11.0 * GAP
    };
    let label_text = widgets::one_line(ui, label, Face::Strong, accent, indent);
    let text = widgets::lines(
        ui,
        sentence,
        face,
        ink,
        ui.available_width() - indent - GAP,
        usize::MAX,
    );
    let (rect, response) = ui.allocate_exact_size(
        vec2(ui.available_width(), text.size().y + 1.5 * GAP),
        Sense::click(),
    );
    response.widget_info(|| {
        WidgetInfo::labeled(WidgetType::Button, true, format!("{label} {sentence}"))
    });
    if is_current {
        widgets::announce(&response);
    }
    if response.hovered() || response.has_focus() {
        ui.painter().rect_filled(rect, RADIUS, palette.hover);
    }
    let inside: Rect = rect.shrink2(vec2(0.0, 0.75 * GAP));
    ui.painter()
        .galley(inside.min + vec2(GAP / 2.0, 0.0), label_text, accent);
    ui.painter()
        .galley(inside.min + vec2(indent, 0.0), text, ink);
    response.clicked()
}
