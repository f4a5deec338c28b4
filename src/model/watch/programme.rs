//! One good pairing after another, with the score so far.

use super::{Exhibition, Field};
use crate::chess::Color;
use crate::game::LiveGame;
use crate::jobs::Waker;
use crate::language::in_english;
use crate::players::PAIRINGS;

pub struct Points {
    /// It is in English, so that a change of language does not split a score.
    pub name: String,
    pub points: f32,
    pub games: u32,
}

pub struct Programme {
    /// How many games into the endless list of pairings it is.
    place: usize,
    /// Whether the game on the board is in the score.
    has_counted: bool,
    /// The leader comes first.
    pub score: Vec<Points>,
}

impl Programme {
    pub fn shuffled() -> Self {
        Self {
            place: fastrand::usize(..2 * PAIRINGS.len()),
            has_counted: false,
            score: Vec::new(),
        }
    }

    /// Each pairing swaps colours when it comes round again.
    pub fn next_game(&mut self, waker: &Waker) -> Option<Exhibition> {
        self.place += 1;
        let mut players = PAIRINGS[self.place % PAIRINGS.len()].players();
        players.rotate_left(self.place / PAIRINGS.len() % 2);
        Some(Exhibition::start(
            Field::of(players).entrants(None).try_into().ok()?,
            true,
            waker,
        ))
    }

    /// Counts the game on the board, once it has ended.
    pub fn count(&mut self, live: &LiveGame) {
        let Some(outcome) = live.outcome() else {
            self.has_counted = false;
            return;
        };
        if std::mem::replace(&mut self.has_counted, true) {
            return;
        }
        for side in Color::ALL {
            let name = in_english(|| live.side_name(side));
            let known = self.score.iter().position(|row| row.name == name);
            let index = known.unwrap_or_else(|| {
                self.score.push(Points {
                    name,
                    points: 0.0,
                    games: 0,
                });
                self.score.len() - 1
            });
            self.score[index].points += outcome
                .winner
                .map_or(0.5, |winner| f32::from(winner == side));
            self.score[index].games += 1;
        }
        self.score
            .sort_by(|a, b| b.points.total_cmp(&a.points).then(a.games.cmp(&b.games)));
    }
}
