//! The history heuristic: moves that caused cutoffs elsewhere in the tree are tried first and reduced least.

use super::move_info::MoveInfo;
use super::parameters::{HISTORY_LIMIT, history_bonus, history_penalty};
use super::tuning::Tuning;
use crate::chess::{BitBoard, Board, Color, Piece, Square};

pub const HASH_MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;
const PIECE_TO_COUNT: usize = Color::NUM * Piece::NUM * Square::NUM;
const PAWN_STRUCTURES: usize = 256;
const BUTTERFLY_COUNT: usize = (2 * Square::NUM).pow(2);

/// A move's colour, piece and destination square, packed as an index into the history tables.
#[derive(Clone, Copy)]
pub struct PieceTo(pub u16);

impl PieceTo {
    /// Stands for a null move, or a move before the root. It encodes a white pawn moving to a1, which cannot
    /// happen.
    pub const NONE: Self = Self(0);

    #[inline]
    pub fn of(side: Color, move_info: MoveInfo) -> Self {
        Self(
            (side as u16 * Piece::NUM as u16 + move_info.piece as u16) * Square::NUM as u16
                + move_info.mv.to as u16,
        )
    }

    pub fn is_none(self) -> bool {
        self.0 == Self::NONE.0
    }
}

/// The side to move, with the opponent's last move and its own before that, and the squares that the opponent
/// attacks.
#[derive(Clone, Copy)]
pub struct HistoryContext {
    pub side: Color,
    pub previous_moves: [PieceTo; 2],
    pub attacked: BitBoard,
    /// A hash of where the pawns stand, if the history goes by that.
    pub pawns: Option<u8>,
}

#[inline(always)]
pub fn pawn_hash(board: &Board) -> u8 {
    (board.pieces(Piece::Pawn).0.wrapping_mul(HASH_MULTIPLIER) >> 56) as u8
}

impl HistoryContext {
    /// A move's place in its side's butterfly history.
    #[inline(always)]
    fn butterfly_index(self, MoveInfo { mv, .. }: MoveInfo) -> usize {
        let [from, to] = [mv.from, mv.to]
            .map(|square| square as usize * 2 + usize::from(self.attacked.has(square)));
        from * 2 * Square::NUM + to
    }
}

pub struct Histories {
    /// The butterfly history of quiet moves, indexed by side, origin and destination, and by whether each of
    /// those squares is attacked.
    butterfly: Box<[[i16; BUTTERFLY_COUNT]; Color::NUM]>,
    /// The continuation history, indexed by an earlier move and then this one. One table serves for both
    /// counter moves and follow-up moves.
    continuation: Vec<[i16; PIECE_TO_COUNT]>,
    /// The pawn history of quiet moves, indexed by the pawn structure and then the move.
    pawn: Vec<[i16; PIECE_TO_COUNT]>,
    /// The capture history, indexed by the move and the captured piece.
    capture: Box<[[i16; Piece::NUM]; PIECE_TO_COUNT]>,
}

impl Default for Histories {
    fn default() -> Self {
        Self {
            butterfly: Box::new([[0; BUTTERFLY_COUNT]; Color::NUM]),
            continuation: vec![[0; PIECE_TO_COUNT]; PIECE_TO_COUNT],
            pawn: vec![[0; PIECE_TO_COUNT]; PAWN_STRUCTURES],
            capture: Box::new([[0; Piece::NUM]; PIECE_TO_COUNT]),
        }
    }
}

/// History gravity: adds `bonus`, scaled so that the entry stays within `limit` and recent results count
/// most.
#[inline]
pub fn apply_bonus(entry: &mut i16, bonus: i32, limit: i32) {
    *entry += (bonus - i32::from(*entry) * bonus.abs() / limit) as i16;
}

impl Histories {
    /// Returns a function that gives the history score of each quiet move in one position.
    #[inline(always)]
    pub fn quiet_scorer(&self, context: HistoryContext) -> impl Fn(MoveInfo) -> i32 {
        let [counter_moves, follow_ups] = context
            .previous_moves
            .map(|previous| &self.continuation[usize::from(previous.0)]);
        let butterfly = &self.butterfly[context.side as usize];
        let by_pawns = context
            .pawns
            .map_or(&[0; PIECE_TO_COUNT], |pawns| &self.pawn[usize::from(pawns)]);
        #[inline(always)]
        move |move_info| {
            let piece_to = usize::from(PieceTo::of(context.side, move_info).0);
            i32::from(butterfly[context.butterfly_index(move_info)])
                + i32::from(counter_moves[piece_to])
                + i32::from(follow_ups[piece_to])
                + i32::from(by_pawns[piece_to]) / 2
        }
    }

    /// The history score of any move.
    #[inline(always)]
    pub fn score(&self, context: HistoryContext, move_info: MoveInfo) -> i32 {
        match move_info.is_quiet() {
            true => self.quiet_scorer(context)(move_info),
            false => self.capture_score(context.side, move_info),
        }
    }

    #[inline]
    pub fn capture_score(&self, side: Color, move_info: MoveInfo) -> i32 {
        self.capture[usize::from(PieceTo::of(side, move_info).0)]
            [move_info.victim.unwrap_or(Piece::King) as usize]
            .into()
    }

    /// Gives a bonus to `best`, which caused a beta cutoff, and a penalty to the moves searched before it.
    #[inline]
    pub fn update(
        &mut self,
        tuning: &Tuning,
        context: HistoryContext,
        depth: i32,
        best: MoveInfo,
        searched_moves: &[MoveInfo],
    ) {
        self.update_move(context, best, history_bonus(depth));
        // Quiet moves get no penalty when the cutoff came from a capture or a promotion.
        for &move_info in searched_moves
            .iter()
            .filter(|move_info| best.is_quiet() || !move_info.is_quiet())
        {
            self.update_move(context, move_info, -history_penalty(tuning, depth));
        }
    }

    #[inline]
    pub fn update_butterfly(&mut self, context: HistoryContext, move_info: MoveInfo, bonus: i32) {
        let entry = &mut self.butterfly[context.side as usize][context.butterfly_index(move_info)];
        apply_bonus(entry, bonus, HISTORY_LIMIT);
    }

    #[inline]
    pub fn update_move(&mut self, context: HistoryContext, move_info: MoveInfo, bonus: i32) {
        let piece_to = usize::from(PieceTo::of(context.side, move_info).0);
        if !move_info.is_quiet() {
            let victim = move_info.victim.unwrap_or(Piece::King);
            return apply_bonus(
                &mut self.capture[piece_to][victim as usize],
                bonus,
                HISTORY_LIMIT,
            );
        }
        self.update_butterfly(context, move_info, bonus);
        if let Some(pawns) = context.pawns {
            apply_bonus(
                &mut self.pawn[usize::from(pawns)][piece_to],
                bonus,
                HISTORY_LIMIT,
            );
        }
        for previous in context.previous_moves {
            apply_bonus(
                &mut self.continuation[usize::from(previous.0)][piece_to],
                bonus,
                HISTORY_LIMIT,
            );
        }
    }
}
