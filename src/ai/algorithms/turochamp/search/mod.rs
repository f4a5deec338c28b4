//! Turochamp's search.
//!
//! It looks at every move and every reply, and follows the *considerable* moves from there until the position
//! is *dead* (Turing's word for quiescent). It takes the best ratio of material, and *position-play*, his
//! positional score, breaks ties.

#[cfg(test)]
mod oracle;

use std::cmp::Reverse;
use std::ops::Neg;

use super::considerable;
use crate::ai::eval::Evaluator;
use crate::ai::eval::turochamp::{PositionPlay, TuringsRules, material};
use crate::ai::search::context::{Context, ObservedSearch, Stopped};
use crate::ai::search::observer::Observer;
use crate::ai::search::value::{Measure, Window};
use crate::ai::search::{Score, SearchTask, ordering};
use crate::chess::{Board, Capture, Color, Game, Move, Square, legal_moves, notation, rules};

/// Every legal move is searched for this many half-moves.
pub const FULL_WIDTH: u8 = 2;

/// The machine's material over its opponent's, or a mate; negated where the opponent is to move.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
struct Ratio(f64);

impl Ratio {
    const MATE: f64 = 1000.0;
    const WORST: Self = Self(f64::NEG_INFINITY);

    fn max(self, other: Self) -> Self {
        Self(self.0.max(other.0))
    }
}

impl Neg for Ratio {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Measure for Ratio {
    fn number(self) -> f64 {
        self.0
    }

    fn score(number: f64) -> Score {
        Self(number).into()
    }
}

impl From<Ratio> for Score {
    fn from(Ratio(value): Ratio) -> Self {
        // Fifteen queens against a bare king are a ratio of 300.
        if value.abs() > Ratio::MATE / 2.0 {
            Self::mate(value > 0.0, (Ratio::MATE - value.abs()) as i32)
        } else {
            Self::Ratio(value)
        }
    }
}

#[derive(Clone, Copy)]
pub struct Rules;

impl ObservedSearch for Rules {
    fn has_budget(self) -> bool {
        true
    }

    fn run(self, task: SearchTask, context: &mut Context<impl Observer>) -> Result<(), Stopped> {
        let board = task.game.board();
        context.begin_pass(FULL_WIDTH);
        let mut machine = Machine {
            context,
            side: board.side_to_move(),
        };
        // In this order, a later move must be strictly better in value to win.
        let mut moves = task.moves.to_vec();
        moves.sort_by_cached_key(|&mv| {
            Reverse((
                position_play_after(task.game, mv).total(),
                notation::uci(board, mv),
            ))
        });
        let mut best = Ratio::WORST;
        for mv in moves {
            let value = machine.try_move(
                board,
                mv,
                0,
                Window {
                    alpha: best,
                    beta: -Ratio::WORST,
                },
            )?;
            if value > best {
                best = value;
                machine.context.update_pv(0, mv);
                machine.context.set_result(best, FULL_WIDTH);
            }
        }
        Ok(())
    }
}

pub fn position_play_after(game: &Game, mv: Move) -> PositionPlay {
    let mut board = game.board().clone();
    let side = game.mover();
    let castled = TuringsRules.after(&game.castled(), &board, mv);
    board.play_unchecked(mv);
    PositionPlay::of(&board, side, castled[side as usize])
}

struct Machine<'a, 'w, O> {
    context: &'a mut Context<'w, O>,
    side: Color,
}

impl<O: Observer> Machine<'_, '_, O> {
    fn try_move(
        &mut self,
        board: &Board,
        mv: Move,
        ply: usize,
        window: Window<Ratio>,
    ) -> Result<Ratio, Stopped> {
        self.context.enter_node(ply)?;
        self.context.observer.enter(mv, window);
        let mut next = board.clone();
        next.play_unchecked(mv);
        let captured_on = Capture::of(board, mv).map(|_| mv.to);
        let value = -self.value(&next, ply + 1, captured_on, -window)?;
        self.context.observer.leave(value);
        Ok(value)
    }

    /// `captured_on` is where the last move ended, if it was a capture.
    fn value(
        &mut self,
        board: &Board,
        ply: usize,
        captured_on: Option<Square>,
        mut window: Window<Ratio>,
    ) -> Result<Ratio, Stopped> {
        let mut moves = legal_moves(board);
        if moves.is_empty() {
            let mated = rules::in_check(board);
            let value = if mated {
                Ratio(ply as f64 - Ratio::MATE)
            } else {
                self.ratio(board)
            };
            return Ok(self.context.leaf(value));
        }
        if ply >= self.context.last_ply {
            return Ok(self.context.leaf(self.ratio(board)));
        }
        let mut best = Ratio::WORST;
        if ply >= FULL_WIDTH.into() {
            // A side may stand pat if it has any move that is not considerable.
            let considerable = |mv| considerable::reason(board, mv, captured_on).is_some();
            if !moves.iter().all(|&mv| considerable(mv)) {
                best = self.ratio(board);
                self.context.observer.stand_pat(best >= window.beta);
            }
            moves.retain(|&mut mv| best < window.beta && considerable(mv));
            if moves.is_empty() {
                return Ok(self.context.leaf(best));
            }
        }
        ordering::sort(board, &mut moves);
        for (index, &mv) in moves.iter().enumerate() {
            window.alpha = window.alpha.max(best);
            let value = self.try_move(board, mv, ply, window)?;
            if value > best {
                best = value;
                self.context.update_pv(ply, mv);
            }
            if best >= window.beta {
                self.context.observer.cut(&moves[index + 1..]);
                break;
            }
        }
        Ok(best)
    }

    fn ratio(&self, board: &Board) -> Ratio {
        // Half a pawn stands in for a bare king, so that nothing is divided by zero.
        let material = |side| f64::from(material(board, side).max(5));
        let ratio = Ratio(material(self.side) / material(!self.side));
        if board.side_to_move() == self.side {
            ratio
        } else {
            -ratio
        }
    }
}
