//! `endgame`, and the cache of its tables.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::program::{assert_refused, command, json};

const ROOK_ENDING: &str = "8/8/8/3k4/8/8/8/KR6 w";

fn answer_at(home: &Path, arguments: &[&str]) -> Value {
    let output = command()
        .env("PAPERMACHINE_HOME", home)
        .args(arguments)
        .arg("--json")
        .output();
    serde_json::from_slice(&output.unwrap().stdout).unwrap()
}

#[test]
fn every_result_is_for_the_side_to_move_and_counts_from_the_position() {
    let answer = json(&["endgame", "--fen", "8/k1P5/2K5/8/8/8/8/8 w"]);
    assert_eq!(
        (&answer["result"], &answer["plies"]),
        (&json!("win"), &json!(3))
    );
    let moves = answer["moves"].as_array().unwrap();
    assert_eq!(
        moves[0],
        json!({"move": "c7c8r", "result": "win", "plies": 3})
    );
    assert!(moves.contains(&json!({"move": "c7c8q", "result": "draw", "plies": null})));
    assert_eq!(
        json(&["endgame", "--fen", "R5k1/8/6K1/8/8/8/8/8 b"]),
        json!({"result": "loss", "plies": 0, "moves": []})
    );
    assert_refused(&["endgame"], "up to four pieces");
    assert_refused(
        &["endgame", "--fen", "4k3/8/8/8/8/8/8/4K2R w K"],
        "castling",
    );
}

#[test]
fn a_damaged_table_is_made_again() {
    let home = tempfile::tempdir().unwrap();
    let ask = || answer_at(home.path(), &["endgame", "--fen", ROOK_ENDING]);
    let first = ask();
    let path = home.path().join("cache/endgames/KRvK.dtm");
    let whole = fs::read(&path).unwrap();
    let mut flipped = whole.clone();
    flipped[whole.len() / 2] ^= 4;
    for damaged in [&flipped[..], &whole[..1000], b""] {
        fs::write(&path, damaged).unwrap();
        assert_eq!(ask(), first);
        assert!(fs::read(&path).unwrap() == whole);
    }
}

#[test]
fn a_seeded_search_does_not_depend_on_the_cache() {
    let home = tempfile::tempdir().unwrap();
    let think = || {
        let fen = "8/8/8/3k4/8/1r6/n7/KR6 w";
        let answer = answer_at(
            home.path(),
            &["think", "--player", "modern:depth=6,seed=1", "--fen", fen],
        );
        ["pv", "score", "nodes"].map(|field| answer[field].clone())
    };
    let with_no_cache = think();
    assert!(home.path().join("cache/endgames/KNvKR.dtm").exists());
    assert_eq!(think(), with_no_cache);
}

#[test]
fn a_technique_is_switched_off_in_the_spec() {
    let score =
        |player| json(&["think", "--player", player, "--fen", ROOK_ENDING])["score"].clone();
    assert_eq!(score("modern:depth=3"), json!({"mate": 15}));
    assert!(score("modern:depth=3,endgames=off")["cp"].is_i64());
}
