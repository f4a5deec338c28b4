//! The piece sets, built into the program.

use crate::chess::{Color, Piece};

macro_rules! set {
    ($folder:literal) => {
        [
            set!($folder, "white": "pawn" "knight" "bishop" "rook" "queen" "king"),
            set!($folder, "black": "pawn" "knight" "bishop" "rook" "queen" "king"),
        ]
    };
    ($folder:literal, $color:literal: $($piece:literal)*) => {
        [$(include_str!(concat!("../../assets/", $folder, "/", $color, "-", $piece, ".svg"))),*]
    };
}

const SETS: [[[&str; Piece::NUM]; Color::NUM]; 2] = [set!("pieces"), set!("pieces-bold")];

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum PieceSet {
    #[default]
    Classic,
    Bold,
}

impl PieceSet {
    pub fn svg(self, color: Color, piece: Piece) -> &'static str {
        SETS[self as usize][color as usize][piece as usize]
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_piece_draws_and_no_two_alike() {
        let pictures: HashSet<_> = SETS
            .as_flattened()
            .as_flattened()
            .iter()
            .map(|svg| crate::picture::rasterise(svg, 32))
            .collect();
        assert_eq!(pictures.len(), 24);
        assert!(
            pictures
                .iter()
                .all(|pixels| pixels.chunks(4).filter(|pixel| pixel[3] == 255).count() > 100)
        );
    }
}
