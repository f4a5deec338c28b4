//! The evaluator that finishes games: the classic tables blended into endgame ones, and a term that
//! hunts a bare king.

use super::Tables;
use super::classic_tables::CLASSIC;
use super::endgame_tables::ENDGAME;

pub static PHASED: Tables = Tables {
    opening: CLASSIC,
    endgame: ENDGAME,
    hunts_bare_king: true,
};
