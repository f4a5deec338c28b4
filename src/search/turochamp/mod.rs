//! Turochamp, the paper machine of Alan Turing and David Champernowne. `docs/turochamp.md` gives
//! its rules.
//!
//! It looks at every move and every reply, follows the *considerable* moves from there until the
//! position is dead, and takes the best ratio of material. Position-play breaks ties.

pub mod considerable;
#[cfg(test)]
mod oracle;

use std::cmp::Reverse;
use std::ops::Neg;

use super::observer::{Measure, Observer};
use super::registry::Task;
use super::score::Window;
use super::walk::{Stopped, Walk};
use super::{Algorithm, Opinion, Settings, ordering};
use crate::chess::{Board, Capture, Color, Game, Move, Square, legal_moves, notation, rules};
use crate::eval::turochamp::{PositionPlay, Tenths, Turochamp, material};
use crate::eval::{EvalChoice, Evaluator};

pub const TUROCHAMP: Algorithm = Algorithm {
    name: "turochamp",
    label: "Turochamp",
    phrase: "Turing's paper machine",
    about: "Turing's rules: a move, a reply, then captures until the position is dead.",
    judges: true,
    knobs: &[],
    defaults: Settings {
        depth: FULL_WIDTH,
        eval: EvalChoice::Turochamp,
        order: true,
        quiesce: true,
        ..Settings::BASE
    },
    run: choose,
    record: choose,
};

/// Half-moves in which every legal move is considerable.
pub const FULL_WIDTH: u8 = 2;

/// The machine's material over its opponent's, or a mate; negated where the opponent is to move.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
struct Value(f64);

impl Value {
    const MATE: f64 = 1000.0;
    const WORST: Self = Self(f64::NEG_INFINITY);

    fn max(self, other: Self) -> Self {
        Self(self.0.max(other.0))
    }
}

impl Neg for Value {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Measure for Value {
    fn number(self) -> f64 {
        self.0
    }

    fn opinion(number: f64) -> Opinion {
        Self(number).into()
    }
}

impl From<Value> for Opinion {
    fn from(Value(value): Value) -> Self {
        // Fifteen queens against a bare king are a ratio of 300.
        if value.abs() > Value::MATE / 2.0 {
            Self::mate(value > 0.0, (Value::MATE - value.abs()) as i32)
        } else {
            Self::Ratio(value)
        }
    }
}

fn choose(task: &Task, walk: &mut Walk<impl Observer>) -> Result<(), Stopped> {
    let board = task.game.board();
    let mut machine = Machine {
        walk,
        side: board.side_to_move(),
    };
    // In this order, a later move must be strictly better in value to win.
    let mut moves = task.moves.to_vec();
    moves.sort_by_cached_key(|&mv| {
        Reverse((position_play_after(task.game, mv), notation::uci(board, mv)))
    });
    let mut best = Value::WORST;
    for mv in moves {
        let value = machine.try_move(
            board,
            mv,
            0,
            Window {
                alpha: best,
                beta: -Value::WORST,
            },
        )?;
        if value > best {
            best = value;
            machine.walk.keep(0, mv);
            machine.walk.answer(best, FULL_WIDTH);
        }
    }
    Ok(())
}

fn position_play_after(game: &Game, mv: Move) -> Tenths {
    let (mut board, side) = (game.board().clone(), game.mover());
    let castled = Turochamp.after(&game.castled(), &board, mv);
    board.play_unchecked(mv);
    PositionPlay::of(&board, side, castled[side as usize]).total()
}

struct Machine<'a, 'w, O> {
    walk: &'a mut Walk<'w, O>,
    side: Color,
}

impl<O: Observer> Machine<'_, '_, O> {
    fn try_move(
        &mut self,
        board: &Board,
        mv: Move,
        ply: usize,
        window: Window<Value>,
    ) -> Result<Value, Stopped> {
        self.walk.descend(ply)?;
        self.walk.observer.enter(mv, window);
        let mut next = board.clone();
        next.play_unchecked(mv);
        let captured_on = Capture::of(board, mv).map(|_| mv.to);
        let value = -self.value(&next, ply + 1, captured_on, -window)?;
        self.walk.observer.leave(value);
        Ok(value)
    }

    /// `captured_on` is where the last move ended, if it was a capture.
    fn value(
        &mut self,
        board: &Board,
        ply: usize,
        captured_on: Option<Square>,
        mut window: Window<Value>,
    ) -> Result<Value, Stopped> {
        let mut moves = legal_moves(board);
        if moves.is_empty() {
            let mated = rules::in_check(board);
            let value = if mated {
                Value(ply as f64 - Value::MATE)
            } else {
                self.ratio(board)
            };
            return Ok(self.walk.leaf(value));
        }
        let mut best = Value::WORST;
        if ply >= FULL_WIDTH.into() {
            // A side with any move that is not considerable may leave things as they are.
            let considerable = |mv| considerable::reason(board, mv, captured_on).is_some();
            if !moves.iter().all(|&mv| considerable(mv)) {
                best = self.ratio(board);
                self.walk.observer.may_stop(best, best >= window.beta);
            }
            moves.retain(|&mut mv| best < window.beta && considerable(mv));
            if moves.is_empty() {
                return Ok(self.walk.leaf(best));
            }
        }
        ordering::sort(board, &mut moves);
        for (index, &mv) in moves.iter().enumerate() {
            window.alpha = window.alpha.max(best);
            let value = self.try_move(board, mv, ply, window)?;
            if value > best {
                best = value;
                self.walk.keep(ply, mv);
            }
            if best >= window.beta {
                self.walk.observer.cut(&moves[index + 1..]);
                break;
            }
        }
        Ok(best)
    }

    fn ratio(&self, board: &Board) -> Value {
        // Half a pawn stands in for a bare king, so that nothing is divided by zero.
        let material = |side| f64::from(material(board, side).max(5));
        let ratio = Value(material(self.side) / material(!self.side));
        if board.side_to_move() == self.side {
            ratio
        } else {
            -ratio
        }
    }
}
