//! The list of evaluators, which the panel, `--help` and player specs all read.

use std::fmt;
use std::str::FromStr;

use super::material::Material;
use super::phased::Phased;
use super::pst::Pst;
use super::turochamp::Turochamp;
use super::{Evaluator, Heatmap, Term};
use crate::chess::{Board, Color, Game, Piece};

/// Work that is generic over the evaluator: a closure cannot be.
pub trait WithEvaluator {
    type Output;
    fn run<E: Evaluator>(self, evaluator: &E) -> Self::Output;
}

macro_rules! evaluators {
    ($($evaluator:ident: $name:literal, $label:literal, $phrase:literal, $about:literal;)*) => {
        /// An evaluator, chosen by name.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum EvalChoice {
            $($evaluator,)*
        }

        impl EvalChoice {
            pub const BUILT_IN: &[Self] = &[$(Self::$evaluator,)*];

            /// What commands and player specs call it.
            pub fn name(&self) -> &str {
                match self { $(Self::$evaluator => $name,)* }
            }

            /// What the window calls it.
            pub fn label(&self) -> &str {
                match self { $(Self::$evaluator => $label,)* }
            }

            /// What it is called within a sentence.
            pub fn phrase(&self) -> &str {
                match self { $(Self::$evaluator => $phrase,)* }
            }

            pub fn about(&self) -> &'static str {
                match self { $(Self::$evaluator => $about,)* }
            }

            pub fn apply<W: WithEvaluator>(&self, work: W) -> W::Output {
                match self { $(Self::$evaluator => work.run(&$evaluator),)* }
            }
        }
    };
}

evaluators! {
    Material: "material", "Material", "material",
        "Counts the pieces: pawn 1, knight and bishop 3, rook 5, queen 9.";
    Pst: "pst", "Classic tables", "classic tables",
        "Counts the pieces, with a bonus or penalty for each one's square.";
    Turochamp: "turochamp", "Turing's rules", "Turing's rules",
        "Turing's piece values and his rules on mobility, safety and pawns.";
    Phased: "phased", "Phased tables", "phased tables",
        "The classic tables, giving way to endgame tables as the pieces leave.";
}

impl EvalChoice {
    /// The terms of the present position's score.
    pub fn explain(&self, game: &Game) -> Vec<Term> {
        struct Explain<'a>(&'a Game);
        impl WithEvaluator for Explain<'_> {
            type Output = Vec<Term>;
            fn run<E: Evaluator>(self, evaluator: &E) -> Vec<Term> {
                evaluator.explain(evaluator.state(self.0), self.0.board())
            }
        }
        self.apply(Explain(game))
    }

    /// `None` if it has no tables.
    pub fn heatmap(&self, board: &Board, color: Color, piece: Piece) -> Option<Heatmap> {
        struct Table<'a>(&'a Board, Color, Piece);
        impl WithEvaluator for Table<'_> {
            type Output = Option<Heatmap>;
            fn run<E: Evaluator>(self, evaluator: &E) -> Option<Heatmap> {
                evaluator.table(self.0, self.1, self.2)
            }
        }
        self.apply(Table(board, color, piece))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not an evaluator; choose from {names}", names = built_in_names())]
pub struct UnknownEvaluator(String);

fn built_in_names() -> String {
    EvalChoice::BUILT_IN
        .iter()
        .map(EvalChoice::name)
        .collect::<Vec<_>>()
        .join(", ")
}

impl FromStr for EvalChoice {
    type Err = UnknownEvaluator;

    fn from_str(name: &str) -> Result<Self, UnknownEvaluator> {
        let known = Self::BUILT_IN
            .iter()
            .find(|choice| choice.name().eq_ignore_ascii_case(name));
        known.cloned().ok_or_else(|| UnknownEvaluator(name.into()))
    }
}

impl fmt::Display for EvalChoice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::chess::{Square, samples};

    fn total(choice: &EvalChoice, game: &Game) -> i32 {
        choice.explain(game).iter().map(Term::cp).sum()
    }

    /// The score reached by updating the first position's state move by move.
    struct Updated<'a>(&'a Game);

    impl WithEvaluator for Updated<'_> {
        type Output = i32;
        fn run<E: Evaluator>(self, evaluator: &E) -> i32 {
            let first = evaluator.state(&Game::new(self.0.start().clone()));
            let last = self.0.steps().fold(first, |state, (at, mv)| {
                evaluator.after(state, at.board(), mv)
            });
            evaluator.score(last, self.0.board())
        }
    }

    proptest! {
        #[test]
        fn an_updated_score_is_the_sum_of_fresh_terms(seed: u64, plies in 0..300usize) {
            let game = samples::random_game(seed, plies);
            for choice in EvalChoice::BUILT_IN {
                prop_assert_eq!(choice.apply(Updated(&game)), total(choice, &game), "{}", choice);
            }
        }

        #[test]
        fn mirrored_positions_score_alike(seed: u64, plies in 0..300usize) {
            let game = Game::new(samples::random_game(seed, plies).position().clone());
            for choice in EvalChoice::BUILT_IN {
                prop_assert_eq!(total(choice, &game), -total(choice, &samples::mirrored(&game)), "{}", choice);
            }
        }
    }

    #[test]
    fn castling_en_passant_and_promotion_update_the_score() {
        let game = samples::game(
            "r3k3/1P1p4/8/4P3/8/8/8/4K2R b Kq",
            "d5 exd6 Kd7 O-O Kxd6 bxa8=N",
        );
        for choice in EvalChoice::BUILT_IN {
            assert_eq!(
                choice.apply(Updated(&game)),
                total(choice, &game),
                "{choice}"
            );
        }
    }

    #[test]
    fn a_black_piece_reads_its_table_upside_down() {
        let map = |color| {
            EvalChoice::Pst
                .heatmap(&Board::default(), color, Piece::King)
                .unwrap()
        };
        assert_eq!(map(Color::White).at(Square::G1), Some(30));
        assert_eq!(map(Color::Black).at(Square::G8), Some(30));
        assert_eq!(map(Color::Black).at(Square::G1), Some(-40));
    }
}
