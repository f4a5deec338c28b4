//! The choices among quiet moves that a player has made, from which its tables can be told.

use std::collections::HashSet;

use crate::ai::eval::{Phase, material};
use crate::ai::search::exchange;
use crate::chess::{
    Board, Capture, Castling, Color, Game, Move, Piece, Square, for_each_change, legal_moves,
    piece_at, rules,
};

/// A cell that no piece reads, which pads a move that changes fewer than the most.
pub const NO_CELL: u16 = (Piece::NUM * Square::NUM) as u16;
/// What draws a player to a move, whatever its squares are worth.
pub const HABITS: usize = 7;

/// One move that could have been played.
pub struct Alternative {
    /// The cells that it fills and those that it empties. Only castling has two of each.
    pub reached: [u16; 2],
    pub left: [u16; 2],
    /// Bit `n` is set if it has habit `n`.
    pub habits: u8,
}

/// A position in which a safe quiet move was played, or a piece was taken in one of several safe ways. Only the
/// second kind shows which of two files a pawn prefers.
pub struct QuietChoice {
    /// The move that was played comes first.
    pub alternatives: Vec<Alternative>,
    pub opening_share: f32,
}

#[derive(Default)]
pub struct QuietChoices {
    pub all: Vec<QuietChoice>,
    pub games: u64,
    /// Each position and move counts once, or a favourite opening would outweigh all else.
    seen: HashSet<(u64, Move)>,
}

impl QuietChoices {
    /// More would take longer to fit, and change little.
    const MOST: usize = 40_000;

    pub fn is_full(&self) -> bool {
        self.all.len() >= Self::MOST
    }

    /// Adds the moves that these sides made from `first_ply` on.
    pub fn add(&mut self, game: &Game, sides: &[Color], first_ply: usize) {
        self.games += 1;
        for (ply, (position, mv)) in game.steps().enumerate().skip(first_ply) {
            let board = position.board();
            if sides.contains(&position.mover()) && self.seen.insert((board.hash(), mv)) {
                let own_last = ply.checked_sub(2).map(|ply| game.moves()[ply].to);
                self.all.extend(QuietChoice::of(board, mv, own_last));
            }
        }
    }
}

/// The most that `side` could lose by an exchange on one square.
fn danger(board: &Board, side: Color) -> i32 {
    let mut attacked = cozy_chess::BitBoard::EMPTY;
    for from in board.colors(!side) {
        attacked |= rules::attacks(piece_at(board, from), !side, from, board.occupied());
    }
    let targets = (attacked & board.colors(side)) - board.pieces(Piece::King);
    targets
        .iter()
        .map(|square| exchange::loss_on(board, square))
        .max()
        .unwrap_or(0)
}

impl QuietChoice {
    fn of(board: &Board, played: Move, own_last: Option<Square>) -> Option<Self> {
        let side = board.side_to_move();
        let victim = |mv| Capture::of(board, mv).map(|capture| capture.square);
        let alternative = |mv: Move| {
            if victim(mv) != victim(played) || mv.promotion.is_some() {
                return None;
            }
            let mut after = board.clone();
            after.try_play(mv).ok()?;
            (danger(&after, side) <= 0 && rules::has_legal_move(&after))
                .then(|| Alternative::of(board, mv, &after, own_last))
        };
        // Against a bare king, a player goes by mating and not by squares.
        if board.colors(!side).len() == 1 {
            return None;
        }
        let mut alternatives = vec![alternative(played)?];
        alternatives.extend(
            legal_moves(board)
                .into_iter()
                .filter(|&mv| mv != played)
                .filter_map(alternative),
        );
        (alternatives.len() > 1).then(|| Self {
            alternatives,
            opening_share: Phase::of(board).opening_share(),
        })
    }
}

impl Alternative {
    fn of(board: &Board, mv: Move, after: &Board, own_last: Option<Square>) -> Self {
        let side = board.side_to_move();
        let mut cells = [[NO_CELL; 2]; 2];
        for_each_change(board, mv, |placed, change| {
            if placed.color != side {
                return;
            }
            let own = &mut cells[usize::from(change < 0)];
            let cell =
                placed.piece as usize * Square::NUM + placed.square.relative_to(side) as usize;
            own[usize::from(own[0] != NO_CELL)] = cell as u16;
        });
        let piece = piece_at(board, mv.from);
        let [from, to] = [mv.from, mv.to].map(|square| square.rank().relative_to(side));
        let threat = danger(after, !side);
        let habits: [bool; HABITS] = [
            piece != Piece::Pawn && to > from,
            to < from,
            rules::in_check(after),
            threat > 0,
            threat > material::value(Piece::Pawn),
            Castling::of(board, mv).is_some(),
            own_last == Some(mv.from),
        ];
        let habits = habits
            .iter()
            .rev()
            .fold(0, |bits, &has| bits << 1 | u8::from(has));
        Self {
            reached: cells[0],
            left: cells[1],
            habits,
        }
    }
}
