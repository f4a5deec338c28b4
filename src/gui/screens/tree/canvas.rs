//! Drawing the open parts of a tree, with pan and zoom.

use bevy_egui::egui::epaint::CubicBezierShape;
use bevy_egui::egui::{
    Align2, Color32, FontId, Pos2, Rect, Sense, Shape, Stroke, StrokeKind, Ui, Vec2, pos2, vec2,
};

use crate::ai::search::tree::{Tree, TreeNodeId, TreeStep};
use crate::gui::theme::tree::{NODE, PITCH, ZOOMS};
use crate::gui::theme::{Face, GAP, Palette, RADIUS, TOP_BAR};
use crate::model::tree::arrangement::{Item, Placed, columns};
use crate::model::tree::recording::Recording;
use crate::picture::diagram::DiagramLabel;

/// Points of scrolling that double the zoom.
const SCROLL_TO_DOUBLE: f32 = 300.0;
/// If the canvas is taller than this, a small tree is drawn larger.
const USUAL_HEIGHT: f32 = 620.0;
/// The smallest zoom at which a tree opens.
const LEGIBLE: f32 = 0.6;

/// The pan and zoom that map the tree's coordinates to the screen.
pub struct Camera {
    origin: Pos2,
    zoom: f32,
    /// An item and where it was drawn, so that it stays put when the branches around it change.
    anchor: Option<(Item, Pos2)>,
    /// The canvas size in the last frame. When it changes, the tree is fitted again.
    room: Vec2,
    pub wants_fit: bool,
    /// Whether the next fit shows all of the tree, however small that makes it.
    pub wants_whole: bool,
    pub wants_selection_in_view: bool,
}

impl Default for Camera {
    fn default() -> Self {
        Self {
            origin: Pos2::ZERO,
            zoom: 1.0,
            anchor: None,
            room: Vec2::ZERO,
            wants_fit: true,
            wants_whole: false,
            wants_selection_in_view: false,
        }
    }
}

impl Camera {
    fn on_screen(&self, point: [f32; 2]) -> Pos2 {
        self.origin + Vec2::from(point) * self.zoom
    }

    fn node_rect(&self, centre: [f32; 2]) -> Rect {
        Rect::from_center_size(self.on_screen(centre), Vec2::from(NODE) * self.zoom)
    }

    /// The tree is fitted as if `interface` were 1, so that its nodes grow with the rest of the interface.
    fn aim(&mut self, room: Rect, interface: f32, placed: &[Placed], selected: TreeNodeId) {
        let centre_of = |item| {
            placed
                .iter()
                .find(|placed| placed.item == item)
                .map(|placed| placed.centre)
        };
        if let Some((centre, was)) = self
            .anchor
            .take()
            .and_then(|(item, was)| Some((centre_of(item)?, was)))
        {
            self.origin += was - self.on_screen(centre);
        }
        let is_resized = std::mem::replace(&mut self.room, room.size()) != room.size();
        self.wants_fit |= is_resized;
        self.wants_selection_in_view |= is_resized && selected != Tree::ROOT;
        if std::mem::take(&mut self.wants_fit) || self.wants_whole {
            let whole = Rect::from_points(
                &placed
                    .iter()
                    .map(|placed| placed.centre.into())
                    .collect::<Vec<_>>(),
            )
            .expand2(Vec2::from(NODE) / 2.0);
            let (size, smallest) = if std::mem::take(&mut self.wants_whole) {
                (room.size(), ZOOMS[0])
            } else {
                (room.size() * interface, LEGIBLE)
            };
            let largest = (size.y / USUAL_HEIGHT).clamp(1.0, 1.5);
            self.zoom = (size / whole.size()).min_elem().clamp(smallest, largest);
            // The root gives up its room, if that is enough for the last column to fit.
            let excess = Some(whole.width() * self.zoom - room.width())
                .filter(|excess| (0.0..=PITCH[0] * self.zoom).contains(excess));
            self.origin = pos2(
                room.left() - whole.left() * self.zoom - excess.unwrap_or(0.0),
                room.center().y - whole.center().y * self.zoom,
            );
        }
        if let Some(centre) = centre_of(Item::Node(selected))
            && std::mem::take(&mut self.wants_selection_in_view)
        {
            let rect = self.node_rect(centre);
            self.origin +=
                (room.min - rect.min).max(Vec2::ZERO) + (room.max - rect.max).min(Vec2::ZERO);
        }
    }

    fn font(&self, face: Face) -> FontId {
        // The size is rounded, so that zooming does not fill the glyph cache.
        FontId {
            size: (face.font().size * self.zoom).round().max(1.0),
            ..face.font()
        }
    }
}

pub struct TreeCanvas<'a> {
    pub recording: &'a Recording,
    pub placed: &'a [Placed],
    pub selected: TreeNodeId,
    pub step: TreeStep,
}

impl TreeCanvas<'_> {
    /// Returns the item that was clicked.
    pub fn show(&self, ui: &mut Ui, camera: &mut Camera) -> Option<Item> {
        let (area, response) =
            ui.allocate_exact_size(ui.available_size(), Sense::CLICK | Sense::DRAG);
        let field = area.with_min_y(area.top() + TOP_BAR);
        camera.aim(
            field.shrink(3.0 * GAP),
            ui.ctx().zoom_factor(),
            self.placed,
            self.selected,
        );
        camera.origin += response.drag_delta();
        if let Some(pointer) = response.hover_pos() {
            let factor = ui.input(|input| {
                input.zoom_delta() * (input.smooth_scroll_delta.y / SCROLL_TO_DOUBLE).exp2()
            });
            let zoom = (camera.zoom * factor).clamp(ZOOMS[0], ZOOMS[1]);
            camera.origin = pointer + (camera.origin - pointer) * zoom / camera.zoom;
            camera.zoom = zoom;
        }
        let under_pointer = |placed: &&Placed| {
            response.hover_pos().is_some_and(|pointer| {
                camera
                    .node_rect(placed.centre)
                    .intersect(field)
                    .contains(pointer)
            })
        };
        let hovered = self.placed.iter().find(under_pointer);
        ui.set_clip_rect(field);
        for placed in self.placed {
            self.draw_edge(ui, camera, placed);
        }
        for placed in self
            .placed
            .iter()
            .filter(|placed| field.intersects(camera.node_rect(placed.centre)))
        {
            self.draw_item(
                ui,
                camera,
                placed,
                hovered.is_some_and(|hovered| hovered.item == placed.item),
            );
        }
        ui.set_clip_rect(area);
        self.draw_levels(ui, camera, area);

        if !response.clicked() {
            return None;
        }
        let clicked = hovered?;
        let steady = match clicked.item {
            Item::More(parent, _) => (Item::Node(parent), clicked.parent_centre?),
            item => (item, clicked.centre),
        };
        camera.anchor = Some((steady.0, camera.on_screen(steady.1)));
        Some(clicked.item)
    }

    fn is_chosen(&self, item: Item) -> bool {
        self.step == TreeStep::MAX
            && matches!(item, Item::Node(id) if self.recording.chosen.contains(&id))
    }

    fn draw_levels(&self, ui: &Ui, camera: &Camera, area: Rect) {
        for ply in 0..columns(self.placed) {
            let text = if camera.zoom > 0.75 || self.recording.tree.visits(Tree::ROOT).is_some() {
                self.recording.column_heading(ply)
            } else if self.recording.wants_highest(ply) {
                tr!(tree_highest).into()
            } else {
                tr!(tree_lowest).into()
            };
            let x = camera.on_screen([(ply + 1) as f32 * PITCH[0], 0.0]).x;
            ui.painter().text(
                pos2(x, area.top() + TOP_BAR / 2.0),
                Align2::CENTER_CENTER,
                text,
                Face::Heading.font(),
                Palette::of(ui).muted,
            );
        }
    }

    fn draw_edge(&self, ui: &Ui, camera: &Camera, placed: &Placed) {
        let (Some(parent), palette) = (placed.parent_centre, Palette::of(ui)) else {
            return;
        };
        let from = camera.node_rect(parent).right_center();
        let to = camera.node_rect(placed.centre).left_center();
        if !ui.clip_rect().intersects(Rect::from_two_pos(from, to)) {
            return;
        }
        let is_on_path = matches!(placed.item, Item::Node(id) if self.recording.tree.ancestry(self.selected).any(|above| above == id));
        let stroke = match (self.is_chosen(placed.item), is_on_path) {
            (true, _) => Stroke::new(2.5, palette.accent),
            (_, true) => Stroke::new(1.8, palette.text),
            _ => Stroke::new(1.2, palette.neutral),
        };
        let bend = vec2((to.x - from.x) / 2.0, 0.0);
        let curve = CubicBezierShape::from_points_stroke(
            [from, from + bend, to - bend, to],
            false,
            Color32::TRANSPARENT,
            stroke,
        );
        match placed.item {
            Item::Cut(_) | Item::Unrecorded(_) => ui.painter().extend(Shape::dashed_line(
                &curve.flatten(Some(0.5)),
                stroke,
                4.0,
                4.0,
            )),
            _ => _ = ui.painter().add(curve),
        }
    }

    fn draw_item(&self, ui: &Ui, camera: &Camera, placed: &Placed, hovered: bool) {
        let palette = Palette::of(ui);
        let recording = self.recording;
        let rect = camera.node_rect(placed.centre);
        let (fill, ink) = match placed.item {
            item if self.is_chosen(item) => (palette.selection, palette.text),
            Item::Node(_) => (palette.card, palette.text),
            Item::More(..) => (palette.card, palette.muted),
            Item::Cut(_) => (palette.background, palette.muted),
            Item::Unrecorded(_) => (palette.background, palette.warning),
        };
        let DiagramLabel { name, score, tag } = recording.label(placed.item, self.step);
        let lift = vec2(
            0.0,
            if tag.is_empty() {
                0.0
            } else {
                0.85 * GAP * camera.zoom
            },
        );
        let stroke = match placed.item {
            Item::Node(id) if id == self.selected => Stroke::new(2.0, palette.text),
            item => Stroke::new(
                1.0,
                if self.is_chosen(item) {
                    palette.accent
                } else {
                    palette.outline
                },
            ),
        };
        let painter = ui.painter();
        let inset = vec2(GAP * camera.zoom, 0.0);
        painter.rect(
            rect,
            RADIUS,
            if hovered {
                fill.lerp_to_gamma(palette.text, 0.08)
            } else {
                fill
            },
            stroke,
            StrokeKind::Inside,
        );
        painter.text(
            rect.left_center() + inset - lift,
            Align2::LEFT_CENTER,
            name,
            camera.font(Face::Strong),
            ink,
        );
        painter.text(
            rect.right_center() - inset - lift,
            Align2::RIGHT_CENTER,
            score,
            camera.font(Face::Small),
            palette.text.lerp_to_gamma(palette.muted, 0.5),
        );
        let tag_color = if matches!(placed.item, Item::Node(id) if recording.tree.visits(id).is_some())
        {
            palette.muted
        } else {
            palette.warning
        };
        painter.text(
            rect.left_center() + inset + 1.3 * lift,
            Align2::LEFT_CENTER,
            tag,
            camera.font(Face::Tiny),
            tag_color,
        );
        // A dot marks a node that has children.
        if matches!(placed.item, Item::Node(id) if !recording.tree.is_leaf(id) || recording.tree.is_cut_short(id))
        {
            painter.circle_filled(
                rect.right_center(),
                3.0 * camera.zoom,
                if self.is_chosen(placed.item) {
                    palette.accent
                } else {
                    palette.neutral
                },
            );
        }
    }
}
