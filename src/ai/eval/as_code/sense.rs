//! Checking what was read for sense: which way up the tables are, what units they are in, and what a piece is worth.

use crate::ai::eval::material;
use crate::chess::{Piece, Square};

/// One phase's numbers, as they were written. Each table is White's, with the rank that was written first on top.
#[derive(Clone, Default)]
pub struct RawSet {
    pub grids: [Option<[f64; Square::NUM]>; Piece::NUM],
    pub values: [Option<f64>; Piece::NUM],
}

/// What the tables' numbers and the values are multiplied by, to make them hundredths of a pawn.
#[derive(Clone, Copy)]
pub struct Scales {
    pub of_grids: f64,
    pub of_values: f64,
}

/// Every piece but the king, which has no value.
const VALUED: [Piece; 5] = [
    Piece::Pawn,
    Piece::Knight,
    Piece::Bishop,
    Piece::Rook,
    Piece::Queen,
];

fn usual(piece: Piece) -> f64 {
    material::value(piece).into()
}

fn median(mut numbers: Vec<f64>) -> Option<f64> {
    numbers.sort_by(f64::total_cmp);
    numbers.get(numbers.len() / 2).copied()
}

/// The power of ten that brings values of this share of the usual ones near to those.
fn scale_for(share: f64) -> f64 {
    match share {
        0.004..0.05 => 100.0,
        0.05..0.2 => 10.0,
        5.0..50.0 => 0.1,
        _ => 1.0,
    }
}

impl RawSet {
    /// The average of a piece's table over these rows, counted from the top.
    fn average(&self, piece: Piece, rows: std::ops::Range<usize>) -> Option<f64> {
        let numbers = &self.grids[piece as usize].as_ref()?[8 * rows.start..8 * rows.end];
        Some(numbers.iter().sum::<f64>() / numbers.len() as f64)
    }

    /// The average over the ranks that any piece can stand on.
    pub fn level(&self, piece: Piece) -> Option<f64> {
        self.average(piece, 1..7)
    }

    fn spread(&self, piece: Piece) -> Option<f64> {
        let numbers = self.grids[piece as usize]?.into_iter();
        Some(numbers.clone().reduce(f64::max)? - numbers.reduce(f64::min)?)
    }

    /// Whether each number of the tables has its piece's value in it. A table of bonuses is near zero or varies
    /// by more than its level. The pawn's is judged only if there is no other, since it may rise a long way.
    pub fn includes_values(&self, scale: f64) -> bool {
        let says_so = |&piece: &Piece| {
            let level = self.level(piece)?;
            Some(
                2.0 * level * scale > usual(piece)
                    && (piece == Piece::Pawn || 2.0 * level > self.spread(piece)?),
            )
        };
        let votes: Vec<bool> = VALUED[1..].iter().filter_map(says_so).collect();
        match votes.len() {
            0 => self.values[0].is_none() && says_so(&Piece::Pawn) == Some(true),
            count => 2 * votes.iter().filter(|&&vote| vote).count() > count,
        }
    }

    pub fn scales(&self) -> Scales {
        /// No knight's table in hundredths of a pawn varies by this much.
        const WIDEST_KNIGHT: f64 = 450.0;
        let shares = |worth: &dyn Fn(Piece) -> Option<f64>| -> Vec<f64> {
            VALUED
                .into_iter()
                .filter_map(|piece| Some(worth(piece)? / usual(piece)))
                .collect()
        };
        let of_values = match shares(&|piece| self.values[piece as usize]) {
            // One small number alone says nothing of the units, unless it is the pawn's.
            shares if shares.len() == 1 && self.values[0].is_none() && shares[0] < 1.0 => None,
            shares => median(shares).map(scale_for),
        };
        let numbers = || self.grids.iter().flatten().flatten();
        let largest = numbers().fold(0.0, |most, number| number.abs().max(most));
        let has_fractions = numbers().any(|number| number.fract() != 0.0);
        let of_grids = match of_values {
            _ if self.includes_values(1.0) => {
                median(shares(&|piece| self.level(piece))).map_or(1.0, scale_for)
            }
            Some(scale) if scale < 1.0 || (scale > 1.0 && largest * scale <= 300.0) => scale,
            _ if has_fractions && largest <= 2.0 => 100.0,
            _ if has_fractions && largest <= 10.0 => 10.0,
            None if self.spread(Piece::Knight) > Some(WIDEST_KNIGHT) => 0.1,
            _ => 1.0,
        };
        Scales {
            of_grids,
            of_values: of_values.unwrap_or(1.0),
        }
    }

    /// How much better a piece does on these rows than on the same ones counted from the bottom.
    fn lean(&self, piece: Piece, rows: std::ops::Range<usize>) -> f64 {
        let mirrored = 8 - rows.end..8 - rows.start;
        self.average(piece, rows)
            .zip(self.average(piece, mirrored))
            .map_or(0.0, |(top, bottom)| top - bottom)
    }
}

/// Whether the tables plainly begin with rank 1. In any sound set a pawn gains by advancing, a rook likes the
/// seventh rank, the minor pieces like the far half, and in the opening the king stays at home.
pub fn is_upside_down([opening, endgame]: &[RawSet; 2], scale: f64) -> bool {
    /// In hundredths of a pawn. No one sign counts for more than the first, and all must add up to the second.
    const STRONGEST: f64 = 30.0;
    const PLAIN: f64 = 8.0;
    let in_both = |piece, rows: std::ops::Range<usize>| {
        opening
            .lean(piece, rows.clone())
            .midpoint(endgame.lean(piece, rows))
    };
    let signs = [
        in_both(Piece::Pawn, 1..3),
        in_both(Piece::Rook, 1..2),
        in_both(Piece::Knight, 2..4),
        in_both(Piece::Bishop, 2..4),
        -opening.lean(Piece::King, 0..2),
    ];
    signs
        .iter()
        .map(|sign| (sign * scale).clamp(-STRONGEST, STRONGEST))
        .sum::<f64>()
        < -PLAIN
}

/// Fails if the pieces, which are worth this much from the pawn to the queen, cannot have been meant to be.
pub fn check_worths(worths: [f64; 5]) -> Result<(), (Piece, String)> {
    for (piece, worth) in VALUED.into_iter().zip(worths) {
        if !(usual(piece) / 8.0..=usual(piece) * 6.0).contains(&worth) {
            return Err((
                piece,
                tr!(
                    evaluators_code_odd_worth,
                    piece,
                    worth = format!("{worth:.0}"),
                    usual = material::value(piece)
                ),
            ));
        }
    }
    Ok(())
}
