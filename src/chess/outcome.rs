//! How a game ended.

use super::{Color, names};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Checkmate,
    Stalemate,
    InsufficientMaterial,
    ThreefoldRepetition,
    FiftyMoves,
    Resignation,
    /// The result of a game from a file, where the position does not explain it.
    Recorded,
}

impl Ending {
    /// A few words for lists and sentences.
    pub fn label(self) -> &'static str {
        match self {
            Self::Checkmate => "checkmate",
            Self::Stalemate => "stalemate",
            Self::InsufficientMaterial => "insufficient material",
            Self::ThreefoldRepetition => "threefold repetition",
            Self::FiftyMoves => "the fifty-move rule",
            Self::Resignation => "resignation",
            Self::Recorded => "the game's record",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// `None` for a draw.
    pub winner: Option<Color>,
    pub ending: Ending,
}

impl Outcome {
    pub fn win(winner: Color, ending: Ending) -> Self {
        Self {
            winner: Some(winner),
            ending,
        }
    }

    pub fn draw(ending: Ending) -> Self {
        Self {
            winner: None,
            ending,
        }
    }

    /// The result as PGN writes it.
    pub fn result(&self) -> &'static str {
        match self.winner {
            Some(Color::White) => "1-0",
            Some(Color::Black) => "0-1",
            None => "1/2-1/2",
        }
    }

    /// "White wins by checkmate", "Draw by stalemate".
    pub fn summary(&self) -> String {
        match self.winner {
            Some(winner) => format!("{} wins by {}", names::side(winner), self.ending.label()),
            None => format!("Draw by {}", self.ending.label()),
        }
    }

    /// The reason, for someone who may not know the rule.
    pub fn explanation(&self) -> String {
        let loser = self.winner.map_or("", |winner| names::side(!winner));
        match self.ending {
            Ending::Checkmate => format!("Checkmate: {loser}'s king has no escape."),
            Ending::Stalemate => "Stalemate: no legal move, and no check.".into(),
            Ending::InsufficientMaterial => "Insufficient material: nobody can mate.".into(),
            Ending::ThreefoldRepetition => "Repetition: the same position three times.".into(),
            Ending::FiftyMoves => "Fifty moves without a capture or a pawn move.".into(),
            Ending::Resignation => format!("{loser} resigned."),
            Ending::Recorded => "That is the result in the game's file.".into(),
        }
    }
}
