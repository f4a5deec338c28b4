//! Pointer input on the board: presses and releases on squares become moves.
//!
//! A move can be made by dragging or by two clicks, and the two mix freely, as on lichess.

use super::Movable;
use crate::chess::{BitBoard, Move, Piece, Rank, Square};

/// The promotion pieces, in the order shown from the last rank towards the centre.
pub const PROMOTIONS: [Piece; 4] = [Piece::Queen, Piece::Knight, Piece::Rook, Piece::Bishop];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Hand {
    #[default]
    Empty,
    /// The button is down on a piece. If the piece was already selected, a plain click deselects it.
    Pressing {
        from: Square,
        reselected: bool,
    },
    Dragging {
        from: Square,
    },
    /// A piece has been clicked, and waits for the second click.
    Selected {
        from: Square,
    },
    Promoting {
        from: Square,
        to: Square,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EnteredMove {
    pub mv: Move,
    /// Whether the piece is already shown on its destination, so that the move needs no animation.
    pub carried: bool,
}

impl Hand {
    pub fn lifted(self) -> Option<Square> {
        match self {
            Self::Empty => None,
            Self::Pressing { from, .. }
            | Self::Dragging { from }
            | Self::Selected { from }
            | Self::Promoting { from, .. } => Some(from),
        }
    }

    /// The squares that the lifted piece may be put on. Castling offers both the king's destination and
    /// the rook's square.
    pub fn targets(self, movable: &Movable) -> BitBoard {
        let moves = movable
            .moves
            .iter()
            .filter(|(mv, _)| Some(mv.from) == self.lifted());
        // A click on one's own piece selects that piece instead, unless the move is castling.
        moves
            .filter(|(mv, landing)| {
                mv.to != *landing || !movable.pieces.has(mv.to) || Some(mv.from) == movable.king
            })
            .fold(BitBoard::EMPTY, |all, (mv, landing)| {
                all | mv.to.bitboard() | landing.bitboard()
            })
    }

    /// The squares that the promotion chooser covers, each with its piece.
    pub fn chooser(self) -> Option<[(Square, Piece); 4]> {
        let Self::Promoting { to, .. } = self else {
            return None;
        };
        let inwards = if to.rank() == Rank::Eighth { -1 } else { 1 };
        Some([0, 1, 2, 3].map(|step| (to.offset(0, inwards * step), PROMOTIONS[step as usize])))
    }

    /// Handles a press of the button. `square` is `None` if the pointer is off the board.
    pub fn press(&mut self, movable: &Movable, square: Option<Square>) -> Option<EnteredMove> {
        let before = std::mem::take(self);
        let square = square?;
        if let Self::Promoting { from, to } = before {
            let (_, piece) = before
                .chooser()?
                .into_iter()
                .find(|&(at, _)| at == square)?;
            return Some(EnteredMove {
                mv: Move {
                    from,
                    to,
                    promotion: Some(piece),
                },
                carried: true,
            });
        }
        if let Self::Selected { from } = before
            && before.targets(movable).has(square)
        {
            return self.put(movable, from, square, false);
        }
        if movable.pieces.has(square) {
            *self = Self::Pressing {
                from: square,
                reselected: before.lifted() == Some(square),
            };
        }
        None
    }

    /// Starts a drag. It is called once the pointer has moved far enough from the press.
    pub fn drag(&mut self) {
        if let Self::Pressing { from, .. } = *self {
            *self = Self::Dragging { from };
        }
    }

    pub fn release(&mut self, movable: &Movable, square: Option<Square>) -> Option<EnteredMove> {
        match *self {
            Self::Pressing {
                reselected: true, ..
            } => *self = Self::Empty,
            Self::Pressing { from, .. } => *self = Self::Selected { from },
            // A drag that ends on its own square counts as a click, and selects the piece. A king does
            // not stay selected, since the next press, on a rook, would castle.
            Self::Dragging { from } if square == Some(from) && movable.king != Some(from) => {
                *self = Self::Selected { from };
            }
            Self::Dragging { from } => {
                *self = Self::Empty;
                return self.put(movable, from, square?, true);
            }
            Self::Empty | Self::Selected { .. } | Self::Promoting { .. } => {}
        }
        None
    }

    fn put(
        &mut self,
        movable: &Movable,
        from: Square,
        to: Square,
        carried: bool,
    ) -> Option<EnteredMove> {
        let moves = || {
            movable
                .moves
                .iter()
                .filter(|(mv, _)| mv.from == from && to != from)
        };
        let &(mut mv, _) = moves()
            .find(|(mv, _)| mv.to == to)
            .or_else(|| moves().find(|&&(_, landing)| landing == to))?;
        if mv.promotion.is_some() && !movable.always_queen {
            *self = Self::Promoting { from, to };
            return None;
        }
        mv.promotion = mv.promotion.and(Some(Piece::Queen));
        Some(EnteredMove { mv, carried })
    }
}

#[cfg(test)]
mod tests {
    use super::Square::*;
    use super::*;
    use crate::chess::{Board, notation, samples};

    const CASTLE: &str = "4k3/8/8/8/8/8/8/4K2R w K - 0 1";

    struct Table(Board, Hand);

    impl Table {
        fn new(fen: &str) -> Self {
            Self(samples::game(fen, "").board().clone(), Hand::Empty)
        }

        fn gesture(&mut self, from: Square, to: Option<Square>) -> Option<String> {
            let Self(board, hand) = self;
            let movable = &Movable::legal(board, false);
            let pressed = hand.press(movable, Some(from));
            if to.is_some() {
                hand.drag();
            }
            pressed
                .or(hand.release(movable, to.or(Some(from))))
                .map(|played| notation::san(board, played.mv))
        }

        fn drag(&mut self, from: Square, to: Square) -> Option<String> {
            self.gesture(from, Some(to))
        }

        fn click(&mut self, square: Square) -> Option<String> {
            self.gesture(square, None)
        }
    }

    #[test]
    fn clicking_and_dragging_mix() {
        let mut table = Table::new(samples::START);
        assert_eq!(table.click(E2), None);
        assert_eq!(table.click(D2), None);
        assert_eq!(table.click(D4).unwrap(), "d4");
        assert_eq!(table.click(E2), None);
        assert_eq!(table.drag(G1, F3).unwrap(), "Nf3");
        assert_eq!(table.drag(E2, E2), None);
        assert_eq!(table.click(E4).unwrap(), "e4");
    }

    #[test]
    fn a_second_click_or_an_illegal_drop_puts_the_piece_down() {
        let mut table = Table::new(samples::START);
        assert_eq!(
            (table.click(E2), table.click(E2), table.1),
            (None, None, Hand::Empty)
        );
        assert_eq!((table.drag(E2, E5), table.1), (None, Hand::Empty));
        assert_eq!((table.drag(E7, E5), table.1), (None, Hand::Empty));
    }

    #[test]
    fn the_king_castles_by_two_squares_or_onto_its_rook() {
        assert_eq!(Table::new(CASTLE).drag(E1, G1).unwrap(), "O-O");
        assert_eq!(Table::new(CASTLE).drag(E1, H1).unwrap(), "O-O");
        let mut table = Table::new(CASTLE);
        assert_eq!(
            (table.click(E1), table.click(H1)),
            (None, Some("O-O".into()))
        );
    }

    #[test]
    fn a_king_dropped_back_does_not_make_the_rook_castle() {
        let mut table = Table::new(CASTLE);
        assert_eq!(table.drag(E1, E1), None);
        assert_eq!(table.drag(H1, H5).unwrap(), "Rh5");
    }

    #[test]
    fn a_premove_may_aim_at_its_own_piece_and_always_queens() {
        let movable = Movable::premoves(samples::game("7k/1P6/8/8/8/2N5/1P6/4K3 b", "").board());
        let drag = |from, to| {
            Hand::Dragging { from }
                .release(&movable, Some(to))
                .map(|played| played.mv.to_string())
        };
        assert_eq!(
            [drag(B2, C3), drag(B7, A8), drag(B2, B5)],
            [Some("b2c3".into()), Some("b7a8q".into()), None]
        );
    }

    #[test]
    fn a_cancelled_promotion_can_be_tried_again() {
        let mut table = Table::new("r6k/1P6/8/8/8/8/7P/4K3 w - - 0 1");
        assert_eq!(
            (table.drag(B7, A8), table.click(H2), table.1),
            (None, None, Hand::Empty)
        );
        assert_eq!(table.drag(B7, A8), None);
        assert_eq!(table.click(A7).unwrap(), "bxa8=N");
    }
}
