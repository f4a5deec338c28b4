//! Checks Turochamp against every entry of `tests/data/turochamp-oracle.json`, on which two
//! independent implementations of its rules agree.

use std::collections::BTreeMap;

use serde_json::{Value as Json, json};

use super::*;
use crate::ai::algorithms::AlgorithmExt;
use crate::ai::eval::turochamp::{RULES, Tenths};
use crate::ai::search::Limits;
use crate::chess::samples;

const OPEN: Window<Ratio> = Window {
    alpha: Ratio::WORST,
    beta: Ratio(f64::INFINITY),
};

fn oracle() -> Json {
    serde_json::from_str(include_str!(
        "../../../../../tests/data/turochamp-oracle.json"
    ))
    .unwrap()
}

fn game(entry: &Json) -> Game {
    samples::game(entry["fen"].as_str().unwrap(), "")
}

fn sorted(moves: &Json) -> Vec<&str> {
    let mut moves: Vec<_> = moves
        .as_array()
        .unwrap()
        .iter()
        .filter_map(Json::as_str)
        .collect();
    moves.sort();
    moves
}

fn parse_value(text: &Json) -> Ratio {
    let text = text.as_str().unwrap();
    let (own, other) = text.split_once('/').unwrap_or((text, "1"));
    Ratio(own.parse::<f64>().unwrap() / other.parse::<f64>().unwrap())
}

fn with_machine<T>(game: &Game, work: impl FnOnce(&mut Machine<()>) -> Result<T, Stopped>) -> T {
    let limits = &Limits::default();
    let memory = &Default::default();
    let moves = &["a1a1".parse().unwrap()];
    let observer = &mut ();
    let ignore = &mut |_: &_| ();
    let mut context = Context::new(
        SearchTask {
            game,
            moves,
            limits,
            memory,
            seed: 0,
        },
        u64::MAX,
        observer,
        ignore,
    );
    work(&mut Machine {
        context: &mut context,
        side: game.mover(),
    })
    .unwrap()
}

fn value_of(game: &Game, mv: Move) -> Ratio {
    with_machine(game, |machine| machine.try_move(game.board(), mv, 0, OPEN))
}

/// A FEN cannot say that a side has castled, so this adds the 30 tenths that castling is worth to each move.
fn castling_points(has_castled: &Json) -> Tenths {
    if has_castled == true { 30 } else { 0 }
}

fn check_choice(game: &Game, has_castled: &Json, expected: &Json) {
    let board = game.board();
    let fen = game.position();
    let report = super::super::Turochamp
        .search(game, 0, &Limits::default())
        .unwrap();
    let best = parse_value(&expected["value"]);
    assert_eq!(report.score, Some(best.into()), "{fen}");
    assert_eq!(
        notation::uci(board, report.best),
        expected["chosen"],
        "{fen}"
    );

    let best_by_value: BTreeMap<String, Tenths> = legal_moves(board)
        .into_iter()
        .filter(|&mv| value_of(game, mv) == best)
        .map(|mv| {
            (
                notation::uci(board, mv),
                position_play_after(game, mv).total() + castling_points(has_castled),
            )
        })
        .collect();
    assert_eq!(json!(best_by_value), expected["best_by_value"], "{fen}");
    let most = best_by_value.values().max();
    let tied: Vec<_> = best_by_value
        .iter()
        .filter(|entry| Some(entry.1) == most)
        .map(|entry| entry.0)
        .collect();
    assert_eq!(tied, sorted(&expected["tied"]), "{fen}");
}

#[test]
fn every_position_matches() {
    let oracle = oracle();
    let positions = oracle["positions"].as_array().unwrap();
    assert_eq!(positions.len(), 50);
    for entry in positions {
        let game = game(entry);
        let name = &entry["name"];
        let board = game.board();
        let castled = |side: Color| &entry["castled"][side.to_string()];
        let play = |side| PositionPlay::of(board, side, castled(side) == true);
        let side: Color = entry["side"].as_str().unwrap().parse().unwrap();
        let terms: BTreeMap<_, _> = RULES.into_iter().zip(play(side).0).collect();
        assert_eq!(json!(terms), entry["terms"], "{name}");
        assert_eq!(play(side).total(), entry["position_play"], "{name}");
        let [white, black] = Color::ALL.map(|side| material(board, side));
        assert_eq!(json!({"w": white, "b": black}), entry["material"], "{name}");
        let play_lead = play(Color::White).total() - play(Color::Black).total();
        assert_eq!(white - black + play_lead, entry["additive"], "{name}");
        let state = Color::ALL.map(|side| castled(side) == true);
        assert_eq!(
            crate::ai::eval::turochamp::TuringsRules.score(&state, board),
            10 * (white - black) + play_lead,
            "{name}"
        );
        match &entry["search"] {
            Json::Null => assert!(legal_moves(board).is_empty(), "{name}"),
            expected => check_choice(&game, castled(game.mover()), expected),
        }
    }
}

#[test]
fn every_leaf_matches() {
    let oracle = oracle();
    let leaves = oracle["leaves"].as_array().unwrap();
    assert_eq!(leaves.len(), 10);
    for entry in leaves {
        let game = game(entry);
        let name = &entry["name"];
        let board = game.board();
        let captured_on = entry["last_capture"]
            .as_str()
            .map(|square| square.parse().unwrap());
        let mut moves = legal_moves(board);
        moves.retain(|&mut mv| considerable::reason(board, mv, captured_on).is_some());
        let mut moves: Vec<_> = moves
            .into_iter()
            .map(|mv| notation::uci(board, mv))
            .collect();
        moves.sort();
        assert_eq!(moves, sorted(&entry["considerable"]), "{name}");
        let value = with_machine(&game, |machine| machine.value(board, 2, captured_on, OPEN));
        assert_eq!(value, parse_value(&entry["value"]), "{name}");
    }
}

#[test]
fn every_move_of_the_historic_games_matches() {
    let oracle = oracle();
    for (name, agreed) in [
        ("glennie_1953_printed", 18),
        ("glennie_typescript", 20),
        ("kasparov_2012", 15),
    ] {
        let entries = oracle["games"][name].as_array().unwrap();
        for entry in entries {
            let game = game(entry);
            check_choice(&game, &entry["castled"], entry);
            let played = notation::parse(game.board(), entry["played"].as_str().unwrap()).unwrap();
            assert_eq!(
                value_of(&game, played),
                parse_value(&entry["played_value"]),
                "{entry}"
            );
            let before = PositionPlay::of(game.board(), game.mover(), false).total();
            assert_eq!(
                position_play_after(&game, played).total() - before,
                entry["gain"],
                "{entry}"
            );
        }
        assert_eq!(
            entries
                .iter()
                .filter(|entry| entry["played"] == entry["chosen"])
                .count(),
            agreed
        );
    }
}
