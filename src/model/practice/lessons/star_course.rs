//! A game of collecting stars, or else Black's pieces. Only White moves, and there need be no kings.

use std::collections::{HashSet, VecDeque};

use super::loose_pieces::{moves_to, pieces_of, placed_on, reach};
use crate::chess::{BitBoard, Color, Move, PlacedPiece, Square, rules};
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
    #[error("{}", tr!(practise_file_no_route))]
    Impossible,
    #[error("{}", tr!(practise_file_too_many_routes))]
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
        placed_on(&self.pieces, square)
    }

    fn of_side(&self, side: Color) -> impl Iterator<Item = PlacedPiece> {
        pieces_of(&self.pieces, side)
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

    pub fn moves(&self) -> Vec<Move> {
        let [own, theirs] = Color::ALL.map(|side| self.squares_of(side));
        let of_piece = |placed| moves_to(placed, reach(placed, own, theirs));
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
