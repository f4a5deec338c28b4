//! Pieces on squares, with no side to move.
//!
//! Position-play pretends that a side is to move even when the other king is in check, which
//! cozy-chess refuses. That king then blocks lines, but taking it is never a move.

use cozy_chess::{get_between_rays, get_line_rays, get_pawn_quiets};

use crate::chess::rules::attacks;
use crate::chess::{BitBoard, Board, Castling, Color, Piece, PlacedPiece, Rank, Square};

#[derive(Clone, Copy)]
pub struct PiecePlay {
    colors: [BitBoard; Color::NUM],
    pieces: [BitBoard; Piece::NUM],
    kings: [Square; Color::NUM],
}

impl PiecePlay {
    #[inline]
    pub fn of(board: &Board) -> Self {
        Self {
            colors: Color::ALL.map(|color| board.colors(color)),
            pieces: Piece::ALL.map(|piece| board.pieces(piece)),
            kings: Color::ALL.map(|color| board.king(color)),
        }
    }

    fn occupied(&self) -> BitBoard {
        self.colors[0] | self.colors[1]
    }

    fn pieces(&self, color: Color) -> impl Iterator<Item = PlacedPiece> {
        Piece::ALL.into_iter().flat_map(move |piece| {
            let squares = self.pieces[piece as usize] & self.colors[color as usize];
            squares.iter().map(move |square| PlacedPiece {
                color,
                piece,
                square,
            })
        })
    }

    /// The pieces of `side` that attack `square` directly, pinned or not.
    #[inline]
    pub fn attackers(&self, square: Square, side: Color) -> BitBoard {
        let [pawns, knights, bishops, rooks, queens, kings] = self.pieces;
        let seen_by = |piece| attacks(piece, !side, square, self.occupied());
        let attackers = (seen_by(Piece::Pawn) & pawns)
            | (seen_by(Piece::Knight) & knights)
            | (seen_by(Piece::Bishop) & (bishops | queens))
            | (seen_by(Piece::Rook) & (rooks | queens))
            | (seen_by(Piece::King) & kings);
        attackers & self.colors[side as usize]
    }

    pub(super) fn checkers(&self, king: Color) -> BitBoard {
        self.attackers(self.kings[king as usize], !king)
    }

    fn in_check(&self, king: Color) -> bool {
        !self.checkers(king).is_empty()
    }

    fn without(mut self, square: Square) -> Self {
        for squares in self.colors.iter_mut().chain(&mut self.pieces) {
            *squares -= square.bitboard();
        }
        self
    }

    fn with(self, color: Color, piece: Piece, square: Square) -> Self {
        let mut next = self.without(square);
        next.colors[color as usize] |= square.bitboard();
        next.pieces[piece as usize] |= square.bitboard();
        if piece == Piece::King {
            next.kings[color as usize] = square;
        }
        next
    }

    fn after(self, placed: PlacedPiece, to: Square, becomes: Piece) -> Self {
        self.without(placed.square).with(placed.color, becomes, to)
    }

    /// Returns the squares that the piece may legally move to, not counting castling and en passant.
    pub(super) fn targets(&self, placed: PlacedPiece) -> BitBoard {
        let PlacedPiece {
            color,
            piece,
            square,
        } = placed;
        let mut reach = attacks(piece, color, square, self.occupied());
        if piece == Piece::Pawn {
            reach = (reach & self.occupied()) | get_pawn_quiets(square, color, self.occupied());
        }
        reach -= self.colors[color as usize] | self.pieces[Piece::King as usize];
        let in_line_with_king = !get_line_rays(self.kings[color as usize], square).is_empty();
        if piece == Piece::King || in_line_with_king || self.in_check(color) {
            reach = reach
                .iter()
                .filter(|&to| !self.after(placed, to, piece).in_check(color))
                .fold(BitBoard::EMPTY, |all, to| all | to.bitboard());
        }
        reach
    }

    /// The pieces after `side` castles with the rook on `rook`, if it legally can.
    pub(super) fn castled(&self, side: Color, rook: Square) -> Option<Self> {
        let king = self.kings[side as usize];
        let Castling { king_to, rook_to } = Castling::between(king, rook);
        let path = |from, to: Square| get_between_rays(from, to) | to.bitboard();
        let lifted = self.without(king).without(rook);
        let clear = (path(king, king_to) | path(rook, rook_to)).is_disjoint(lifted.occupied());
        let safe = |square| lifted.attackers(square, !side).is_empty();
        (clear && !self.in_check(side) && path(king, king_to).iter().all(safe)).then(|| {
            lifted
                .with(side, Piece::King, king_to)
                .with(side, Piece::Rook, rook_to)
        })
    }

    /// Returns the square of a piece of `side` that can give checkmate, not counting castling.
    pub(super) fn mating_piece(&self, side: Color) -> Option<Square> {
        let mates = |placed: PlacedPiece, to: Square| {
            let pawn_steps = (placed.piece == Piece::Pawn)
                .then(|| (to.rank() as i8 - placed.square.rank() as i8).abs());
            if pawn_steps.is_some() && to.rank() == Rank::Eighth.relative_to(side) {
                // A queen mates wherever a rook or a bishop would.
                let promoted =
                    [Piece::Queen, Piece::Knight].map(|piece| self.after(placed, to, piece));
                return promoted.iter().any(|next| next.is_checkmated(!side, None));
            }
            self.after(placed, to, placed.piece)
                .is_checkmated(!side, (pawn_steps == Some(2)).then_some(to))
        };
        let mut pieces = self.pieces(side);
        pieces
            .find(|&placed| self.targets(placed).iter().any(|to| mates(placed, to)))
            .map(|placed| placed.square)
    }

    /// `double_step` is where an enemy pawn has just landed from two squares away.
    pub(super) fn is_checkmated(&self, side: Color, double_step: Option<Square>) -> bool {
        let escapes_en_passant = |victim: Square| {
            let to = Square::new(victim.file(), Rank::Sixth.relative_to(side));
            let mut takers = self.pieces(side).filter(|placed| {
                placed.piece == Piece::Pawn
                    && attacks(placed.piece, side, placed.square, self.occupied()).has(to)
            });
            takers.any(|pawn| {
                !self
                    .without(victim)
                    .after(pawn, to, Piece::Pawn)
                    .in_check(side)
            })
        };
        self.in_check(side)
            && self
                .pieces(side)
                .all(|placed| self.targets(placed).is_empty())
            && !double_step.is_some_and(escapes_en_passant)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::chess::{legal_moves, rules, samples};

    proptest! {
            #[test]
            fn it_agrees_with_the_move_generator_on_the_side_to_move(seed: u64, plies in 0..250usize) {
                let game = samples::random_game(seed, plies);
                for (position, _) in game.steps().filter(|(at, _)| at.board().en_passant().is_none()) {
    let board = position.board();
    let side = position.mover();
                    let placement = PiecePlay::of(board);
                    let mut moves = legal_moves(board);
                    moves.retain(|&mut mv| Castling::of(board, mv).is_none());
                    let mates = moves.iter().any(|&mv| rules::is_checkmate(position.after(mv).unwrap().board()));
                    prop_assert_eq!(placement.mating_piece(side).is_some(), mates, "{}", position);
                    moves.retain(|mv| matches!(mv.promotion, None | Some(Piece::Queen)));
                    let count: u32 = placement.pieces(side).map(|placed| placement.targets(placed).len()).sum();
                    prop_assert_eq!(count as usize, moves.len(), "{}", position);
                }
            }
        }

    #[test]
    fn a_double_step_does_not_mate_when_it_can_be_taken_en_passant() {
        let mating_piece =
            |fen| PiecePlay::of(samples::game(fen, "").board()).mating_piece(Color::White);
        assert_eq!(mating_piece("8/8/6pp/6pk/7p/7K/6P1/8 w"), None);
        assert_eq!(mating_piece("8/8/6pp/6pk/8/6K1/6P1/8 w"), None);
        assert_eq!(mating_piece("8/8/6pp/6pk/8/7K/6P1/8 w"), Some(Square::G2));
    }
}
