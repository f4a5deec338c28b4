//! Fitting piece-square tables to games, as in Texel tuning: the tables as floating-point weights, and the
//! gradient of their error in predicting results.
//!
//! A square's bonus is the sum of several weights, most of them shared with other squares: its rank's,
//! its file's, and one for it and its mirror image. A few games then teach the broad shape of a table,
//! and many the details.

use arrayvec::ArrayVec;

use super::{Centipawns, Endings, Heatmap, Phase, TableSet, Tables, sign};
use crate::chess::{Board, Color, Piece, PlacedPiece, Square, rules};

/// The scale of the sigmoid: the lead, in centipawns, at which the odds are e to 1.
pub const SCALE: f32 = 180.0;
pub const CELLS: usize = Piece::NUM * Square::NUM;

/// A number for the opening and one for the endgame.
pub type Pair = [f32; 2];

/// The sigmoid that turns White's lead in centipawns into White's expected result, from 0 to 1.
pub fn expectation(lead: f32) -> f32 {
    1.0 / (1.0 + (-lead / SCALE).exp())
}

/// Returns the TD(λ) training target for each position of a game: a weighted mean of the expectations from
/// that position onwards and of the result. The weights decay by a factor of `lambda` each half-move.
pub fn td_targets(expectations: &[f32], result: f32, lambda: f32) -> Vec<f32> {
    let mut targets = expectations.to_vec();
    let mut later = result;
    for target in targets.iter_mut().rev() {
        later = lambda * later + (1.0 - lambda) * *target;
        *target = later;
    }
    targets
}

/// A quiet position, and the result for White, from 0 to 1, that the tables should predict for it.
#[derive(Clone, Debug)]
pub struct Example {
    /// Each piece's cell, and 1 for White's or -1 for Black's.
    pieces: ArrayVec<(u16, i8), 32>,
    opening_share: f32,
    pub target: f32,
}

impl Example {
    /// Returns `None` for a position with few pieces in which the rules for endings outweigh the tables.
    pub fn new(board: &Board, target: f32) -> Option<Self> {
        let is_plain = [-1, 1]
            .into_iter()
            .all(|side| Endings::All.adjust(100 * side, board) == 100 * side)
            || Color::ALL.iter().all(|&side| board.colors(side).len() > 4);
        let cell = |placed: PlacedPiece| {
            (placed.piece as usize * Square::NUM + placed.square.relative_to(placed.color) as usize)
                as u16
        };
        is_plain.then(|| Self {
            pieces: PlacedPiece::all(board)
                .map(|placed| (cell(placed), sign(placed.color) as i8))
                .take(32)
                .collect(),
            opening_share: Phase::of(board).opening_share(),
            target,
        })
    }

    /// Adds the square of this example's share in each phase to each of its cells. That is its weight in a fit.
    pub fn add_evidence(&self, evidence: &mut [Pair; CELLS]) {
        for &(cell, _) in &self.pieces {
            evidence[usize::from(cell)][0] += self.opening_share.powi(2);
            evidence[usize::from(cell)][1] += (1.0 - self.opening_share).powi(2);
        }
    }

    /// The result for White, from 0 to 1, that these cells predict.
    #[inline]
    pub fn prediction(&self, cells: &[Pair; CELLS]) -> f32 {
        let worth = |&(cell, side): &(u16, i8)| {
            let [opening, endgame] = cells[usize::from(cell)];
            f32::from(side) * (opening * self.opening_share + endgame * (1.0 - self.opening_share))
        };
        expectation(self.pieces.iter().map(worth).sum())
    }

    /// How many times a cell counts for White, less how many times for Black.
    pub fn count_of(&self, cell: usize) -> i32 {
        self.pieces
            .iter()
            .filter(|(own, _)| usize::from(*own) == cell)
            .map(|&(_, side)| i32::from(side))
            .sum()
    }

    /// Adds this example's gradient for each cell to `gradient`, and returns its squared error.
    #[inline]
    pub fn add_gradient(&self, cells: &[Pair; CELLS], gradient: &mut [Pair; CELLS]) -> f32 {
        let shares = [self.opening_share, 1.0 - self.opening_share];
        let error = self.prediction(cells) - self.target;
        for &(cell, side) in &self.pieces {
            for (slope, share) in gradient[usize::from(cell)].iter_mut().zip(shares) {
                *slope += error * share * f32::from(side);
            }
        }
        error * error
    }
}

/// The number of weights that add up to one cell. They are ordered from the most widely shared to the least.
pub const KINDS: usize = 5;
const KIND_SIZES: [usize; KINDS] = [1, 8, 4, 32, 64];
const PER_PIECE: usize = 1 + 8 + 4 + 32 + 64;
pub const WEIGHTS: usize = Piece::NUM * PER_PIECE;

/// Returns the indices of a cell's weights: those for the piece's value, the rank, the file (shared with its
/// mirror image), the square (shared with its mirror image), and the square alone.
fn weights_of(cell: usize) -> [usize; KINDS] {
    let piece = cell / Square::NUM;
    let square = cell % Square::NUM;
    let rank = square / 8;
    let file = (square % 8).min(7 - square % 8);
    let mut places = [0, rank, file, 4 * rank + file, square];
    let mut start = piece * PER_PIECE;
    for (place, size) in places.iter_mut().zip(KIND_SIZES) {
        *place += start;
        start += size;
    }
    places
}

/// The weight that belongs to a cell alone.
pub fn own_weight(cell: usize) -> usize {
    weights_of(cell)[KINDS - 1]
}

/// Marks the squares whose evidence, in a phase, is less than `least`.
pub fn mark_seldom_seen(tables: &mut Tables, least: f32, evidence: impl Fn(usize) -> Pair) {
    for (phase, set) in [&mut tables.opening, &mut tables.endgame]
        .into_iter()
        .enumerate()
    {
        for cell in (0..CELLS).filter(|&cell| evidence(cell)[phase] < least) {
            let PlacedPiece { piece, square, .. } = piece_in(cell);
            if rules::can_stand(piece, square) {
                set.seldom_seen[piece as usize] |= square.bitboard();
            }
        }
    }
}

/// Which of the [`KINDS`] a weight is.
pub fn kind_of(weight: usize) -> usize {
    let ends = KIND_SIZES.iter().scan(0, |end, size| {
        *end += size;
        Some(*end)
    });
    ends.take_while(|&end| end <= weight % PER_PIECE).count()
}

/// Turns a gradient for each cell into a gradient for each weight.
pub fn by_weight(gradient: &[Pair; CELLS]) -> Vec<Pair> {
    let mut sums = vec![[0.0; 2]; WEIGHTS];
    for (cell, slope) in gradient.iter().enumerate() {
        for weight in weights_of(cell) {
            sums[weight] = [sums[weight][0] + slope[0], sums[weight][1] + slope[1]];
        }
    }
    sums
}

/// The starting tables, and the learnt weights that are added to them.
#[derive(Clone, Debug, PartialEq)]
pub struct FitModel {
    pub start: Tables,
    /// Its length is [`WEIGHTS`].
    pub weights: Vec<Pair>,
}

pub fn piece_in(cell: usize) -> PlacedPiece {
    PlacedPiece {
        color: Color::White,
        piece: Piece::index(cell / Square::NUM),
        square: Square::index(cell % Square::NUM),
    }
}

impl FitModel {
    pub fn new(start: Tables) -> Self {
        Self {
            start,
            weights: vec![[0.0; 2]; WEIGHTS],
        }
    }

    /// Returns what each piece is worth on each square, including its material value.
    pub fn cells(&self) -> [Pair; CELLS] {
        std::array::from_fn(|cell| {
            let start = [&self.start.opening, &self.start.endgame]
                .map(|set| set.worth(piece_in(cell)) as f32);
            weights_of(cell).into_iter().fold(start, |sum, weight| {
                [
                    sum[0] + self.weights[weight][0],
                    sum[1] + self.weights[weight][1],
                ]
            })
        })
    }

    /// Returns how one table differs from an earlier model's, in thousandths of a pawn, leaving out the
    /// piece's value. `phase` is an index into a [`Pair`]: 0 for the opening, 1 for the endgame.
    pub fn change_since(
        &self,
        earlier: &Self,
        phase: usize,
        color: Color,
        piece: Piece,
    ) -> Heatmap {
        Heatmap::from_fn(color, piece, |square| {
            let own = weights_of(piece as usize * Square::NUM + square.relative_to(color) as usize)
                .into_iter()
                .skip(1);
            let change: f32 = own
                .map(|weight| self.weights[weight][phase] - earlier.weights[weight][phase])
                .sum();
            Some((10.0 * change).round() as i32)
        })
    }

    /// Returns the tables, rounded to centipawns. The median change in each table goes to the piece's value.
    pub fn tables(&self) -> Tables {
        let cells = self.cells();
        let set = |phase: usize, start: &TableSet| {
            let mut set = start.clone();
            for piece in Piece::ALL {
                let own = (0..CELLS).filter(|&cell| {
                    piece_in(cell).piece == piece && rules::can_stand(piece, piece_in(cell).square)
                });
                let mut gains: Vec<_> = own
                    .map(|cell| {
                        (
                            piece_in(cell),
                            cells[cell][phase] - start.worth(piece_in(cell)) as f32,
                        )
                    })
                    .collect();
                gains.sort_by(|a, b| a.1.total_cmp(&b.1));
                let median = gains[gains.len() / 2].1.round();
                if piece != Piece::King {
                    set.values[piece as usize] = (start.value(piece) + median as Centipawns)
                        .clamp(-super::LARGEST, super::LARGEST);
                }
                for (placed, gain) in gains {
                    set.set_bonus(
                        placed,
                        start.bonus(placed) + (gain - median).round() as Centipawns,
                    );
                }
            }
            set
        };
        Tables {
            opening: set(0, &self.start.opening),
            endgame: set(1, &self.start.endgame),
            endings: self.start.endings,
            terms: Vec::new(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::eval::{Evaluator, PHASED};
    use crate::chess::samples;

    #[test]
    fn the_model_scores_as_its_tables_do() {
        let mut model = FitModel::new(PHASED.clone());
        assert_eq!(model.tables(), PHASED);
        let mut rng = fastrand::Rng::with_seed(1);
        model
            .weights
            .fill_with(|| [0, 1].map(|_| rng.i8(-20..20).into()));
        let game = samples::random_game(3, 41);
        let tables = model.tables();
        let lead = tables.score(&tables.state(&game), game.board());
        let example = Example::new(game.board(), expectation(lead as f32)).unwrap();
        assert!(example.add_gradient(&model.cells(), &mut [[0.0; 2]; CELLS]) < 1e-5);
    }

    #[test]
    fn td_targets_blend_the_later_expectations_with_the_result() {
        assert_eq!(td_targets(&[0.5, 0.5], 1.0, 0.5), [0.625, 0.75]);
        assert_eq!(
            [0, 1, 8, 9, 13, 45, PER_PIECE].map(kind_of),
            [0, 1, 1, 2, 3, 4, 0]
        );
    }
}
