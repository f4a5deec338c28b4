//! One line of an evaluator's explanation.

use super::nnue::TEMPO_TERM;
use super::pst::SQUARE_TERMS;
use super::weighted::Feature;
use super::{Centipawns, sign};
use crate::chess::{Board, Color, PlacedPiece, Square};

const SCRIPTED: &str = "A term that is written as a script";

/// A part of a score, split among the pieces that earn it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Term {
    pub name: &'static str,
    /// Each piece's square and its share, from White's view. A square may appear more than once.
    pub shares: Vec<(Square, Centipawns)>,
}

impl Term {
    /// Makes a term in which every piece earns `worth` for its own side.
    pub fn per_piece(
        name: &'static str,
        board: &Board,
        mut worth: impl FnMut(PlacedPiece) -> Centipawns,
    ) -> Self {
        let shares = PlacedPiece::all(board)
            .map(|placed| (placed.square, sign(placed.color) * worth(placed)));
        Self {
            name,
            shares: shares.filter(|&(_, cp)| cp != 0).collect(),
        }
    }

    /// Makes a term whose whole value is credited to one side's king.
    pub fn on_king(name: &'static str, board: &Board, side: Color, cp: Centipawns) -> Self {
        Self {
            name,
            shares: Vec::from_iter((cp != 0).then(|| (board.king(side), cp))),
        }
    }

    /// What the piece on `square` earns in all these terms, from White's view.
    pub fn sum_on(terms: &[Self], square: Square) -> Centipawns {
        terms.iter().map(|term| term.share_of(square)).sum()
    }

    /// What the piece on `square` earns, from White's view.
    pub fn share_of(&self, square: Square) -> Centipawns {
        self.shares
            .iter()
            .filter(|&&(at, _)| at == square)
            .map(|&(_, cp)| cp)
            .sum()
    }

    /// What the term measures, in plain words.
    pub fn meaning(&self) -> &'static str {
        match self.name {
            "material" => "What the pieces themselves are worth",
            name if SQUARE_TERMS.contains(&name) => "How well these pieces are placed",
            "kings_and_teamwork" => {
                "The kings’ safety, and what the pieces are worth together but not alone"
            }
            TEMPO_TERM => "What it is worth to be the one who moves next",
            "rules_for_endings" => "Fixed rules for when few pieces are left",
            "bare_king" => "How far a lone king has been driven to the edge",
            "mating_force" => "A bonus for having taken all of the other side’s pieces",
            "bishops_corner" => {
                "How near the lone king is to a corner where the bishop can check it"
            }
            "cannot_win" => "A lead counts for little if it is too small to give mate",
            "mobility" => "How many moves the pieces have",
            "piece_safety" => "Whether the rooks, bishops and knights are defended",
            "king_mobility" => "How many moves the king has",
            "king_vulnerability" => "How many open lines lead to the king",
            "castling" => "Having castled, or still being able to",
            "pawn_advance" => "How far the pawns have come",
            "pawn_defence" => "Whether pieces defend the pawns",
            "mate_threat" => "Threatening mate in one",
            "check" => "Giving check",
            "squares_controlled" => "How many squares the pieces attack",
            "king_defence" => "How many squares beside the king are guarded",
            "taking_the_ratio" => "What dividing one side’s total by the other’s adds to these",
            "squares_attacked" | "pieces_in_danger" | "threats" => {
                "A part of its sum, which its worksheet explains"
            }
            "over_the_limit" => "The terms together count for at most a hundred pawns",
            name if let Some(feature) = Feature::named(name) => feature.meaning(),
            _ => SCRIPTED,
        }
    }

    pub fn scaled(mut self, factor: f64) -> Self {
        for (_, cp) in &mut self.shares {
            *cp = (factor * f64::from(*cp)).round() as Centipawns;
        }
        self
    }

    pub fn cp(&self) -> Centipawns {
        self.shares.iter().map(|&(_, cp)| cp).sum()
    }
}

#[cfg(test)]
mod tests {
    use crate::ai::eval::EvalChoice;
    use crate::chess::Game;

    #[test]
    fn every_term_has_a_meaning() {
        for term in EvalChoice::BUILT_IN
            .iter()
            .flat_map(|eval| eval.explain(&Game::default()))
        {
            assert_ne!(term.meaning(), super::SCRIPTED, "{}", term.name);
        }
    }
}
