//! The move picker: staged move generation and move ordering. The first move or two usually cause a cutoff,
//! and then the rest never need to be generated or sorted.

use arrayvec::ArrayVec;
use cozy_chess::get_pawn_attacks;

use super::history::{Histories, HistoryContext};
use super::techniques::{Technique, Techniques};
use crate::ai::eval::material;
use crate::ai::search::exchange;
use crate::chess::{
    BitBoard, Board, Capture, Color, File, MAX_MOVES, Move, Piece, Rank, Square, piece_at, rules,
};

/// A move, with the piece that moves and the piece that it captures.
#[derive(Clone, Copy)]
pub struct MoveInfo {
    pub mv: Move,
    pub piece: Piece,
    pub victim: Option<Piece>,
}

impl MoveInfo {
    #[inline]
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

#[derive(Clone, Copy, PartialEq, Eq)]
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

/// A sort key holds a move's score in its high bits and its index in this many low bits, so that a branchless
/// maximum finds the best move.
const INDEX_BITS: u32 = 9;
/// The sort key of a move that has been returned or dropped.
const PICKED: i32 = i32::MIN;

pub struct MovePicker {
    stage: Stage,
    tt_move: Option<Move>,
    killer: Option<Move>,
    /// How much a capture's material counts in its sort key.
    gain_weight: i32,
    wants_quiets: bool,
    wants_only_checks: bool,
    wants_bad_captures: bool,
    moves: ArrayVec<MoveInfo, MAX_MOVES>,
    /// The sort keys of the current stage's moves, which are at the end of `moves`.
    sort_keys: ArrayVec<i32, MAX_MOVES>,
    bad_captures: ArrayVec<i32, MAX_MOVES>,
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
            wants_only_checks: false,
            wants_bad_captures: true,
            moves: ArrayVec::new(),
            sort_keys: ArrayVec::new(),
            bad_captures: ArrayVec::new(),
        }
    }

    #[inline]
    pub fn skip_quiets(&mut self) {
        self.wants_quiets = false;
    }

    /// From now on, skips the quiet moves that do not give check.
    pub fn only_quiet_checks(&mut self, board: &Board) {
        if !std::mem::replace(&mut self.wants_only_checks, true) && self.stage == Stage::Quiets {
            self.drop_all_but_checks(board);
        }
    }

    fn drop_all_but_checks(&mut self, board: &Board) {
        for sort_key in self
            .sort_keys
            .iter_mut()
            .filter(|sort_key| **sort_key != PICKED)
        {
            let MoveInfo { mv, piece, .. } = self.moves[index_of(*sort_key)];
            if !rules::checks_directly(board, piece, mv) {
                *sort_key = PICKED;
            }
        }
    }

    #[inline]
    pub fn only_good_captures(&mut self) {
        (self.wants_quiets, self.wants_bad_captures) = (false, false);
    }

    /// Whether the last move returned is known not to lose material.
    pub fn is_at_good_captures(&self) -> bool {
        self.stage == Stage::GoodCaptures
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
            let move_info = self
                .tt_move
                .filter(|&mv| board.is_legal(mv))
                .map(|mv| MoveInfo::new(board, mv));
            if let Some(move_info) =
                move_info.filter(|move_info| self.wants_quiets || !move_info.is_quiet())
            {
                return Some(move_info);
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
            let killer = self
                .killer
                .filter(|&mv| self.wants_quiets && Some(mv) != self.tt_move && board.is_legal(mv));
            if let Some(move_info) = killer
                .map(|mv| MoveInfo::new(board, mv))
                .filter(|move_info| move_info.is_quiet())
            {
                return Some(move_info);
            }
        }
        if self.stage != Stage::BadCaptures && self.wants_quiets {
            if self.stage == Stage::GenerateQuiets {
                self.stage = Stage::Quiets;
                self.generate_quiets(board, histories, context);
                if self.wants_only_checks {
                    self.drop_all_but_checks(board);
                }
            }
            if let Some(sort_key) = self.pick_best() {
                return Some(self.move_info(sort_key));
            }
        }
        if self.stage != Stage::BadCaptures {
            self.stage = Stage::BadCaptures;
            self.bad_captures.reverse();
        }
        self.bad_captures
            .pop()
            .map(|sort_key| self.move_info(sort_key))
    }

    #[inline(always)]
    fn add(&mut self, move_info: MoveInfo, score: i32) {
        self.sort_keys
            .push(score << INDEX_BITS | self.moves.len() as i32);
        self.moves.push(move_info);
    }

    #[inline(always)]
    fn move_info(&self, sort_key: i32) -> MoveInfo {
        self.moves[index_of(sort_key)]
    }

    /// Generates pseudo-legal captures and promotions directly from the attack bitboards. Most nodes need
    /// nothing else and have few captures, so this is faster than generating every move. Legality is checked
    /// when a move is picked.
    fn generate_captures(
        &mut self,
        board: &Board,
        histories: &Histories,
        capture_targets: BitBoard,
    ) {
        let side = board.side_to_move();
        let (occupied, enemies, own) = (board.occupied(), board.colors(!side), board.colors(side));
        let (capture_targets, pawns) = (capture_targets & enemies, own & board.pieces(Piece::Pawn));
        let generator = &mut CaptureGenerator {
            picker: self,
            board,
            histories,
            occupied,
            capture_targets,
        };
        let promoting = pawns & Rank::Seventh.relative_to(side).bitboard();
        let beside_targets = (capture_targets - File::A.bitboard()).0 >> 1
            | (capture_targets - File::H.bitboard()).0 << 1;
        generator.add_all(
            Piece::Pawn,
            (pawns - promoting)
                & BitBoard(if side == Color::White {
                    beside_targets >> 8
                } else {
                    beside_targets << 8
                }),
        );
        generator.add_all(Piece::Knight, own & board.pieces(Piece::Knight));
        generator.add_all(Piece::Bishop, own & board.pieces(Piece::Bishop));
        generator.add_all(Piece::Rook, own & board.pieces(Piece::Rook));
        generator.add_all(Piece::Queen, own & board.pieces(Piece::Queen));
        generator.add_all(Piece::King, own & board.pieces(Piece::King));
        for from in promoting {
            let ahead =
                Square::new(from.file(), Rank::Eighth.relative_to(side)).bitboard() - occupied;
            for to in ahead | get_pawn_attacks(from, side) & enemies {
                for piece in [Piece::Queen, Piece::Knight, Piece::Rook, Piece::Bishop] {
                    generator.add(
                        Piece::Pawn,
                        from,
                        to,
                        Some(piece),
                        enemies.has(to).then(|| piece_at(board, to)),
                    );
                }
            }
        }
        if let Some(to) = board
            .en_passant()
            .map(|file| Square::new(file, Rank::Sixth.relative_to(side)))
        {
            for from in get_pawn_attacks(to, !side) & pawns {
                generator.add(Piece::Pawn, from, to, None, Some(Piece::Pawn));
            }
        }
    }

    fn generate_quiets(&mut self, board: &Board, histories: &Histories, context: HistoryContext) {
        let (enemies, last_rank) = (
            board.colors(!context.side),
            Rank::Eighth.relative_to(context.side).bitboard(),
        );
        let (already_tried, scores) =
            ([self.tt_move, self.killer], histories.quiet_scorer(context));
        self.sort_keys.clear();
        board.generate_moves(|moves| {
            let (piece, from) = (moves.piece, moves.from);
            let mut targets = if piece == Piece::Pawn {
                (moves.to & from.file().bitboard()) - last_rank
            } else {
                moves.to - enemies
            };
            for tried in already_tried
                .into_iter()
                .flatten()
                .filter(|tried| tried.from == from && tried.promotion.is_none())
            {
                targets -= tried.to.bitboard();
            }
            for to in targets {
                let move_info = MoveInfo {
                    mv: Move {
                        from,
                        to,
                        promotion: None,
                    },
                    piece,
                    victim: None,
                };
                self.add(move_info, scores(move_info));
            }
            false
        });
    }

    #[inline(always)]
    fn pick_best(&mut self) -> Option<i32> {
        let best = Some(
            self.sort_keys
                .iter()
                .fold(PICKED, |best, &sort_key| best.max(sort_key)),
        )
        .filter(|&best| best != PICKED)?;
        let first = self.moves.len() - self.sort_keys.len();
        self.sort_keys[index_of(best) - first] = PICKED;
        Some(best)
    }

    #[inline(always)]
    fn next_good_capture(&mut self, board: &Board) -> Option<MoveInfo> {
        loop {
            let sort_key = self.pick_best()?;
            let move_info @ MoveInfo { mv, piece, .. } = self.move_info(sort_key);
            let is_surely_legal = !rules::in_check(board)
                & !board.pinned().has(mv.from)
                & (piece != Piece::King)
                & board.occupied().has(mv.to);
            if Some(mv) == self.tt_move || !(is_surely_legal || board.is_legal(mv)) {
                continue;
            }
            if mv.promotion.is_none_or(|piece| piece == Piece::Queen)
                && exchange::gains_at_least(board, mv, 0)
            {
                return Some(move_info);
            }
            if self.wants_bad_captures {
                self.bad_captures.push(sort_key);
            }
        }
    }
}

struct CaptureGenerator<'a> {
    picker: &'a mut MovePicker,
    board: &'a Board,
    histories: &'a Histories,
    occupied: BitBoard,
    capture_targets: BitBoard,
}

/// These methods are inlined so that the compiler specialises them for each type of piece.
impl CaptureGenerator<'_> {
    #[inline(always)]
    fn add_all(&mut self, piece: Piece, pieces: BitBoard) {
        for from in pieces {
            for to in rules::attacks(piece, self.board.side_to_move(), from, self.occupied)
                & self.capture_targets
            {
                self.add(piece, from, to, None, Some(piece_at(self.board, to)));
            }
        }
    }

    #[inline(always)]
    fn add(
        &mut self,
        piece: Piece,
        from: Square,
        to: Square,
        promotion: Option<Piece>,
        victim: Option<Piece>,
    ) {
        let move_info = MoveInfo {
            mv: Move {
                from,
                to,
                promotion,
            },
            piece,
            victim,
        };
        let gain = victim.map_or(0, material::value) + promotion.map_or(0, material::value);
        self.picker.add(
            move_info,
            self.picker.gain_weight * gain
                + self
                    .histories
                    .capture_score(self.board.side_to_move(), move_info)
                    / 8
                - piece as i32,
        );
    }
}

#[inline(always)]
fn index_of(sort_key: i32) -> usize {
    (sort_key & ((1 << INDEX_BITS) - 1)) as usize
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
