//! Quiescence: past the depth, only captures that could matter are played out.

use super::margins::CAPTURE_FUTILITY_MARGIN;
use super::picker::Picker;
use super::table::Entry;
use super::value::{self, Value, mated_in};
use super::worker::{Node, Searched, Worker};
use crate::ai::eval::{Evaluator, material};
use crate::ai::search::observer::Observer;
use crate::ai::search::tree::{Bound, Shortcut};
use crate::ai::search::value::Window;
use crate::chess::{BitBoard, Board, Piece, rules};

impl<E: Evaluator> Worker<'_, E> {
    pub fn quiesce(&mut self, node: &Node, window: Window<Value>) -> Searched {
        // Nobody has to capture, so the position's own value is a floor; but a check must be answered.
        let eval = (!rules::in_check(&node.board)).then(|| self.evaluate(node));
        if let (Some(recorder), Some(eval)) = (&mut self.recorder, eval) {
            recorder.stand_pat(eval >= window.beta);
        }
        match eval {
            Some(eval) if eval >= window.beta => Ok(eval),
            _ => self.try_captures(node, window, eval),
        }
    }

    fn try_captures(
        &mut self,
        node: &Node,
        window: Window<Value>,
        eval: Option<Value>,
    ) -> Searched {
        let is_principal = window.beta - window.alpha > 1;
        let entry = self.team.table.probe(node.key, node.ply);
        if let Some(entry) = entry.filter(|entry| !is_principal && entry.settles(window)) {
            return Ok(self.took(Shortcut::TableCutoff, entry.value));
        }
        let mut picker = Picker::all(entry.and_then(|entry| entry.best), None);
        let (mut best, mut best_move) = (eval.unwrap_or(mated_in(node.ply)), None);
        let prey = eval.map_or(BitBoard::FULL, |eval| {
            worth_taking(&node.board, window.alpha - eval)
        });
        if prey != BitBoard::FULL {
            self.took(Shortcut::ForwardPruning, best);
        }
        while best < window.beta {
            if !value::is_mated(best) {
                picker.keep_to_good_captures();
            }
            let Some(choice) =
                picker.next(&node.board, &self.notes.histories, node.context(), prey)
            else {
                break;
            };
            if self.overlooks(node, choice.mv) {
                continue;
            }
            let rest = Window {
                alpha: window.alpha.max(best),
                ..window
            };
            let value = self.try_move(node, choice, rest, |worker, child| {
                Ok(-worker.quiesce(child, -rest)?)
            })?;
            best = best.max(value);
            if value > rest.alpha {
                best_move = Some(choice.mv);
                if is_principal {
                    self.keep(node.ply, choice.mv);
                }
            }
        }
        let bound = Bound::of(best, window);
        self.team.table.store(
            node.key,
            node.ply,
            Entry {
                best: best_move,
                value: best,
                bound,
                depth: 0,
            },
        );
        Ok(best)
    }
}

/// Delta pruning: all but the pieces whose capture could not make up the deficit, even if it went unanswered.
#[inline]
fn worth_taking(board: &Board, deficit: Value) -> BitBoard {
    let is_too_small =
        |&piece: &Piece| material::value(piece) * 5 / 4 + CAPTURE_FUTILITY_MARGIN <= deficit;
    let too_small = [
        Piece::Pawn,
        Piece::Knight,
        Piece::Bishop,
        Piece::Rook,
        Piece::Queen,
    ]
    .into_iter()
    .filter(is_too_small);
    too_small.fold(BitBoard::FULL, |pieces, piece| pieces - board.pieces(piece))
}
