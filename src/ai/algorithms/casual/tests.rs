use std::collections::BTreeSet;

use super::*;
use crate::ai::algorithms::{AlgorithmExt, modern::Modern};
use crate::chess::{Color, Ending, legal_moves, notation, samples};

fn choose(game: &Game, elo: u16, seed: u64) -> Report {
    Casual::rated(elo)
        .search(game, seed, &Limits::default())
        .unwrap()
}

fn mates(game: &Game, mv: Move) -> bool {
    rules::is_checkmate(game.position().after(mv).unwrap().board())
}

fn play_out(mut game: Game, mut choose: impl FnMut(&Game) -> Move) -> Game {
    while game.outcome().is_none() {
        game.play(choose(&game)).unwrap();
    }
    game
}

/// The lowest level's share of the points over games with both colours.
fn lowest_against(mut rival: impl FnMut(&Game) -> Move) -> f64 {
    const GAMES: u64 = 300;
    let points = |seed: u64| {
        let side = Color::index(seed as usize % 2);
        let game = play_out(Game::default(), |game| {
            if game.mover() == side {
                choose(game, 400, seed).best
            } else {
                rival(game)
            }
        });
        game.outcome()
            .unwrap()
            .winner
            .map_or(0.5, |winner| f64::from(winner == side))
    };
    (0..GAMES).map(points).sum::<f64>() / GAMES as f64
}

#[test]
fn the_lowest_level_beats_chance_and_loses_to_one_who_takes_what_hangs() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut any = |game: &Game| rng.choice(legal_moves(game.board())).unwrap();
    let against_chance = lowest_against(&mut any);
    let against_taker = lowest_against(|game| {
        let wins = |least| {
            legal_moves(game.board())
                .into_iter()
                .find(|&mv| exchange::gains_at_least(game.board(), mv, least))
        };
        let mate = legal_moves(game.board())
            .into_iter()
            .find(|&mv| mates(game, mv));
        mate.or_else(|| [900, 500, 300, 100].into_iter().find_map(wins))
            .unwrap_or_else(|| any(game))
    });
    assert!(
        against_chance > 0.6 && against_taker < 0.45,
        "{against_chance} and {against_taker}"
    );
}

#[test]
fn from_800_it_takes_a_mate_in_one() {
    let games = (0..40)
        .map(|seed| samples::random_game(seed, 120))
        .flat_map(|game| (0..game.len()).map(move |ply| game.up_to(ply)));
    let chances: Vec<Game> = games
        .filter(|game| {
            game.outcome().is_none() && legal_moves(game.board()).iter().any(|&mv| mates(game, mv))
        })
        .collect();
    assert!(chances.len() > 20);
    for (seed, game) in (0..).zip(&chances) {
        assert!(
            [800, 1300]
                .into_iter()
                .all(|elo| mates(game, choose(game, elo, seed).best))
        );
    }
}

#[test]
fn from_800_it_makes_the_obvious_recapture() {
    let games = [
        "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6",
        "e4 d5 exd5",
        "d4 d5 c4 e6 Nc3 Nf6 Bg5 Be7 Bxf6",
        "e4 e5 d3 d6 d4 Nc6 dxe5 dxe5 Qxd8+",
        "d4 Nf6 c4 e6 Nc3 Bb4 Qc2 Bxc3+",
    ];
    for game in games.map(|moves| samples::game(samples::START, moves)) {
        for elo in [800, 1000, 1200] {
            let retakes = (0..100)
                .filter(|&seed| Some(choose(&game, elo, seed).best.to) == last_capture(&game))
                .count();
            assert!(
                retakes >= 95,
                "{elo} retakes {retakes} times in {}",
                game.position()
            );
        }
    }
}

#[test]
fn from_1200_it_mates_with_a_queen_or_a_rook() {
    let defence = Limits {
        nodes: Some(20_000),
        ..Limits::default()
    };
    let defend = |game: &Game| {
        Modern::new(EvalChoice::Nnue, 1)
            .search(game, 0, &defence)
            .unwrap()
    };
    for (seed, fen) in (0..).zip([
        "8/8/8/4k3/8/8/8/KQ6 w",
        "8/8/8/4k3/8/8/8/KR6 w",
        "7R/8/8/8/3k4/8/8/7K w",
    ]) {
        let game = play_out(samples::game(fen, ""), |game| if game.mover() == Color::White { choose(game, 1200, seed) } else { defend(game) }.best);
        assert_eq!(game.outcome().unwrap().ending, Ending::Checkmate, "{fen}");
    }
}

#[test]
fn every_level_varies_its_openings() {
    for elo in [400, 1200, 2000] {
        let firsts: BTreeSet<_> = (0..24)
            .map(|seed| choose(&Game::default(), elo, seed).best.to_string())
            .collect();
        assert!(firsts.len() >= 4, "{elo}: {firsts:?}");
    }
}

/// If this fails, the search or the tuned tables have changed: run `scripts/bench levels` first.
#[test]
fn the_levels_do_not_drift() {
    let game = samples::game(
        samples::START,
        "e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d4 exd4 cxd4 Bb4+ Nc3",
    );
    let gist = |elo| {
        let report = choose(&game, elo, 1);
        format!(
            "{} {}",
            notation::san(game.board(), report.best),
            report.nodes
        )
    };
    assert_eq!(
        level::named_ratings()
            .map(gist)
            .collect::<Vec<_>>()
            .join(", "),
        "Nh5 14, Bxc3+ 73, Bxc3+ 91, Nxe4 7121, Nxe4 36140, Nxe4 66979"
    );
}
