//! Who plays a side.

use std::fmt;
use std::str::FromStr;

use crate::session::player::{Opponent, PlayerSpec, SpecError};

#[derive(Clone, Debug, PartialEq)]
pub enum Seat {
    Human,
    Ai(PlayerSpec),
}

impl Seat {
    pub fn ai(&self) -> Option<&PlayerSpec> {
        match self {
            Self::Human => None,
            Self::Ai(spec) => Some(spec),
        }
    }

    pub fn is_human(&self) -> bool {
        *self == Self::Human
    }

    /// Fills in the seats that were not given, so that a human plays against an AI.
    pub fn pair(white: Option<Self>, black: Option<Self>) -> [Self; 2] {
        let facing = |other: &Self| match other {
            Self::Human => Self::Ai(Opponent::first()),
            Self::Ai(_) => Self::Human,
        };
        let white = white.or(black.as_ref().map(facing)).unwrap_or(Self::Human);
        let black = black.unwrap_or_else(|| facing(&white));
        [white, black]
    }
}

impl FromStr for Seat {
    type Err = SpecError;

    fn from_str(text: &str) -> Result<Self, SpecError> {
        if text.trim().eq_ignore_ascii_case("human") {
            Ok(Self::Human)
        } else {
            text.parse().map(Self::Ai)
        }
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Human => f.write_str("human"),
            Self::Ai(spec) => spec.fmt(f),
        }
    }
}
