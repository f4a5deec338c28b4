//! How a game ended.

use super::Color;
use crate::language::{Argument, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Checkmate,
    Stalemate,
    InsufficientMaterial,
    ThreefoldRepetition,
    FiftyMoves,
    Resignation,
    Timeout,
    Agreement,
    /// The result was decided from the position. In our matches, both players' scores agreed on it.
    Adjudication,
    /// An engine failed, or a player broke a rule.
    Forfeit,
    /// A player left a game on a site.
    Abandonment,
    /// The result of a game from a file, where the position does not explain it.
    Recorded,
}

impl Ending {
    /// The endings that a position cannot show.
    pub const DECLARED: [Self; 6] = [
        Self::Abandonment,
        Self::Agreement,
        Self::Resignation,
        Self::Timeout,
        Self::Adjudication,
        Self::Forfeit,
    ];

    /// The ending that has this [label](Self::label).
    pub fn labelled(label: &str) -> Option<Self> {
        let by_the_rules = [
            Self::Checkmate,
            Self::Stalemate,
            Self::InsufficientMaterial,
            Self::ThreefoldRepetition,
            Self::FiftyMoves,
        ];
        by_the_rules
            .into_iter()
            .chain(Self::DECLARED)
            .find(|ending| ending.label() == label)
    }

    /// What the user reads in a narrow column.
    pub fn short_label(self) -> String {
        tr!(ending_short, ending = self)
    }

    /// A few English words, for files and the commands.
    pub fn label(self) -> &'static str {
        match self {
            Self::Checkmate => "checkmate",
            Self::Stalemate => "stalemate",
            Self::InsufficientMaterial => "insufficient material",
            Self::ThreefoldRepetition => "threefold repetition",
            Self::FiftyMoves => "the fifty-move rule",
            Self::Resignation => "resignation",
            Self::Timeout => "timeout",
            Self::Agreement => "agreement",
            Self::Adjudication => "adjudication",
            Self::Forfeit => "forfeit",
            Self::Abandonment => "abandonment",
            Self::Recorded => "the game's record",
        }
    }
}

impl Argument for Ending {
    fn to_value(&self) -> Value {
        Value::Phrase(match self {
            Self::Checkmate => phrase!(ending_checkmate),
            Self::Stalemate => phrase!(ending_stalemate),
            Self::InsufficientMaterial => phrase!(ending_no_material),
            Self::ThreefoldRepetition => phrase!(ending_repetition),
            Self::FiftyMoves => phrase!(ending_fifty_moves),
            Self::Resignation => phrase!(ending_resignation),
            Self::Timeout => phrase!(ending_timeout),
            Self::Agreement => phrase!(ending_agreement),
            Self::Adjudication => phrase!(ending_adjudication),
            Self::Forfeit => phrase!(ending_forfeit),
            Self::Abandonment => phrase!(ending_abandonment),
            Self::Recorded => phrase!(ending_recorded),
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// `None` for a draw.
    pub winner: Option<Color>,
    pub ending: Ending,
    /// What went wrong, in a forfeit.
    pub fault: Option<String>,
}

impl Outcome {
    pub fn win(winner: Color, ending: Ending) -> Self {
        Self {
            winner: Some(winner),
            ending,
            fault: None,
        }
    }

    pub fn draw(ending: Ending) -> Self {
        Self {
            winner: None,
            ending,
            fault: None,
        }
    }

    pub fn forfeit(loser: Color, fault: String) -> Self {
        Self {
            fault: Some(fault),
            ..Self::win(!loser, Ending::Forfeit)
        }
    }

    /// Reads a result as PGN writes it. Returns `None` for an unfinished game.
    pub fn recorded(result: &str) -> Option<Self> {
        match result {
            "1-0" => Some(Self::win(Color::White, Ending::Recorded)),
            "0-1" => Some(Self::win(Color::Black, Ending::Recorded)),
            "1/2-1/2" => Some(Self::draw(Ending::Recorded)),
            _ => None,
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

    /// Gives the result and its cause: "White wins by checkmate", "Draw by stalemate".
    pub fn summary(&self) -> String {
        match self.winner {
            Some(winner) => tr!(outcome_win, winner, ending = self.ending),
            None => tr!(outcome_draw, ending = self.ending),
        }
    }

    /// The reason, for someone who may not know the rule.
    pub fn explanation(&self) -> String {
        let loser = !self.winner.unwrap_or(Color::White);
        match self.ending {
            Ending::Checkmate => tr!(outcome_checkmate, loser),
            Ending::Stalemate => tr!(outcome_stalemate).into(),
            Ending::InsufficientMaterial => tr!(outcome_no_material).into(),
            Ending::ThreefoldRepetition => tr!(outcome_repetition).into(),
            Ending::FiftyMoves => tr!(outcome_fifty_moves).into(),
            Ending::Resignation => tr!(outcome_resigned, loser),
            Ending::Timeout if self.winner.is_some() => tr!(outcome_out_of_time, loser),
            Ending::Timeout => tr!(outcome_out_of_time_draw).into(),
            Ending::Agreement => tr!(outcome_agreement).into(),
            Ending::Adjudication => tr!(outcome_adjudication).into(),
            Ending::Abandonment => tr!(outcome_left, loser),
            Ending::Forfeit => tr!(
                outcome_forfeit,
                loser,
                cause = self.fault.as_deref().unwrap_or(tr!(outcome_rule_broken))
            ),
            Ending::Recorded => tr!(outcome_recorded).into(),
        }
    }
}
