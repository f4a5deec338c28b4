//! Choosing an evaluator by name, as the panel, `--help` and player specs all do.

use std::fmt;
use std::path::Path;
use std::str::FromStr;
use std::sync::{Arc, LazyLock};

use super::level_tables::{LEVELS_WITH_TABLES, level_tables};
use super::nnue::{self, NetworkFile};
use super::{
    Centipawns, Evaluator, Heatmap, PHASED, Phase, TUNED, Tables, TablesFile, Term, derived,
    material, parse_tables, pst, turochamp, weighted,
};
use crate::chess::{Color, Game, Piece, PlacedPiece, Position, Square};

/// The name and the file of each example.
const EXAMPLES: [(&str, &str); 3] = [
    (
        "activity",
        include_str!("../../../assets/evaluators/activity.toml"),
    ),
    (
        "positional",
        include_str!("../../../assets/evaluators/positional.toml"),
    ),
    (
        "attacker",
        include_str!("../../../assets/evaluators/attacker.toml"),
    ),
];

/// A callback that is generic over the evaluator's type, which a closure cannot be.
pub trait WithEvaluator {
    type Output;
    fn run<E: Evaluator>(self, evaluator: &E) -> Self::Output;
}

/// An evaluator, chosen by name or by the path of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EvalChoice {
    Material,
    Pst,
    Turochamp,
    Shannon,
    Phased,
    Tuned,
    Nnue,
    /// The levels' network, which menus do not list.
    SmallNnue,
    File(Arc<TablesFile>),
    Network(Arc<NetworkFile>),
}

impl EvalChoice {
    pub const BUILT_IN: &[Self] = &[
        Self::Material,
        Self::Pst,
        Self::Turochamp,
        Self::Shannon,
        Self::Phased,
        Self::Tuned,
        Self::Nnue,
    ];

    /// The evaluators with terms that come with the program, to be looked at and copied.
    pub fn examples() -> &'static [Self] {
        static ALL: LazyLock<Vec<EvalChoice>> = LazyLock::new(|| {
            let read = |&(name, text): &(&str, &str)| {
                let file = TablesFile {
                    path: name.into(),
                    ..TablesFile::new(Path::new(name), parse_tables(text).ok()?)
                };
                Some(EvalChoice::File(file.into()))
            };
            EXAMPLES.iter().filter_map(read).collect()
        });
        &ALL
    }

    /// The tables that were fitted to a level's games. Its name is like `level-1200`.
    pub fn level(rating: u16) -> Self {
        let file = TablesFile {
            path: format!("level-{rating}"),
            label: format!("Level {rating}"),
            tables: level_tables(rating),
            notes: Vec::new(),
        };
        Self::File(file.into())
    }

    pub fn as_level(&self) -> Option<u16> {
        level_named(self.name())
    }

    /// Why one of its scripts has failed, if one has. Its scores then mean nothing.
    pub fn failure(&self) -> Option<String> {
        match self {
            Self::File(file) => weighted::failure(&file.tables.terms),
            _ => None,
        }
    }

    fn scripts(&self) -> impl Iterator<Item = &Arc<weighted::Script>> {
        let terms = match self {
            Self::File(file) => &file.tables.terms[..],
            _ => &[],
        };
        terms.iter().filter_map(weighted::WeightedTerm::script)
    }

    /// A script may take thousands of times as long as any other evaluator, so none runs on the window's thread.
    pub fn has_scripts(&self) -> bool {
        self.scripts().next().is_some()
    }

    pub fn without_scripts(&self) -> Self {
        let Self::File(file) = self else {
            return self.clone();
        };
        let mut file = TablesFile::clone(file);
        file.tables.terms.retain(|term| term.script().is_none());
        Self::File(file.into())
    }

    /// Tries its scripts in varied positions, and says where the first one fails.
    pub fn try_out(&self) -> Result<(), String> {
        match self
            .scripts()
            .find_map(|script| Some((script.name, script.try_out()?)))
        {
            Some((name, (position, error))) => Err(tr!(
                terms_fails_in,
                name,
                line = error.line,
                cause = error.message,
                position = position.to_string()
            )),
            None => Ok(()),
        }
    }

    /// What was missing or had to be guessed, if it was found in another program's code.
    pub fn guesses(&self) -> &[String] {
        match self {
            Self::File(file) => &file.notes,
            _ => &[],
        }
    }

    pub fn apply<W: WithEvaluator>(&self, work: W) -> W::Output {
        match self {
            Self::Material => work.run(&material::Material),
            Self::Pst => work.run(&pst::Pst),
            Self::Turochamp => work.run(&turochamp::TuringsRules),
            Self::Shannon => work.run(&super::shannon::ShannonsTerms),
            Self::Phased => work.run(&PHASED),
            Self::Tuned => work.run(&*TUNED),
            Self::Nnue => work.run(&*nnue::NNUE),
            Self::SmallNnue => work.run(&*nnue::SMALL_NNUE),
            Self::File(file) => work.run(&file.tables),
            Self::Network(file) => work.run(&file.network),
        }
    }

    pub fn about(&self) -> &'static str {
        match self {
            Self::Material => tr!(evaluators_material_about),
            Self::Pst => tr!(evaluators_classic_about),
            Self::Turochamp => tr!(evaluators_turing_about),
            Self::Shannon => tr!(evaluators_shannon_about),
            Self::Phased => tr!(evaluators_phased_about),
            Self::Tuned => {
                tr!(evaluators_tuned_about)
            }
            Self::Nnue => tr!(evaluators_network_about),
            Self::SmallNnue => tr!(evaluators_small_network_about),
            Self::File(_) if self.as_level().is_some() => {
                tr!(evaluators_level_about)
            }
            Self::File(file) => match file.path.as_str() {
                "activity" => tr!(evaluators_activity_about),
                "positional" => tr!(evaluators_positional_about),
                "attacker" => tr!(evaluators_attacker_about),
                _ => tr!(evaluators_tables_file_about),
            },
            Self::Network(_) => tr!(evaluators_network_file_about),
        }
    }

    pub fn is_built_in_network(&self) -> bool {
        *self == Self::Nnue || self.name() == nnue::PLAIN_NAME
    }

    /// What commands and player specs call it.
    pub fn name(&self) -> &str {
        match self {
            Self::Material => "material",
            Self::Pst => "pst",
            Self::Turochamp => "turochamp",
            Self::Shannon => "shannon",
            Self::Phased => "phased",
            Self::Tuned => "tuned",
            Self::Nnue => "nnue",
            Self::SmallNnue => "nnue-small",
            Self::File(file) => &file.path,
            Self::Network(file) => &file.path,
        }
    }

    /// What the window calls it.
    pub fn label(&self) -> String {
        match self {
            Self::Material => tr!(evaluators_material).into(),
            Self::Pst => tr!(evaluators_classic).into(),
            Self::Turochamp => tr!(evaluators_turing).into(),
            Self::Shannon => tr!(evaluators_shannon).into(),
            Self::Phased => tr!(evaluators_phased).into(),
            Self::Tuned => tr!(evaluators_tuned).into(),
            Self::Nnue => tr!(evaluators_network).into(),
            Self::SmallNnue => tr!(evaluators_small_network).into(),
            Self::File(file) => TablesFile::shown_label(&file.label),
            Self::Network(file) => file.label.clone(),
        }
    }

    /// What it is called within a sentence.
    pub fn phrase(&self) -> String {
        match self {
            Self::Material => tr!(evaluators_material_phrase).into(),
            Self::Pst => tr!(evaluators_classic_phrase).into(),
            Self::Turochamp => tr!(evaluators_turing_phrase).into(),
            Self::Shannon => tr!(evaluators_shannon_phrase).into(),
            Self::Phased => tr!(evaluators_phased_phrase).into(),
            Self::Tuned => tr!(evaluators_tuned_phrase).into(),
            Self::Nnue => tr!(evaluators_network_phrase).into(),
            Self::SmallNnue => tr!(evaluators_small_network_phrase).into(),
            Self::File(_) | Self::Network(_) => self.label(),
        }
    }

    /// The present position's score.
    pub fn score(&self, game: &Game) -> Centipawns {
        struct Score<'a>(&'a Game);
        impl WithEvaluator for Score<'_> {
            type Output = Centipawns;
            fn run<E: Evaluator>(self, evaluator: &E) -> Centipawns {
                evaluator.score(&evaluator.state(self.0), self.0.board())
            }
        }
        self.apply(Score(game))
    }

    /// The terms of the present position's score.
    pub fn explain(&self, game: &Game) -> Vec<Term> {
        struct Explain<'a>(&'a Game);
        impl WithEvaluator for Explain<'_> {
            type Output = Vec<Term>;
            fn run<E: Evaluator>(self, evaluator: &E) -> Vec<Term> {
                evaluator.explain(&evaluator.state(self.0), self.0.board())
            }
        }
        self.apply(Explain(game))
    }

    pub fn tables(&self) -> Option<Tables> {
        struct GetTables;
        impl WithEvaluator for GetTables {
            type Output = Option<Tables>;
            fn run<E: Evaluator>(self, evaluator: &E) -> Option<Tables> {
                evaluator.tables()
            }
        }
        self.apply(GetTables)
    }

    pub fn network(&self) -> Option<&nnue::Network> {
        match self {
            Self::Nnue => Some(&nnue::NNUE),
            Self::SmallNnue => Some(&nnue::SMALL_NNUE),
            Self::Network(file) => Some(&file.network),
            _ => None,
        }
    }

    /// Returns the heatmap for a kind of piece. Unless the evaluator is nothing but tables, the map is derived by moving
    /// the piece of that kind that comes first, counting rank by rank from its side's a-file corner.
    pub fn heatmap(&self, position: &Position, color: Color, piece: Piece) -> Heatmap {
        match self.tables() {
            Some(tables) if tables.terms.is_empty() => {
                tables.map(Phase::of(position.board()), color, piece)
            }
            _ => {
                let pieces = position.board().colored_pieces(color, piece);
                self.apply(Derive(
                    position,
                    color,
                    piece,
                    pieces.iter().min_by_key(|square| square.relative_to(color)),
                ))
            }
        }
    }

    /// Returns the map that comes from trying this piece on every square, even if the evaluator has tables.
    pub fn derived_map(&self, position: &Position, placed: PlacedPiece) -> Heatmap {
        self.apply(Derive(
            position,
            placed.color,
            placed.piece,
            Some(placed.square),
        ))
    }
}

struct Derive<'a>(&'a Position, Color, Piece, Option<Square>);

impl WithEvaluator for Derive<'_> {
    type Output = Heatmap;

    fn run<E: Evaluator>(self, evaluator: &E) -> Heatmap {
        let Self(position, color, piece, from) = self;
        derived::heatmap(evaluator, position, color, piece, from)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EvalError {
    #[error("{}", tr!(evaluators_unknown, name = format!("{:?}", _0), known = built_in_names()))]
    Unknown(String),
    #[error("{0}")]
    File(String),
}

fn level_named(name: &str) -> Option<u16> {
    let rating = name.strip_prefix("level-")?.parse().ok()?;
    let [lowest, .., highest] = LEVELS_WITH_TABLES;
    (lowest..=highest).contains(&rating).then_some(rating)
}

fn built_in_names() -> String {
    EvalChoice::BUILT_IN
        .iter()
        .map(EvalChoice::name)
        .collect::<Vec<_>>()
        .join(", ")
}

impl FromStr for EvalChoice {
    type Err = EvalError;

    fn from_str(name: &str) -> Result<Self, EvalError> {
        match Self::BUILT_IN
            .iter()
            .chain(&[Self::SmallNnue])
            .find(|choice| choice.name().eq_ignore_ascii_case(name))
        {
            Some(known) => Ok(known.clone()),
            None if let Some(rating) = level_named(name)
                && !Path::new(name).is_file() =>
            {
                Ok(Self::level(rating))
            }
            None if name == nnue::PLAIN_NAME => Ok(Self::Network(NetworkFile::plain().into())),
            None if NetworkFile::is_at(Path::new(name)) => NetworkFile::read(Path::new(name))
                .map(|file| Self::Network(file.into()))
                .map_err(EvalError::File),
            None if let Some(example) = Self::examples()
                .iter()
                .find(|example| example.name() == name && !Path::new(name).is_file()) =>
            {
                Ok(example.clone())
            }
            None if name.contains(['.', '/', '\\']) || Path::new(name).is_file() => {
                TablesFile::read(Path::new(name))
                    .map(|file| Self::File(file.into()))
                    .map_err(EvalError::File)
            }
            None => Err(EvalError::Unknown(name.into())),
        }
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
    use crate::chess::samples;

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
                evaluator.after(&state, at.board(), mv)
            });
            evaluator.score(&last, self.0.board())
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
    fn the_examples_names_are_translated() {
        let german =
            crate::language::Speech::plain(crate::language::Language::with_code("de").unwrap());
        for example in EvalChoice::examples() {
            assert_ne!(german.speak(|| example.label()), example.label());
        }
    }

    #[test]
    fn a_black_piece_reads_its_table_upside_down() {
        let map = |color| EvalChoice::Pst.heatmap(&Position::default(), color, Piece::King);
        assert_eq!(map(Color::White).at(Square::G1), Some(30));
        assert_eq!(map(Color::Black).at(Square::G8), Some(30));
        assert_eq!(map(Color::Black).at(Square::G1), Some(-40));
    }
}
