//! The move picker: staged move generation and move ordering. The first move or two usually cause a cutoff,
//! and then the rest never need to be generated or sorted.

use arrayvec::ArrayVec;

use super::generator;
use super::history::{Histories, HistoryContext};
use super::techniques::{Technique, Techniques};
use crate::ai::eval::material;
use crate::ai::search::exchange;
use crate::chess::{BitBoard, Board, Capture, MAX_MOVES, Move, Piece, Square, piece_at};

/// A move, with the piece that moves and the piece that it captures.
#[derive(Clone, Copy)]
pub struct MoveInfo {
    pub mv: Move,
    pub piece: Piece,
    pub victim: Option<Piece>,
}

impl MoveInfo {
    #[inline(always)]
    pub fn new(board: &Board, mv: Move) -> Self {
        Self {
            mv,
            piece: piece_at(board, mv.from),
            victim: Capture::of(board, mv).map(|capture| capture.victim),
        }
    }

    #[inline]
    pub fn is_quiet(self) -> bool {
        self.victim.is_none() && self.mv.promotion.is_none()
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    /// The best move stored in the transposition table.
    TtMove,
    GenerateCaptures,
    /// Captures and promotions that lose no material, the greatest gain first.
    GoodCaptures,
    /// The killer move is returned on entering this stage. It is the quiet move that last caused a cutoff at
    /// this ply.
    GenerateQuiets,
    Quiets,
    /// Captures that lose material, and underpromotions.
    BadCaptures,
}

/// A move and its score in one number, so that a branchless maximum finds the best move. From the high end: the
/// score, the piece, its two squares, the promotion, the victim, and room for its place in the list.
#[derive(Clone, Copy)]
struct ScoredMove(i64);

impl ScoredMove {
    const PLACE_BITS: u32 = 9;

    #[inline(always)]
    fn new(MoveInfo { mv, piece, victim }: MoveInfo, score: i32) -> Self {
        let [promotion, victim] = [mv.promotion, victim]
            .map(|piece| piece.map_or(Piece::NUM as i64, |piece| piece as i64));
        let packed = (piece as i64) << 18
            | (mv.from as i64) << 12
            | (mv.to as i64) << 6
            | promotion << 3
            | victim;
        Self(i64::from(score) << 32 | packed << Self::PLACE_BITS)
    }

    #[inline(always)]
    fn info(self) -> MoveInfo {
        let packed = (self.0 >> Self::PLACE_BITS) as usize;
        let piece = |shift: u32| Piece::try_index(packed >> shift & 7);
        MoveInfo {
            mv: Move {
                from: Square::index(packed >> 12 & 63),
                to: Square::index(packed >> 6 & 63),
                promotion: piece(3),
            },
            piece: piece(18).unwrap_or(Piece::King),
            victim: piece(0),
        }
    }
}

pub struct MovePicker {
    stage: Stage,
    tt_move: Option<Move>,
    killer: Option<Move>,
    /// How much a capture's material counts in its score.
    gain_weight: i32,
    wants_quiets: bool,
    wants_bad_captures: bool,
    /// The bad captures that have been put off, followed by the moves that have not been picked.
    moves: ArrayVec<ScoredMove, MAX_MOVES>,
    bad_captures: usize,
}

impl MovePicker {
    /// Returns a picker for every legal move. `tt_move` and `killer` are ignored if they are illegal.
    #[inline(always)]
    pub fn new(tt_move: Option<Move>, killer: Option<Move>, techniques: Techniques) -> Self {
        Self {
            stage: Stage::TtMove,
            tt_move,
            killer,
            gain_weight: 16 * i32::from(techniques.has(Technique::CaptureOrder)),
            wants_quiets: true,

            wants_bad_captures: true,
            moves: ArrayVec::new(),
            bad_captures: 0,
        }
    }

    #[inline]
    pub fn skip_quiets(&mut self) {
        self.wants_quiets = false;
    }

    #[inline]
    pub fn only_good_captures(&mut self) {
        (self.wants_quiets, self.wants_bad_captures) = (false, false);
    }

    /// Whether the last move returned is known not to lose material.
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
            if let Some(move_info) = self.next_good_capture(board) {
                return Some(move_info);
            }
            self.stage = Stage::GenerateQuiets;
            if let Some(mv) = self
                .killer
                .filter(|&mv| self.wants_quiets && Some(mv) != self.tt_move)
            {
                let move_info = MoveInfo::new(board, mv);
                if move_info.is_quiet() && board.is_legal(mv) {
                    return Some(move_info);
                }
            }
        }
        if self.stage != Stage::BadCaptures && self.wants_quiets {
            if self.stage == Stage::GenerateQuiets {
                self.stage = Stage::Quiets;
                let score = histories.quiet_scorer(context);
                generator::quiets(
                    board,
                    #[inline(always)]
                    |quiet| self.moves.push(ScoredMove::new(quiet, score(quiet))),
                );
            }
            if let Some(move_info) = self.next_quiet(board) {
                return Some(move_info);
            }
        }
        if self.stage != Stage::BadCaptures {
            self.stage = Stage::BadCaptures;
            self.moves.truncate(self.bad_captures);
            self.moves.reverse();
        }
        self.moves.pop().map(ScoredMove::info)
    }

    #[inline(always)]
    fn generate_captures(&mut self, board: &Board, histories: &Histories, targets: BitBoard) {
        let (side, gain_weight) = (board.side_to_move(), self.gain_weight);
        generator::captures(
            board,
            targets,
            #[inline(always)]
            |capture| {
                let gain = capture.victim.map_or(0, material::value)
                    + capture.mv.promotion.map_or(0, material::value);
                let score = gain_weight * gain + histories.capture_score(side, capture) / 8
                    - capture.piece as i32;
                self.moves.push(ScoredMove::new(capture, score));
            },
        );
    }

    #[inline(always)]
    fn take_best(&mut self) -> Option<ScoredMove> {
        let rest = self.moves.iter().enumerate().skip(self.bad_captures);
        let best = rest.fold(i64::MIN, |best, (place, scored)| {
            best.max(scored.0 | place as i64)
        });
        (best != i64::MIN).then(|| {
            self.moves
                .swap_remove(best as usize % (1 << ScoredMove::PLACE_BITS))
        })
    }

    #[inline(always)]
    fn next_good_capture(&mut self, board: &Board) -> Option<MoveInfo> {
        loop {
            let scored = self.take_best()?;
            let move_info @ MoveInfo { mv, .. } = scored.info();
            if Some(mv) == self.tt_move || !generator::is_legal(board, move_info) {
                continue;
            }
            if mv.promotion.is_none_or(|piece| piece == Piece::Queen)
                && exchange::gains_at_least(board, mv, 0)
            {
                return Some(move_info);
            }
            if self.wants_bad_captures {
                let last = self.moves.len();
                self.moves.push(scored);
                self.moves.swap(self.bad_captures, last);
                self.bad_captures += 1;
            }
        }
    }

    #[inline(always)]
    fn next_quiet(&mut self, board: &Board) -> Option<MoveInfo> {
        loop {
            let move_info @ MoveInfo { mv, .. } = self.take_best()?.info();
            if Some(mv) != self.tt_move
                && Some(mv) != self.killer
                && generator::is_legal(board, move_info)
            {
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
        fn every_legal_move_comes_once_whatever_is_suggested(seed: u64, plies in 0..200usize, picks: [usize; 2]) {
            let game = samples::random_game(seed, plies);
            let (board, histories) = (game.board(), Histories::default());
            let mut legal: Vec<_> = legal_moves(board).into_iter().collect();
            let suggestions = [&legal, game.moves()].concat();
            let [tt_move, killer] = picks.map(|pick| suggestions.get(pick % (suggestions.len() + 1)).copied());
            let mut picker = MovePicker::new(tt_move, killer, Techniques::ALL);
            let context = HistoryContext { side: game.mover(), previous_moves: [PieceTo::NONE; 2] };
            let mut picked: Vec<_> = std::iter::from_fn(|| Some(picker.next(board, &histories, context, BitBoard::FULL)?.mv)).collect();
            legal.sort_by_key(Move::to_string);
            picked.sort_by_key(Move::to_string);
            prop_assert_eq!(picked, legal);
        }
    }
}
