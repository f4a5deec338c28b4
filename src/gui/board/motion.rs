//! Working out what slides from two positions alone, so that a move, a castling, a take back and a
//! jump through the game all need no special case.

use super::view::Placement;
use crate::chess::{BitBoard, Square};

#[derive(Debug, Default, PartialEq)]
pub struct Motion {
    /// From and to.
    pub slides: Vec<(Square, Square)>,
    /// Men of the old position that went nowhere, and fade out.
    pub leaving: Placement,
}

impl Motion {
    /// The piece on `set_down` is there already.
    pub fn between(old: &Placement, new: &Placement, set_down: Option<Square>) -> Self {
        let changed = || {
            Square::ALL
                .into_iter()
                .filter(|&square| old.at(square) != new.at(square))
        };
        let mut vacated = changed().fold(BitBoard::EMPTY, |all, square| all | square.bitboard());
        let mut slides = Vec::new();
        for (to, (color, piece)) in changed().filter_map(|square| Some((square, new.at(square)?))) {
            // The nearest of its kind; failing that, the pawn that it was promoted from or goes back to.
            let cost = |from: Square| {
                let (_, was) = old.at(from).filter(|&(owner, _)| owner == color)?;
                let (files, ranks) = (
                    from.file() as i32 - to.file() as i32,
                    from.rank() as i32 - to.rank() as i32,
                );
                let distance = files * files + ranks * ranks;
                (was == piece || (distance <= 2 && changed().count() == 2))
                    .then_some((was != piece, distance))
            };
            if let Some((_, from)) = vacated
                .iter()
                .filter_map(|from| Some((cost(from)?, from)))
                .min()
            {
                vacated ^= from.bitboard();
                slides.extend((set_down != Some(to)).then_some((from, to)));
            }
        }
        let leaving = Placement(Square::ALL.map(|square| {
            old.at(square)
                .filter(|_| vacated.has(square) && set_down != Some(square))
        }));
        Self { slides, leaving }
    }

    pub fn origin(&self, square: Square) -> Option<Square> {
        self.slides
            .iter()
            .find(|&&(_, to)| to == square)
            .map(|&(from, _)| from)
    }
}

#[cfg(test)]
mod tests {
    use super::Square::*;
    use super::*;
    use crate::chess::{Color, Piece, samples};

    fn motion(mv: &str, set_down: Option<Square>) -> Motion {
        let game = samples::game("r5k1/1P6/8/8/8/8/8/4K2R w K", mv);
        Motion::between(
            &Placement::of(game.start().board()),
            &Placement::of(game.board()),
            set_down,
        )
    }

    #[test]
    fn the_rook_slides_even_when_the_king_was_carried() {
        assert_eq!(motion("O-O", None).slides, [(H1, F1), (E1, G1)]);
        assert_eq!(motion("O-O", Some(G1)).slides, [(H1, F1)]);
    }

    #[test]
    fn a_promoting_pawn_slides_and_its_victim_fades() {
        let Motion { slides, leaving } = motion("bxa8=Q", None);
        assert_eq!(slides, [(B7, A8)]);
        assert_eq!(
            (leaving.at(A8), leaving.at(B7)),
            (Some((Color::Black, Piece::Rook)), None)
        );
    }
}
