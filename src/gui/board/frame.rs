//! Where a board is on the screen, and which way up.

use bevy_egui::egui::{Pos2, Rect, Vec2, vec2};

use crate::chess::{Color, File, Rank, Square};

/// A board's rectangle on the screen, and its orientation.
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

    /// Rotates a square by 180 degrees if Black is at the bottom. Applying it twice gives the square back.
    fn oriented(&self, square: Square) -> Square {
        if self.orientation == Color::White {
            square
        } else {
            square.flip_file().flip_rank()
        }
    }

    pub fn square_rect(&self, square: Square) -> Rect {
        let square = self.oriented(square);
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
        Some(self.oriented(Square::new(
            File::try_index(index(cell.x)?)?,
            Rank::try_index(index(cell.y)?)?.flip(),
        )))
    }
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::pos2;

    use super::*;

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
