//! Where the board and the panel go in a window of any size. Lengths are in points from the
//! window's top left corner, as in egui.

use bevy::prelude::Resource;
use bevy_egui::egui::{Pos2, Rect, Vec2, pos2};

use crate::gui::theme;

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    pub window: Vec2,
    pub pixels_per_point: f32,
    /// The window system's points in one of ours.
    pub zoom: f32,
    pub panel_width: f32,
    /// Its corners and its squares' all fall on whole pixels.
    pub board: Rect,
}

impl Layout {
    pub fn new(window: Vec2, pixels_per_point: f32) -> Self {
        let [narrowest, widest] = theme::PANEL_WIDTHS;
        let panel_width = (window.x * theme::PANEL_SHARE)
            .clamp(narrowest, widest)
            .round();
        let [above, below] = theme::BOARD_BANDS;
        let [left, right] = theme::BOARD_SIDES;
        let room = Rect::from_min_max(
            pos2(left, theme::TOP_BAR + above),
            pos2(window.x - panel_width - right, window.y - below),
        );
        let mut layout = Self {
            window,
            pixels_per_point,
            zoom: 1.0,
            panel_width,
            board: room,
        };
        layout.board = layout.fit_board(room);
        layout
    }

    /// A large window enlarges `wanted`, and the interface grows towards that only as far as the window can still hold all of it.
    pub fn zoomed(size: Vec2, scale_factor: f32, wanted: f32) -> Self {
        let most = (size / Vec2::from(theme::SMALLEST_WINDOW))
            .min_elem()
            .max(1.0);
        // It grows in tenths, so that the type is not made afresh at every step of a resize.
        let growth = (10.0 * size / Vec2::from(theme::AMPLE_WINDOW))
            .min_elem()
            .floor()
            / 10.0;
        let zoom = (wanted * growth.clamp(1.0, theme::MOST_GROWTH)).min(most);
        Self {
            zoom,
            ..Self::new(size / zoom, scale_factor * zoom)
        }
    }

    /// The largest sharp board in the middle of `room`.
    pub fn fit_board(&self, room: Rect) -> Rect {
        let square_pixels = (room.size().min_elem() * self.pixels_per_point / 8.0)
            .floor()
            .max(1.0);
        let size = Vec2::splat(8.0 * square_pixels / self.pixels_per_point);
        Rect::from_min_size(self.on_pixel(room.center() - size / 2.0), size)
    }

    pub fn on_pixel(&self, point: Pos2) -> Pos2 {
        (point * self.pixels_per_point).round() / self.pixels_per_point
    }
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::vec2;

    use super::*;

    #[test]
    fn everything_grows_in_a_large_window() {
        let zoom = |width, height| Layout::zoomed(vec2(width, height), 1.0, 1.0).zoom;
        assert_eq!(zoom(1280.0, 800.0), 1.0);
        assert_eq!(zoom(1920.0, 1080.0), 1.2);
        assert_eq!(zoom(3840.0, 2160.0), theme::MOST_GROWTH);
    }

    #[test]
    fn the_board_is_square_sharp_and_clear_of_the_panel_at_any_size() {
        for (width, height, scale) in [
            (900.0, 600.0, 1.0),
            (1281.0, 777.0, 1.25),
            (1000.0, 2000.0, 1.5),
            (3840.0, 2160.0, 2.0),
        ] {
            let Layout {
                board, panel_width, ..
            } = Layout::new(vec2(width, height), scale);
            let is_whole = |points: f32| (points * scale - (points * scale).round()).abs() < 0.01;
            assert!((board.width() - board.height()).abs() < 0.01 && board.width() > 400.0);
            assert!(
                is_whole(board.left()) && is_whole(board.top()) && is_whole(board.width() / 8.0)
            );
            assert!(
                board.left() > 0.0
                    && board.right() < width - panel_width
                    && board.bottom() < height
            );
        }
    }
}
