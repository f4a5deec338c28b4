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
    pub title: &'static str,
    pub idea: &'static str,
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
            Self::Mate => "Give checkmate.",
            Self::Promote => "Make a queen, and keep it safe.",
            Self::WinThePawn => "Win the pawn.",
            Self::Hold => "Hold the draw.",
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
        title: "Mate with a queen",
        idea: "Keep your queen a knight’s jump from the king, and it must back away to the edge. Leave it two squares \
            there, so that it is not stalemated. Then bring your own king up to help with the mate.",
        goal: DrillGoal::Mate,
        example: "8/8/8/4k3/8/8/8/3QK3 w",
        shortest: 7,
    },
    EndgameTopic {
        name: "two-rooks",
        title: "Mate with two rooks",
        idea: "One rook guards a rank, and the other checks on the next one. Take turns, as if climbing a ladder, until \
            the king is on the edge. When the king comes near a rook, slide that rook to the far side.",
        goal: DrillGoal::Mate,
        example: "8/8/8/4k3/R7/1R6/8/4K3 w",
        shortest: 5,
    },
    EndgameTopic {
        name: "rook",
        title: "Mate with a rook",
        idea: "Shut the king in a box with your rook, and bring your own king near. When the kings face each other, \
            check to push it back a rank. When they do not, make the box smaller or wait with the rook.",
        goal: DrillGoal::Mate,
        example: "8/8/3k4/8/8/8/8/R3K3 w",
        shortest: 11,
    },
    EndgameTopic {
        name: "promote",
        title: "Promote the pawn",
        idea: "Lead with your king, and keep the pawn behind it. Stand facing the other king with one square between \
            you, so that it must step aside: this is called the opposition. Push the pawn only once your king guards its path.",
        goal: DrillGoal::Promote,
        example: "4k3/8/8/4K3/8/4P3/8/8 w",
        shortest: 7,
    },
    EndgameTopic {
        name: "hold",
        title: "Stop the pawn",
        idea: "Get your king in front of the pawn, and stay there. When the other king steps up, face it with one square \
            between you: this is called the opposition. When you must give way, go straight back.",
        goal: DrillGoal::Hold,
        example: "8/8/8/3kp3/8/4K3/8/8 w",
        shortest: MOVES_TO_HOLD,
    },
    EndgameTopic {
        name: "queen-against-pawn",
        title: "Queen against pawn",
        idea: "Come closer with checks, and attack the pawn, until the king has to stand in front of it. Then the pawn \
            cannot move, so your own king gets one step. Do it again until your king arrives.",
        goal: DrillGoal::WinThePawn,
        example: "K7/1Q6/8/8/8/8/3kp3/8 w",
        shortest: 8,
    },
    EndgameTopic {
        name: "rook-against-pawn",
        title: "Rook against pawn",
        idea: "Your rook cannot win the pawn alone, so hurry back with your king, on the side away from the other king. \
            The rook belongs behind the pawn. If the other king has not come far, cut it off along a rank.",
        goal: DrillGoal::WinThePawn,
        example: "R7/5K2/8/8/2kp4/8/8/8 w",
        shortest: 5,
    },
    EndgameTopic {
        name: "two-bishops",
        title: "Mate with two bishops",
        idea: "Side by side, your bishops make a wall that the king cannot cross. Bring your own king up, and move the \
            wall a step at a time towards a corner. Watch for stalemate, and wait with a bishop if you need to.",
        goal: DrillGoal::Mate,
        example: "8/8/4k3/8/8/8/8/2B1KB2 w",
        shortest: 13,
    },
    EndgameTopic {
        name: "bishop-and-knight",
        title: "Bishop and knight",
        idea: "You can force mate only in a corner of your bishop’s colour, so the king will run to another. Drive it \
            along the edge from there, with your king close by. The knight hops in a W, guarding the squares that the bishop cannot.",
        goal: DrillGoal::Mate,
        example: "8/8/4k3/8/8/8/8/4KBN1 w",
        shortest: 22,
    },
];
