//! The move picker: staged move generation and move ordering. The first move or two usually cause a cutoff,
//! and then the rest never need to be generated or sorted.

use arrayvec::ArrayVec;

use super::generator;
use super::history::{Histories, HistoryContext};
use super::move_info::MoveInfo;
use super::parameters::{CHECK_BONUS, ESCAPE_BONUS, good_capture_margin};
use super::scored_moves::ScoredMoves;
use super::threats::{self, Threats};
use super::tuning::Tuning;
use crate::ai::eval::material;
use crate::ai::search::exchange;
use crate::ai::search::techniques::{Technique, Techniques};
use crate::chess::{BitBoard, Board, MAX_MOVES, Move, Piece};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    /// The best move stored in the transposition table.
    TtMove,
    GenerateCaptures,
    /// Captures and promotions that lose little or no material, the greatest gain first.
    GoodCaptures,
    Quiets,
    /// Captures that lose material, and underpromotions.
    BadCaptures,
}

pub struct MovePicker {
    stage: Stage,
    tt_move: Option<Move>,
    /// How much a capture's material counts in its score.
    gain_weight: i32,
    trusts_capture_history: bool,
    wants_quiets: bool,
    wants_bad_captures: bool,
    moves: ScoredMoves,
    bad_captures: ArrayVec<MoveInfo, MAX_MOVES>,
}

impl MovePicker {
    /// Returns a picker for every legal move. `tt_move` is ignored if it is illegal.
    #[inline(always)]
    pub fn new(tt_move: Option<Move>, techniques: Techniques, tuning: &Tuning) -> Self {
        Self {
            stage: Stage::TtMove,
            tt_move,
            gain_weight: 16 * i32::from(techniques.has(Technique::CaptureOrder)),
            trusts_capture_history: tuning.trusts_capture_history,
            wants_quiets: true,
            wants_bad_captures: true,
            moves: ScoredMoves::new(),
            bad_captures: ArrayVec::new(),
        }
    }

    #[inline]
    pub fn skip_quiets(&mut self) {
        self.wants_quiets = false;
    }

    #[inline]
    pub fn only_good_captures(&mut self) {
        self.wants_quiets = false;
        self.wants_bad_captures = false;
        self.trusts_capture_history = false;
    }

    /// Whether the last move returned is one of the good captures.
    pub fn is_at_good_captures(&self) -> bool {
        self.stage == Stage::GoodCaptures
    }

    #[inline]
    pub fn has_yet_to_generate_quiets(&self) -> bool {
        self.stage < Stage::Quiets
    }

    /// Returns the next move. Captures outside `capture_targets` are skipped, unless they promote or take en
    /// passant.
    #[inline(always)]
    pub fn next(
        &mut self,
        board: &Board,
        histories: &Histories,
        context: HistoryContext,
        threats: &Threats,
        capture_targets: BitBoard,
    ) -> Option<MoveInfo> {
        if self.stage == Stage::TtMove {
            self.stage = Stage::GenerateCaptures;
            if let Some(mv) = self.tt_move {
                let move_info = MoveInfo::new(board, mv);
                if (self.wants_quiets || !move_info.is_quiet()) && board.is_legal(mv) {
                    return Some(move_info);
                }
            }
        }
        if self.stage == Stage::GenerateCaptures {
            self.stage = Stage::GoodCaptures;
            self.generate_captures(board, histories, capture_targets);
        }
        if self.stage == Stage::GoodCaptures {
            if let Some(move_info) = self.next_good_capture(board, histories) {
                return Some(move_info);
            }
            self.stage = Stage::Quiets;
            if self.wants_quiets {
                self.generate_quiets(board, histories, context, threats);
            }
        }
        if self.stage == Stage::Quiets
            && self.wants_quiets
            && let Some(move_info) = self.next_quiet(board)
        {
            return Some(move_info);
        }
        if self.stage != Stage::BadCaptures {
            self.stage = Stage::BadCaptures;
            self.bad_captures.reverse();
        }
        self.bad_captures.pop()
    }

    #[inline(always)]
    fn generate_captures(&mut self, board: &Board, histories: &Histories, targets: BitBoard) {
        let side = board.side_to_move();
        let gain_weight = self.gain_weight;
        self.moves.fill(
            #[inline(always)]
            |moves| {
                generator::captures(
                    board,
                    targets,
                    #[inline(always)]
                    |capture| moves.push(capture),
                )
            },
            #[inline(always)]
            |capture| {
                let gain = capture.victim.map_or(0, material::value)
                    + capture.mv.promotion.map_or(0, material::value);
                gain_weight * gain + histories.capture_score(side, capture) / 8
                    - capture.piece as i32
            },
        );
    }

    /// Besides its history, a move gains by giving check or by fleeing from a cheaper piece, and loses by
    /// stepping into such a piece's reach.
    #[inline(always)]
    fn generate_quiets(
        &mut self,
        board: &Board,
        histories: &Histories,
        context: HistoryContext,
        threats: &Threats,
    ) {
        let history = histories.quiet_scorer(context);
        let checks = threats::checking_squares(board);
        self.moves.fill(
            #[inline(always)]
            |moves| {
                generator::quiets(
                    board,
                    threats.all,
                    #[inline(always)]
                    |quiet| moves.push(quiet),
                )
            },
            #[inline(always)]
            |quiet @ MoveInfo { mv, piece, .. }| {
                let [was_attacked, is_attacked] = [mv.from, mv.to]
                    .map(|square| i32::from(threats.by_cheaper[piece as usize].has(square)));
                let is_safe_check = (checks[piece as usize] - threats.all).has(mv.to);
                history(quiet)
                    + ESCAPE_BONUS * (was_attacked - is_attacked)
                    + CHECK_BONUS * i32::from(is_safe_check)
            },
        );
    }

    #[inline(always)]
    fn next_good_capture(&mut self, board: &Board, histories: &Histories) -> Option<MoveInfo> {
        loop {
            let move_info @ MoveInfo { mv, .. } = self.moves.take_best()?;
            if Some(mv) == self.tt_move || !generator::is_legal(board, move_info) {
                continue;
            }
            let margin = match self.trusts_capture_history {
                true => {
                    good_capture_margin(histories.capture_score(board.side_to_move(), move_info))
                }
                false => 0,
            };
            if mv.promotion.is_none_or(|piece| piece == Piece::Queen)
                && exchange::gains_at_least(board, mv, -margin)
            {
                return Some(move_info);
            }
            if self.wants_bad_captures {
                self.bad_captures.push(move_info);
            }
        }
    }

    #[inline(always)]
    fn next_quiet(&mut self, board: &Board) -> Option<MoveInfo> {
        loop {
            let move_info @ MoveInfo { mv, .. } = self.moves.take_best()?;
            if Some(mv) != self.tt_move && generator::is_legal(board, move_info) {
                return Some(move_info);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::ai::search::modern::history::PieceTo;
    use crate::chess::{legal_moves, samples};

    proptest! {
        #[test]
        fn every_legal_move_comes_once_whatever_is_suggested(seed: u64, plies in 0..200usize, pick: usize) {
            let game = samples::random_game(seed, plies);
            let board = game.board();
            let histories = Histories::default();
            let mut legal: Vec<_> = legal_moves(board).into_iter().collect();
            let suggestions = [&legal, game.moves()].concat();
            let tt_move = suggestions.get(pick % (suggestions.len() + 1)).copied();
            let mut picker = MovePicker::new(tt_move, Techniques::ALL, &Tuning::STRONGEST);
            let threats = Threats::against_mover(board);
            let context = HistoryContext {
                side: game.mover(),
                previous_moves: [PieceTo::NONE; 2],
                attacked: threats.all,
                pawns: None,
            };
            let next = || Some(picker.next(board, &histories, context, &threats, BitBoard::FULL)?.mv);
            let mut picked: Vec<_> = std::iter::from_fn(next).collect();
            legal.sort_by_key(Move::to_string);
            picked.sort_by_key(Move::to_string);
            prop_assert_eq!(picked, legal);
        }
    }
}
