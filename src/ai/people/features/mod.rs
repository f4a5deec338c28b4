//! What the network is told about a position and about each legal move. Each fact picks one row of weights.
//! Squares are seen from the mover's end of the board. Any change here needs a new version of the model's file.

mod contacts;
mod facts;
mod scores;
mod shape;

use self::facts::{Case, Facts, any_kind, count, flag, kind, size};
use super::lookahead::{Lookahead, MATE};
use crate::ai::eval::{Centipawns, Phase, material};
use crate::chess::{
    BitBoard, Board, Capture, Color, Game, Piece, PlacedPiece, Square, landing_square, piece_at,
    rules,
};

pub const POSITION_ROWS: usize = 1800;
pub const MOVE_ROWS: usize = 9600;
/// A move's first two facts are its piece with the square that it goes to, and with the one that it leaves.
pub const SQUARE_ROWS: usize = 2 * Piece::NUM * Square::NUM;

const LONG_AGO: usize = 7;

#[derive(Clone, Default)]
pub struct Features {
    pub position: Vec<u16>,
    rows: Vec<u16>,
    /// Where each move's rows end, in the order of the lookahead's glances.
    ends: Vec<usize>,
}

fn attackers_of(board: &Board, square: Square, side: Color) -> BitBoard {
    rules::attackers(board, square, board.occupied()) & board.colors(side)
}

fn cheapest(board: &Board, pieces: BitBoard) -> Option<Piece> {
    Piece::ALL
        .into_iter()
        .find(|&piece| !(board.pieces(piece) & pieces).is_empty())
}

/// The side's pieces that are attacked and undefended, or attacked by a cheaper piece.
fn hanging(board: &Board, side: Color) -> BitBoard {
    let is_hanging = |&square: &Square| {
        let all = rules::attackers(board, square, board.occupied());
        cheapest(board, all & board.colors(!side)).is_some_and(|attacker| {
            (all & board.colors(side)).is_empty()
                || (attacker != Piece::King
                    && material::value(attacker) < material::value(piece_at(board, square)))
        })
    };
    (board.colors(side) - board.pieces(Piece::King))
        .iter()
        .filter(is_hanging)
        .collect()
}

/// One of the last few moves.
#[derive(Clone, Copy)]
struct Recent {
    from: Square,
    to: Square,
    piece: Piece,
    victim: Option<Piece>,
}

/// What all of a position's moves are compared with.
struct Scene<'a> {
    board: &'a Board,
    side: Color,
    lookahead: &'a Lookahead,
    /// The opponent's last move, and the mover's before it.
    recent: [Option<Recent>; 2],
    /// The two moves before those.
    earlier: [Option<Recent>; 2],
    /// How many moves ago each square's piece arrived, up to `LONG_AGO`.
    ages: [usize; Square::NUM],
    own_hanging: BitBoard,
    their_hanging: BitBoard,
    best_at_once: Centipawns,
    best_answered: Centipawns,
    earlier_keys: Vec<u64>,
}

impl Features {
    pub fn of(game: &Game, lookahead: &Lookahead) -> Self {
        let board = game.board();
        let side = game.mover();
        let glances = &lookahead.glances;
        let recent = |back: usize| {
            let before = game.position_at(game.len().checked_sub(back)?).board();
            let mv = game.moves()[game.len() - back];
            before.is_legal(mv).then(|| Recent {
                from: mv.from,
                to: landing_square(before, mv),
                piece: piece_at(before, mv.from),
                victim: Capture::of(before, mv).map(|capture| capture.victim),
            })
        };
        let mut ages = [LONG_AGO; Square::NUM];
        for (back, moved) in (1..=2 * LONG_AGO)
            .rev()
            .filter_map(|back| Some((back, recent(back)?)))
        {
            ages[moved.to as usize] = (back - 1) / 2;
        }
        let scene = Scene {
            earlier: [3, 4].map(recent),
            ages,
            board,
            side,
            lookahead,
            recent: [1, 2].map(recent),
            own_hanging: hanging(board, side),
            their_hanging: hanging(board, !side),
            best_at_once: glances
                .iter()
                .map(|glance| glance.at_once)
                .max()
                .unwrap_or(0),
            best_answered: glances
                .iter()
                .filter_map(|glance| glance.answered)
                .max()
                .unwrap_or(0),
            earlier_keys: game.repeatable_keys(),
        };
        let mut features = Self {
            rows: Vec::with_capacity(40 * glances.len()),
            ..Self::default()
        };
        scene.describe_position(&mut Facts {
            rows: &mut features.position,
            next: 0,
        });
        for (place, glance) in glances.iter().enumerate() {
            let facts = &mut Facts {
                rows: &mut features.rows,
                next: 0,
            };
            scene.describe_move(glance, facts);
            scene.describe_contacts(glance, facts);
            scene.describe_scores(place, glance, facts);
            scene.describe_surroundings(glance, facts);
            assert!(facts.next <= MOVE_ROWS, "{}", facts.next);
            features.ends.push(features.rows.len());
        }
        features
    }

    /// The rows of each move.
    pub fn moves(&self) -> impl Iterator<Item = &[u16]> {
        let starts = [0].into_iter().chain(self.ends.iter().copied());
        starts
            .zip(&self.ends)
            .map(|(start, &end)| &self.rows[start..end])
    }
}

impl Scene<'_> {
    fn square(&self, square: Square) -> Case {
        Case(square.relative_to(self.side) as usize, Square::NUM)
    }

    fn describe_position(&self, facts: &mut Facts) {
        let board = self.board;
        let best = self.lookahead.best();
        let placed = |placed: PlacedPiece| {
            [
                flag(placed.color == self.side),
                kind(placed.piece),
                self.square(placed.square),
            ]
        };
        facts.each([2, 6, 64], PlacedPiece::all(board).map(placed));
        for recent in self.recent {
            facts.each(
                [6, 64],
                recent.map(|recent| [kind(recent.piece), self.square(recent.to)]),
            );
            facts.one([any_kind(recent.and_then(|recent| recent.victim))]);
        }
        facts.one([flag(best < 0), size(best.abs())]);
        facts.one([count(material::lead(board, self.side) / 100 + 12, 25)]);
        facts.one([size(self.lookahead.danger.0), flag(rules::in_check(board))]);
        facts.one([count(
            (Phase::of(board).opening_share() * 12.0) as usize,
            13,
        )]);
        facts.one([
            count((3 * board.fullmove_number().min(40)).isqrt(), 11),
            flag(self.side == Color::White),
        ]);
        for side in [self.side, !self.side] {
            let rights = board.castle_rights(side);
            facts.one([flag(rights.short.is_some()), flag(rights.long.is_some())]);
        }
        let second = self
            .lookahead
            .glances
            .get(1)
            .map_or(-MATE, |glance| glance.settled);
        facts.one([size(best - second)]);
        assert!(facts.next <= POSITION_ROWS, "{}", facts.next);
    }
}
