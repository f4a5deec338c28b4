//! Endgames to practise against perfect defence.

mod drill;
mod opponent;
mod setup;
#[cfg(test)]
mod tests;

pub use drill::Drill;

use crate::chess::{Board, Color, Piece, rules};

/// The user has White in every ending.
pub struct EndgameTopic {
    /// What attempts know it by.
    pub name: &'static str,
    pub title: fn() -> &'static str,
    pub idea: fn() -> &'static str,
    pub goal: DrillGoal,
    /// A typical position. Each drill has the same pieces.
    pub example: &'static str,
    /// A drill takes at least this many moves of perfect play.
    shortest: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrillGoal {
    Mate,
    /// Getting a queen or a rook that cannot be taken.
    Promote,
    /// Leaving the other king alone against a queen or a rook.
    WinThePawn,
    Hold,
}

/// A draw is held once it has lasted this many moves.
const MOVES_TO_HOLD: u16 = 12;

impl DrillGoal {
    pub fn task(self) -> &'static str {
        match self {
            Self::Mate => tr!(drills_task_mate),
            Self::Promote => tr!(drills_task_promote),
            Self::WinThePawn => tr!(drills_task_win_the_pawn),
            Self::Hold => tr!(drills_task_hold),
        }
    }

    /// Whether it has been reached after the user's `moves`, given that the result has not been thrown away.
    fn is_reached(self, board: &Board, moves: u16) -> bool {
        let has_heavy_piece = !((board.pieces(Piece::Queen) | board.pieces(Piece::Rook))
            & board.colors(Color::White))
        .is_empty();
        let is_alone = board.colors(Color::Black).len() == 1;
        !rules::has_legal_move(board)
            || match self {
                Self::Mate => false,
                Self::Promote | Self::WinThePawn => has_heavy_piece && is_alone,
                Self::Hold => moves >= MOVES_TO_HOLD || rules::insufficient_material(board),
            }
    }
}

pub const ENDINGS: [EndgameTopic; 9] = [
    EndgameTopic {
        name: "queen",
        title: || tr!(drills_queen),
        idea: || tr!(drills_queen_idea),
        goal: DrillGoal::Mate,
        example: "8/8/8/4k3/8/8/8/3QK3 w",
        shortest: 7,
    },
    EndgameTopic {
        name: "two-rooks",
        title: || tr!(drills_two_rooks),
        idea: || tr!(drills_two_rooks_idea),
        goal: DrillGoal::Mate,
        example: "8/8/8/4k3/R7/1R6/8/4K3 w",
        shortest: 5,
    },
    EndgameTopic {
        name: "rook",
        title: || tr!(drills_rook),
        idea: || tr!(drills_rook_idea),
        goal: DrillGoal::Mate,
        example: "8/8/3k4/8/8/8/8/R3K3 w",
        shortest: 11,
    },
    EndgameTopic {
        name: "promote",
        title: || tr!(drills_promote),
        idea: || tr!(drills_promote_idea),
        goal: DrillGoal::Promote,
        example: "4k3/8/8/4K3/8/4P3/8/8 w",
        shortest: 7,
    },
    EndgameTopic {
        name: "hold",
        title: || tr!(drills_hold),
        idea: || tr!(drills_hold_idea),
        goal: DrillGoal::Hold,
        example: "8/8/8/3kp3/8/4K3/8/8 w",
        shortest: MOVES_TO_HOLD,
    },
    EndgameTopic {
        name: "queen-against-pawn",
        title: || tr!(drills_queen_against_pawn),
        idea: || tr!(drills_queen_against_pawn_idea),
        goal: DrillGoal::WinThePawn,
        example: "K7/1Q6/8/8/8/8/3kp3/8 w",
        shortest: 8,
    },
    EndgameTopic {
        name: "rook-against-pawn",
        title: || tr!(drills_rook_against_pawn),
        idea: || tr!(drills_rook_against_pawn_idea),
        goal: DrillGoal::WinThePawn,
        example: "R7/5K2/8/8/2kp4/8/8/8 w",
        shortest: 5,
    },
    EndgameTopic {
        name: "two-bishops",
        title: || tr!(drills_two_bishops),
        idea: || tr!(drills_two_bishops_idea),
        goal: DrillGoal::Mate,
        example: "8/8/4k3/8/8/8/8/2B1KB2 w",
        shortest: 13,
    },
    EndgameTopic {
        name: "bishop-and-knight",
        title: || tr!(drills_bishop_and_knight),
        idea: || tr!(drills_bishop_and_knight_idea),
        goal: DrillGoal::Mate,
        example: "8/8/4k3/8/8/8/8/4KBN1 w",
        shortest: 22,
    },
];
