//! Where the board and the panel go in a window of any size. Lengths are in points from the
//! window's top left corner, as in egui.

use bevy::prelude::Resource;
use bevy_egui::egui::{Pos2, Rect, Vec2, pos2, vec2};

use super::theme;
use crate::chess::{Color, File, Rank, Square};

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
        let ([above, below], [left, right]) = (theme::BOARD_BANDS, theme::BOARD_SIDES);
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

    /// The interface grows towards `wanted` only as far as the window can still hold all of it.
    pub fn zoomed(size: Vec2, scale_factor: f32, wanted: f32) -> Self {
        let most = (size / Vec2::from(theme::SMALLEST_WINDOW))
            .min_elem()
            .max(1.0);
        let zoom = wanted.min(most);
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

/// A board on the screen, one way up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BoardFrame {
    pub rect: Rect,
    /// The side that plays from the bottom.
    pub orientation: Color,
}

impl Default for BoardFrame {
    fn default() -> Self {
        Self {
            rect: Rect::ZERO,
            orientation: Color::White,
        }
    }
}

impl BoardFrame {
    pub fn square_size(&self) -> f32 {
        self.rect.width() / 8.0
    }

    /// Turns a square into the one that stands in its place when White is near, and back.
    fn turned(&self, square: Square) -> Square {
        if self.orientation == Color::White {
            square
        } else {
            square.flip_file().flip_rank()
        }
    }

    pub fn square_rect(&self, square: Square) -> Rect {
        let square = self.turned(square);
        let cell = vec2(
            f32::from(square.file() as u8),
            f32::from(square.rank().flip() as u8),
        );
        Rect::from_min_size(
            self.rect.min + cell * self.square_size(),
            Vec2::splat(self.square_size()),
        )
    }

    pub fn centre(&self, square: Square) -> Pos2 {
        self.square_rect(square).center()
    }

    pub fn square_at(&self, point: Pos2) -> Option<Square> {
        let cell = (point - self.rect.min) / self.square_size();
        let index = |along: f32| (along >= 0.0).then_some(along as usize);
        Some(self.turned(Square::new(
            File::try_index(index(cell.x)?)?,
            Rank::try_index(index(cell.y)?)?.flip(),
        )))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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

    #[test]
    fn a_point_finds_its_square_either_way_up() {
        let rect = Rect::from_min_size(pos2(10.0, 10.0), Vec2::splat(80.0));
        for (orientation, top_left) in [(Color::White, Square::A8), (Color::Black, Square::H1)] {
            let frame = BoardFrame { rect, orientation };
            assert_eq!(frame.square_at(pos2(11.0, 11.0)), Some(top_left));
            assert_eq!(
                [9.0, 90.0].map(|x| frame.square_at(pos2(x, 50.0))),
                [None, None]
            );
            assert!(
                Square::ALL
                    .iter()
                    .all(|&square| frame.square_at(frame.centre(square)) == Some(square))
            );
        }
    }
}
