//! Handing out a position's moves, the likeliest first. It works in stages, since the first move or
//! two usually end the matter, and the rest then need not be listed or sorted.

use arrayvec::ArrayVec;
use cozy_chess::get_pawn_attacks;

use super::history::{Context, Histories};
use crate::ai::eval::material;
use crate::ai::search::exchange;
use crate::chess::{
    BitBoard, Board, Capture, Color, File, MAX_MOVES, Move, Piece, Rank, Square, piece_at, rules,
};

/// A legal move, with what moves and what is taken.
#[derive(Clone, Copy)]
pub struct Choice {
    pub mv: Move,
    pub piece: Piece,
    pub victim: Option<Piece>,
}

impl Choice {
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
    /// The move that was best here before.
    TableCutoff,
    ListCaptures,
    /// Captures and promotions that lose no material, the greatest gain first.
    GoodCaptures,
    /// After the killer: the quiet move that last refuted a move at this ply.
    ListQuiets,
    Quiets,
    /// The other captures, and promotions to less than a queen.
    BadCaptures,
}

/// A rank holds a move's merit above its place in the list, so that the best is found with no branch.
const PLACE_BITS: u32 = 9;
const TAKEN: i32 = i32::MIN;

pub struct Picker {
    stage: Stage,
    remembered: Option<Move>,
    killer: Option<Move>,
    wants_quiets: bool,
    wants_only_checks: bool,
    wants_bad_captures: bool,
    choices: ArrayVec<Choice, MAX_MOVES>,
    /// Of the present stage's moves, which are the last in the list.
    ranks: ArrayVec<i32, MAX_MOVES>,
    bad_captures: ArrayVec<i32, MAX_MOVES>,
}

impl Picker {
    /// Every legal move. The two that are suggested need not be legal.
    #[inline(always)]
    pub fn all(remembered: Option<Move>, killer: Option<Move>) -> Self {
        Self {
            stage: Stage::TableCutoff,
            remembered,
            killer,
            wants_quiets: true,
            wants_only_checks: false,
            wants_bad_captures: true,
            choices: ArrayVec::new(),
            ranks: ArrayVec::new(),
            bad_captures: ArrayVec::new(),
        }
    }

    #[inline]
    pub fn skip_quiets(&mut self) {
        self.wants_quiets = false;
    }

    /// Of the quiet moves that are left, only the checks are handed out.
    pub fn keep_to_checks(&mut self, board: &Board) {
        if !std::mem::replace(&mut self.wants_only_checks, true) && self.stage == Stage::Quiets {
            self.drop_all_but_checks(board);
        }
    }

    fn drop_all_but_checks(&mut self, board: &Board) {
        for rank in self.ranks.iter_mut().filter(|rank| **rank != TAKEN) {
            let Choice { mv, piece, .. } = self.choices[place(*rank)];
            if !rules::checks_directly(board, piece, mv) {
                *rank = TAKEN;
            }
        }
    }

    #[inline]
    pub fn keep_to_good_captures(&mut self) {
        (self.wants_quiets, self.wants_bad_captures) = (false, false);
    }

    /// Whether the last move handed out is known to lose no material.
    pub fn is_at_good_captures(&self) -> bool {
        self.stage == Stage::GoodCaptures
    }

    /// Captures of pieces outside `prey` are left out, unless they promote or take en passant.
    #[inline(always)]
    pub fn next(
        &mut self,
        board: &Board,
        histories: &Histories,
        context: Context,
        prey: BitBoard,
    ) -> Option<Choice> {
        if self.stage == Stage::TableCutoff {
            self.stage = Stage::ListCaptures;
            let choice = self
                .remembered
                .filter(|&mv| board.is_legal(mv))
                .map(|mv| Choice::new(board, mv));
            if let Some(choice) = choice.filter(|choice| self.wants_quiets || !choice.is_quiet()) {
                return Some(choice);
            }
        }
        if self.stage == Stage::ListCaptures {
            self.stage = Stage::GoodCaptures;
            self.list_captures(board, histories, prey);
        }
        if self.stage == Stage::GoodCaptures {
            if let Some(choice) = self.next_good_capture(board) {
                return Some(choice);
            }
            self.stage = Stage::ListQuiets;
            let killer = self.killer.filter(|&mv| {
                self.wants_quiets && Some(mv) != self.remembered && board.is_legal(mv)
            });
            if let Some(choice) = killer
                .map(|mv| Choice::new(board, mv))
                .filter(|choice| choice.is_quiet())
            {
                return Some(choice);
            }
        }
        if self.stage != Stage::BadCaptures && self.wants_quiets {
            if self.stage == Stage::ListQuiets {
                self.stage = Stage::Quiets;
                self.list_quiets(board, histories, context);
                if self.wants_only_checks {
                    self.drop_all_but_checks(board);
                }
            }
            if let Some(rank) = self.take_best() {
                return Some(self.choice(rank));
            }
        }
        if self.stage != Stage::BadCaptures {
            self.stage = Stage::BadCaptures;
            self.bad_captures.reverse();
        }
        self.bad_captures.pop().map(|rank| self.choice(rank))
    }

    #[inline(always)]
    fn add(&mut self, choice: Choice, merit: i32) {
        self.ranks
            .push(merit << PLACE_BITS | self.choices.len() as i32);
        self.choices.push(choice);
    }

    #[inline(always)]
    fn choice(&self, rank: i32) -> Choice {
        self.choices[place(rank)]
    }

    /// Most positions need no more than this, and few have many captures, so they are found from the
    /// attacks and not among all the moves. Whether they are legal is asked when their turn comes.
    fn list_captures(&mut self, board: &Board, histories: &Histories, prey: BitBoard) {
        let side = board.side_to_move();
        let (occupied, enemies, own) = (board.occupied(), board.colors(!side), board.colors(side));
        let (prey, pawns) = (prey & enemies, own & board.pieces(Piece::Pawn));
        let lister = &mut Lister {
            picker: self,
            board,
            histories,
            occupied,
            prey,
        };
        let promoting = pawns & Rank::Seventh.relative_to(side).bitboard();
        let beside_prey = (prey - File::A.bitboard()).0 >> 1 | (prey - File::H.bitboard()).0 << 1;
        lister.add_all(
            Piece::Pawn,
            (pawns - promoting)
                & BitBoard(if side == Color::White {
                    beside_prey >> 8
                } else {
                    beside_prey << 8
                }),
        );
        lister.add_all(Piece::Knight, own & board.pieces(Piece::Knight));
        lister.add_all(Piece::Bishop, own & board.pieces(Piece::Bishop));
        lister.add_all(Piece::Rook, own & board.pieces(Piece::Rook));
        lister.add_all(Piece::Queen, own & board.pieces(Piece::Queen));
        lister.add_all(Piece::King, own & board.pieces(Piece::King));
        for from in promoting {
            let ahead =
                Square::new(from.file(), Rank::Eighth.relative_to(side)).bitboard() - occupied;
            for to in ahead | get_pawn_attacks(from, side) & enemies {
                for piece in [Piece::Queen, Piece::Knight, Piece::Rook, Piece::Bishop] {
                    lister.add(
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
                lister.add(Piece::Pawn, from, to, None, Some(Piece::Pawn));
            }
        }
    }

    fn list_quiets(&mut self, board: &Board, histories: &Histories, context: Context) {
        let (enemies, last_rank) = (
            board.colors(!context.side),
            Rank::Eighth.relative_to(context.side).bitboard(),
        );
        let (given, scores) = ([self.remembered, self.killer], histories.of_quiets(context));
        self.ranks.clear();
        board.generate_moves(|moves| {
            let (piece, from) = (moves.piece, moves.from);
            let mut targets = if piece == Piece::Pawn {
                (moves.to & from.file().bitboard()) - last_rank
            } else {
                moves.to - enemies
            };
            for given in given
                .into_iter()
                .flatten()
                .filter(|given| given.from == from && given.promotion.is_none())
            {
                targets -= given.to.bitboard();
            }
            for to in targets {
                let choice = Choice {
                    mv: Move {
                        from,
                        to,
                        promotion: None,
                    },
                    piece,
                    victim: None,
                };
                self.add(choice, scores(choice));
            }
            false
        });
    }

    #[inline(always)]
    fn take_best(&mut self) -> Option<i32> {
        let best = Some(self.ranks.iter().fold(TAKEN, |best, &rank| best.max(rank)))
            .filter(|&best| best != TAKEN)?;
        let first = self.choices.len() - self.ranks.len();
        self.ranks[place(best) - first] = TAKEN;
        Some(best)
    }

    #[inline(always)]
    fn next_good_capture(&mut self, board: &Board) -> Option<Choice> {
        loop {
            let rank = self.take_best()?;
            let choice @ Choice { mv, piece, .. } = self.choice(rank);
            let is_surely_legal = !rules::in_check(board)
                & !board.pinned().has(mv.from)
                & (piece != Piece::King)
                & board.occupied().has(mv.to);
            if Some(mv) == self.remembered || !(is_surely_legal || board.is_legal(mv)) {
                continue;
            }
            if mv.promotion.is_none_or(|piece| piece == Piece::Queen)
                && exchange::gains_at_least(board, mv, 0)
            {
                return Some(choice);
            }
            if self.wants_bad_captures {
                self.bad_captures.push(rank);
            }
        }
    }
}

struct Lister<'a> {
    picker: &'a mut Picker,
    board: &'a Board,
    histories: &'a Histories,
    occupied: BitBoard,
    prey: BitBoard,
}

/// Inlined, each kind of piece gets code of its own.
impl Lister<'_> {
    #[inline(always)]
    fn add_all(&mut self, piece: Piece, pieces: BitBoard) {
        for from in pieces {
            for to in
                rules::attacks(piece, self.board.side_to_move(), from, self.occupied) & self.prey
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
        let choice = Choice {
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
            choice,
            16 * gain + self.histories.of_capture(self.board.side_to_move(), choice) / 8
                - piece as i32,
        );
    }
}

#[inline(always)]
fn place(rank: i32) -> usize {
    (rank & ((1 << PLACE_BITS) - 1)) as usize
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::ai::search::modern::history::Arrival;
    use crate::chess::{legal_moves, samples};

    proptest! {
        #[test]
        fn every_legal_move_comes_once_whatever_is_suggested(seed: u64, plies in 0..200usize, picks: [usize; 2]) {
            let game = samples::random_game(seed, plies);
            let (board, histories) = (game.board(), Histories::default());
            let mut legal: Vec<_> = legal_moves(board).into_iter().collect();
            let suggestions = [&legal, game.moves()].concat();
            let [remembered, killer] = picks.map(|pick| suggestions.get(pick % (suggestions.len() + 1)).copied());
            let mut picker = Picker::all(remembered, killer);
            let context = Context { side: game.mover(), earlier: [Arrival::NONE; 2] };
            let mut picked: Vec<_> = std::iter::from_fn(|| Some(picker.next(board, &histories, context, BitBoard::FULL)?.mv)).collect();
            legal.sort_by_key(Move::to_string);
            picked.sort_by_key(Move::to_string);
            prop_assert_eq!(picked, legal);
        }
    }
}
