//! How a repertoire stands up to what people of one rating play.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, Mutex, PoisonError};

use crate::ai::people::model::PEOPLE;
use crate::ai::stop_flag::StopFlag;
use crate::chess::rules::repetition_key;
use crate::chess::{Game, Move, Repertoire};
use crate::text::words;

/// The coverage is that of this many of the opponent's moves.
pub const MOVES_SURVEYED: usize = 6;
/// What fewer games than this share reach is not looked into.
const RARE: f32 = 0.0005;
/// No gap is looked for beyond this many half-moves.
const DEEPEST: usize = 40;

type Chances = Arc<[(Move, f32)]>;

/// What people play, kept for each position and rating that has been asked about.
#[derive(Default)]
pub struct Replies(Mutex<HashMap<(u64, u16), Chances>>);

impl Replies {
    fn at(&self, game: &Game, level: u16) -> Chances {
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let entry = known.entry((repetition_key(game.board()), level));
        entry
            .or_insert_with(|| PEOPLE.shares(game, level).into())
            .clone()
    }
}

/// A reply to which a repertoire has no answer.
#[derive(Clone, Debug)]
pub struct Gap {
    /// It ends with the reply.
    pub game: Game,
    /// The share of games that reach it.
    pub share: f32,
}

#[derive(Clone, Debug)]
pub struct Line {
    pub game: Game,
    /// The share of games that go down it, if the user chooses evenly among their own answers.
    pub share: f32,
}

pub struct Survey {
    pub repertoire: Arc<Repertoire>,
    pub level: u16,
    /// The share of the opponent's first [`MOVES_SURVEYED`] moves to which there is an answer.
    pub coverage: f32,
    pub biggest_gap: Option<Gap>,
    pub lines: Vec<Line>,
}

/// The positions at one ply, each with a route to it and the share of games that get there by any.
type Front = BTreeMap<u64, Gap>;

fn arrive(front: &mut Front, game: Game, share: f32) {
    let key = repetition_key(game.board());
    front.entry(key).or_insert(Gap { game, share: 0.0 }).share += share;
}

impl Gap {
    pub fn sentence(&self) -> String {
        let reply = self
            .game
            .step_to(self.game.len())
            .map(|(before, mv)| before.numbered(mv))
            .unwrap_or_default();
        let share = words::percentage(self.share);
        tr!(openings_biggest_gap, reply, share)
    }
}

impl Survey {
    pub fn coverage_sentence(&self) -> String {
        tr!(
            openings_coverage,
            share = words::decimal((100.0 * self.coverage).floor(), 0),
            rating = self.level,
            moves = MOVES_SURVEYED,
        )
    }

    pub fn of(repertoire: Arc<Repertoire>, level: u16, replies: &Replies, stop: &StopFlag) -> Self {
        let chances = |game: &Game| -> Chances {
            if game.mover() == repertoire.side {
                let answers = repertoire.at(game.board());
                answers
                    .iter()
                    .map(|branch| (branch.mv, 1.0 / answers.len() as f32))
                    .collect()
            } else {
                replies.at(game, level)
            }
        };
        let (coverage, biggest_gap) = cover(&repertoire, chances);
        let weigh = |game: Game| {
            let mut share = 1.0;
            for (ply, mv) in game.moves().iter().enumerate() {
                if share < RARE || stop.is_raised() {
                    break;
                }
                let chances = chances(&game.up_to(ply));
                share *= chances
                    .iter()
                    .find(|(own, _)| own == mv)
                    .map_or(0.0, |&(_, chance)| chance);
            }
            Line { game, share }
        };
        Self {
            lines: repertoire.lines().into_iter().map(weigh).collect(),
            level,
            coverage,
            biggest_gap,
            repertoire,
        }
    }
}

/// Follows all games a ply at a time. Returns the coverage and the biggest gap.
fn cover(repertoire: &Repertoire, chances: impl Fn(&Game) -> Chances) -> (f32, Option<Gap>) {
    let mut front = Front::new();
    arrive(&mut front, Game::default(), 1.0);
    let mut gaps = Front::new();
    let mut unanswered = 0.0;
    for ply in 0..DEEPEST {
        let mut next = Front::new();
        for Gap { game, share } in front.into_values().filter(|reached| reached.share >= RARE) {
            for &(mv, chance) in chances(&game).iter() {
                let mut after = game.clone();
                _ = after.play(mv);
                let is_answered =
                    after.mover() != repertoire.side || !repertoire.at(after.board()).is_empty();
                if is_answered {
                    arrive(&mut next, after, share * chance);
                } else if after.outcome().is_none() {
                    // From here on, none of the opponent's moves has an answer.
                    unanswered += share * chance * MOVES_SURVEYED.saturating_sub(ply / 2) as f32;
                    arrive(&mut gaps, after, share * chance);
                }
            }
        }
        front = next;
    }
    let coverage = if repertoire.is_empty() {
        0.0
    } else {
        1.0 - unanswered / MOVES_SURVEYED as f32
    };
    (
        coverage.max(0.0),
        gaps.into_values()
            .max_by(|a, b| a.share.total_cmp(&b.share)),
    )
}
