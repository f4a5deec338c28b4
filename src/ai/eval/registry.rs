//! Choosing an evaluator by name, as the panel, `--help` and player specs all do.

use std::fmt;
use std::path::Path;
use std::str::FromStr;
use std::sync::{Arc, LazyLock};

use super::gain::{Gain, GainStep, TermChange};
use super::nnue::{self, NetworkFile};
use super::term::UNCHANGED;
use super::{
    Evaluator, Heatmap, PHASED, Phase, TUNED, Tables, TablesFile, Term, derived, material,
    parse_tables, pst, sign, turochamp, weighted,
};
use crate::chess::{Color, Game, Move, Piece, PlacedPiece, Position, Square, landing_square};

/// The name, the summary and the file of each example.
const EXAMPLES: [(&str, &str, &str); 3] = [
    (
        "activity",
        "An example: free pieces and sound pawns, with no tables.",
        include_str!("../../../assets/evaluators/activity.toml"),
    ),
    (
        "positional",
        "An example: the phased tables, with a dozen classic terms.",
        include_str!("../../../assets/evaluators/positional.toml"),
    ),
    (
        "attacker",
        "An example with a script, which throws its pieces at your king.",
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
            let read = |&(name, _, text): &(&str, &str, &str)| {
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
            Some((name, (position, error))) => Err(format!(
                "its term {name} fails at {error}, as in {position}"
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

    /// Returns its [name](Self::name), [label](Self::label) and [phrase](Self::phrase), in that order.
    fn names(&self) -> [&str; 3] {
        match self {
            Self::Material => ["material", "Material", "material"],
            Self::Pst => ["pst", "Classic tables", "classic tables"],
            Self::Turochamp => ["turochamp", "Turing's rules", "Turing's rules"],
            Self::Shannon => ["shannon", "Shannon's terms", "Shannon's terms"],
            Self::Phased => ["phased", "Phased tables", "phased tables"],
            Self::Tuned => ["tuned", "Tuned tables", "tuned tables"],
            Self::Nnue => ["nnue", "Neural network", "neural network"],
            Self::SmallNnue => ["nnue-small", "Small network", "small network"],
            Self::File(file) => [&file.path, &file.label, &file.label],
            Self::Network(file) => [&file.path, &file.label, &file.label],
        }
    }

    pub fn about(&self) -> &'static str {
        match self {
            Self::Material => "Counts the pieces: pawn 1, knight and bishop 3, rook 5, queen 9.",
            Self::Pst => "Counts the pieces, with a bonus or penalty for each one's square.",
            Self::Turochamp => "Turing's piece values and his rules on mobility, safety and pawns.",
            Self::Shannon => "Shannon's function of 1950: material, weak pawns and legal moves.",
            Self::Phased => "The classic tables, giving way to endgame tables as the pieces leave.",
            Self::Tuned => {
                "Tables fitted to the program's own games, with a few rules for endings."
            }
            Self::Nnue => "Trained on the program's own games; weighs the pieces together.",
            Self::SmallNnue => "A neural network trained on fewer games, which the levels use.",
            Self::File(file) => EXAMPLES
                .iter()
                .find(|example| example.0 == file.path)
                .map_or("Tables from a file.", |example| example.1),
            Self::Network(_) => "A network from a file.",
        }
    }

    pub fn is_built_in_network(&self) -> bool {
        *self == Self::Nnue || self.name() == nnue::PLAIN_NAME
    }

    /// What commands and player specs call it.
    pub fn name(&self) -> &str {
        self.names()[0]
    }

    /// What the window calls it.
    pub fn label(&self) -> &str {
        self.names()[1]
    }

    /// What it is called within a sentence.
    pub fn phrase(&self) -> &str {
        self.names()[2]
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

    /// Each term before and after a legal move.
    pub fn explain_move(&self, game: &Game, mv: Move) -> Vec<[Term; 2]> {
        struct Changes<'a>(&'a Game, Move);
        impl WithEvaluator for Changes<'_> {
            type Output = Option<Vec<Term>>;
            fn run<E: Evaluator>(self, evaluator: &E) -> Self::Output {
                evaluator.changes(&evaluator.state(self.0), self.0.board(), self.1)
            }
        }
        let before = self.explain(game);
        let mut after = game.clone();
        let Some(changes) = after
            .play(mv)
            .ok()
            .and_then(|()| self.apply(Changes(game, mv)))
        else {
            return before
                .into_iter()
                .zip(self.explain(&after))
                .map(Into::into)
                .collect();
        };
        let whole = Term::on_king(
            UNCHANGED,
            after.board(),
            Color::White,
            before.iter().map(Term::cp).sum(),
        );
        let from_nothing = |change: Term| {
            [
                Term {
                    shares: Vec::new(),
                    ..change
                },
                change,
            ]
        };
        [[whole.clone(), whole]]
            .into_iter()
            .chain(changes.into_iter().map(from_nothing))
            .collect()
    }

    /// Returns what `mv` gains by static evaluation alone, with no search.
    pub fn gain(&self, game: &Game, mv: Move) -> Option<Gain> {
        struct Attribute(TermChange);
        impl WithEvaluator for Attribute {
            type Output = Option<Gain>;
            fn run<E: Evaluator>(self, evaluator: &E) -> Option<Gain> {
                evaluator.gain(&self.0)
            }
        }
        let board = game.board();
        let mut after = game.clone();
        after.play(mv).ok()?;
        let is_step = landing_square(board, mv) == mv.to
            && mv.promotion.is_none()
            && after.board().occupied().len() == board.occupied().len();
        let step = if is_step {
            board.piece_on(mv.from).map(|piece| GainStep {
                piece,
                from: mv.from,
                to: mv.to,
            })
        } else {
            None
        };
        let (before, after) = self
            .explain_move(game, mv)
            .into_iter()
            .map(Into::into)
            .unzip();
        self.apply(Attribute(TermChange {
            before,
            after,
            sign: sign(game.mover()),
            step,
        }))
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

    /// Returns the heatmap for a kind of piece. If the evaluator has no tables, the map is derived by moving
    /// the piece of that kind that comes first, counting rank by rank from its side's a-file corner.
    pub fn full_heatmap(&self, position: &Position, color: Color, piece: Piece) -> Heatmap {
        let pieces = position.board().colored_pieces(color, piece);
        self.apply(Map(
            position,
            color,
            piece,
            pieces.iter().min_by_key(|square| square.relative_to(color)),
        ))
    }

    /// Like [`Self::full_heatmap`], but it runs no script. An evaluator that has any gives its own table.
    pub fn heatmap(&self, position: &Position, color: Color, piece: Piece) -> Heatmap {
        match self {
            Self::File(file) if self.has_scripts() => {
                file.tables.map(Phase::of(position.board()), color, piece)
            }
            _ => self.full_heatmap(position, color, piece),
        }
    }

    /// Returns the map that comes from trying this piece on every square, even if the evaluator has tables.
    pub fn derived_map(&self, position: &Position, placed: PlacedPiece) -> Heatmap {
        struct Derive<'a>(&'a Position, PlacedPiece);
        impl WithEvaluator for Derive<'_> {
            type Output = Heatmap;
            fn run<E: Evaluator>(self, evaluator: &E) -> Heatmap {
                derived::heatmap(
                    evaluator,
                    self.0,
                    self.1.color,
                    self.1.piece,
                    Some(self.1.square),
                )
            }
        }
        self.apply(Derive(position, placed))
    }

    /// Returns the heatmap for one particular piece on the board.
    pub fn heatmap_of(&self, position: &Position, placed: PlacedPiece) -> Heatmap {
        if self.has_scripts() {
            return self.heatmap(position, placed.color, placed.piece);
        }
        self.apply(Map(
            position,
            placed.color,
            placed.piece,
            Some(placed.square),
        ))
    }
}

struct Map<'a>(&'a Position, Color, Piece, Option<Square>);

impl WithEvaluator for Map<'_> {
    type Output = Heatmap;

    fn run<E: Evaluator>(self, evaluator: &E) -> Heatmap {
        let Self(position, color, piece, from) = self;
        match evaluator.tables() {
            Some(tables) if tables.terms.is_empty() => {
                tables.map(Phase::of(position.board()), color, piece)
            }
            _ => derived::heatmap(evaluator, position, color, piece, from),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EvalError {
    #[error("{0:?} is not an evaluator; choose from {names}, or give the path of a tables file or a network", names = built_in_names())]
    Unknown(String),
    #[error("{0}")]
    File(String),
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
    fn the_network_explains_a_move_by_what_changed_in_figures_that_add_up() {
        let game = samples::game(
            "r3k3/1P1p4/8/4P3/8/8/8/4K2R b Kq",
            "d5 exd6 Kd7 O-O Kxd6 bxa8=Q",
        );
        for (ply, &mv) in game.moves().iter().enumerate() {
            let terms = EvalChoice::Nnue.explain_move(&game.up_to(ply), mv);
            let sums = [0, 1].map(|when| terms.iter().map(|term| term[when].cp()).sum::<i32>());
            assert_eq!(
                sums,
                [ply, ply + 1].map(|ply| total(&EvalChoice::Nnue, &game.up_to(ply)))
            );
        }
        let start = Game::default();
        let mv = "g1f3".parse().unwrap();
        let terms = EvalChoice::Nnue.explain_move(&start, mv);
        assert_eq!(
            terms.iter().map(|term| term[1].name).collect::<Vec<_>>(),
            [UNCHANGED, nnue::MOVED_TERM, nnue::TEMPO_TERM]
        );
        assert!(
            matches!(EvalChoice::Nnue.gain(&start, mv), Some(Gain::Piece(_, cp)) if cp == terms[1][1].cp())
        );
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
        let map = |color| EvalChoice::Pst.heatmap(&Position::default(), color, Piece::King);
        assert_eq!(map(Color::White).at(Square::G1), Some(30));
        assert_eq!(map(Color::Black).at(Square::G8), Some(30));
        assert_eq!(map(Color::Black).at(Square::G1), Some(-40));
    }
}
