//! One thing to practise: a small board, its name, and how far the user has got with it.

use bevy_egui::egui::{
    Rect, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, WidgetType, pos2, vec2,
};
use jiff::civil::Date;

use crate::gui::panels::thumbnail::Thumbnail;
use crate::gui::theme::{Face, GAP, Palette};
use crate::gui::widgets;
use crate::model::practice::mistakes::RepeatSchedule;
use crate::store::BoardColours;

/// A tile that is narrower than this has two lines for its name.
const WIDE: f32 = 19.0 * GAP;
const LINE: f32 = 2.0 * GAP;

fn title_lines(width: f32) -> usize {
    if width < WIDE { 2 } else { 1 }
}

/// The height of the words under the board, in a tile of this width.
pub fn caption(width: f32) -> f32 {
    3.5 * GAP + title_lines(width) as f32 * LINE
}

pub struct Tile {
    pub thumbnail: Thumbnail,
    pub title: String,
    /// How much of it is done, from 0 to 1.
    pub share: f32,
    pub status: String,
    pub is_due: bool,
}

impl Tile {
    /// The tile of something that comes back until it is learnt.
    pub fn repeated(
        thumbnail: Thumbnail,
        title: String,
        schedule: RepeatSchedule,
        today: Date,
        is_due: bool,
    ) -> Self {
        let status = match schedule.days_left(today) {
            None => tr!(practise_learnt).into(),
            Some(0) if is_due => tr!(practise_due_today).into(),
            Some(0) => tr!(practise_untried).into(),
            Some(days) => tr!(practise_due_later, days),
        };
        Self {
            thumbnail,
            title,
            share: schedule.share(),
            status,
            is_due,
        }
    }

    /// Draws it in `rect`, whose top is a square for the board. Returns whether it was clicked.
    pub fn show(&self, ui: &mut Ui, rect: Rect, colours: BoardColours) -> bool {
        let palette = Palette::of(ui);
        let side = rect.height() - caption(rect.width());
        let response = ui.interact(
            rect,
            ui.id().with([
                rect.left() as i32,
                (rect.top() - ui.min_rect().top()) as i32,
            ]),
            Sense::click(),
        );
        response.widget_info(|| {
            WidgetInfo::labeled(
                WidgetType::Button,
                true,
                tr!(practise_tile, title = self.title, status = self.status),
            )
        });
        let board = Rect::from_min_size(rect.min, Vec2::splat(side));
        self.thumbnail.paint(ui, board, colours);
        if response.hovered() || response.has_focus() {
            ui.painter().rect_stroke(
                board,
                0,
                Stroke::new(3.0, palette.accent),
                StrokeKind::Outside,
            );
        }
        let lines = title_lines(rect.width());
        let in_face =
            |face| widgets::lines(ui, &self.title, face, palette.text, rect.width(), lines);
        let title = match in_face(Face::Button) {
            galley if galley.elided => in_face(Face::Tiny),
            galley => galley,
        };
        let below_title = board.bottom() + GAP + title.rows.len() as f32 * LINE;
        ui.painter()
            .galley(board.left_bottom() + vec2(0.0, GAP), title, palette.text);
        let ink = if self.is_due {
            palette.accent
        } else {
            palette.muted
        };
        let status = widgets::one_line(ui, &self.status, Face::Tiny, ink, rect.width() - 2.0 * GAP);
        // The bar gives way to a long status.
        let bar_width = (rect.width() - GAP - status.size().x).min(side / 4.0);
        let bar = Rect::from_min_size(
            pos2(board.left(), below_title + 1.25 * GAP),
            vec2(bar_width, GAP / 2.0),
        );
        widgets::progress_bar_at(
            ui,
            bar,
            self.share,
            if self.share < 1.0 {
                palette.accent
            } else {
                palette.success
            },
        );
        ui.painter().galley(
            pos2(bar.right() + GAP, below_title + 0.625 * GAP),
            status,
            ink,
        );
        response.on_hover_text(&self.title).clicked()
    }
}
