//! The piece set, built into the program.

use crate::chess::{Color, Piece};

macro_rules! drawings {
    ($color:literal: $($piece:literal)*) => {
        [$(include_str!(concat!("../../assets/pieces/", $color, "-", $piece, ".svg"))),*]
    };
}

const SET: [[&str; Piece::NUM]; Color::NUM] = [
    drawings!("white": "pawn" "knight" "bishop" "rook" "queen" "king"),
    drawings!("black": "pawn" "knight" "bishop" "rook" "queen" "king"),
];

pub fn svg(color: Color, piece: Piece) -> &'static str {
    SET[color as usize][piece as usize]
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_piece_draws_and_no_two_alike() {
        let pictures: HashSet<_> = SET
            .as_flattened()
            .iter()
            .map(|svg| crate::picture::rasterise(svg, 32))
            .collect();
        assert_eq!(pictures.len(), 12);
        assert!(
            pictures
                .iter()
                .all(|pixels| pixels.chunks(4).filter(|pixel| pixel[3] == 255).count() > 100)
        );
    }
}
