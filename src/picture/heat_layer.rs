//! A heatmap as it is drawn: each square's colour and figure. The board, the miniatures and saved pictures all use this.

use super::heat_scale::{self, Rgb};
use crate::ai::eval::{Centipawns, Heatmap, scale_for};
use crate::chess::{BitBoard, Square};
use crate::text::words;

#[derive(Clone, Debug, PartialEq)]
pub struct HeatLayer {
    /// The value that sets each square's colour.
    pub values: [Option<Centipawns>; Square::NUM],
    /// The figure that each square has to show.
    pub labels: [Option<Centipawns>; Square::NUM],
    /// The squares whose colour is faint, since little is known of them.
    pub faded: BitBoard,
    /// The squares on which the piece would be lost.
    pub unsafe_squares: BitBoard,
    /// The squares whose figures stand out, such as those that the piece left and reached.
    pub marked: BitBoard,
    /// Whether a square with no value is grey. If not, it stays as the board is.
    pub covers_board: bool,
    /// The value at the ends of the legend.
    pub scale: Centipawns,
    /// Whether every square shows its figure, and not only those that are marked or pointed at.
    pub labels_all: bool,
    pub unit: Unit,
}

/// What a heatmap's figures are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    /// Centipawns, which are shown as pawns.
    Pawns,
    /// A table's own entries, which are shown as they are.
    Entries,
    MovesToMate,
}

impl Unit {
    /// The figure of a drawn position among the moves to mate.
    pub const NO_MATE: i32 = -1;
}

impl HeatLayer {
    /// Colours just the squares that have a value, and writes that on them.
    pub fn new(value: impl Fn(Square) -> Option<Centipawns>) -> Self {
        let values = Square::ALL.map(value);
        Self {
            values,
            labels: values,
            faded: BitBoard::EMPTY,
            unsafe_squares: BitBoard::EMPTY,
            marked: BitBoard::EMPTY,
            covers_board: false,
            scale: scale_for(values.into_iter().flatten()),
            labels_all: true,
            unit: Unit::Pawns,
        }
    }

    /// Covers the board with a map.
    pub fn of(map: &Heatmap, scale: Centipawns) -> Self {
        Self {
            faded: map.seldom_seen,
            unsafe_squares: map.lost,
            covers_board: true,
            scale,
            ..Self::new(|square| map.safe_at(square))
        }
    }

    /// Leaves the other squares as the board is.
    pub fn only_on(mut self, squares: BitBoard) -> Self {
        for square in !squares {
            self.values[square as usize] = None;
        }
        Self {
            covers_board: false,
            ..self.unlabelled_on(!squares)
        }
    }

    /// A figure on another piece's square would be taken for that piece's.
    pub fn unlabelled_on(mut self, squares: BitBoard) -> Self {
        for square in squares {
            self.labels[square as usize] = None;
        }
        self.unsafe_squares -= squares;
        self
    }

    pub fn figure(&self, value: Centipawns) -> String {
        match self.unit {
            Unit::Pawns => words::pawns(value),
            Unit::Entries => words::signed(value),
            Unit::MovesToMate if value == Unit::NO_MATE => "=".into(),
            Unit::MovesToMate => value.to_string(),
        }
    }

    /// What is written on a square, while the pointer is on `pointed`.
    pub fn text(&self, square: Square, pointed: Option<Square>) -> Option<String> {
        if self.unsafe_squares.has(square) {
            return Some("×".into());
        }
        let label = self.labels[square as usize]?;
        (self.labels_all || self.marked.has(square) || pointed == Some(square))
            .then(|| self.figure(label))
    }

    /// The square's place on the colour scale, from -1 to 1.
    fn heat(&self, square: Square) -> Option<f32> {
        let heat = self.values[square as usize]? as f32 / self.scale as f32;
        Some(heat_scale::faded(heat, self.faded.has(square)))
    }

    pub fn color(&self, square: Square) -> Option<Rgb> {
        self.heat(square)
            .map(heat_scale::color)
            .or(self.covers_board.then_some(heat_scale::BLANK))
    }

    /// The colour of a figure that is written straight on the square.
    pub fn ink(&self, square: Square) -> Rgb {
        heat_scale::ink(self.heat(square).unwrap_or(0.0))
    }

    /// The words at the legend's high end, its middle and its low end.
    pub fn legend(&self) -> [String; 3] {
        match self.unit {
            Unit::MovesToMate => [
                tr!(board_legend_win),
                tr!(board_legend_draw),
                tr!(board_legend_loss),
            ]
            .map(String::from),
            _ => [self.scale, 0, -self.scale].map(|value| self.figure(value)),
        }
    }
}
