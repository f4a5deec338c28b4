//! Captures and pawn moves. They can never be undone, so they lead to positions whose results are known already.

use cozy_chess::{get_between_rays, get_king_moves, get_pawn_attacks, get_pawn_quiets};

use super::Dtm;
use super::layout::{Lineup, PROMOTIONS, Place};
use crate::chess::{BitBoard, Color, Piece, PlacedPiece, Rank, Square, rules};

/// The results in each table, by the number of its material. Those that are not needed are empty.
pub type Known = [Vec<Dtm>];

pub fn occupied(row: &[PlacedPiece]) -> BitBoard {
    row.iter().map(|placed| placed.square).collect()
}

/// The best that `mover` can get by a capture or a pawn move, for each of the black king's squares in `kings`.
/// It is [`Dtm::ILLEGAL`] where there is no such move.
pub fn best(known: &Known, row: &Lineup, mover: Color, kings: BitBoard) -> [Dtm; Square::NUM] {
    let mut best = [Dtm::ILLEGAL; Square::NUM];
    let mut offer = |king: Square, after: Dtm| {
        if after != Dtm::ILLEGAL {
            best[king as usize] = best[king as usize].max(after.before());
        }
    };
    let is_prey = |placed: &&PlacedPiece| placed.color != mover && placed.piece != Piece::King;
    let prey: BitBoard = row
        .iter()
        .filter(is_prey)
        .map(|placed| placed.square)
        .collect();
    for moving in row.iter().filter(|placed| placed.color == mover) {
        let from = moving.square;
        let is_pawn = moving.piece == Piece::Pawn;
        let mut targets = rules::attacks(moving.piece, mover, from, occupied(row)) & prey;
        if is_pawn {
            targets |= get_pawn_quiets(from, mover, occupied(row));
        }
        for to in targets {
            let promotes = is_pawn && to.rank() == Rank::Eighth.relative_to(mover);
            for &piece in if promotes {
                &PROMOTIONS[..]
            } else {
                std::slice::from_ref(&moving.piece)
            } {
                let after = moved(
                    row,
                    from,
                    PlacedPiece {
                        color: mover,
                        piece,
                        square: to,
                    },
                );
                let Some(place) = Place::of(&after, !mover) else {
                    continue;
                };
                let passant = is_pawn
                    .then(|| en_passant(&after, from, to, mover))
                    .flatten();
                for king in kings - get_between_rays(from, to) - to.bitboard() {
                    let look_up = |place: Place| known[place.material.number()][place.index(king)];
                    // With so few pieces, a capture en passant is never the only legal move of a side that
                    // is not in check. So it can only add to that side's choices.
                    let taken = passant.map(look_up).filter(|&taken| taken != Dtm::ILLEGAL);
                    offer(
                        king,
                        match (look_up(place), taken) {
                            (left, Some(taken)) if left != Dtm::ILLEGAL => left.max(taken.before()),
                            (left, _) => left,
                        },
                    );
                }
            }
        }
    }
    if mover == Color::Black {
        for victim in prey {
            let after: Lineup = row
                .iter()
                .copied()
                .filter(|placed| placed.square != victim)
                .collect();
            let result = match Place::of(&after, Color::White) {
                Some(place) => known[place.material.number()][place.index(victim)],
                None if get_king_moves(after[0].square).has(victim) => Dtm::ILLEGAL,
                None => Dtm::DRAW,
            };
            for king in (get_king_moves(victim) & kings).iter() {
                offer(king, result);
            }
        }
    }
    best
}

/// The row once the piece on `from` has become `landed`, and taken whatever stood there.
fn moved(row: &Lineup, from: Square, landed: PlacedPiece) -> Lineup {
    let survivors = row.iter().filter(|placed| placed.square != landed.square);
    survivors
        .map(|&placed| {
            if placed.square == from {
                landed
            } else {
                placed
            }
        })
        .collect()
}

/// Where the positions are in which the pawn that has just moved has been taken en passant, if it can be.
fn en_passant(after: &Lineup, from: Square, to: Square, mover: Color) -> Option<Place> {
    let passed = get_between_rays(from, to).next_square()?;
    let &taker = after.iter().find(|placed| {
        placed.piece == Piece::Pawn
            && placed.color != mover
            && get_pawn_attacks(passed, mover).has(placed.square)
    })?;
    let mut taken = moved(
        after,
        taker.square,
        PlacedPiece {
            square: passed,
            ..taker
        },
    );
    taken.retain(|placed| placed.square != to);
    Place::of(&taken, mover)
}
