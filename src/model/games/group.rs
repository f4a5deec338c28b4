//! The sets of games that a figure can be about.

use super::Summary;
use super::summary::shown_player;
use crate::ai::people::site_rating::Speed;
use crate::chess::rules::repetition_key;
use crate::chess::{Color, Game, names};
use crate::language::in_english;
use crate::review::peers::Topic;
use crate::text::words;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Group {
    Side(Color),
    Speed(Speed),
    /// A family of openings, such as the Sicilian Defense, with the user's side.
    Opening(Color, String),
    Opponent(String),
    /// The games with a mistake of this kind, or in this situation.
    Topic(Topic),
    /// The games that reach a position, by its key, with the user's side and any move that led to it.
    Position(Color, u64, Option<String>),
}

impl Group {
    /// The groups in whose results a game counts.
    pub fn all_of(game: &Summary) -> impl Iterator<Item = Self> {
        let opening = game
            .side
            .zip(game.family())
            .map(|(side, name)| Self::Opening(side, name.into()));
        let opponent = Some(Self::Opponent(game.opponent.clone()));
        [
            game.side.map(Self::Side),
            game.speed.map(Self::Speed),
            opening,
            opponent,
        ]
        .into_iter()
        .flatten()
    }

    /// The user's games as `side` that reach a game's last position.
    pub fn reaching(side: Color, game: &Game) -> Self {
        let played = game
            .step_to(game.len())
            .map(|(before, mv)| before.numbered(mv));
        Self::Position(side, repetition_key(game.board()), played)
    }

    pub fn has(&self, game: &Summary) -> bool {
        game.points().is_some()
            && match self {
                Self::Side(side) => game.side == Some(*side),
                Self::Speed(speed) => game.speed == Some(*speed),
                Self::Opening(side, name) => {
                    game.side == Some(*side) && game.family() == Some(name)
                }
                Self::Opponent(name) => game.opponent == *name,
                Self::Topic(topic) => game.worst_ply(*topic).is_some(),
                Self::Position(side, key, _) => {
                    game.side == Some(*side) && game.visit(*key, 0).is_some()
                }
            }
    }

    /// It puts groups of one kind in an order that is the same in any language.
    pub(super) fn sort_key(&self) -> (&str, &str) {
        match self {
            Self::Side(side) | Self::Position(side, ..) => (names::side_tag(*side), ""),
            Self::Speed(speed) => (in_english(|| speed.name()), ""),
            Self::Opening(side, name) => (names::side_tag(*side), name.as_str()),
            Self::Opponent(name) => ("", name.as_str()),
            Self::Topic(_) => ("", ""),
        }
    }

    pub fn label(&self) -> String {
        match self {
            Self::Side(side) => tr!(games_as_side, side),
            Self::Speed(speed) => speed.name().into(),
            Self::Opening(side, name) => {
                tr!(games_group_opening, side, opening = words::opening(name))
            }
            Self::Opponent(name) => tr!(games_group_opponent, name = shown_player(name)),
            Self::Topic(Topic::EarlyMoves) => tr!(games_group_early_moves).into(),
            Self::Topic(Topic::Middlegame) => tr!(games_group_middlegame).into(),
            Self::Topic(Topic::Endgame) => tr!(games_group_endgame).into(),
            Self::Topic(Topic::ShortOfTime) => tr!(games_group_short_of_time).into(),
            Self::Topic(Topic::Ahead) => tr!(games_group_ahead).into(),
            Self::Topic(Topic::Behind) => tr!(games_group_behind).into(),
            Self::Topic(topic) => topic.label().into(),
            Self::Position(side, _, Some(played)) => tr!(games_group_position, side, played),
            Self::Position(side, _, None) => tr!(games_group_start, side),
        }
    }
}
