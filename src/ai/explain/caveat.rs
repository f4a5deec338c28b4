//! What a reader should know beside the reason for a move.

use std::fmt;

use crate::ai::search::Effort;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Caveat {
    TablesChanged,
    OverBudget,
    /// An outside engine stopped far short of this limit.
    StoppedShort(Effort),
    /// A selective search followed only some of the legal moves.
    Followed {
        followed: usize,
        legal: usize,
    },
}

impl fmt::Display for Caveat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::TablesChanged => tr!(why_tables_changed).to_owned(),
            Self::OverBudget => tr!(why_over_budget).to_owned(),
            Self::StoppedShort(limit) => tr!(why_stopped_short, limit = limit.to_string()),
            Self::Followed { followed, legal } => tr!(why_followed, followed, legal),
        })
    }
}
