//! A small picture of a board.

use bevy_egui::egui::{Id, Rect, Ui, Vec2, vec2};

use crate::chess::{BitBoard, Color, Piece, Square, rules};
use crate::gui::board::{BoardFrame, Placement};
use crate::gui::theme::board::{self, TARGET, TARGET_OPACITY};
use crate::gui::widgets::{paint_piece, paint_svg};
use crate::picture;
use crate::store::BoardColours;

pub enum Thumbnail {
    Board {
        pieces: Placement,
        stars: BitBoard,
        orientation: Color,
    },
    /// A white piece in the middle of five squares by five, with a dot wherever it can go.
    Reach(Piece),
}

impl Thumbnail {
    pub fn of(board: &crate::chess::Board) -> Self {
        Self::Board {
            pieces: Placement::of(board),
            stars: BitBoard::EMPTY,
            orientation: board.side_to_move(),
        }
    }

    pub fn paint(&self, ui: &Ui, rect: Rect, colours: BoardColours) {
        let paint_square = |rect, square| {
            let shade = usize::from(BitBoard::DARK_SQUARES.has(square));
            ui.painter()
                .rect_filled(rect, 0, board::squares(colours)[shade]);
        };
        match *self {
            Self::Board {
                pieces,
                stars,
                orientation,
            } => {
                for square in Square::ALL {
                    let rect = BoardFrame { rect, orientation }.square_rect(square);
                    paint_square(rect, square);
                    if let Some((color, piece)) = pieces.at(square) {
                        paint_piece(ui, rect, color, piece);
                    } else if stars.has(square) {
                        paint_star(ui, rect);
                    }
                }
            }
            Self::Reach(piece) => {
                let from = if piece == Piece::Pawn {
                    Square::D2
                } else {
                    Square::D4
                };
                let size = rect.width() / 5.0;
                let reach = match piece {
                    Piece::Pawn => cozy_chess::get_pawn_quiets(from, Color::White, BitBoard::EMPTY),
                    _ => rules::attacks(piece, Color::White, from, BitBoard::EMPTY),
                };
                let middle = if piece == Piece::Pawn {
                    from.offset(0, 1)
                } else {
                    from
                };
                for (files, ranks) in
                    (-2..=2).flat_map(|files| (-2..=2).map(move |ranks| (files, ranks)))
                {
                    let square = middle.offset(files, ranks);
                    let centre = rect.center() + size * vec2(files.into(), -f32::from(ranks));
                    let cell = Rect::from_center_size(centre, Vec2::splat(size));
                    paint_square(cell, square);
                    if square == from {
                        paint_piece(ui, cell, Color::White, piece);
                    } else if reach.has(square) {
                        ui.painter().circle_filled(
                            centre,
                            0.14 * size,
                            TARGET.gamma_multiply(TARGET_OPACITY),
                        );
                    }
                }
            }
        }
    }
}

pub fn paint_star(ui: &Ui, rect: Rect) {
    paint_svg(ui, rect, Id::new("star"), picture::STAR);
}
