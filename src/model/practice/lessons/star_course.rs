//! A game of collecting stars, or else Black's pieces. Only White moves, and there need be no kings.

use std::collections::{HashSet, VecDeque};

use crate::chess::{BitBoard, Color, Move, Piece, PlacedPiece, Rank, Square, rules};
use crate::model::practice::task::Pieces;

/// The search for a route gives up after this many positions.
const MOST_POSITIONS: usize = 30_000;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct StarCourse {
    pub pieces: Pieces,
    pub stars: BitBoard,
    /// The squares of the white pawns that are only there to be in the way.
    pub blockers: BitBoard,
    /// Whether it is Black's pieces that are collected.
    takes_all: bool,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum NoRoute {
    #[error("White cannot collect everything safely")]
    Impossible,
    #[error(
        "there are too many ways to move for it to be checked; use fewer stars or fewer white pieces"
    )]
    TooMany,
}

impl StarCourse {
    pub fn new(pieces: Pieces, stars: BitBoard, blockers: BitBoard) -> Self {
        Self {
            pieces,
            stars,
            blockers,
            takes_all: stars.is_empty(),
        }
    }

    pub fn on(&self, square: Square) -> Option<PlacedPiece> {
        self.pieces[square as usize].map(|(color, piece)| PlacedPiece {
            color,
            piece,
            square,
        })
    }

    fn of_side(&self, side: Color) -> impl Iterator<Item = PlacedPiece> {
        Square::ALL
            .into_iter()
            .filter_map(|square| self.on(square))
            .filter(move |placed| placed.color == side)
    }

    pub fn squares_of(&self, side: Color) -> BitBoard {
        self.of_side(side).map(|placed| placed.square).collect()
    }

    /// How many things are still to be collected.
    pub fn left(&self) -> u32 {
        if self.takes_all {
            self.squares_of(Color::Black)
        } else {
            self.stars
        }
        .len()
    }

    /// A pawn always becomes a queen.
    pub fn moves(&self) -> Vec<Move> {
        let [own, theirs] = Color::ALL.map(|side| self.squares_of(side));
        let of_piece = |PlacedPiece {
                            piece,
                            square: from,
                            color,
                        }| {
            let attacks = rules::attacks(piece, color, from, own | theirs);
            let reach = match piece {
                Piece::Pawn => {
                    attacks & theirs | cozy_chess::get_pawn_quiets(from, color, own | theirs)
                }
                _ => attacks - own,
            };
            let promotion = move |to: Square| {
                (piece == Piece::Pawn && to.rank() == Rank::Eighth).then_some(Piece::Queen)
            };
            reach.into_iter().map(move |to| Move {
                from,
                to,
                promotion: promotion(to),
            })
        };
        self.of_side(Color::White)
            .filter(|placed| !self.blockers.has(placed.square))
            .flat_map(of_piece)
            .collect()
    }

    /// The position after either side's move.
    pub fn after(&self, mv: Move) -> Self {
        let mut next = self.clone();
        let moved = next.pieces[mv.from as usize].take();
        next.pieces[mv.to as usize] =
            moved.map(|(color, piece)| (color, mv.promotion.unwrap_or(piece)));
        if moved.is_some_and(|(color, _)| color == Color::White) {
            next.stars -= mv.to.bitboard();
        }
        next
    }

    /// Black's capture of the piece that has just moved to `to`, if it has one.
    pub fn capture_on(&self, to: Square) -> Option<Move> {
        let occupied = self.squares_of(Color::White) | self.squares_of(Color::Black);
        let guards = |placed: &PlacedPiece| {
            rules::attacks(placed.piece, placed.color, placed.square, occupied).has(to)
        };
        self.of_side(Color::Black).find(guards).map(|guard| Move {
            from: guard.square,
            to,
            promotion: None,
        })
    }

    /// The shortest way to collect what is left, by breadth-first search.
    pub fn route(&self) -> Result<Vec<Move>, NoRoute> {
        let mut seen = HashSet::from([self.clone()]);
        let mut frontier = VecDeque::from([(self.clone(), Vec::new())]);
        while let Some((course, route)) = frontier.pop_front() {
            if course.left() == 0 {
                return Ok(route);
            } else if seen.len() > MOST_POSITIONS {
                return Err(NoRoute::TooMany);
            }
            for mv in course.moves() {
                let next = course.after(mv);
                if !seen.contains(&next) && next.capture_on(mv.to).is_none() {
                    seen.insert(next.clone());
                    frontier.push_back((next, [&route[..], &[mv]].concat()));
                }
            }
        }
        Err(NoRoute::Impossible)
    }
}
