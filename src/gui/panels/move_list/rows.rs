//! Drawing the rows of the move list that are in view.

use std::sync::Arc;

use bevy_egui::egui::{
    Align2, Id, Rect, ScrollArea, Sense, Stroke, Ui, WidgetInfo, WidgetType, vec2,
};

use super::List;
use super::layout::{self, ListRow};
use crate::chess::move_tree::NodeId;
use crate::chess::outline::OutlineEntry;
use crate::chess::pgn::glyphs;
use crate::gui::panels::grades;
use crate::gui::theme::{Face, GAP, Palette, RADIUS, ROW};
use crate::gui::widgets;
use crate::language::{Speech, moves};
use crate::review::Grade;

fn laid_out(ui: &Ui, list: &List) -> Arc<Vec<ListRow>> {
    let id = Id::new("move list");
    let width = ui.available_width();
    let font = Face::Button.font();
    let key = list.version.with((width as u32, Speech::current()));
    let cached = ui.data(|data| data.get_temp::<(Id, Arc<Vec<ListRow>>)>(id));
    cached
        .filter(|(cached_key, _)| *cached_key == key)
        .map_or_else(
            || {
                let rows = Arc::new(layout::rows(list.tree, width, |letter| {
                    ui.ctx().fonts_mut(|fonts| fonts.glyph_width(&font, letter))
                }));
                ui.data_mut(|data| data.insert_temp(id, (key, rows.clone())));
                rows
            },
            |(_, rows)| rows,
        )
}

/// Returns the move that was clicked.
pub fn show(ui: &mut Ui, list: &List, height: f32) -> Option<NodeId> {
    let palette = Palette::of(ui);
    let rows = laid_out(ui, list);
    let mut area = ScrollArea::vertical()
        .id_salt("moves")
        .auto_shrink(false)
        .max_height(height)
        .min_scrolled_height(height);
    let id = ui.id().with("followed");
    let state = (list.viewed_node, rows.len(), height as u32);
    if ui.data(|data| data.get_temp(id)) != Some(state) {
        ui.data_mut(|data| data.insert_temp(id, state));
        let viewed_row = rows
            .iter()
            .position(|row| row.has(list.viewed_node))
            .unwrap_or(0) as f32;
        let furthest = (rows.len() as f32 * ROW - height).max(0.0);
        area = area.vertical_scroll_offset(
            ((viewed_row - (height / ROW / 2.0).floor()) * ROW).clamp(0.0, furthest),
        );
    }
    let mut clicked = None;
    area.show_rows(ui, ROW, rows.len(), |ui, visible| {
        for row in &rows[visible] {
            let (line, _) = ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::hover());
            let mut button = |rect: Rect, node: NodeId, name: &str| {
                let response = ui.interact(rect, ui.id().with(node), Sense::CLICK);
                response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, name));
                if node == list.viewed_node || response.hovered() {
                    ui.painter().rect_filled(
                        rect,
                        RADIUS,
                        if node == list.viewed_node {
                            palette.selection
                        } else {
                            palette.hover
                        },
                    );
                }
                clicked = clicked.or(response.clicked().then_some(node));
            };
            match row {
                ListRow::Pair(number, cells) => {
                    ui.painter().text(
                        line.left_center() + vec2(4.0 * GAP, 0.0),
                        Align2::RIGHT_CENTER,
                        format!("{number}."),
                        Face::Small.font(),
                        palette.muted,
                    );
                    let width = ((line.width() - 5.5 * GAP) / 2.0).floor();
                    for entry in cells.iter().flatten() {
                        let cell = Rect::from_min_size(
                            line.min + vec2(4.5 * GAP + f32::from(entry.mover as u8) * width, 0.0),
                            vec2(width, ROW),
                        );
                        button(cell, entry.node, &moves::shown(&entry.san));
                        paint_move(ui, list, cell, entry);
                    }
                }
                ListRow::Comment { indent, text } => {
                    let galley = widgets::one_line(
                        ui,
                        text,
                        Face::Small,
                        palette.muted,
                        line.width() - indent - GAP,
                    );
                    ui.painter().galley(
                        line.left_center() + vec2(indent + GAP / 2.0, -galley.size().y / 2.0),
                        galley,
                        palette.muted,
                    );
                }
                ListRow::Variation { indent, moves } => {
                    let mut x = line.left() + indent;
                    ui.painter()
                        .vline(x - 3.0, line.y_range(), Stroke::new(2.0, palette.neutral));
                    for (node, text, width) in moves {
                        let cell = line.with_min_x(x).with_max_x(x + width);
                        button(cell, *node, text);
                        ui.painter().text(
                            cell.center(),
                            Align2::CENTER_CENTER,
                            text,
                            Face::Button.font(),
                            palette.text,
                        );
                        x += width;
                    }
                }
            }
        }
    });
    clicked
}

/// A mark that is written on the move comes before the review's grade.
fn paint_move(ui: &Ui, list: &List, cell: Rect, entry: &OutlineEntry) {
    let palette = Palette::of(ui);
    let note = (list.note)(entry.ply);
    let own = &list.tree.node(entry.node).glyphs;
    let graded = |glyph| {
        Grade::ALL
            .into_iter()
            .find(|grade| glyphs::mark(glyph) == Some(grade.mark()))
    };
    let marks = layout::marks(own.iter().copied().filter(|&glyph| graded(glyph).is_none()));
    let grade = glyphs::judgement(own).map_or(note.grade, graded);
    let color = grade
        .filter(|grade| !grade.mark().is_empty())
        .map_or(palette.text, |grade| grades::color(ui, grade));
    let text = ui.painter().text(
        cell.left_center() + vec2(GAP, 0.0),
        Align2::LEFT_CENTER,
        moves::shown(&entry.san) + marks.as_str(),
        Face::Body.font(),
        color,
    );
    if let Some(grade) = grade {
        grades::paint_badge(
            ui,
            text.right_center() + vec2(1.5 * GAP, 0.0),
            GAP - 0.5,
            grade,
        );
    }
    ui.painter().text(
        cell.right_center() - vec2(GAP, 0.0),
        Align2::RIGHT_CENTER,
        note.text,
        Face::Tiny.font(),
        palette.muted,
    );
}
