//! What one game has to teach.

use super::Learner;
use crate::chess::{Color, Game, Move, Position};
use crate::eval::fit::Example;
use crate::eval::{Centipawns, sign};
use crate::search::{LEARNER, Limits, Memory, Settings};
use crate::train::self_play::{self, Played, Turn};

/// How much of a later judgement reaches back each half-move: the lambda of TD(λ).
const PATIENCE: f32 = 0.95;
/// Quick games teach more in a minute than careful ones.
const PRACTICE_NODES: u64 = 800;
/// Further behind than this, it counts the game as lost.
const LOST: Centipawns = -150;

pub struct Lesson {
    pub(super) examples: Vec<Example>,
    /// In a game that it lost: its last move before it was lost, and the one that cost it most.
    pub(super) regrets: Vec<(Position, Move)>,
}

impl Lesson {
    /// Plays a game against itself. Those open by lot, so there is no point in regretting their moves.
    pub(super) fn by_practice(settings: &Settings, seed: u64) -> Self {
        Self {
            examples: self_play::play(&settings.eval, PRACTICE_NODES, seed).examples(PATIENCE),
            regrets: Vec::new(),
        }
    }

    /// Goes over a finished game in which it had `sides`, searching each position for itself.
    pub fn of(learner: &Learner, game: &Game, winner: Option<Color>, sides: &[Color]) -> Self {
        let (mut settings, memory) = (LEARNER.defaults, Memory::default());
        learner.inform(&mut settings);
        // From the end, so that what it finds there helps it to see the trouble coming.
        let search = |ply| {
            let so_far = game.up_to(ply);
            let report = LEARNER.search_remembering(
                &memory,
                &so_far,
                &settings,
                0,
                &Limits::default(),
                &mut |_| (),
            )?;
            Some((ply, Turn::new(so_far.board(), &report)?))
        };
        let mut searched: Vec<(usize, Turn)> = (0..game.len()).rev().filter_map(search).collect();
        searched.reverse();
        let loser = winner
            .map(|winner| !winner)
            .filter(|loser| sides.contains(loser));
        let mut plies = loser
            .map(|loser| turning_points(&searched, loser))
            .unwrap_or_default();
        plies.dedup();
        Self {
            regrets: plies
                .into_iter()
                .map(|ply| (game.position_at(ply).clone(), game.moves()[ply]))
                .collect(),
            examples: Played {
                turns: searched.into_iter().map(|(_, turn)| turn).collect(),
                winner,
            }
            .examples(PATIENCE),
        }
    }
}

fn turning_points(searched: &[(usize, Turn)], loser: Color) -> Vec<usize> {
    let own = searched
        .iter()
        .filter(|(_, turn)| turn.board.side_to_move() == loser);
    let leads: Vec<(usize, Centipawns)> = own
        .map(|(ply, turn)| (*ply, (sign(loser) * turn.lead).clamp(4 * LOST, -4 * LOST)))
        .collect();
    let last_hope = leads
        .iter()
        .rfind(|&&(_, lead)| lead >= LOST)
        .map(|&(ply, _)| ply);
    let afterwards = leads
        .iter()
        .skip(1)
        .map(|&(_, lead)| lead)
        .chain([4 * LOST]);
    let worst = leads
        .iter()
        .zip(afterwards)
        .max_by_key(|&(&(_, before), after)| before - after)
        .map(|(&(ply, _), _)| ply);
    last_hope.into_iter().chain(worst).collect()
}
