//! Quiescence search: at depth zero, only promising captures, promotions and check evasions are searched.

use super::move_picker::MovePicker;
use super::node::SearchNode;
use super::parameters::EVEN_TRADE_MARGIN;
use super::threats::Threats;
use super::transposition::TableEntry;
use super::value::{self, Value, mated_in};
use super::worker::{SearchResult, Worker};
use crate::ai::eval::{Evaluator, material};
use crate::ai::search::exchange;
use crate::ai::search::observer::Observer;
use crate::ai::search::techniques::Technique;
use crate::ai::search::tree::{Bound, Shortcut};
use crate::ai::search::value::Window;
use crate::chess::{BitBoard, Board, Piece};

impl<E: Evaluator> Worker<'_, E> {
    #[inline(always)]
    pub fn quiesce(&mut self, node: &SearchNode, window: Window<Value>) -> SearchResult {
        self.with_instructions(
            #[inline(always)]
            move |worker| worker.stand_pat_or_capture(node, window),
        )
    }

    #[inline(always)]
    fn stand_pat_or_capture(&mut self, node: &SearchNode, window: Window<Value>) -> SearchResult {
        // Stand pat: captures are optional, so the static evaluation is a lower bound, except in check.
        let eval = self.evaluate_unless_in_check(node);
        if let (Some(recorder), Some(eval)) = (&mut self.recorder, eval) {
            recorder.stand_pat(eval >= window.beta);
        }
        match eval {
            Some(eval) if eval >= window.beta || !self.techniques.has(Technique::Quiescence) => {
                Ok(eval)
            }
            _ => self.try_captures(node, window, eval),
        }
    }

    #[inline(always)]
    fn try_captures(
        &mut self,
        node: &SearchNode,
        window: Window<Value>,
        eval: Option<Value>,
    ) -> SearchResult {
        let is_pv = window.beta - window.alpha > 1;
        let entry = self.shared.table.probe(node.key, node.ply);
        if let Some(entry) = entry.filter(|entry| !is_pv && entry.allows_cutoff(window)) {
            return Ok(self.record_shortcut(Shortcut::TableCutoff, entry.value));
        }
        let mut picker = MovePicker::new(
            entry.and_then(|entry| entry.best),
            self.techniques,
            self.tuning,
        );
        let mut best = eval.unwrap_or(mated_in(node.ply));
        let mut best_move = None;
        let capture_targets = match eval {
            Some(eval) if self.techniques.has(Technique::DeltaPruning) => {
                delta_pruning_targets(&node.board, window.alpha - eval - self.tuning.delta_margin)
            }
            _ => BitBoard::FULL,
        };
        if capture_targets != BitBoard::FULL {
            self.record_pruning(Technique::DeltaPruning);
            self.record_shortcut(Shortcut::ForwardPruning, best);
        }
        let no_threats = &Threats::default();
        while best < window.beta {
            if !value::is_mated(best) {
                picker.only_good_captures();
            }
            let Some(move_info) = picker.next(
                &node.board,
                &self.thread_data.histories,
                node.context(self.tuning, no_threats),
                no_threats,
                capture_targets,
            ) else {
                break;
            };
            // Well below alpha, an even trade will not catch up.
            if let Some(hope) = eval.map(|eval| eval + EVEN_TRADE_MARGIN)
                && hope <= window.alpha
                && self.techniques.has(Technique::DeltaPruning)
                && !exchange::gains_at_least(&node.board, move_info.mv, 1)
            {
                self.record_pruning(Technique::DeltaPruning);
                best = self.record_shortcut(Shortcut::ForwardPruning, best.max(hope));
                continue;
            }
            let rest = Window {
                alpha: window.alpha.max(best),
                ..window
            };
            let value = self.try_move(
                node,
                move_info,
                rest,
                #[inline(always)]
                |worker, child| Ok(-worker.quiesce(child, -rest)?),
            )?;
            best = best.max(value);
            if value > rest.alpha {
                best_move = Some(move_info.mv);
                if is_pv {
                    self.update_pv(node.ply, move_info.mv);
                }
            }
        }
        if self.techniques.has(Technique::Table) {
            let entry = TableEntry {
                best: best_move,
                value: best,
                bound: Bound::of(best, window),
                depth: 0,
                was_pv: entry.is_some_and(|entry| entry.was_pv),
            };
            self.shared.table.store(node.key, node.ply, entry);
        }
        Ok(best)
    }
}

/// Delta pruning: returns every square except those of pieces too cheap to make up `deficit`, even if they
/// are captured for free.
#[inline]
fn delta_pruning_targets(board: &Board, deficit: Value) -> BitBoard {
    let is_too_small = |&piece: &Piece| material::value(piece) * 5 / 4 <= deficit;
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
