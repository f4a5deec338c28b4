//! A position's result, with its distance to mate (DTM), in one byte.

use std::cmp::Ordering;

use crate::chess::{Board, rules};

/// The result for the side to move. A greater one is better: a quicker win, or a slower loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Dtm(pub(super) i8);

impl Dtm {
    pub const DRAW: Self = Self(0);
    /// What a table holds for a position that cannot arise. It is worse than any result.
    pub(super) const ILLEGAL: Self = Self(i8::MIN);

    /// Mate comes after this many half-moves. If that is odd, the side to move gives it.
    pub fn mate_after(plies: u8) -> Self {
        let size = i8::MAX - plies as i8;
        Self(if plies % 2 == 1 { size } else { -size })
    }

    /// The half-moves until mate, unless it is a draw.
    pub fn plies(self) -> Option<u8> {
        (self != Self::DRAW).then(|| (i8::MAX - self.0.saturating_abs()) as u8)
    }

    /// The whole moves until mate, as a chess player counts them.
    pub fn moves(self) -> Option<u8> {
        self.plies().map(|plies| plies.div_ceil(2))
    }

    /// The result for the side whose move led here.
    pub fn before(self) -> Self {
        Self(self.0.signum() - self.0.max(-i8::MAX))
    }

    /// How it compares with a draw: greater for a win, and less for a loss.
    pub fn result(self) -> Ordering {
        self.cmp(&Self::DRAW)
    }

    /// What it means for the move that has this result: "Wins: mate in 5".
    pub fn of_move(self) -> String {
        match self.moves() {
            None => tr!(search_tables_draws).into(),
            Some(moves) if self > Self::DRAW => tr!(search_tables_wins, moves),
            Some(moves) => tr!(search_tables_loses, moves),
        }
    }

    /// Whether the mate comes before the fifty-move rule could stop it, even with no capture or pawn move.
    pub fn is_in_time(self, board: &Board) -> bool {
        u32::from(board.halfmove_clock()) + self.plies().map_or(0, u32::from) <= rules::FIFTY_MOVES
    }

    /// What it means for the position that has this result.
    pub fn sentence(self, board: &Board) -> String {
        let winner = if self > Self::DRAW {
            board.side_to_move()
        } else {
            !board.side_to_move()
        };
        match self.moves() {
            None => tr!(search_tables_drawn).into(),
            Some(0) => tr!(search_tables_mated, winner),
            Some(moves) if self.is_in_time(board) => tr!(search_tables_won, winner, moves),
            Some(moves) => tr!(search_tables_won_slowly, winner, moves),
        }
    }

    pub fn result_name(self) -> &'static str {
        match self.result() {
            Ordering::Greater => "win",
            Ordering::Equal => "draw",
            Ordering::Less => "loss",
        }
    }
}
