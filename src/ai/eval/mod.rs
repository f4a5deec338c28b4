//! Evaluators: each scores a position, explains the score term by term, and gives heatmaps.
//!
//! Scores here are centipawns from White's view.

pub mod as_code;
mod bare_king;
mod classic_tables;
mod derived;
mod endgame_tables;
mod endings;
pub mod fit;

mod heatmap;
mod level_tables;
pub mod material;
pub mod nnue;
mod phased;
pub mod pst;
mod registry;
pub mod shannon;
mod table_set;
mod tables;
mod tables_file;
mod term;
mod tuned;
pub mod turochamp;
pub mod weighted;

pub use endings::Endings;

pub use heatmap::{Heatmap, scale_for};
pub use level_tables::level_tables;
pub use phased::PHASED;
pub use registry::{EvalChoice, EvalError, WithEvaluator};
pub use table_set::{LARGEST, TableSet};
pub use tables::{Phase, Tables};
pub use tables_file::{TablesFile, parse as parse_tables, parse_onto as parse_tables_onto};
pub use term::Term;
pub use tuned::TUNED;

use crate::ai::simd::Instructions;
use crate::chess::{Board, Color, Game, Move};

pub type Centipawns = i32;

/// A static evaluation function. Searches are generic over it, so that scoring a leaf costs no virtual call.
pub trait Evaluator: Sync {
    /// What the evaluator updates incrementally from one ply to the next, such as a running sum.
    type State: Clone;

    /// Whether the modern search is compiled once for each instruction set, to use [`Self::instructions`].
    const USES_SIMD: bool = false;

    fn instructions(&self) -> Instructions {
        Instructions::plain()
    }

    /// The state of the game's present position.
    fn state(&self, game: &Game) -> Self::State;

    /// The state once `mv` has been played on `board`.
    fn after(&self, state: &Self::State, board: &Board, mv: Move) -> Self::State;

    /// Like [`Self::after`], but writes into an existing state. Overriding it pays only for a large state.
    #[inline(always)]
    fn advance(&self, state: &Self::State, board: &Board, mv: Move, into: &mut Self::State) {
        *into = self.after(state, board, mv);
    }

    fn score(&self, state: &Self::State, board: &Board) -> Centipawns;

    /// Terms that add up to the score.
    fn explain(&self, state: &Self::State, board: &Board) -> Vec<Term>;

    /// Returns its piece-square tables, if it has any. Otherwise its heatmaps are derived from its scores.
    fn tables(&self) -> Option<Tables> {
        None
    }
}

/// The side that a score from White's view favours.
#[inline]
pub fn leader(score: Centipawns) -> Color {
    if score > 0 {
        Color::White
    } else {
        Color::Black
    }
}

/// 1 for White and -1 for Black: turns a score from White's view into that side's, and back.
#[inline]
pub fn sign(color: Color) -> Centipawns {
    match color {
        Color::White => 1,
        Color::Black => -1,
    }
}
