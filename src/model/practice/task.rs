//! What every kind of exercise has in common, so that one board and one panel serve them all.

use std::time::{Duration, Instant};

use super::attempts::Attempt;
use crate::chess::{BitBoard, Color, Game, Move, Piece, Square, rule_hints};
use crate::game::Movable;
use crate::jobs::Waker;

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
    pub text: String,
}

impl Remark {
    pub fn new(tone: Tone, text: impl Into<String>) -> Option<Self> {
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

pub trait Task {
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

    /// Takes back a wrong try.
    fn try_again(&mut self);

    /// Gives the next step of the hint.
    fn hint(&mut self);

    /// Returns how soon it needs to be polled again.
    fn poll(&mut self, now: Instant, waker: &Waker) -> Option<Duration>;

    /// Returns the attempt once, as soon as its result is settled.
    fn take_attempt(&mut self) -> Option<Attempt>;
}
