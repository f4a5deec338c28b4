//! The ways in which engines lay a table out, and finding the board's 64 squares in each.

use crate::chess::{Piece, Square};

/// An entry of a list.
#[derive(Clone, Copy, Debug)]
pub struct Cell {
    /// It is `None` for a name, which stands for a square that is off the board.
    pub number: Option<f64>,
    /// The endgame's number, if the entry is a pair such as `S(10, 20)`.
    pub endgame: Option<f64>,
    pub line: usize,
}

impl Cell {
    fn zero(&self) -> Self {
        Self {
            number: Some(0.0),
            endgame: self.endgame.map(|_| 0.0),
            line: self.line,
        }
    }
}

/// A board with a margin of squares that are off it.
struct Padded {
    size: usize,
    width: usize,
    /// The row and the column of its first real square.
    corner: [usize; 2],
}

const PADDED: [Padded; 4] = [
    Padded {
        size: 128,
        width: 16,
        corner: [0, 0],
    },
    Padded {
        size: 120,
        width: 10,
        corner: [2, 1],
    },
    Padded {
        size: 144,
        width: 12,
        corner: [2, 2],
    },
    Padded {
        size: 100,
        width: 10,
        corner: [1, 1],
    },
];

/// Files a to d alone, which the other four mirror.
const HALF: usize = Square::NUM / 2;
/// The six ranks that a pawn can stand on.
const PAWN_RANKS: usize = 48;
/// Every size that one table may have, the likeliest first.
pub const SIZES: [usize; 6] = [128, 120, 144, Square::NUM, 100, HALF];

impl Padded {
    fn squares(&self, cells: &[Cell]) -> Option<Vec<Cell>> {
        let is_on_board = |index: usize| {
            let place = [index / self.width, index % self.width];
            (0..2).all(|axis| (self.corner[axis]..self.corner[axis] + 8).contains(&place[axis]))
        };
        let (squares, margin): (Vec<_>, Vec<_>) =
            (0..cells.len()).partition(|&index| is_on_board(index));
        let is_margin_blank = margin
            .iter()
            .all(|&index| cells[index].number == cells[margin[0]].number);
        // A slip may leave a number in the margin. Of 128 numbers, though, the other half may be a second table.
        (is_margin_blank || self.size != 2 * Square::NUM)
            .then(|| squares.into_iter().map(|index| cells[index]).collect())
    }
}

/// The board's squares, if the cells are one table in a layout that we know.
pub fn squares(cells: &[Cell], piece: Option<Piece>) -> Option<Vec<Cell>> {
    let squares = match cells.len() {
        Square::NUM => cells.to_vec(),
        HALF => cells
            .chunks(4)
            .flat_map(|half| half.iter().chain(half.iter().rev()))
            .copied()
            .collect(),
        PAWN_RANKS if piece == Some(Piece::Pawn) => {
            let empty_rank = [cells[0].zero(); 8];
            [&empty_rank, cells, &empty_rank].concat()
        }
        size => PADDED
            .iter()
            .find(|padded| padded.size == size)?
            .squares(cells)?,
    };
    squares
        .iter()
        .all(|cell| cell.number.is_some())
        .then_some(squares)
}

/// Joins rows into one list. C lets a row of zeros be written empty, and the last rows be left out.
pub fn joined(mut rows: Vec<Vec<Cell>>) -> Option<Vec<Cell>> {
    let model = rows.iter().find(|row| !row.is_empty())?.clone();
    let zeros: Vec<Cell> = model.iter().map(Cell::zero).collect();
    if rows.len() == 7 && rows[0].is_empty() {
        rows.push(Vec::new());
    }
    let is_board = match model.len() {
        4 | 16 => rows.len() == 8,
        // A row that is a number short or long is a slip, which is reported later.
        7..=9 => (6..=9).contains(&rows.len()),
        10 | 12 => [10, 12].contains(&rows.len()),
        _ => false,
    };
    let filled = rows
        .into_iter()
        .flat_map(|row| if row.is_empty() { zeros.clone() } else { row });
    is_board.then(|| filled.collect())
}
