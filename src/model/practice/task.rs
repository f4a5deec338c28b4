//! What every kind of exercise has in common, so that one board and one panel serve them all.

use std::time::{Duration, Instant};

use super::attempts::Attempt;
use crate::chess::{BitBoard, Color, Game, Move, Piece, Square, rule_hints};
use crate::game::Movable;
use crate::jobs::Waker;
use crate::language::Wording;
use crate::model::analysis::PerfectPlay;
use std::any::Any;

pub type Pieces = [Option<(Color, Piece)>; Square::NUM];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TaskPhase {
    /// A move is being judged or answered.
    Waiting,
    Asking,
    /// A wrong try is on the board, until the user takes it back.
    Wrong,
    Done,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Help,
    Right,
    Wrong,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Remark {
    pub tone: Tone,
    pub text: Wording,
}

impl Remark {
    pub fn new(tone: Tone, text: impl Into<Wording>) -> Option<Self> {
        Some(Self {
            tone,
            text: text.into(),
        })
    }
}

/// What is on the board.
#[derive(Clone, Copy)]
pub enum Scene<'a> {
    Game(&'a Game),
    /// Pieces that need not make a legal position.
    Loose {
        pieces: &'a Pieces,
        stars: BitBoard,
        last_move: Option<Move>,
    },
}

/// An arrow between two squares, or a ring if they are the same.
pub type Mark = ([Square; 2], Tone);

pub type Exercise = Box<dyn Task>;

impl dyn Task {
    pub fn as_a<T: Task>(&self) -> Option<&T> {
        (self as &dyn Any).downcast_ref()
    }

    pub fn as_a_mut<T: Task>(&mut self) -> Option<&mut T> {
        (self as &mut dyn Any).downcast_mut()
    }
}

pub trait Task: Any + Send + Sync {
    fn phase(&self) -> TaskPhase;

    fn scene(&self) -> Scene<'_>;

    /// The side that the user plays.
    fn side(&self) -> Color {
        Color::White
    }

    fn remark(&self) -> Option<&Remark>;

    fn marks(&self) -> Vec<Mark>;

    /// The moves that the user may make now.
    fn movable(&self, auto_queen: bool) -> Option<Movable> {
        match self.scene() {
            Scene::Game(game) if self.phase() == TaskPhase::Asking => {
                Some(Movable::legal(game.board(), auto_queen))
            }
            _ => None,
        }
    }

    /// Why the piece on `from` may not go to `to`.
    fn refusal(&self, from: Square, to: Square) -> Option<String> {
        match self.scene() {
            Scene::Game(game) => rule_hints::refusal(game.board(), from, to),
            Scene::Loose { .. } => None,
        }
    }

    /// Takes one of the [`Self::movable`].
    fn play(&mut self, mv: Move, waker: &Waker);

    /// Returns whether it has taken a click on a square as an answer.
    fn click(&mut self, _square: Square) -> bool {
        false
    }

    /// A beginner gets large coordinates and help with picking up a piece, and types no moves.
    fn is_for_beginners(&self) -> bool {
        false
    }

    fn is_won(&self) -> bool {
        self.phase() == TaskPhase::Done
            && self
                .remark()
                .is_some_and(|remark| remark.tone == Tone::Right)
    }

    /// The endgame tables that colour the board, and the piece whose moves they show unless another is lifted.
    fn heatmap(&self) -> Option<(&PerfectPlay, Option<Square>)> {
        None
    }

    /// Takes back a wrong try.
    fn try_again(&mut self);

    /// Gives the next step of the hint.
    fn hint(&mut self);

    /// Returns how soon it needs to be polled again.
    fn poll(&mut self, now: Instant, waker: &Waker) -> Option<Duration>;

    /// Returns the attempt once, as soon as its result is settled.
    fn take_attempt(&mut self) -> Option<Attempt>;
}
