//! The positions that games start from.

use std::collections::HashMap;
use std::sync::LazyLock;

use fastrand::Rng;

use crate::ai::algorithms::{AlgorithmExt, fixed_depth::AlphaBeta};
use crate::ai::eval::{Centipawns, EvalChoice};
use crate::ai::search::Limits;
use crate::chess::{Game, Move, legal_moves};

/// Level openings that strong people play, the likeliest first. `scripts/draw_openings.py` drew them from the levels'
/// model. The file never changes, since a saved event's seed stands for some of its lines.
static PLAYED: LazyLock<Vec<&str>> =
    LazyLock::new(|| include_str!("../../assets/openings.txt").lines().collect());

const PLIES: usize = 8;
/// How far below the best move an opening move may score.
const TOLERANCE: Centipawns = 35;
/// How far from zero the opening's final position may score.
const LEVEL: Centipawns = 60;

/// Every opening that people play, in a random order that favours the usual ones. After those come the same again with
/// two more half-moves, then with four, and so on.
pub fn as_people_play(mut rng: Rng) -> impl Iterator<Item = Game> {
    // Sorting by a random wait, which is longer for a rarer line, draws each in turn by its weight.
    let wait = |(rank, &line)| (-rng.f64().ln() * (rank as f64 + 50.0), line);
    let mut lines: Vec<(f64, &str)> = PLAYED.iter().enumerate().map(wait).collect();
    lines.sort_by(|a, b| a.0.total_cmp(&b.0));
    (0..).map(move |index| {
        let mut game = Game::default();
        for san in lines[index % lines.len()].1.split(' ') {
            game.play_text(san).expect("a test plays every opening");
        }
        extended(
            &game,
            game.len() + 2 * (index / lines.len()).min(PLIES),
            &mut rng,
        )
    })
}

pub fn any() -> Game {
    as_people_play(Rng::new()).next().unwrap_or_default()
}

/// The openings of events of version 1, which were not people's.
pub fn from_the_start(rng: &mut Rng) -> Game {
    extended(&Game::default(), PLIES, rng)
}

/// Adds moves up to `plies`, each picked at random from those that a shallow search finds reasonable, and ends level.
fn extended(start: &Game, plies: usize, rng: &mut Rng) -> Game {
    const TRIES: usize = 1000;
    let judge = &mut Judge::default();
    let attempt = |_| {
        let mut game = start.clone();
        while game.len() < plies && add_reasonable_move(&mut game, judge, rng) {}
        let is_level = game.len() == plies
            && game.outcome().is_none()
            && judge.score(&game, 2, None).abs() <= LEVEL;
        is_level.then_some(game)
    };
    let tries = if start.len() < plies { TRIES } else { 0 };
    (0..tries)
        .find_map(attempt)
        .unwrap_or_else(|| start.clone())
}

fn add_reasonable_move(game: &mut Game, judge: &mut Judge, rng: &mut Rng) -> bool {
    let floor = judge.score(game, 1, None) - TOLERANCE;
    let mut moves = legal_moves(game.board());
    rng.shuffle(&mut moves);
    let reasonable = moves
        .into_iter()
        .find(|&mv| judge.score(game, 1, Some(mv)) >= floor);
    reasonable.is_some_and(|mv| game.play(mv).is_ok())
}

/// The scores so far, since the tries at one opening meet the same lines again and again.
#[derive(Default)]
struct Judge(HashMap<(Vec<Move>, u8, Option<Move>), Centipawns>);

impl Judge {
    fn score(&mut self, game: &Game, depth: u8, only_move: Option<Move>) -> Centipawns {
        let known = self.0.entry((game.moves().into(), depth, only_move));
        *known.or_insert_with(|| search(game, depth, only_move))
    }
}

fn search(game: &Game, depth: u8, only_move: Option<Move>) -> Centipawns {
    let limits = Limits {
        only_moves: only_move.into_iter().collect(),
        ..Limits::default()
    };
    let report = AlphaBeta {
        depth,
        eval: EvalChoice::Pst,
        order: true,
        quiesce: true,
    }
    .search(game, 0, &limits);
    report
        .and_then(|report| report.score)
        .map_or(0, |score| score.lead(game.board()))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::chess::opening_names;

    #[test]
    fn peoples_openings_differ_and_have_names_and_go_on_past_the_last() {
        let mut drawn = as_people_play(Rng::with_seed(1));
        let games: Vec<Game> = drawn.by_ref().take(PLAYED.len()).collect();
        let positions: HashSet<u64> = games
            .iter()
            .map(|game| game.board().hash_without_ep())
            .collect();
        assert_eq!(positions.len(), PLAYED.len());
        assert!(
            games[..100]
                .iter()
                .all(|game| opening_names::name(game, PLIES).is_some())
        );
        assert_eq!(drawn.next().unwrap().len(), PLIES + 2);
    }
}
