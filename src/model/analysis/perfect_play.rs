//! What the endgame tables say of the displayed position.

use crate::ai::endgame::{self, Dtm, Uncovered, Wait};
use crate::ai::stop_flag::StopFlag;
use crate::chess::{Move, Piece, PlacedPiece, Position, Square, rules};
use crate::jobs::{Query, Waker};

pub struct TableAnswer {
    pub position: Position,
    pub result: Dtm,
    /// Every legal move, the best first.
    pub moves: Vec<(Move, Dtm)>,
    /// A map for each piece: White's and then Black's, each side's king first.
    pub maps: Vec<PieceMap>,
}

pub struct PieceMap {
    pub placed: PlacedPiece,
    /// The result for the side to move if the piece stood on each square, where it can.
    pub results: [Option<Dtm>; Square::NUM],
}

impl TableAnswer {
    fn of(position: Position, stop: &StopFlag) -> Option<Self> {
        let board = position.board();
        endgame::check_covered(board).ok()?;
        let wait = Wait::Until(stop);
        let map = |placed: PlacedPiece| {
            let result_on = |square| {
                let moved = position
                    .with_piece_moved(Some(placed.square), PlacedPiece { square, ..placed })?;
                let is_comparable =
                    moved.mover() == position.mover() && rules::can_stand(placed.piece, square);
                is_comparable.then(|| endgame::result(moved.board(), wait))?
            };
            PieceMap {
                placed,
                results: Square::ALL.map(result_on),
            }
        };
        let mut maps: Vec<PieceMap> = PlacedPiece::all(board).map(map).collect();
        maps.sort_by_key(|map| {
            (
                map.placed.color as usize,
                std::cmp::Reverse(map.placed.piece),
            )
        });
        Some(Self {
            result: endgame::result(board, wait)?,
            moves: endgame::results_of_moves(board, wait)?,
            maps,
            position,
        })
    }
}

#[derive(Default)]
pub struct PerfectPlay {
    query: Query<Position, Option<TableAnswer>>,
    /// The piece whose map is on show. It stays chosen as it moves.
    pub chosen: Option<PlacedPiece>,
}

impl PerfectPlay {
    pub fn follow(&mut self, position: &Position, waker: &Waker) {
        self.query.ask("endgame", position, waker, TableAnswer::of);
    }

    pub fn uncovered(&self) -> Option<Uncovered> {
        endgame::check_covered(self.query.question()?.board()).err()
    }

    pub fn answer(&self) -> Option<&TableAnswer> {
        self.query.answer()?.as_ref()
    }

    /// The chosen piece's map. Until one is chosen, it is that of the strongest piece besides the kings.
    pub fn map(&self) -> Option<&PieceMap> {
        self.answer()?
            .maps
            .iter()
            .max_by_key(|PieceMap { placed, .. }| {
                let is_its_kind = self.chosen.is_some_and(|chosen| {
                    (chosen.color, chosen.piece) == (placed.color, placed.piece)
                });
                (
                    self.chosen == Some(*placed),
                    is_its_kind,
                    placed.piece != Piece::King,
                    placed.piece,
                )
            })
    }
}
