use super::*;
use crate::ai::algorithms::{AlgorithmExt, modern::Modern};
use crate::chess::{Color, Ending, Move, Position, notation, rules, samples};

fn choose(game: &Game, elo: u16, seed: u64) -> Report {
    Casual::rated(elo)
        .search(game, seed, &Limits::default())
        .unwrap()
}

fn choices(game: &Game, elo: u16) -> Vec<Choice> {
    Casual::rated(elo)
        .predict(game, &StopFlag::default())
        .unwrap()
        .choices
}

/// The chance that the level plays one of these moves.
fn chance_of(game: &Game, elo: u16, moves: &str) -> f32 {
    let is_wanted = |choice: &&Choice| {
        moves
            .split(' ')
            .any(|san| san == notation::san(game.board(), choice.mv()))
    };
    choices(game, elo)
        .iter()
        .filter(is_wanted)
        .map(|choice| choice.chance)
        .sum()
}

fn after(moves: &str) -> Game {
    samples::game(samples::START, moves)
}

#[test]
fn it_draws_its_moves_by_the_chances_that_it_predicts() {
    let game = after("e4 e5 Nf3 Nc6");
    let draws = 600;
    let drawn: Vec<Move> = (0..draws)
        .map(|seed| choose(&game, 800, seed).best)
        .collect();
    for choice in choices(&game, 800) {
        let share = drawn.iter().filter(|&&mv| mv == choice.mv()).count() as f32 / draws as f32;
        assert!((share - choice.chance).abs() < 0.06, "{choice:?}: {share}");
    }
    assert_eq!(choose(&game, 800, 7).best, drawn[7]);
}

#[test]
fn every_legal_move_has_a_chance_in_any_kind_of_game() {
    let odds = samples::game("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR w KQkq", "");
    let games = (0..60).map(|seed| samples::random_game(seed, 3 * seed as usize));
    for game in games
        .chain([odds, Game::new(Position::chess960(7))])
        .filter(|game| game.outcome().is_none())
    {
        let choices = choices(&game, 1500);
        assert_eq!(choices.len(), legal_moves(game.board()).len());
        assert!((choices.iter().map(|choice| choice.chance).sum::<f32>() - 1.0).abs() < 1e-4);
    }
}

#[test]
fn it_opens_as_people_do() {
    for elo in [400, 1100, 2000] {
        assert!(chance_of(&after(""), elo, "e4 d4 Nf3 c4") > 0.7, "{elo}");
        assert!(chance_of(&after("e4"), elo, "b5 Na6") < 0.02, "{elo}");
    }
    assert!(chance_of(&after("e4"), 2000, "c5") > 2.0 * chance_of(&after("e4"), 800, "c5"));
}

#[test]
fn from_800_it_takes_a_mate_in_one() {
    let mates = |game: &Game, mv| rules::is_checkmate(game.position().after(mv).unwrap().board());
    let games = (0..40).map(|seed| samples::random_game(seed, 120));
    let chances: Vec<Game> = games
        .flat_map(|game| (0..game.len()).map(move |ply| game.up_to(ply)))
        .filter(|game| {
            game.outcome().is_none() && legal_moves(game.board()).iter().any(|&mv| mates(game, mv))
        })
        .collect();
    assert!(chances.len() > 20);
    for (seed, game) in (0..).zip(&chances) {
        assert!(
            mates(game, choose(game, 800, seed).best),
            "{}",
            game.position()
        );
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
        let mut game = samples::game(fen, "");
        while game.outcome().is_none() {
            let report = if game.mover() == Color::White {
                choose(&game, 1200, seed)
            } else {
                defend(&game)
            };
            game.play(report.best).unwrap();
        }
        assert_eq!(game.outcome().unwrap().ending, Ending::Checkmate, "{fen}");
    }
}

#[test]
fn it_is_quick_in_the_opening_on_a_recapture_and_when_short_of_time() {
    let seconds = |moves: &str, left| {
        let game = after(moves);
        let level = Casual::rated(1600);
        let prediction = level.predict(&game, &StopFlag::default()).unwrap();
        let clock = Clock {
            base: 600.0,
            left,
            increment: 0.0,
        };
        prediction
            .thinking_time(level.model(), &game, &prediction.choices[0], clock, 0.5)
            .as_secs_f32()
    };
    let quiet = "d4 d5 c4 e6 Nc3 Nf6 Bg5 Be7 e3 O-O Nf3 h6 Bh4 b6 Bd3 Bb7 O-O c5 Qe2 Nc6";
    let usual = seconds(quiet, 500.0);
    for quick in [
        seconds("e4", 600.0),
        seconds(&format!("{quiet} Bxf6"), 500.0),
        seconds(quiet, 10.0),
    ] {
        assert!(2.0 * quick < usual, "{quick} and {usual}");
    }
}

#[test]
fn a_move_of_the_earlier_levels_is_not_explained_by_the_model() {
    let game = after("e4");
    let stop = StopFlag::default();
    let explain = |report: &Report| {
        Casual::default()
            .explain(&PlayedMove {
                seed: 0,
                game: &game,
                report,
                stop: &stop,
                search: &|_| None,
            })
            .unwrap()
    };
    let report = choose(&game, 1200, 1);
    let shown = explain(&report).worksheet.unwrap().rows.remove(0);
    assert_eq!(
        (
            shown.pv[0],
            Vec::from_iter(shown.figures.iter().map(ToString::to_string))
        ),
        (
            report.best,
            vec![crate::text::words::percentage(report.chance.unwrap())]
        )
    );
    let earlier = explain(&Report {
        chance: None,
        ..report
    });
    assert!(earlier.worksheet.is_none() && earlier.sentence().starts_with("An earlier version"));
}
