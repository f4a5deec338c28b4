//! What a move has gained according to an evaluator, for use in the sentence that explains the move.

use super::pst::SQUARE_TERMS;
use super::{Centipawns, Term};
use crate::chess::{Piece, Square};

/// A quiet move of one piece: not a capture, a promotion or castling.
#[derive(Clone, Copy)]
pub struct GainStep {
    pub piece: Piece,
    pub from: Square,
    pub to: Square,
}

/// The reason why a move raised the score. Each amount is from the mover's view.
pub enum Gain {
    /// The piece that moved stands better.
    Piece(GainStep, Centipawns),
    /// The term of this name has risen.
    Term(&'static str, Centipawns),
}

/// An evaluation before and after a move.
pub struct TermChange {
    pub before: Vec<Term>,
    pub after: Vec<Term>,
    /// It is 1 if White moved, and -1 if Black did.
    pub sign: Centipawns,
    pub step: Option<GainStep>,
}

impl TermChange {
    /// Each term's name, and how much it rose for the mover.
    pub fn by_term(&self) -> impl Iterator<Item = (&'static str, Centipawns)> {
        let pairs = self.before.iter().zip(&self.after);
        pairs.map(|(before, after)| (after.name, self.sign * (after.cp() - before.cp())))
    }

    /// The term that rose most, leaving out the material, which is always the first.
    pub fn largest_term(&self) -> Option<Gain> {
        let (name, cp) = self
            .by_term()
            .skip(1)
            .max_by_key(|&(_, cp)| cp)
            .filter(|&(_, cp)| cp > 0)?;
        Some(match self.step {
            Some(step) if name == SQUARE_TERMS[step.piece as usize] => Gain::Piece(step, cp),
            _ => Gain::Term(name, cp),
        })
    }
}
