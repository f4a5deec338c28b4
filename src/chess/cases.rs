//! Tests of the cases in `tests/data/cases.json`, which other programs got wrong.

use std::time::Duration;

use serde_json::Value;

use super::{Clocks, Ending, Game, Position, notation, pgn, samples};

fn cases(kinds: &[&str]) -> Vec<Value> {
    let all: Vec<Value> =
        serde_json::from_str(include_str!("../../tests/data/cases.json")).unwrap();
    let wanted = |case: &Value| kinds.contains(&text(&case["kind"]));
    all.into_iter().filter(wanted).collect()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

fn texts(value: &Value) -> Vec<&str> {
    value.as_array().into_iter().flatten().map(text).collect()
}

fn check(game: &Game, key: &str, expected: &Value, id: &str) {
    let last =
        |write: fn(&_, _) -> String| game.steps().last().map(|(at, mv)| write(at.board(), mv));
    let ending = game.outcome().map(|outcome| outcome.ending);
    let actual: Value = match key {
        "fen_after" => game.position().to_string().into(),
        "last_move_uci" => last(game.start().uci()).into(),
        "last_move_san" => last(notation::san).into(),
        "occurrences" => {
            assert_eq!(
                ending == Some(Ending::ThreefoldRepetition),
                expected == 3,
                "{id}"
            );
            game.occurrences().into()
        }
        "fifty_move_claimable" => (ending == Some(Ending::FiftyMoves)).into(),
        // The file counts a draw that a player must claim as no result; here it ends the game.
        "automatic_result" => game
            .outcome()
            .filter(|o| o.ending != Ending::FiftyMoves)
            .map(|o| o.result())
            .into(),
        "result_if_side_to_move_flags" => Clocks::default()
            .charge(game.board(), Duration::MAX)
            .unwrap_err()
            .result()
            .into(),
        "legal_san" | "illegal_san" => {
            let as_said =
                |san: &&str| notation::parse(game.board(), san).is_ok() == (key == "legal_san");
            texts(expected).into_iter().filter(as_said).collect()
        }
        _ => panic!("{id}: no check for {key}"),
    };
    assert_eq!(&actual, expected, "{id}: {key}");
}

#[test]
fn rules_san_and_fen_cases_hold() {
    let cases = cases(&[
        "castling",
        "en_passant",
        "repetition",
        "fifty_move",
        "insufficient_material",
        "timeout",
        "san",
        "fen",
    ]);
    assert_eq!(cases.len(), 27);
    for case in cases {
        let id = text(&case["id"]);
        let fen = text(&case["input"]["fen"]);
        if let Some(reason) = case["expect"]["refused"].as_str() {
            let words = match reason {
                "adjacent kings" => "kings stand on adjacent squares",
                "seven ranks" => "7 ranks",
                "no white king" => "White has no king",
                "pawn on last rank" => "a pawn stands on a8",
                "waiting side in check" => "Black is in check, but it is White's move",
                _ => panic!("{id}: no check for {reason}"),
            };
            let message = fen.parse::<Position>().unwrap_err().to_string();
            assert!(message.contains(words), "{id}: {message}");
            continue;
        }
        let mut game = Game::new(Position::parse(fen, case["input"]["chess960"] == true).unwrap());
        for san in texts(&case["input"]["moves_san"]) {
            game.play_text(san).unwrap();
        }
        for (key, expected) in case["expect"].as_object().unwrap() {
            check(&game, key, expected, id);
        }
    }
}

#[test]
fn pgn_cases_hold() {
    let cases = cases(&["pgn"]);
    assert_eq!(cases.len(), 4);
    for case in cases {
        let source = text(&case["input"]["pgn"]);
        let bytes: Vec<u8> = match text(&case["input"]["file_encoding"]) {
            "latin-1" => source.chars().map(|c| c as u8).collect(),
            "utf-8-sig" => format!("\u{feff}{source}").into(),
            _ => source.into(),
        };
        let record = pgn::read_first(&crate::text::decode::decode(bytes)).unwrap();
        let played = notation::line(
            record.tree.start().board(),
            record.tree.main_line().moves(),
            notation::san,
        );
        assert_eq!(played, texts(&case["expect"]["mainline"]), "{}", case["id"]);
        for (name, value) in case["expect"]["headers"].as_object().into_iter().flatten() {
            assert_eq!(record.tag(name), value.as_str(), "{}", case["id"]);
        }
    }
}

#[test]
fn stalemate_and_lone_minor_pieces_draw() {
    for (fen, ending) in [
        ("7k/5Q2/6K1/8/8/8/8/8 b", Some(Ending::Stalemate)),
        ("4k3/8/8/8/8/8/8/4K3 w", Some(Ending::InsufficientMaterial)),
        ("4k3/8/8/8/8/8/8/4KN2 w", Some(Ending::InsufficientMaterial)),
        ("4k3/8/8/8/8/8/8/3NKN2 w", None),
        ("4kn2/8/8/8/8/8/8/4KB2 w", None),
    ] {
        assert_eq!(
            samples::game(fen, "").outcome().map(|o| o.ending),
            ending,
            "{fen}"
        );
    }
}
