//! Handing out a position's moves, the likeliest first. It works in stages, since the first move or
//! two usually end the matter, and the rest then need not be listed or sorted.

use arrayvec::ArrayVec;
use cozy_chess::{PieceMoves, get_king_moves};

use super::history::{Context, Histories};
use crate::chess::{BitBoard, Board, Capture, MAX_MOVES, Move, Piece, Rank, Square};
use crate::eval::material;
use crate::search::exchange;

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
        Self::by(board, board.piece_on(mv.from).unwrap_or(Piece::Pawn), mv)
    }

    #[inline]
    fn by(board: &Board, piece: Piece, mv: Move) -> Self {
        Self {
            mv,
            piece,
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
    Remembered,
    ListCaptures,
    /// Captures and promotions that lose no material, the greatest gain first.
    GoodCaptures,
    /// The quiet move that last refuted a move at this ply.
    Killer,
    ListQuiets,
    Quiets,
    /// The other captures, and promotions to less than a queen.
    BadCaptures,
    Done,
}

/// Sixteen men, two of which can also take en passant.
const MOST_MOVERS: usize = 18;

pub struct Picker {
    stage: Stage,
    remembered: Option<Move>,
    killer: Option<Move>,
    wants_quiets: bool,
    wants_bad_captures: bool,
    /// Each man's quiet moves, as bits.
    quiet_moves: ArrayVec<PieceMoves, MOST_MOVERS>,
    has_listed_king: bool,
    /// The bad captures met so far, then from `waiting` the present stage's moves with their merits.
    list: ArrayVec<(Choice, i32), MAX_MOVES>,
    waiting: usize,
}

impl Picker {
    /// Every legal move. The two that are suggested need not be legal.
    #[inline(always)]
    pub fn all(remembered: Option<Move>, killer: Option<Move>) -> Self {
        Self {
            stage: Stage::Remembered,
            remembered,
            killer,
            wants_quiets: true,
            wants_bad_captures: true,
            quiet_moves: ArrayVec::new(),
            has_listed_king: false,
            list: ArrayVec::new(),
            waiting: 0,
        }
    }

    #[inline]
    pub fn skip_quiets(&mut self) {
        self.wants_quiets = false;
    }

    #[inline]
    pub fn keep_to_good_captures(&mut self) {
        (self.wants_quiets, self.wants_bad_captures) = (false, false);
    }

    /// Whether the last move handed out is known to lose no material.
    pub fn is_at_good_captures(&self) -> bool {
        self.stage == Stage::GoodCaptures
    }

    #[inline]
    pub fn next(
        &mut self,
        board: &Board,
        histories: &Histories,
        context: Context,
    ) -> Option<Choice> {
        loop {
            let (found, then) = match self.stage {
                Stage::Remembered => {
                    let choice = self
                        .remembered
                        .filter(|&mv| board.is_legal(mv))
                        .map(|mv| Choice::new(board, mv));
                    (
                        choice.filter(|choice| self.wants_quiets || !choice.is_quiet()),
                        Stage::ListCaptures,
                    )
                }
                Stage::ListCaptures => {
                    self.list_captures(board, histories);
                    (None, Stage::GoodCaptures)
                }
                Stage::GoodCaptures => match self.next_good_capture(board) {
                    None if self.wants_quiets => (None, Stage::Killer),
                    None => (None, Stage::BadCaptures),
                    found => return found,
                },
                Stage::Killer => {
                    let killer = self
                        .killer
                        .filter(|&mv| Some(mv) != self.remembered && board.is_legal(mv));
                    (
                        killer
                            .map(|mv| Choice::new(board, mv))
                            .filter(|choice| choice.is_quiet()),
                        Stage::ListQuiets,
                    )
                }
                Stage::ListQuiets | Stage::Quiets if !self.wants_quiets => {
                    (None, Stage::BadCaptures)
                }
                Stage::ListQuiets => {
                    self.list_quiets(board, histories, context);
                    (None, Stage::Quiets)
                }
                Stage::Quiets => match self.take_best() {
                    None => (None, Stage::BadCaptures),
                    found => return found,
                },
                Stage::BadCaptures => {
                    self.list.truncate(self.waiting);
                    self.waiting = 0;
                    (None, Stage::Done)
                }
                Stage::Done => return self.take_best(),
            };
            self.stage = then;
            if found.is_some() {
                return found;
            }
        }
    }

    fn list_captures(&mut self, board: &Board, histories: &Histories) {
        let side = board.side_to_move();
        let (enemies, king) = (board.colors(!side), board.king(side));
        let passed = board.en_passant().map_or(BitBoard::EMPTY, |file| {
            Square::new(file, Rank::Sixth.relative_to(side)).bitboard()
        });
        let pawn_targets = enemies | passed | Rank::Eighth.relative_to(side).bitboard();
        // The king's moves are the dearest to find, so they wait unless it can take something.
        self.has_listed_king = !get_king_moves(king).is_disjoint(enemies);
        let movers = if self.has_listed_king {
            BitBoard::FULL
        } else {
            !king.bitboard()
        };
        board.generate_moves_for(movers, |moves| {
            let targets = if moves.piece == Piece::Pawn {
                pawn_targets
            } else {
                enemies
            };
            if self.wants_quiets {
                self.quiet_moves.push(PieceMoves {
                    to: moves.to - targets,
                    ..moves
                });
            }
            for mv in (PieceMoves {
                to: moves.to & targets,
                ..moves
            }) {
                if Some(mv) != self.remembered {
                    let choice = Choice::by(board, moves.piece, mv);
                    let gain = choice.victim.map_or(0, material::value)
                        + mv.promotion.map_or(0, material::value);
                    self.list.push((
                        choice,
                        16 * gain + histories.of_capture(side, choice) / 8 - moves.piece as i32,
                    ));
                }
            }
            false
        });
    }

    fn list_quiets(&mut self, board: &Board, histories: &Histories, context: Context) {
        if !self.has_listed_king {
            board.generate_moves_for(board.king(context.side).bitboard(), |moves| {
                self.quiet_moves.push(moves);
                false
            });
        }
        for &PieceMoves {
            piece,
            from,
            mut to,
        } in &self.quiet_moves
        {
            for given in [self.remembered, self.killer].into_iter().flatten() {
                if given.from == from && given.promotion.is_none() {
                    to -= given.to.bitboard();
                }
            }
            for to in to {
                let choice = Choice {
                    mv: Move {
                        from,
                        to,
                        promotion: None,
                    },
                    piece,
                    victim: None,
                };
                self.list
                    .push((choice, histories.of_quiet(context, choice)));
            }
        }
    }

    #[inline]
    fn best_index(&self) -> Option<usize> {
        let merits = self.list[self.waiting..].iter().enumerate();
        // The index rides in the low bits, so that the scan has no branch.
        let best = merits
            .map(|(index, &(_, merit))| i64::from(merit) << 16 | index as i64)
            .max()?;
        Some(self.waiting + (best & 0xffff) as usize)
    }

    #[inline]
    fn take_best(&mut self) -> Option<Choice> {
        Some(self.list.swap_remove(self.best_index()?).0)
    }

    #[inline]
    fn next_good_capture(&mut self, board: &Board) -> Option<Choice> {
        loop {
            let index = self.best_index()?;
            let mv = self.list[index].0.mv;
            if mv.promotion.is_none_or(|piece| piece == Piece::Queen)
                && exchange::gains_at_least(board, mv, 0)
            {
                return Some(self.list.swap_remove(index).0);
            }
            if self.wants_bad_captures {
                self.list.swap(index, self.waiting);
                self.waiting += 1;
            } else {
                self.list.swap_remove(index);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::chess::{legal_moves, samples};
    use crate::search::modern::history::Arrival;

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
            let mut picked: Vec<_> = std::iter::from_fn(|| Some(picker.next(board, &histories, context)?.mv)).collect();
            legal.sort_by_key(Move::to_string);
            picked.sort_by_key(Move::to_string);
            prop_assert_eq!(picked, legal);
        }
    }
}
