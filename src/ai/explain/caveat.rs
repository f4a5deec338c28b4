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
        match self {
            Self::TablesChanged => {
                f.write_str("Its tables have changed since, and these scores are by the new ones.")
            }
            Self::OverBudget => {
                f.write_str("There were too many lines to search in full, so it cut them short.")
            }
            Self::StoppedShort(limit) => write!(f, "It stopped far short of its limit of {limit}."),
            Self::Followed { followed, legal } => {
                write!(f, "It followed {followed} of its {legal} moves.")
            }
        }
    }
}
