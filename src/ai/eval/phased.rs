//! The evaluator that finishes games: the classic tables blended into endgame ones, and a term that
//! hunts a bare king.

use super::classic_tables::CLASSIC;
use super::endgame_tables::ENDGAME;
use super::{Endings, Tables};

pub static PHASED: Tables = Tables {
    opening: CLASSIC,
    endgame: ENDGAME,
    endings: Endings::BareKing,
};
