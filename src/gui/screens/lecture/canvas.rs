//! Drawing the small tree, and changing it with the pointer.

use bevy_egui::egui::{
    Align2, Color32, CursorIcon, FontId, Id, Popup, PopupCloseBehavior, Pos2, Rect, Sense, Shape,
    Stroke, StrokeKind, TextEdit, Ui, WidgetInfo, WidgetType, pos2, vec2,
};

use super::Lecture;
use crate::ai::search::small_tree::{SmallTree, Spot};
use crate::gui::theme::{Face, GAP, Palette, RADIUS};
use crate::gui::widgets;
use crate::model::tree::lecture::{self, Known, LEAF_SCORES};

/// The room on the left, for the name of the side that moves at each level.
const SIDE_NAMES: f32 = 6.0 * GAP;

struct Canvas<'a> {
    lecture: &'a Lecture,
    area: Rect,
    /// The size of the figures.
    font_size: f32,
}

/// Returns the tree, if the user has changed it.
pub fn show(ui: &mut Ui, lecture: &Lecture) -> Option<SmallTree> {
    let palette = Palette::of(ui);
    let tree = &lecture.tree;
    ui.painter()
        .rect_filled(ui.max_rect(), 0, palette.background);
    let whole = ui.max_rect().shrink(2.0 * GAP);
    let area = whole.with_min_x(whole.left() + SIDE_NAMES);
    let font_size = (area.width() / tree.leaves.len() as f32 * 0.42)
        .min(area.height() / 28.0)
        .floor();
    let canvas = Canvas {
        lecture,
        area,
        font_size,
    };
    let spots = || {
        (0..=tree.shape.len())
            .flat_map(|level| (0..tree.width_at(level)).map(move |index| Spot { level, index }))
    };
    for level in 0..tree.shape.len() {
        let spot = Spot { level, index: 0 };
        let place = pos2(whole.left(), canvas.centre(spot).y);
        ui.painter().text(
            place,
            Align2::LEFT_CENTER,
            lecture::side(spot),
            Face::Strong.font(),
            palette.muted,
        );
    }
    for spot in spots() {
        canvas.draw_edge(ui, spot);
    }
    let mut changed = tree.clone();
    for spot in spots() {
        canvas.draw_node(ui, spot);
        canvas.interact(ui, spot, &mut changed);
    }
    (changed != *tree).then_some(changed)
}

impl Canvas<'_> {
    fn tree(&self) -> &SmallTree {
        &self.lecture.tree
    }

    fn centre(&self, spot: Spot) -> Pos2 {
        let across = (spot.index as f32 + 0.5) / self.tree().width_at(spot.level) as f32;
        let down = (spot.level as f32 + 0.5) / (self.tree().shape.len() + 1) as f32;
        self.area.lerp_inside(vec2(across, down))
    }

    fn rect(&self, spot: Spot) -> Rect {
        let size = match self.tree().is_leaf(spot) {
            true => vec2(2.1, 2.1),
            false if self.lecture.prunes => vec2(4.4, 4.0),
            false => vec2(4.4, 2.1),
        };
        Rect::from_center_size(self.centre(spot), size * self.font_size)
    }

    fn known(&self, spot: Spot) -> Option<&Known> {
        self.lecture.step()?.known.get(&spot)
    }

    fn is_cut(&self, spot: Spot) -> bool {
        let mut line = std::iter::successors(Some(spot), |&spot| self.tree().parent(spot));
        self.lecture
            .step()
            .is_some_and(|step| line.any(|spot| step.cut.contains(&spot)))
    }

    fn draw_edge(&self, ui: &Ui, spot: Spot) {
        let Some(parent) = self.tree().parent(spot) else {
            return;
        };
        let palette = Palette::of(ui);
        let ends = [
            self.rect(parent).center_bottom(),
            self.rect(spot).center_top(),
        ];
        let stroke = match self.known(spot) {
            Some(known) if !known.is_finished => Stroke::new(3.0, palette.accent),
            Some(_) => Stroke::new(2.0, palette.muted),
            None => Stroke::new(1.5, palette.neutral),
        };
        if !self.is_cut(spot) {
            ui.painter().line_segment(ends, stroke);
            return;
        }
        ui.painter()
            .extend(Shape::dashed_line(&ends, stroke, 4.0, 4.0));
        if !self.is_cut(parent) {
            let middle = ends[0].lerp(ends[1], 0.5);
            let across = (ends[1] - ends[0]).normalized().rot90() * 1.5 * GAP;
            ui.painter().line_segment(
                [middle - across, middle + across],
                Stroke::new(3.0, palette.warning),
            );
            let name = if parent.maximises() {
                tr!(lecture_beta_cut)
            } else {
                tr!(lecture_alpha_cut)
            };
            ui.painter().text(
                middle + vec2(2.0 * GAP, -GAP),
                Align2::LEFT_CENTER,
                name,
                Face::Small.font(),
                palette.warning,
            );
        }
    }

    fn draw_node(&self, ui: &Ui, spot: Spot) {
        let palette = Palette::of(ui);
        let rect = self.rect(spot);
        let known = self.known(spot);
        let is_here = self
            .lecture
            .asked()
            .or(self.lecture.step())
            .is_some_and(|step| step.at == spot);
        let (fill, stroke) = match known {
            _ if is_here => (palette.selection, Stroke::new(2.5, palette.accent)),
            Some(_) => (palette.card, Stroke::new(1.5, palette.muted)),
            None => (palette.background, Stroke::new(1.0, palette.neutral)),
        };
        ui.painter()
            .rect(rect, RADIUS, fill, stroke, StrokeKind::Inside);
        let write = |place: Pos2, anchor, text: String, share: f32, color: Color32| {
            ui.painter().text(
                place,
                anchor,
                text,
                FontId::proportional((share * self.font_size).round().max(10.0)),
                color,
            );
        };
        let ink = if self.is_cut(spot) {
            palette.neutral
        } else {
            palette.text
        };
        if self.tree().is_leaf(spot) {
            let score = lecture::number(self.tree().leaves[spot.index].into());
            return write(rect.center(), Align2::CENTER_CENTER, score, 1.0, ink);
        }
        let row = |number: f32| pos2(rect.center().x, rect.top() + number * self.font_size);
        let inset = vec2(rect.width() / 2.0 - 0.4 * self.font_size, 0.0);
        write(
            row(1.05) - inset,
            Align2::LEFT_CENTER,
            lecture::letter(self.tree(), spot).into(),
            0.75,
            palette.muted,
        );
        let Some(known) = known else { return };
        write(
            row(1.05) + inset,
            Align2::RIGHT_CENTER,
            known.figure(spot),
            1.1,
            ink,
        );
        if self.lecture.prunes {
            for ((name, bound), line) in ["α", "β"].into_iter().zip(known.bounds).zip([2.3, 3.25])
            {
                write(
                    row(line) - inset,
                    Align2::LEFT_CENTER,
                    name.into(),
                    0.8,
                    palette.muted,
                );
                write(
                    row(line) + inset,
                    Align2::RIGHT_CENTER,
                    lecture::number(bound),
                    0.8,
                    ink,
                );
            }
        }
    }

    fn interact(&self, ui: &Ui, spot: Spot, changed: &mut SmallTree) {
        let tree = self.tree();
        let response = ui.interact(
            self.rect(spot),
            Id::new(("small tree", spot)),
            Sense::click_and_drag(),
        );
        widgets::paint_focus_around(ui, &response, response.rect);
        if tree.is_leaf(spot) {
            response.widget_info(|| {
                WidgetInfo::labeled(
                    WidgetType::Button,
                    true,
                    tr!(lecture_leaf_name, number = spot.index + 1),
                )
            });
            Popup::from_toggle_button_response(&response)
                .close_behavior(PopupCloseBehavior::CloseOnClickOutside)
                .show(|ui| edit_leaf(ui, &mut changed.leaves[spot.index], response.clicked()));
        } else {
            response.widget_info(|| {
                WidgetInfo::labeled(
                    WidgetType::Label,
                    true,
                    tr!(lecture_node_name, node = lecture::letter(tree, spot)),
                )
            });
        }
        let Some(pointer) = response
            .interact_pointer_pos()
            .filter(|_| response.dragged() || response.drag_stopped())
        else {
            return;
        };
        let count = tree.width_at(spot.level);
        let index = ((pointer.x - self.area.left()) / self.area.width() * count as f32)
            .clamp(0.0, count as f32 - 1.0) as usize;
        let other = Spot { index, ..spot };
        ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
        ui.painter().rect_stroke(
            self.rect(other),
            RADIUS,
            Stroke::new(2.5, Palette::of(ui).rival),
            StrokeKind::Outside,
        );
        if response.drag_stopped() {
            lecture::swap(changed, spot, other);
        }
    }
}

/// What is typed replaces the leaf's score once it is entered.
fn edit_leaf(ui: &mut Ui, score: &mut i32, is_new: bool) {
    let id = Id::new("typed leaf");
    let mut typed: String = ui
        .data(|data| data.get_temp(id))
        .filter(|_| !is_new)
        .unwrap_or_default();
    let field = TextEdit::singleline(&mut typed)
        .hint_text(lecture::number((*score).into()))
        .desired_width(8.0 * GAP);
    let field = ui.add(field);
    let [least, most] =
        [LEAF_SCORES.start(), LEAF_SCORES.end()].map(|&end| lecture::number(end.into()));
    let number = typed
        .trim()
        .replace('−', "-")
        .parse()
        .ok()
        .filter(|number| LEAF_SCORES.contains(number));
    let is_bad = number.is_none() && typed.len() > 1;
    let palette = Palette::of(ui);
    widgets::label(
        ui,
        tr!(lecture_whole_number, least, most),
        Face::Small,
        if is_bad {
            palette.warning
        } else {
            palette.muted
        },
    );
    if let Some(number) = number.filter(|_| field.lost_focus()) {
        *score = number;
    }
    if is_new || (field.lost_focus() && is_bad) {
        field.request_focus();
    } else if field.lost_focus() {
        ui.close();
    }
    ui.data_mut(|data| data.insert_temp(id, typed));
}
