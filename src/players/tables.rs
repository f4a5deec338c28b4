//! The piece-square tables that stand for a player, whether or not it uses any.

use std::sync::LazyLock;

use super::PlayerSpec;
use crate::ai::eval::{EvalChoice, Tables, level_tables, parse_tables};

// `scripts/fit-tables` makes these averages.
static NETWORK: LazyLock<Tables> =
    LazyLock::new(|| built_in(include_str!("../../assets/tables/nnue.toml")));
static SMALL_NETWORK: LazyLock<Tables> =
    LazyLock::new(|| built_in(include_str!("../../assets/tables/nnue-small.toml")));
static TURING: LazyLock<Tables> =
    LazyLock::new(|| built_in(include_str!("../../assets/tables/turochamp.toml")));
static SHANNON: LazyLock<Tables> =
    LazyLock::new(|| built_in(include_str!("../../assets/tables/shannon.toml")));

fn built_in(text: &str) -> Tables {
    parse_tables(text).expect("the built-in tables are valid")
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The evaluator scores by them.
    Own,
    /// They are the average of its derived maps.
    Average,
    /// They were fitted to the moves that it chose.
    Fitted,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PlayerTables {
    pub tables: Tables,
    pub origin: Origin,
}

impl PlayerTables {
    /// Returns `None` for a network from a file, whose average has yet to be worked out.
    pub fn of_evaluator(eval: &EvalChoice) -> Option<Self> {
        let average = match eval {
            EvalChoice::SmallNnue => &SMALL_NETWORK,
            EvalChoice::Turochamp => &TURING,
            EvalChoice::Shannon => &SHANNON,
            _ if eval.is_built_in_network() => &NETWORK,
            _ => {
                return eval.tables().map(|tables| Self {
                    tables,
                    origin: Origin::Own,
                });
            }
        };
        Some(Self {
            tables: Tables::clone(average),
            origin: Origin::Average,
        })
    }

    /// The tables that can be had at once.
    pub fn of(player: &PlayerSpec) -> Option<Self> {
        match player.as_level() {
            Some(rating) => Some(Self {
                tables: level_tables(rating),
                origin: Origin::Fitted,
            }),
            None => Self::of_evaluator(player.evaluator()?),
        }
    }
}
