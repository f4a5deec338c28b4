//! A game between rated people, as the model learns from it and is tested on it.

use crate::ai::people::site_rating::SiteRating;
use crate::ai::people::timing::Clock;
use crate::chess::pgn::{Record, comment_commands};
use crate::chess::{Color, Game, MoveTree, NULL_MOVE, Position};

/// Games with fewer seconds than this for 40 moves are bullet, which is too hurried to learn from.
const SHORTEST_GAME: f32 = 180.0;

pub struct RatedTurn {
    pub rating: SiteRating,
    /// The mover's clock before the move and the seconds that the move took, if the file has clocks.
    pub time: Option<(Clock, f32)>,
}

pub struct RatedGame {
    pub game: Game,
    pub turns: Vec<RatedTurn>,
}

impl RatedGame {
    /// Returns `None` for a game that lacks a rating, is bullet, has a bot in it or is not from the usual start.
    pub fn of(record: &Record) -> Option<Self> {
        let [white, black] = Color::ALL.map(|side| SiteRating::in_record(record, side));
        let ratings = [white?, black?];
        let control = record
            .tag("TimeControl")
            .and_then(|text| text.parse::<crate::chess::TimeControl>().ok());
        let period = control
            .map(|control| control.first())
            .filter(|period| period.moves.is_none());
        let seconds =
            period.map(|period| (period.base.as_secs_f32(), period.increment.as_secs_f32()));
        let game = record.tree.main_line();
        let is_left_out = seconds
            .is_some_and(|(base, increment)| base + 40.0 * increment < SHORTEST_GAME)
            || ["WhiteTitle", "BlackTitle"]
                .iter()
                .any(|tag| record.tag(tag) == Some("BOT"))
            || *game.start() != Position::default()
            || game.moves().contains(&NULL_MOVE);
        let clock_after = |node| {
            comment_commands::read_clock(&record.tree.node(node).comment)
                .map(|left| left.as_secs_f32())
        };
        let clocks: Vec<Option<f32>> = record
            .tree
            .line_after(MoveTree::ROOT)
            .map(clock_after)
            .collect();
        let time = |ply: usize| {
            let (base, increment) = seconds?;
            let left = clocks[ply.checked_sub(2)?]?;
            let taken = left + increment - clocks[ply]?;
            (taken >= 0.0).then_some((
                Clock {
                    base,
                    left,
                    increment,
                },
                taken,
            ))
        };
        let turn = |ply| RatedTurn {
            rating: ratings[ply % 2],
            time: time(ply),
        };
        (!is_left_out).then(|| Self {
            turns: (0..game.len()).map(turn).collect(),
            game,
        })
    }

    /// Calls `visit` with the game before each move, that move and its turn.
    pub fn replay<T>(
        &self,
        mut visit: impl FnMut(&Game, crate::chess::Move, &RatedTurn) -> T,
    ) -> Vec<T> {
        let mut game = Game::default();
        let step = |(&mv, turn)| {
            let found = visit(&game, mv, turn);
            _ = game.play(mv);
            found
        };
        self.game
            .moves()
            .iter()
            .zip(&self.turns)
            .map(step)
            .collect()
    }
}
