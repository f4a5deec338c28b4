//! One line of an evaluator's explanation.

use super::nnue::TEMPO_TERM;
use super::pst::SQUARE_TERMS;
use super::weighted::Feature;
use super::{Centipawns, sign};
use crate::chess::{Board, Color, PlacedPiece, Square};
use crate::language;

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

    /// What the term with this identifier is called within a sentence: "knight mobility".
    pub fn phrase_of(name: &str) -> String {
        translated_name(name).map_or_else(|| name.replace('_', " "), String::from)
    }

    /// What the term with this identifier is called where it stands alone: "Knight mobility".
    pub fn label_of(name: &str) -> String {
        tr!(terms_name_alone, name = Self::phrase_of(name))
    }

    pub fn label(&self) -> String {
        Self::label_of(self.name)
    }

    /// What the term measures, in plain words.
    pub fn meaning(&self) -> &'static str {
        match self.name {
            "material" => tr!(terms_material_meaning),
            name if SQUARE_TERMS.contains(&name) => tr!(terms_squares_meaning),
            "kings_and_teamwork" => {
                tr!(terms_teamwork_meaning)
            }
            TEMPO_TERM => tr!(terms_having_the_move_meaning),
            "rules_for_endings" => tr!(terms_endings_meaning),
            "bare_king" => tr!(terms_bare_king_meaning),
            "mating_force" => tr!(terms_mating_force_meaning),
            "bishops_corner" => {
                tr!(terms_bishops_corner_meaning)
            }
            "cannot_win" => tr!(terms_cannot_win_meaning),
            "mobility" => tr!(terms_mobility_meaning),
            "piece_safety" => tr!(terms_piece_safety_meaning),
            "king_mobility" => tr!(terms_king_mobility_meaning),
            "king_vulnerability" => tr!(terms_king_vulnerability_meaning),
            "castling" => tr!(terms_castling_meaning),
            "pawn_advance" => tr!(terms_pawn_advance_meaning),
            "pawn_defence" => tr!(terms_pawn_defence_meaning),
            "mate_threat" => tr!(terms_mate_threat_meaning),
            "check" => tr!(terms_check_meaning),
            "squares_controlled" => tr!(terms_squares_controlled_meaning),
            "king_defence" => tr!(terms_king_defence_meaning),
            "taking_the_ratio" => tr!(terms_ratio_meaning),
            "squares_attacked" | "pieces_in_danger" | "threats" => {
                tr!(terms_worksheet_meaning)
            }
            "over_the_limit" => tr!(terms_over_the_limit_meaning),
            name if let Some(feature) = Feature::named(name) => feature.meaning(),
            _ => tr!(terms_scripted_meaning),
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

/// Returns `None` for a term of the user's own.
fn translated_name(name: &str) -> Option<&'static str> {
    language::lookup(&format!("stored_term_{name}"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::eval::EvalChoice;
    use crate::chess::Game;

    #[test]
    fn every_term_has_a_meaning() {
        for term in EvalChoice::BUILT_IN
            .iter()
            .flat_map(|eval| eval.explain(&Game::default()))
        {
            assert_ne!(term.meaning(), tr!(terms_scripted_meaning), "{}", term.name);
        }
    }

    #[test]
    fn every_term_has_a_name_whose_english_is_its_identifier() {
        let terms = EvalChoice::BUILT_IN
            .iter()
            .chain(EvalChoice::examples())
            .flat_map(|eval| eval.explain(&Game::default()));
        let features = Feature::all().map(Feature::name);
        for name in terms.map(|term| term.name).chain(features) {
            let english = name.replace('_', " ");
            assert_eq!(translated_name(name), Some(english.as_str()));
        }
        assert_eq!(Term::label_of("rook_on_7th"), "Rook on 7th");
    }
}
