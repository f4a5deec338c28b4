//! First steps: lessons for someone who has never played. `docs/reference/lessons.md` describes their files.

mod file;
mod goal;
mod lesson_run;
mod loose_pieces;
mod small_game;
mod star_course;
#[cfg(test)]
mod tests;
mod wording;

use std::sync::{Arc, LazyLock};

#[cfg(any(test, fuzzing))]
pub use file::parse;
pub use file::read;
pub use lesson_run::LessonRun;
pub use wording::LessonText;

use super::task::{Pieces, Scene};
use crate::chess::{BitBoard, Game, Piece, notation};
use crate::jobs::{Pending, Waker};
use crate::store::Store;
use goal::Goal;
use small_game::SmallGame;
use star_course::StarCourse;

macro_rules! files {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("../../../../assets/lessons/", $name, ".toml")))),*]
    };
}

/// The name and the text of each built-in lesson, in the order that they are taught.
const FILES: &[(&str, &str)] = &files![
    "rook",
    "bishop",
    "queen",
    "king",
    "knight",
    "pawn",
    "capturing",
    "defending",
    "check",
    "out-of-check",
    "checkmate",
    "stalemate",
    "castling",
    "promotion",
    "en-passant",
    "worth",
    "squares",
    "pawn-race",
    "queen-and-pawns",
    "little-battle"
];

pub static BUILT_IN: LazyLock<Vec<Arc<Lesson>>> = LazyLock::new(|| {
    FILES
        .iter()
        .filter_map(|(name, text)| file::parse_built_in(name, text).ok())
        .map(Arc::new)
        .collect()
});

/// Each built-in lesson's name, and its file with words in place of the keys, as a teacher would write it.
pub fn models() -> impl Iterator<Item = (&'static str, String)> {
    FILES
        .iter()
        .map(|&(name, text)| (name, file::with_words(text)))
}

pub struct Lesson {
    /// What attempts know it by.
    pub name: String,
    pub title: LessonText,
    /// The praise at its end.
    pub reward: LessonText,
    /// The piece on its medal.
    pub medal: Piece,
    pub leads_to_game: bool,
    /// There is at least one.
    pub steps: Vec<LessonStep>,
}

pub struct LessonStep {
    pub say: LessonText,
    /// What is said once it is solved.
    then: Option<LessonText>,
    /// Whether the first move is shown as an arrow.
    shows_how: bool,
    challenge: Challenge,
}

enum Challenge {
    /// A game of collecting, and the fewest moves that it takes.
    Journey(StarCourse, usize),
    /// One move in a real position. The game holds Black's move before it, if there is one.
    Move(Game, Goal),
    /// A click on any of these squares.
    Click(Pieces, BitBoard),
    /// A game to win, in which Black moves too.
    Game(SmallGame),
}

impl LessonStep {
    /// What is on the board at its start.
    pub fn scene(&self) -> Scene<'_> {
        match &self.challenge {
            Challenge::Journey(course, _) => Scene::Loose {
                pieces: &course.pieces,
                stars: course.stars,
                last_move: None,
            },
            Challenge::Move(game, _) => Scene::Game(game),
            Challenge::Click(pieces, _) | Challenge::Game(SmallGame { pieces, .. }) => {
                Scene::Loose {
                    pieces,
                    stars: BitBoard::EMPTY,
                    last_move: None,
                }
            }
        }
    }

    /// The shortest solution of a journey, a good first move in a game, or else each right answer.
    pub fn solution(&self) -> Vec<String> {
        match &self.challenge {
            Challenge::Journey(course, _) => course
                .route()
                .unwrap_or_default()
                .iter()
                .map(ToString::to_string)
                .collect(),
            Challenge::Move(game, goal) => goal
                .answers(game.board())
                .iter()
                .map(|&mv| notation::san(game.board(), mv))
                .collect(),
            Challenge::Game(game) => Vec::from_iter(game.hint().map(|mv| mv.to_string())),
            Challenge::Click(_, squares) => {
                squares.iter().map(|square| square.to_string()).collect()
            }
        }
    }
}

/// Reads the user's own lessons in the background, since checking one means solving it.
pub fn read_own(store: &Store, waker: &Waker) -> Pending<Vec<Result<Lesson, String>>> {
    let store = store.clone();
    Pending::start("lessons", waker, move |stop| {
        let files = store.lessons_files();
        files
            .iter()
            .take_while(|_| !stop.is_raised())
            .map(|path| read(path))
            .collect()
    })
}
